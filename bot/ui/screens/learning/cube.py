"""A cube decision in words: the verdict, the chances, what was needed, and why.

"You" is whoever must decide. `tests/harness/cube_claims.py` checks each claim of each sentence.
"""

from typing import NamedTuple

from bot.language import _, ngettext, translated
from bot.ui.screens.learning.reasons import meanings
from engine.ai.cube_figures import CubeFigures
from engine.ai.evaluator import Value
from engine.cube_reasons import CubeReason, is_too_good, why_cube
from engine.cube_reasons import CubeReasonKind as Kind
from engine.position_ids import Setup
from engine.text import text

MOST_MEANINGS = 2  # more would push the board off a phone


class _Wording(NamedTuple):
    """One reason, as each side is told it. Some are only ever for the doubler."""

    to_doubler: str
    to_taker: str = ""


_WORDINGS = {
    Kind.FEWER_CHECKERS: _Wording(
        text("You have fewer checkers left, {number} to their {other_number}."),
        text("They have fewer checkers left, {number} to your {other_number}."),
    ),
    Kind.ROLLS_FIRST: _Wording(
        text("The race is nearly over, and you roll first."),
        text("The race is nearly over, and they roll first."),
    ),
    Kind.THREAT: _Wording(
        text("You threaten to hit with {number} of your 36 rolls."),
        text("They threaten to hit with {number} of their 36 rolls."),
    ),
    Kind.ON_THE_BAR: _Wording(
        text("They are on the bar, and you hold {number} home points."),
        text("You are on the bar, and they hold {number} home points."),
    ),
    Kind.WALL: _Wording(
        text("Your wall of {number} points blocks {other_number} of their checkers."),
        text("Their wall of {number} points blocks {other_number} of your checkers."),
    ),
    Kind.STRONGER_BOARD: _Wording(
        text("You hold {number} home points to their {other_number}."),
        text("They hold {number} home points to your {other_number}."),
    ),
    Kind.GAMMON_POINTS: _Wording(
        # Translators: Both places count points of the score, and {number} is 2 or more.
        text("After a take, a gammon wins you {number} points, not {other_number}."),
        text("After a take, a gammon costs you {number} points, not {other_number}."),
    ),
    Kind.GAMMON_WINS_MATCH: _Wording(
        text("After a take, a gammon wins you the match."),
        text("After a take, a gammon costs you the match."),
    ),
    Kind.NOTHING_TO_LOSE: _Wording(text("Losing this game loses you the match, doubled or not.")),
    Kind.SCORE_AGAINST_TAKE: _Wording(
        text(
            "The score makes a take harder than usual: you need {number} more to win the match, "
            "and they need {other_number}."
        ),
        text(
            "The score makes a take harder than usual: you need {other_number} more to win the "
            "match, and they need {number}."
        ),
    ),
    Kind.UNDERDOG: _Wording(text("You are not the favourite.")),
    Kind.CLOSE_RACE: _Wording(
        text("The race is close: your pip count is {number}, and theirs is {other_number}."),
        text("The race is close: your pip count is {other_number}, and theirs is {number}."),
    ),
    Kind.NO_THREAT: _Wording(
        text("None of your rolls can hit."), text("None of their rolls can hit.")
    ),
    Kind.ANCHOR: _Wording(
        # Translators: {number} is the number of a point on the board.
        text("Their anchor on {number} lets them wait for a chance to hit."),
        # Translators: {number} is the number of a point on the board.
        text("Your anchor on {number} lets you wait for a chance to hit."),
    ),
    Kind.STILL_BACK: _Wording(
        text("You still have to bring {number} of your checkers out from the back."),
        text("They still have to bring {number} of their checkers out from the back."),
    ),
    Kind.CONTACT: _Wording(
        text("You are not past their last checker, so they may still hit you."),
        text("They are not past your last checker, so you may still hit them."),
    ),
    Kind.GAMMONS_WASTED: _Wording(
        text("After a take, any win gives you the match, so your gammons add nothing."),
        text("After a take, any win gives them the match, so their gammons add nothing."),
    ),
    Kind.FREE_REDOUBLE: _Wording(
        text("At this score they could double you back at no extra risk."),
        text("At this score you could double them back at no extra risk."),
    ),
    Kind.SCORE_FOR_TAKE: _Wording(
        text(
            "The score makes a take easier than usual: you need {number} more to win the match, "
            "and they need {other_number}."
        ),
        text(
            "The score makes a take easier than usual: you need {other_number} more to win the "
            "match, and they need {number}."
        ),
    ),
    Kind.KEEPS_CUBE: _Wording(
        text("After a take, only they could double next."),
        text("After a take, only you could double next."),
    ),
    Kind.TOO_GOOD: _Wording(
        # Translators: {number} counts points of the score, and may be 1.
        text("A drop would give you only {number}, and playing on for a gammon is worth more.")
    ),
}


def lesson(setup: Setup, figures: CubeFigures) -> list[str]:
    """The verdict first."""
    lines = [_verdict(setup, figures), chances(setup, figures.value)]
    if needed := _needed(setup, figures):
        lines.append(needed)
    if reasons := why_cube(setup, figures):
        lines.append(" ".join(_sentence(each, is_doubled=setup.doubled) for each in reasons))
    return lines


def chances(setup: Setup, doublers: Value) -> str:
    value = doublers.for_opponent() if setup.doubled else doublers
    return _(
        "You win this game **{win}** of the time. "
        "Gammons: {gammon} for you, {gammon_against} for them.",
        win=f"{value.win:.0%}",
        gammon=f"{value.gammon:.0%}",
        gammon_against=f"{value.gammon_against:.0%}",
    )


def equities(setup: Setup, figures: CubeFigures) -> str:
    cube = figures.cube
    if setup.doubled:
        return "-# " + _("Equity: taking {take}, dropping -1.", take=f"{-cube.take:+z.2f}")
    return "-# " + _(
        "Equity: no double {no_double}, taken {take}, dropped +1.",
        no_double=f"{cube.no_double:+z.2f}",
        take=f"{cube.take:+z.2f}",
    )


def few_meanings(lines: list[str]) -> list[str]:
    """The glossary has the words of matches last, and those are the ones that are new here."""
    return meanings(lines)[-MOST_MEANINGS:]


def _verdict(setup: Setup, figures: CubeFigures) -> str:
    cube = figures.cube
    if setup.doubled:
        return _("**Take.**") if cube.should_take else _("**Drop.**")
    if cube.should_double and cube.should_take:
        return _("**Double.** They should take.")
    if cube.should_double:
        return _("**Double.** They should drop.")
    if is_too_good(setup, figures):
        return _("**Too good to double.** They would drop.")
    return _("**Don't double.**")


def _needed(setup: Setup, figures: CubeFigures) -> str | None:
    if figures.take_point is None:
        return None
    take, have = f"{figures.take_point:.0%}", f"{1 - figures.value.win:.0%}"
    if figures.take_floor:
        floor = f"{figures.take_floor:.0%}"
        if setup.doubled:
            # Translators: Here and in the sentences like it, the places are chances of winning.
            return _("You need more than **{need}** to take here.", need=floor)
        return _(
            "They need more than **{need}** to take here, and have {have}.", need=floor, have=have
        )
    is_match = setup.length > 0
    if setup.doubled and is_match:
        return _("At this score, you need about **{need}** to take here.", need=take)
    if setup.doubled:
        return _("You need about **{need}** to take here.", need=take)
    if figures.double_point is None and is_match:
        return _(
            "At this score, they need about **{need}** to take here, and have {have}.",
            need=take,
            have=have,
        )
    theirs = _("They need about {need} to take here, and have {have}.", need=take, have=have)
    if figures.double_point is None:
        return theirs
    double = f"{figures.double_point:.0%}"
    if is_match:
        yours = _("At this score, you need about **{need}** to double here.", need=double)
    else:
        yours = _("You need about **{need}** to double here.", need=double)
    return f"{yours} {theirs}"


def _race(pips: int, other_pips: int) -> str:
    if pips > other_pips:
        return _(
            "You trail in the race, {pips} pips to {other_pips}.", pips=pips, other_pips=other_pips
        )
    return ngettext(
        "You lead the race, {n} pip to {other_pips}.",
        "You lead the race, {n} pips to {other_pips}.",
        pips,
        other_pips=other_pips,
    )


def _sentence(reason: CubeReason, *, is_doubled: bool) -> str:
    if reason.kind in (Kind.RACE_LEAD, Kind.RACE_DEFICIT):
        doublers, takers = reason.number, reason.other_number
        return _race(takers, doublers) if is_doubled else _race(doublers, takers)
    wording = _WORDINGS[reason.kind]
    template = wording.to_taker if is_doubled else wording.to_doubler
    return translated(template, number=reason.number, other_number=reason.other_number)
