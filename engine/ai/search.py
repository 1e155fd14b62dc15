"""Ranks plays: a quick look at all of them, then deeper looks at the few that stay close."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from engine.ai.evaluator import Evaluator, Value
from engine.match import Stakes
from engine.plays import Play
from engine.position import Dice, Position
from engine.race import race_merit

FULL_DEPTH = 2


class Filter(NamedTuple):
    """Which plays earn a look at `depth`: the best `most`, if within `margin` equity."""

    depth: int
    most: int
    margin: float


FILTERS = (Filter(1, 8, 0.08), Filter(FULL_DEPTH, 4, 0.03))


class Ranked(NamedTuple):
    """A play, and what it is worth to the player who makes it."""

    play: Play
    value: Value


def survey(evaluator: Evaluator, position: Position, dice: Dice, stakes: Stakes) -> list[Ranked]:
    """Every legal play at depth 0, best first."""
    return _best_first(Ranked(*each) for each in evaluator.survey(position, dice, stakes))


def rank(evaluator: Evaluator, plays: Sequence[Play], stakes: Stakes, depth: int) -> list[Ranked]:
    # One at a time, so that a slow machine is not mistaken for a hung worker.
    return _best_first(
        Ranked(play, evaluator.after_play([play.result], stakes, depth)[0]) for play in plays
    )


def best_play(
    evaluator: Evaluator,
    surveyed: list[Ranked],
    stakes: Stakes,
    filters: Sequence[Filter] = FILTERS,
) -> Play:
    ranked = surveyed
    for each in filters:
        close = _close(ranked, each)
        if len(close) == 1:
            break
        ranked = rank(evaluator, close, stakes, each.depth)
    return ranked[0].play


def analyse(
    evaluator: Evaluator,
    surveyed: list[Ranked],
    stakes: Stakes,
    *,
    at_least: int = 1,
    including: Collection[Position] = (),
) -> list[Ranked]:
    """The best plays, and those that reach `including`, all valued at full depth."""
    if not surveyed:
        return []
    ranked = surveyed
    included = [each.play for each in surveyed if each.play.result in including]
    for limits in FILTERS:
        close = dict.fromkeys(_close(ranked, limits, at_least) + included)
        ranked = rank(evaluator, list(close), stakes, limits.depth)
    return ranked


def compare(
    evaluator: Evaluator, surveyed: list[Ranked], stakes: Stakes, played: Position
) -> tuple[Ranked, Ranked]:
    """The best play and the one that was made. It looks no deeper once that is plainly the best."""
    ranked = surveyed
    made = next(each.play for each in surveyed if each.play.result == played)
    for limits in FILTERS:
        close = list(dict.fromkeys([*_close(ranked, limits), made]))
        if len(close) == 1:
            break
        ranked = rank(evaluator, close, stakes, limits.depth)
    return ranked[0], next(each for each in ranked if each.play == made)


def _best_first(plays: Iterable[Ranked]) -> list[Ranked]:
    # In a decided game all plays are worth the same; then play as a person would.
    return sorted(
        plays,
        key=lambda each: (round(each.value.equity, 5), race_merit(each.play.result)),
        reverse=True,
    )


def _close(ranked: list[Ranked], limits: Filter, at_least: int = 1) -> list[Play]:
    floor = ranked[0].value.equity - limits.margin
    return [
        each.play
        for place, each in enumerate(ranked[: max(limits.most, at_least)])
        if place < at_least or each.value.equity >= floor
    ]


def points_lost(best_equity: float, equity: float) -> float:
    """An equity difference as percentage points of winning chances in the default game."""
    return max(0.0, 50 * (best_equity - equity))
