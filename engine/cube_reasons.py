"""Why to double, wait, take or drop, as values. `screens/learning/cube.py` words them.

A reason is a fact in favour of the doubler or of the taker. Only those that support the engine's
verdict are given. As with checker plays, a weight only orders them.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from engine import facts
from engine.ai.cube_figures import CubeChoice, CubeFigures, Payoffs
from engine.position import BAR, CHECKERS, HOME, OFF, Position, opposite
from engine.position_ids import Setup

_CLEAR_LEAD = 0.08  # of the leader's pips
_LONG_RACE = 40  # pips; in a shorter one, the checkers left say more
_MANY_SHOTS = 11  # what a single die gives
_MANY_GAMMONS = 0.15
_SOME_GAMMONS = 0.05
_SCORE_SHIFT = 0.04  # in the chance that a take needs
_CUBE_IN_HAND = 0.03  # what owning the cube usually takes off that
_BOARD_REASONS = 2


class CubeReasonKind(Enum):
    """One sort of reason. The comment says what `number` and `other_number` count."""

    # For doubling, or dropping.
    RACE_LEAD = auto()  # the doubler's pips, and the taker's
    FEWER_CHECKERS = auto()  # the doubler's left to bear off, and the taker's
    ROLLS_FIRST = auto()  # the doubler's pips, and the taker's
    THREAT = auto()  # the doubler's rolls that hit
    ON_THE_BAR = auto()  # the doubler's home points
    WALL = auto()  # its length, and the checkers behind it
    STRONGER_BOARD = auto()  # the doubler's home points, and the taker's
    GAMMON_POINTS = auto()  # what a gammon would score after a take
    GAMMON_WINS_MATCH = auto()
    NOTHING_TO_LOSE = auto()
    SCORE_AGAINST_TAKE = auto()  # the points that the doubler needs, and the taker
    # For waiting, or taking.
    UNDERDOG = auto()
    RACE_DEFICIT = auto()  # the doubler's pips, and the taker's
    CLOSE_RACE = auto()  # the doubler's pips, and the taker's
    NO_THREAT = auto()
    ANCHOR = auto()  # its point, in the numbers of whoever decides
    STILL_BACK = auto()  # the doubler's back checkers
    CONTACT = auto()
    GAMMONS_WASTED = auto()
    FREE_REDOUBLE = auto()
    SCORE_FOR_TAKE = auto()  # the points that the doubler needs, and the taker
    KEEPS_CUBE = auto()
    # For playing on.
    TOO_GOOD = auto()  # the points that a drop would give


class CubeReason(NamedTuple):
    """One fact that supports a verdict on the cube."""

    kind: CubeReasonKind
    weight: float = 0
    number: int = 0
    other_number: int = 0


def why_cube(setup: Setup, figures: CubeFigures) -> list[CubeReason]:
    """Up to two reasons on the board, then one from the gammons or the score."""
    position, best = setup.position, figures.best(is_doubled=setup.doubled)
    if is_too_good(setup, figures):
        too_good = CubeReason(CubeReasonKind.TOO_GOOD, number=setup.stakes.cube)
        return [*_weightiest(_attack(position), 1), too_good]
    if best in (CubeChoice.DOUBLE, CubeChoice.DROP):
        on_board = _weightiest(_doublers_assets(position), _BOARD_REASONS)
        return on_board + _weightiest(_stakes_for_doubler(setup, figures), 1)
    on_board = _weightiest(_takers_assets(setup), _BOARD_REASONS)
    if best is CubeChoice.NO_DOUBLE and figures.value.win < 0.5:
        return [CubeReason(CubeReasonKind.UNDERDOG), *on_board[:1]]
    return on_board + _weightiest(_stakes_for_taker(setup, figures, has_reason=bool(on_board)), 1)


def is_too_good(setup: Setup, figures: CubeFigures) -> bool:
    """Playing on for a gammon is worth more than a drop."""
    cube = figures.cube
    if setup.doubled or cube.should_double or cube.should_take:
        return False
    return figures.value.gammon > 0 and setup.stakes.flipped().gammons_can_cost


def _weightiest(reasons: Iterator[CubeReason], most: int) -> list[CubeReason]:
    return sorted(reasons, key=lambda reason: -reason.weight)[:most]


def _doublers_assets(position: Position) -> Iterator[CubeReason]:
    pips, their_pips = position.pips, position.flipped().pips
    lead = (their_pips - pips) / pips
    if position.has_contact:
        if lead >= _CLEAR_LEAD:
            yield CubeReason(CubeReasonKind.RACE_LEAD, min(6, 25 * lead), pips, their_pips)
        yield from _attack(position)
        return
    if lead > 0:
        yield CubeReason(CubeReasonKind.RACE_LEAD, 3, pips, their_pips)
    elif pips < _LONG_RACE:
        yield CubeReason(CubeReasonKind.ROLLS_FIRST, 1, pips, their_pips)
    left, their_left = CHECKERS - position.mine[OFF], CHECKERS - position.theirs[OFF]
    if position.rearmost <= HOME and left < their_left:
        yield CubeReason(CubeReasonKind.FEWER_CHECKERS, 2, left, their_left)


def _attack(position: Position) -> Iterator[CubeReason]:
    if not position.has_contact:
        return
    held, their_held = facts.home_points(position), facts.home_points(position.flipped())
    shots, wall = facts.shots(position.flipped()), facts.wall(position)
    if shots >= _MANY_SHOTS:
        yield CubeReason(CubeReasonKind.THREAT, shots / 6, shots)
    if len(wall) >= facts.SHORTEST_WALL:
        trapped = facts.checkers_behind(position, wall.start)
        yield CubeReason(CubeReasonKind.WALL, 2 * len(wall) - 4, len(wall), trapped)
    if position.theirs[BAR] and held >= 3:
        yield CubeReason(CubeReasonKind.ON_THE_BAR, held + position.theirs[BAR], held)
    elif held > their_held and held >= 3:
        yield CubeReason(CubeReasonKind.STRONGER_BOARD, held - their_held, held, their_held)


def _takers_assets(setup: Setup) -> Iterator[CubeReason]:
    position, taker = setup.position, setup.position.flipped()
    lead = (taker.pips - position.pips) / position.pips
    if lead < 0:
        yield CubeReason(CubeReasonKind.RACE_DEFICIT, 4, position.pips, taker.pips)
    elif lead < _CLEAR_LEAD or taker.pips - position.pips <= 2:
        yield CubeReason(CubeReasonKind.CLOSE_RACE, 3, position.pips, taker.pips)
    if not position.has_contact:
        return
    anchors = [
        point
        for point in facts.points_held(taker)
        if point >= facts.BACK and position.rearmost > opposite(point)
    ]
    still_back = facts.back_checkers(position)
    if anchors:
        point = min(anchors) if setup.doubled else opposite(min(anchors))
        yield CubeReason(CubeReasonKind.ANCHOR, 3.5 if min(anchors) <= 22 else 1, point)
    if still_back:
        yield CubeReason(CubeReasonKind.STILL_BACK, 1.5 + still_back / 2, still_back)
    if not anchors and not still_back:
        yield CubeReason(CubeReasonKind.CONTACT, 0.5)
    if not facts.shots(taker) and not taker.mine[BAR]:
        yield CubeReason(CubeReasonKind.NO_THREAT, 2)


def _stakes_for_doubler(setup: Setup, figures: CubeFigures) -> Iterator[CubeReason]:
    (needs, taker_needs), cube = setup.stakes.away, setup.stakes.cube
    is_money_play = needs == 0
    if not is_money_play and taker_needs <= cube and not setup.doubled:
        yield CubeReason(CubeReasonKind.NOTHING_TO_LOSE, 4)
    if figures.value.gammon >= _MANY_GAMMONS:
        if is_money_play or needs > 4 * cube:
            yield CubeReason(CubeReasonKind.GAMMON_POINTS, 2, 4 * cube, 2 * cube)
        elif needs > 2 * cube:
            yield CubeReason(CubeReasonKind.GAMMON_WINS_MATCH, 3)
    if _score_shift(figures) >= _SCORE_SHIFT:
        yield CubeReason(CubeReasonKind.SCORE_AGAINST_TAKE, 2.5, needs, taker_needs)


def _stakes_for_taker(
    setup: Setup, figures: CubeFigures, *, has_reason: bool
) -> Iterator[CubeReason]:
    (needs, taker_needs), doubled_to = setup.stakes.away, 2 * setup.stakes.cube
    is_money_play = needs == 0
    if not is_money_play and needs <= doubled_to:
        if figures.value.gammon >= _SOME_GAMMONS:
            yield CubeReason(CubeReasonKind.GAMMONS_WASTED, 20 * figures.value.gammon)
        if taker_needs > doubled_to:
            yield CubeReason(CubeReasonKind.FREE_REDOUBLE, 3)
    if _score_shift(figures) <= -_SCORE_SHIFT:
        yield CubeReason(CubeReasonKind.SCORE_FOR_TAKE, 0.9, needs, taker_needs)
    if not has_reason and (is_money_play or taker_needs > doubled_to):
        yield CubeReason(CubeReasonKind.KEEPS_CUBE, 0.5)


def _score_shift(figures: CubeFigures) -> float:
    """How much more a take needs at this score than in money play.

    It is measured with the taker's use of the cube and without, and is 0 unless the two agree.
    """
    take_point = figures.take_point
    if figures.payoffs is None or take_point is None:
        return 0.0
    for_money = figures.plain_take_point(Payoffs())
    without_cube = figures.plain_take_point(figures.payoffs) - for_money
    with_cube = take_point - (for_money - _CUBE_IN_HAND)
    if without_cube * with_cube <= 0:
        return 0.0
    return min(without_cube, with_cube, key=abs)
