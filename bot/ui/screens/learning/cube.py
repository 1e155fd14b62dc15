"""A cube decision in words: the verdict, the chances, what was needed, and why.

"You" is whoever must decide. `tests/harness/cube_claims.py` checks each claim of each sentence.
"""

from typing import NamedTuple

from bot.ui.screens.learning.reasons import meanings
from engine.ai.cube_figures import CubeFigures
from engine.ai.evaluator import Value
from engine.cube_reasons import CubeReason, is_too_good, why_cube
from engine.cube_reasons import CubeReasonKind as Kind
from engine.position_ids import Setup

_MOST_MEANINGS = 2  # more would push the board off a phone


class _Wording(NamedTuple):
    """One reason, as each side is told it. Some are only ever for the doubler."""

    to_doubler: str
    to_taker: str = ""


_WORDINGS = {
    Kind.RACE_LEAD: _Wording(
        "You lead the race, {number} pips to {other_number}.",
        "You trail in the race, {other_number} pips to {number}.",
    ),
    Kind.FEWER_CHECKERS: _Wording(
        "You have fewer checkers left, {number} to their {other_number}.",
        "They have fewer checkers left, {number} to your {other_number}.",
    ),
    Kind.ROLLS_FIRST: _Wording(
        "The race is nearly over, and you roll first.",
        "The race is nearly over, and they roll first.",
    ),
    Kind.THREAT: _Wording(
        "You threaten to hit with {number} of your 36 rolls.",
        "They threaten to hit with {number} of their 36 rolls.",
    ),
    Kind.ON_THE_BAR: _Wording(
        "They are on the bar, and you hold {number} home points.",
        "You are on the bar, and they hold {number} home points.",
    ),
    Kind.WALL: _Wording(
        "Your wall of {number} points blocks {other_number} of their checkers.",
        "Their wall of {number} points blocks {other_number} of your checkers.",
    ),
    Kind.STRONGER_BOARD: _Wording(
        "You hold {number} home points to their {other_number}.",
        "They hold {number} home points to your {other_number}.",
    ),
    Kind.GAMMON_POINTS: _Wording(
        "After a take, a gammon wins you {number} points, not {other_number}.",
        "After a take, a gammon costs you {number} points, not {other_number}.",
    ),
    Kind.GAMMON_WINS_MATCH: _Wording(
        "After a take, a gammon wins you the match.",
        "After a take, a gammon costs you the match.",
    ),
    Kind.NOTHING_TO_LOSE: _Wording("Losing this game loses you the match, doubled or not."),
    Kind.SCORE_AGAINST_TAKE: _Wording(
        "The score makes a take harder than usual: you need {number} more to win the match, "
        "and they need {other_number}.",
        "The score makes a take harder than usual: you need {other_number} more to win the match, "
        "and they need {number}.",
    ),
    Kind.UNDERDOG: _Wording("You are not the favourite."),
    Kind.RACE_DEFICIT: _Wording(
        "You trail in the race, {number} pips to {other_number}.",
        "You lead the race, {other_number} pips to {number}.",
    ),
    Kind.CLOSE_RACE: _Wording(
        "The race is close: your pip count is {number}, and theirs is {other_number}.",
        "The race is close: your pip count is {other_number}, and theirs is {number}.",
    ),
    Kind.NO_THREAT: _Wording("None of your rolls can hit.", "None of their rolls can hit."),
    Kind.ANCHOR: _Wording(
        "Their anchor on {number} lets them wait for a chance to hit.",
        "Your anchor on {number} lets you wait for a chance to hit.",
    ),
    Kind.STILL_BACK: _Wording(
        "You still have to bring {number} of your checkers out from the back.",
        "They still have to bring {number} of their checkers out from the back.",
    ),
    Kind.CONTACT: _Wording(
        "You are not past their last checker, so they may still hit you.",
        "They are not past your last checker, so you may still hit them.",
    ),
    Kind.GAMMONS_WASTED: _Wording(
        "After a take, any win gives you the match, so your gammons add nothing.",
        "After a take, any win gives them the match, so their gammons add nothing.",
    ),
    Kind.FREE_REDOUBLE: _Wording(
        "At this score they could double you back at no extra risk.",
        "At this score you could double them back at no extra risk.",
    ),
    Kind.SCORE_FOR_TAKE: _Wording(
        "The score makes a take easier than usual: you need {number} more to win the match, "
        "and they need {other_number}.",
        "The score makes a take easier than usual: you need {other_number} more to win the match, "
        "and they need {number}.",
    ),
    Kind.KEEPS_CUBE: _Wording(
        "After a take, only they could double next.", "After a take, only you could double next."
    ),
    Kind.TOO_GOOD: _Wording(
        "A drop would give you only {number}, and playing on for a gammon is worth more."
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
    return (
        f"You win this game **{value.win:.0%}** of the time. "
        f"Gammons: {value.gammon:.0%} for you, {value.gammon_against:.0%} for them."
    )


def equities(setup: Setup, figures: CubeFigures) -> str:
    cube = figures.cube
    if setup.doubled:
        return f"-# Equity: taking {-cube.take:+z.2f}, dropping -1."
    return f"-# Equity: no double {cube.no_double:+z.2f}, taken {cube.take:+z.2f}, dropped +1."


def few_meanings(lines: list[str]) -> list[str]:
    """The glossary has the words of matches last, and those are the ones that are new here."""
    return meanings(lines)[-_MOST_MEANINGS:]


def _verdict(setup: Setup, figures: CubeFigures) -> str:
    cube = figures.cube
    if setup.doubled:
        return "**Take.**" if cube.should_take else "**Drop.**"
    if cube.should_double:
        return (
            "**Double.** They should take." if cube.should_take else "**Double.** They should drop."
        )
    if is_too_good(setup, figures):
        return "**Too good to double.** They would drop."
    return "**Don't double.**"


def _needed(setup: Setup, figures: CubeFigures) -> str | None:
    take, double, they_have = figures.take_point, figures.double_point, 1 - figures.value.win
    if take is None:
        return None
    if floor := figures.take_floor:
        if setup.doubled:
            return f"You need more than **{floor:.0%}** to take here."
        return f"They need more than **{floor:.0%}** to take here, and have {they_have:.0%}."
    is_match = setup.length > 0
    if setup.doubled and is_match:
        return f"At this score, you need about **{take:.0%}** to take here."
    if setup.doubled:
        return f"You need about **{take:.0%}** to take here."
    if double is None and is_match:
        return (
            f"At this score, they need about **{take:.0%}** to take here, and have {they_have:.0%}."
        )
    theirs = f"They need about {take:.0%} to take here, and have {they_have:.0%}."
    if double is None:
        return theirs
    if is_match:
        return f"At this score, you need about **{double:.0%}** to double here. {theirs}"
    return f"You need about **{double:.0%}** to double here. {theirs}"


def _sentence(reason: CubeReason, *, is_doubled: bool) -> str:
    wording = _WORDINGS[reason.kind]
    template = wording.to_taker if is_doubled else wording.to_doubler
    return template.format(number=reason.number, other_number=reason.other_number)
