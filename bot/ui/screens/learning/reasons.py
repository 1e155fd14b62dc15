"""The coach's reasons as whole sentences, and the meanings of the words in them."""

import re
from collections.abc import Iterable

from engine import facts
from engine.reasons import Choice, PlayTheme, Reason, ReasonKind, why_better

NO_SIMPLE_REASON = "No simple rule explains it: the difference shows only in the turns to come."
_WORTH_A_WORD = 3  # more rolls that hit

_SENTENCES = {
    ReasonKind.HIT: "Hits their blot on {point}, which sets them back {point} pips.",
    ReasonKind.TEMPO_HIT: (
        "Hits their blot on {point}, so they must spend half their roll coming back in."
    ),
    ReasonKind.DOUBLE_HIT: "Hits on {point}, so they have {number} checkers to bring back in.",
    ReasonKind.HIT_WITH_BOARD: (
        "Hits on {point} while you hold {number} home points, so they may struggle to enter."
    ),
    ReasonKind.BLOCKING_POINT: "Makes your {point} point, which blocks their back checkers.",
    ReasonKind.CLOSES_BOARD: (
        "Makes your {point} point while they are on the bar, so it is harder to enter."
    ),
    ReasonKind.BOARD_POINT: (
        "Makes your {point} point, so a checker that you hit later has less room to enter."
    ),
    ReasonKind.WALL: (
        "Builds a wall from {point} to {top}, which their back checkers must get past."
    ),
    ReasonKind.ANCHOR: "Makes an anchor on {point}, where your back checkers can't be hit.",
    ReasonKind.SAFER: (
        "Plays safer: {number} of their 36 rolls hit you, against {other_number} otherwise."
    ),
    ReasonKind.ESCAPE: "Runs a back checker out, before they can block or attack it.",
    ReasonKind.MOVES_UP: "Moves a back checker up to {point}, where it is harder to trap.",
    ReasonKind.SPLITS: "Gets a spare back checker moving, since a pile on 24 is easily trapped.",
    ReasonKind.STAYS_BACK: (
        "Stays back for a chance to hit, since you would probably lose a plain race."
    ),
    ReasonKind.BUILDER: (
        "Brings a builder to {point}, which helps to make your {number} point next."
    ),
    ReasonKind.KEEPS_IN_PLAY: (
        "Puts fewer checkers on your {point} point, where they can no longer help."
    ),
    ReasonKind.CLEARS_REAR: (
        "Clears your {point} point now, so you won't have to leave a blot there later."
    ),
    ReasonKind.BREAKS_CONTACT: (
        "Gets past their last checker, so nothing can hit you while you lead the race."
    ),
    ReasonKind.BEARS_OFF: "Bears off {number}, not {other_number}, so you finish sooner.",
    ReasonKind.NO_WASTE: (
        "Uses the roll to bring checkers home: pips played inside your board are wasted."
    ),
    ReasonKind.SAVES_GAMMON: "Hurries to get a checker off, so that you don't lose a gammon.",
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
        "Keeps your wall from {point} to {top}, which their back checkers must get past."
    ),
    ReasonKind.ANCHOR: "Keeps your anchor on {point}, where your back checkers can't be hit.",
    ReasonKind.BUILDER: "Keeps a builder on {point}, which helps to make your {number} point next.",
}
# For when the other play has an anchor too.
_BETTER_ANCHOR = "Makes an anchor on {point}, far enough forward that it is hard to trap."
_BETTER_ANCHOR_KEPT = "Keeps your anchor on {point}, far enough forward that it is hard to trap."
_NO_RISK = "Plays safer: none of their rolls hit you, against {other_number} of 36 otherwise."
_TWO_HITS = "Hits on both {point} and {other_number}, so they have {number} checkers to bring in."

# By a pattern that finds the word.
GLOSSARY = {
    r"blots?\b": "**Blot**: a checker alone on a point, which can be hit.",
    r"anchor": "**Anchor**: two of your back checkers together, on the far side of the board.",
    r"builder": "**Builder**: a spare checker, free to help make a point.",
    r"wall": "**Wall**: points side by side, each with two or more of your checkers.",
    r"(makes|keeps) your \d+ point": "**Making a point**: having two or more checkers on it.",
    r"back checker": "**Back checkers**: those of a side that have furthest to go.",
    r"pips?\b": "**Pip**: one step from point to point. A roll is about 8.",
    r"bar\b(?!/)|back in|bring in|to enter": (
        "**Entering**: a hit checker waits on the bar until a die lets it back in."
    ),
    r"race": "**Race**: both sides running for home. The side with fewer pips leads.",
    r"clears": "**Clearing a point**: moving all your checkers off it.",
    r"bears off": "**Bearing off**: taking checkers off the board, once all are home.",
    r"rolls (can )?hit": (
        "**Rolls that hit** leave out hits on your back checkers, which cost little."
    ),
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
    PlayTheme.CUBE: "Double when you are a clear favourite, and take with one chance in four.",
}


def sentence(reason: Reason) -> str:
    template = _KEPT.get(reason.kind) if reason.is_kept else None
    if reason.kind is ReasonKind.SAFER and not reason.number:
        template = _NO_RISK
    if reason.kind is ReasonKind.DOUBLE_HIT and reason.other_number:
        template = _TWO_HITS
    if reason.kind is ReasonKind.ANCHOR and reason.number and reason.point <= 22:
        template = _BETTER_ANCHOR_KEPT if reason.is_kept else _BETTER_ANCHOR
    top = reason.point + reason.number - 1
    return (template or _SENTENCES[reason.kind]).format(**reason._asdict(), top=top)


def explain(choice: Choice) -> str:
    """Why the better play is better, and what it risks if that is more."""
    reasons = why_better(choice)
    sentences = [sentence(reason) for reason in reasons] or [NO_SIMPLE_REASON]
    risk, other_risk = facts.risk(choice.better), facts.risk(choice.worse)
    if reasons and risk - other_risk >= _WORTH_A_WORD:
        sentences.append(f"That is worth the risk that {risk} of their 36 rolls hit you.")
    return " ".join(sentences)


def meanings(lines: Iterable[str]) -> list[str]:
    """A small line for each word in these lines that a beginner may not know."""
    text = " ".join(lines)
    return [
        f"-# {meaning}"
        for word, meaning in GLOSSARY.items()
        if re.search(rf"\b({word})", text, re.I)
    ]
