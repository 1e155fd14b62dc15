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
    estimated: bool = False  # an estimate of full depth will do, at a sixth of the cost


_ONE_ROLL = Filter(1, 8, 0.08)
# For a list of plays, each shown with its figures.
FILTERS = (_ONE_ROLL, Filter(FULL_DEPTH, 4, 0.03))
# For choosing a play: full depth only settles what an estimate leaves nearly tied.
HARD_FILTERS = (
    _ONE_ROLL,
    Filter(FULL_DEPTH, 4, 0.03, estimated=True),
    Filter(FULL_DEPTH, 3, 0.005),
)
# For judging a play. A mistake's cost is shown beside hints and puzzles, so it gets their depth.
_ESTIMATE = Filter(FULL_DEPTH, 3, 0.02, estimated=True)
_BEST_AND_RIVAL = Filter(FULL_DEPTH, 2, 0.004)
_NEARLY_A_MISTAKE = 0.032  # in equity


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


def _look(
    evaluator: Evaluator, plays: Sequence[Play], stakes: Stakes, limits: Filter
) -> list[Ranked]:
    """Ranks the plays that a filter let through. The cheap looks share one request."""
    results = [play.result for play in plays]
    if limits.estimated:
        values = evaluator.estimate_after_play(results, stakes)
    elif limits.depth < FULL_DEPTH:
        values = evaluator.after_play(results, stakes, limits.depth)
    else:
        return rank(evaluator, plays, stakes, limits.depth)
    return _best_first(map(Ranked, plays, values))


def best_play(
    evaluator: Evaluator,
    surveyed: list[Ranked],
    stakes: Stakes,
    filters: Sequence[Filter] = HARD_FILTERS,
) -> Play:
    ranked = surveyed
    for each in filters:
        close = _close(ranked, each)
        if len(close) == 1:
            break
        ranked = _look(evaluator, close, stakes, each)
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
        ranked = _look(evaluator, list(close), stakes, limits)
    return ranked


def compare(
    evaluator: Evaluator, surveyed: list[Ranked], stakes: Stakes, played: Position
) -> tuple[Ranked, Ranked]:
    """The best play and the one that was made. Both are at full depth if it was a mistake."""
    made = _reaching(surveyed, played).play

    def contenders(ranked: list[Ranked], limits: Filter) -> list[Play]:
        return list(dict.fromkeys([*_close(ranked, limits), made]))

    def narrowed(ranked: list[Ranked], limits: Filter) -> list[Ranked]:
        plays = contenders(ranked, limits)
        if plays == [made]:
            return ranked[:1]
        return _look(evaluator, plays, stakes, limits)

    def may_be_a_mistake(ranked: list[Ranked]) -> bool:
        return ranked[0].value.equity - _reaching(ranked, played).value.equity >= _NEARLY_A_MISTAKE

    ranked = narrowed(surveyed, _ONE_ROLL)
    only_full_depth_is_left = may_be_a_mistake(ranked) and len(contenders(ranked, _ESTIMATE)) == 2
    if not only_full_depth_is_left:
        ranked = narrowed(ranked, _ESTIMATE)
    if may_be_a_mistake(ranked):
        ranked = narrowed(ranked, _BEST_AND_RIVAL)
    return ranked[0], _reaching(ranked, played)


def _reaching(ranked: list[Ranked], result: Position) -> Ranked:
    return next(each for each in ranked if each.play.result == result)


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
