"""The coach's reasons as whole sentences, and the meanings of the words in them."""

import re
from collections.abc import Iterable, Sequence

from engine import facts
from engine.reasons import Choice, PlayTheme, Reason, ReasonKind, why_better

NO_SIMPLE_REASON = "No simple rule of mine explains it."
_WORTH_A_WORD = 3  # more rolls that hit

# `tests/harness/play_claims.py` checks each claim of each sentence against the board.
_SENTENCES = {
    ReasonKind.HIT: "Hits their blot on {point}, which sets them back {point} pips.",
    ReasonKind.TEMPO_HIT: (
        "Hits their blot on {point}, so they must come back in before they do anything else."
    ),
    ReasonKind.DOUBLE_HIT: "Hits on {point}, so they have {number} checkers to bring back in.",
    ReasonKind.HIT_WITH_BOARD: (
        "Hits on {point} while you hold {number} home points, so {other_number} of their 36 rolls "
        "fail to enter."
    ),
    ReasonKind.BLOCKING_POINT: "Makes your {point} point, which blocks their back checkers.",
    ReasonKind.CLOSES_BOARD: (
        "Makes your {point} point while they are on the bar, so it is harder to enter."
    ),
    ReasonKind.BOARD_POINT: (
        "Makes your {point} point, so a checker that you hit later has less room to enter."
    ),
    ReasonKind.HIGHER_POINT: (
        "Holds your {point} point instead of your {other_number} point, to block more of the way "
        "out for a checker that you hit later."
    ),
    ReasonKind.WALL: "Builds a wall from {low} to {top}, which their back checkers must get past.",
    ReasonKind.ANCHOR: "Makes an anchor on {point}, so the checkers there can't be hit.",
    ReasonKind.FORWARD_ANCHOR: (
        "Makes an anchor on {point}, which is nearer to escape than one on {other_number}."
    ),
    ReasonKind.SAFER: (
        "Plays safer: it lets {number} of their 36 rolls hit you, against {other_number} otherwise."
    ),
    ReasonKind.SAFER_THERE: (
        "Lets {number} of their 36 rolls hit you on {points}, while the other play lets "
        "{other_number} hit you on {other_points}."
    ),
    ReasonKind.ESCAPE: "Runs a back checker out to where none of their rolls can hit it.",
    ReasonKind.RUNS_AHEAD: (
        "Runs a back checker out, and leaves you ahead in the race, {number} pips to "
        "{other_number}."
    ),
    ReasonKind.MOVES_UP: (
        "Moves a back checker up to {point}, instead of leaving it deep in their home board."
    ),
    ReasonKind.SPLITS: (
        "Leaves fewer checkers piled on 24, the furthest point from home: {number}, not "
        "{other_number}."
    ),
    ReasonKind.STAYS_BACK: (
        "Stays back for a chance to hit, since you will trail in the race, {number} pips to "
        "{other_number}."
    ),
    ReasonKind.BUILDER: (
        "Brings a builder to {point}, which helps to make your {number} point next."
    ),
    ReasonKind.KEEPS_IN_PLAY: (
        "Leaves fewer checkers on your {point} point, too far on to help make your {number} point."
    ),
    ReasonKind.CLEARS_REAR: (
        "Clears your {point} point, the furthest back, and none of their rolls can hit you."
    ),
    ReasonKind.BREAKS_CONTACT: (
        "Gets past their last checker, so nothing can hit you while you lead the race."
    ),
    ReasonKind.BEARS_OFF: "Bears off {number}, not {other_number}, so fewer checkers are left.",
    ReasonKind.NO_WASTE: (
        "Wastes fewer pips inside your home board, which leaves {number} to get every checker "
        "home, not {other_number}."
    ),
    ReasonKind.HURRIES_HOME: (
        "Hurries to try to avoid a gammon: the pips to get every checker home fall to {number}, "
        "not {other_number}."
    ),
    ReasonKind.SAVES_GAMMON: "Bears off a checker, so you can no longer lose a gammon.",
}
# For what was there already, and the other play gives up.
_KEPT = {
    ReasonKind.BLOCKING_POINT: "Keeps your {point} point, which blocks their back checkers.",
    ReasonKind.CLOSES_BOARD: (
        "Keeps your {point} point while they are on the bar, so it is harder to enter."
    ),
    ReasonKind.BOARD_POINT: (
        "Keeps your {point} point, so a checker that you hit later has less room to enter."
    ),
    ReasonKind.WALL: (
        "Keeps your wall from {low} to {top}, which their back checkers must get past."
    ),
    ReasonKind.ANCHOR: "Keeps your anchor on {point}, so the checkers there can't be hit.",
    ReasonKind.FORWARD_ANCHOR: (
        "Keeps your anchor on {point}, which is nearer to escape than one on {other_number}."
    ),
    ReasonKind.BUILDER: "Keeps a builder on {point}, which helps to make your {number} point next.",
}
# For when a reason's `number` is 1, by its kind and whether it is kept.
_ONE = {
    (
        ReasonKind.BLOCKING_POINT,
        False,
    ): "Makes your {point} point, which blocks their last checker.",
    (ReasonKind.BLOCKING_POINT, True): "Keeps your {point} point, which blocks their last checker.",
    (ReasonKind.WALL, False): (
        "Builds a wall from {low} to {top}, which their last checker must get past."
    ),
    (ReasonKind.WALL, True): (
        "Keeps your wall from {low} to {top}, which their last checker must get past."
    ),
}
# For when it is 0.
_NONE = {
    ReasonKind.SAFER: (
        "Plays safer: none of their rolls hit you, against {other_number} of 36 otherwise."
    ),
    ReasonKind.SAFER_THERE: (
        "Risks no hit on {other_points}, where the other play lets {other_number} of their 36 "
        "rolls hit you."
    ),
}
_TWO_HITS = "Hits on both {point} and {other_number}, so they have {number} checkers to bring in."

# By a pattern that finds the word.
GLOSSARY = {
    r"blots?\b": "**Blot**: a checker alone on a point, which can be hit.",
    r"anchor": "**Anchor**: two or more of one side's back checkers on a point.",
    r"builder": "**Builder**: a spare checker, free to help make a point.",
    r"wall": "**Wall**: points side by side, each with two or more of one side's checkers.",
    r"(makes|keeps) your \d+ point": "**Making a point**: having two or more checkers on it.",
    r"back checker": "**Back checkers**: those of a side that have furthest to go.",
    r"pips?\b": "**Pip**: one step from point to point. A roll is about 8.",
    r"bar\b(?!/)|back in|bring in|to enter": (
        "**Entering**: a hit checker waits on the bar until a die lets it back in."
    ),
    r"race": "**Race**: both sides running for home. The side with fewer pips leads.",
    r"clears": "**Clearing a point**: moving all your checkers off it.",
    r"bears? off": "**Bearing off**: taking checkers off the board, once all are home.",
    r"gammon": "**Gammon**: a win before the loser bears off any checker. It counts double.",
    r"equity": "**Equity**: the points won on average, for each point now at stake.",
}
THEME_NAMES = {
    PlayTheme.HITTING: "hitting",
    PlayTheme.POINTS: "making and keeping points",
    PlayTheme.SAFETY: "playing safe",
    PlayTheme.BACK_CHECKERS: "your back checkers",
    PlayTheme.DEVELOPMENT: "placing spare checkers",
    PlayTheme.RACE: "the race",
    PlayTheme.CUBE: "the doubling cube",
}
THEME_ADVICE = {
    PlayTheme.HITTING: "Each turn, look first for a lone checker that you can hit.",
    PlayTheme.POINTS: "Look for rolls that put two checkers on one point, best of all from 4 to 7.",
    PlayTheme.SAFETY: "Before Done, check which of your lone checkers they can reach.",
    PlayTheme.BACK_CHECKERS: "Pair them up further forward, or run them out when you lead.",
    PlayTheme.DEVELOPMENT: "Keep spares between 6 and 11, and off your 1 and 2 points.",
    PlayTheme.RACE: "Bring every checker home before you tidy up, then take checkers off.",
    PlayTheme.CUBE: "Double as a clear favourite, and usually take with one chance in four.",
}


def sentence(reason: Reason) -> str:
    return _template(reason).format(
        point=reason.point,
        number=reason.number,
        other_number=reason.other_number,
        points=_any_of(reason.points),
        other_points=_any_of(reason.other_points),
        low=min(reason.points, default=0),
        top=max(reason.points, default=0),
    )


def _template(reason: Reason) -> str:
    kind = reason.kind
    if kind is ReasonKind.DOUBLE_HIT and reason.other_number:
        return _TWO_HITS
    if reason.number == 0 and kind in _NONE:
        return _NONE[kind]
    if reason.number == 1 and (kind, reason.is_kept) in _ONE:
        return _ONE[kind, reason.is_kept]
    if reason.is_kept and kind in _KEPT:
        return _KEPT[kind]
    return _SENTENCES[kind]


def _any_of(points: Sequence[int]) -> str:
    """Such as "4, 9 or 11"."""
    names = [str(point) for point in points]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} or {names[-1]}"


def explain(choice: Choice) -> str:
    """Why the better play is better, and what it risks if that is more."""
    reasons = why_better(choice)
    sentences = [sentence(reason) for reason in reasons] or [NO_SIMPLE_REASON]
    risk, other_risk = facts.risk(choice.better), facts.risk(choice.worse)
    if reasons and risk - other_risk >= _WORTH_A_WORD:
        points = _any_of(facts.blots_at_risk(choice.better))
        sentences.append(f"That is worth letting {risk} of their 36 rolls hit you on {points}.")
    return " ".join(sentences)


def meanings(lines: Iterable[str]) -> list[str]:
    """A small line for each word in these lines that a beginner may not know."""
    text = " ".join(lines)
    return [
        f"-# {meaning}"
        for word, meaning in GLOSSARY.items()
        if re.search(rf"\b({word})", text, re.I)
    ]
