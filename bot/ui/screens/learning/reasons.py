"""The coach's reasons as whole sentences, and the meanings of the words in them."""

from collections.abc import Iterable, Sequence

from bot.language import _, translated
from bot.ui.screens.learning import glossary
from engine import facts
from engine.reasons import Choice, PlayTheme, Reason, ReasonKind, why_better
from engine.text import Text, text

NO_SIMPLE_REASON = text("No simple rule of mine explains it.")
_WORTH_A_WORD = 3  # more rolls that hit

# `tests/harness/play_claims.py` checks each claim of each sentence against the board.
_SENTENCES = {
    # Translators: The subject of each reason is a play. "You" made it, and "they" are the
    # opponent. {point} is the number of a point on the board.
    ReasonKind.HIT: text("Hits their blot on {point}, which sets them back {point} pips."),
    ReasonKind.TEMPO_HIT: text(
        "Hits their blot on {point}, so they must come back in before they do anything else."
    ),
    # Translators: {number} is 2 or more.
    ReasonKind.DOUBLE_HIT: text(
        "Hits on {point}, so they have {number} checkers to bring back in."
    ),
    ReasonKind.HIT_WITH_BOARD: text(
        "Hits on {point} while you hold {number} home points, so {other_number} of their 36 rolls "
        "fail to enter."
    ),
    ReasonKind.BLOCKING_POINT: text("Makes your {point} point, which blocks their back checkers."),
    ReasonKind.CLOSES_BOARD: text(
        "Makes your {point} point while they are on the bar, so it is harder to enter."
    ),
    ReasonKind.BOARD_POINT: text(
        "Makes your {point} point, so a checker that you hit later has less room to enter."
    ),
    # Translators: Both places are numbers of points on the board.
    ReasonKind.HIGHER_POINT: text(
        "Holds your {point} point instead of your {other_number} point, to block more of the way "
        "out for a checker that you hit later."
    ),
    ReasonKind.WALL: text(
        "Builds a wall from {low} to {top}, which their back checkers must get past."
    ),
    ReasonKind.ANCHOR: text("Makes an anchor on {point}, so the checkers there can't be hit."),
    ReasonKind.FORWARD_ANCHOR: text(
        "Makes an anchor on {point}, which is nearer to escape than one on {other_number}."
    ),
    # Translators: Both places count rolls, and may be 1.
    ReasonKind.SAFER: text(
        "Plays safer: it lets {number} of their 36 rolls hit you, against {other_number} otherwise."
    ),
    # Translators: The numbers count rolls, and may be 1. {points} is such as "4 or 9".
    ReasonKind.SAFER_THERE: text(
        "Lets {number} of their 36 rolls hit you on {points}, while the other play lets "
        "{other_number} hit you on {other_points}."
    ),
    ReasonKind.ESCAPE: text("Runs a back checker out to where none of their rolls can hit it."),
    ReasonKind.RUNS_AHEAD: text(
        "Runs a back checker out, and leaves you ahead in the race, {number} pips to "
        "{other_number}."
    ),
    ReasonKind.MOVES_UP: text(
        "Moves a back checker up to {point}, instead of leaving it deep in their home board."
    ),
    ReasonKind.SPLITS: text(
        "Leaves fewer checkers piled on 24, the furthest point from home: {number}, not "
        "{other_number}."
    ),
    ReasonKind.STAYS_BACK: text(
        "Stays back for a chance to hit, since you will trail in the race, {number} pips to "
        "{other_number}."
    ),
    # Translators: Both places are numbers of points on the board.
    ReasonKind.BUILDER: text(
        "Brings a builder to {point}, which helps to make your {number} point next."
    ),
    ReasonKind.KEEPS_IN_PLAY: text(
        "Leaves fewer checkers on your {point} point, too far on to help make your {number} point."
    ),
    ReasonKind.CLEARS_REAR: text(
        "Clears your {point} point, the furthest back, and none of their rolls can hit you."
    ),
    ReasonKind.BREAKS_CONTACT: text(
        "Gets past their last checker, so nothing can hit you while you lead the race."
    ),
    # Translators: Both places count checkers, and may be 1.
    ReasonKind.BEARS_OFF: text(
        "Bears off {number}, not {other_number}, so fewer checkers are left."
    ),
    # Translators: Both places count pips, and may be 1.
    ReasonKind.NO_WASTE: text(
        "Wastes fewer pips inside your home board, which leaves {number} to get every checker "
        "home, not {other_number}."
    ),
    ReasonKind.HURRIES_HOME: text(
        "Hurries to try to avoid a gammon: the pips to get every checker home fall to {number}, "
        "not {other_number}."
    ),
    ReasonKind.SAVES_GAMMON: text("Bears off a checker, so you can no longer lose a gammon."),
}
# For what was there already, and the other play gives up.
_KEPT = {
    ReasonKind.BLOCKING_POINT: text("Keeps your {point} point, which blocks their back checkers."),
    ReasonKind.CLOSES_BOARD: text(
        "Keeps your {point} point while they are on the bar, so it is harder to enter."
    ),
    ReasonKind.BOARD_POINT: text(
        "Keeps your {point} point, so a checker that you hit later has less room to enter."
    ),
    ReasonKind.WALL: text(
        "Keeps your wall from {low} to {top}, which their back checkers must get past."
    ),
    ReasonKind.ANCHOR: text("Keeps your anchor on {point}, so the checkers there can't be hit."),
    ReasonKind.FORWARD_ANCHOR: text(
        "Keeps your anchor on {point}, which is nearer to escape than one on {other_number}."
    ),
    ReasonKind.BUILDER: text(
        "Keeps a builder on {point}, which helps to make your {number} point next."
    ),
}
# For when a reason's `number` is 1, by its kind and whether it is kept.
_ONE = {
    (ReasonKind.BLOCKING_POINT, False): text(
        "Makes your {point} point, which blocks their last checker."
    ),
    (ReasonKind.BLOCKING_POINT, True): text(
        "Keeps your {point} point, which blocks their last checker."
    ),
    (ReasonKind.WALL, False): text(
        "Builds a wall from {low} to {top}, which their last checker must get past."
    ),
    (ReasonKind.WALL, True): text(
        "Keeps your wall from {low} to {top}, which their last checker must get past."
    ),
}
# For when it is 0.
_NONE = {
    ReasonKind.SAFER: text(
        "Plays safer: none of their rolls hit you, against {other_number} of 36 otherwise."
    ),
    ReasonKind.SAFER_THERE: text(
        "Risks no hit on {other_points}, where the other play lets {other_number} of their 36 "
        "rolls hit you."
    ),
}
_TWO_HITS = text(
    "Hits on both {point} and {other_number}, so they have {number} checkers to bring in."
)


THEME_NAMES = {
    # Translators: This and the next six name kinds of mistake. Each follows a colon.
    PlayTheme.HITTING: text("hitting"),
    PlayTheme.POINTS: text("making and keeping points"),
    PlayTheme.SAFETY: text("playing safe"),
    PlayTheme.BACK_CHECKERS: text("your back checkers"),
    PlayTheme.DEVELOPMENT: text("placing spare checkers"),
    PlayTheme.RACE: text("the race"),
    PlayTheme.CUBE: text("the doubling cube"),
}
THEME_ADVICE = {
    PlayTheme.HITTING: text("Each turn, look first for a lone checker that you can hit."),
    PlayTheme.POINTS: text(
        "Look for rolls that put two checkers on one point, best of all from 4 to 7."
    ),
    # Translators: Done is the button.
    PlayTheme.SAFETY: text("Before Done, check which of your lone checkers they can reach."),
    # Translators: "Them" is your back checkers.
    PlayTheme.BACK_CHECKERS: text("Pair them up further forward, or run them out when you lead."),
    PlayTheme.DEVELOPMENT: text("Keep spares between 6 and 11, and off your 1 and 2 points."),
    PlayTheme.RACE: text("Bring every checker home before you tidy up, then take checkers off."),
    PlayTheme.CUBE: text("Double as a clear favourite, and usually take with one chance in four."),
}


def sentence(reason: Reason) -> str:
    return translated(
        _template(reason),
        point=reason.point,
        number=reason.number,
        other_number=reason.other_number,
        points=_any_of(reason.points),
        other_points=_any_of(reason.other_points),
        low=min(reason.points, default=0),
        top=max(reason.points, default=0),
    )


def _template(reason: Reason) -> Text:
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
    # Translators: Numbers of points, as in "4, 9 or 11".
    return _("{others} or {last}", others=", ".join(names[:-1]), last=names[-1])


def explain(choice: Choice) -> str:
    """Why the better play is better, and what it risks if that is more."""
    reasons = why_better(choice)
    sentences = [sentence(reason) for reason in reasons] or [translated(NO_SIMPLE_REASON)]
    risk, other_risk = facts.risk(choice.better), facts.risk(choice.worse)
    if reasons and risk - other_risk >= _WORTH_A_WORD:
        points = _any_of(facts.blots_at_risk(choice.better))
        sentences.append(
            _(
                "That is worth letting {rolls} of their 36 rolls hit you on {points}.",
                rolls=risk,
                points=points,
            )
        )
    return " ".join(sentences)


def meanings(lines: Iterable[str]) -> list[str]:
    """A small line for each word in these lines that a beginner may not know."""
    return [f"-# {meaning}" for meaning in glossary.meanings_in(" ".join(lines))]
