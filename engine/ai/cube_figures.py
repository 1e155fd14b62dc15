"""The figures of one cube decision, and the chances that a double and a take need in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from engine.ai.evaluator import CubeValues, Evaluator, Value
from engine.ai.search import FULL_DEPTH, points_lost
from engine.match import Stakes
from engine.position import Position

_PLAIN_WIN, _GAMMON = Position.of({}, {6: 1}), Position.of({}, {6: 15})
_CLOSE_TO_NOTHING = 0.001
_NEAR = 0.06  # in chances to win
_NOISE = 0.02  # likewise


class CubeChoice(StrEnum):
    """What a player can do. The values are in posted buttons."""

    DOUBLE = "double"
    NO_DOUBLE = "no double"
    TAKE = "take"
    DROP = "drop"

    @classmethod
    def open_to(cls, *, is_doubled: bool) -> tuple["CubeChoice", "CubeChoice"]:
        return (cls.TAKE, cls.DROP) if is_doubled else (cls.DOUBLE, cls.NO_DOUBLE)


class Payoffs(NamedTuple):
    """What the doubler gains or loses by each ending of a taken double, at some score.

    The unit is a plain win at the present cube. The default is money play.
    """

    win: float = 2.0
    gammon: float = 4.0
    loss: float = 2.0
    gammon_loss: float = 4.0


@dataclass(frozen=True, slots=True)
class CubeFigures:
    """All from the side that is on roll, and may double or has doubled."""

    value: Value
    cube: CubeValues
    payoffs: Payoffs | None  # missing from polls that were stored without them

    @classmethod
    def from_numbers(cls, numbers: Sequence[float]) -> "CubeFigures":
        payoffs = Payoffs(*numbers[7:]) if numbers[7:] else None
        return cls(Value(*numbers[2:7]), CubeValues(*numbers[:2]), payoffs)

    @property
    def numbers(self) -> tuple[float, ...]:
        """As polls and stock puzzles store them."""
        return (*self.cube, *self.value, *(self.payoffs or ()))

    def best(self, *, is_doubled: bool) -> CubeChoice:
        if is_doubled:
            return CubeChoice.TAKE if self.cube.should_take else CubeChoice.DROP
        return CubeChoice.DOUBLE if self.cube.should_double else CubeChoice.NO_DOUBLE

    def loss(self, choice: CubeChoice) -> float:
        """In points, as a review counts them."""
        cube = self.cube
        if choice is CubeChoice.DOUBLE:
            return points_lost(cube.no_double, cube.double)
        if choice is CubeChoice.NO_DOUBLE:
            return points_lost(cube.double, cube.no_double)
        return points_lost(cube.take if choice is CubeChoice.TAKE else 1.0, cube.double)

    @property
    def take_point(self) -> float | None:
        """About the chance to win at which taking is as good as dropping, with gammons in the
        same proportions as now.

        It is read off a straight line through the engine's own equity for the take, so it never
        contradicts the engine's verdict.
        """
        if self.payoffs is None:
            return None
        won, lost = self._average_ends(self.payoffs)
        chance = 1 - self.value.win
        slope = (won - self.cube.take) / max(chance, _CLOSE_TO_NOTHING)
        # The taker's wins are worth least if the cube is of no more use.
        slope = max(slope, won + lost)
        if not self.cube.should_take:  # from a small chance, noise could make the line any slope
            slope = min(slope, won + max(lost + 1, self.payoffs.gammon_loss))
        needed = chance + (self.cube.take - 1) / slope
        if self.cube.should_take:
            needed = min(needed, self.plain_take_point(self.payoffs))
        return min(max(needed, 0.0), 1.0)

    @property
    def double_point(self) -> float | None:
        """About the chance to win at which a double that is taken is as good as waiting.

        It is read off a straight line too, from a sure loss through the engine's equities. The real
        line bends, so there is none unless it is near the present chance.
        """
        take_point, cube = self.take_point, self.cube
        if self.payoffs is None or take_point is None:
            return None
        if not cube.should_take or (self.value.win < 0.5 and not cube.should_double):
            return None
        _, lost_doubled = self._average_ends(self.payoffs)
        lost_undoubled = 1 + (self.payoffs.loss - 1) * self._gammon_shares[1]
        at_risk = lost_doubled - lost_undoubled
        if at_risk < _CLOSE_TO_NOTHING:
            return None  # any loss ends the match already
        rise = max(at_risk + cube.take - cube.no_double, _CLOSE_TO_NOTHING)
        needed = min(self.value.win * at_risk / rise, 1 - take_point)
        return needed if abs(needed - self.value.win) <= _NEAR else None

    @property
    def take_floor(self) -> float | None:
        """For a drop that is worse than its gammons explain, as when backgammons threaten: a chance
        that is surely too little. `take_point` is then too rough to quote."""
        take_point = self.take_point
        if self.payoffs is None or take_point is None or self.cube.should_take:
            return None
        explained = self.plain_take_point(self.payoffs)
        if take_point <= explained + _NOISE:
            return None
        return max(explained, 1 - self.value.win)

    def plain_take_point(self, payoffs: Payoffs) -> float:
        """What a take would need with these payoffs, if the cube were never turned again."""
        won, lost = self._average_ends(payoffs)
        return (won - 1) / (won + lost)

    @property
    def _gammon_shares(self) -> tuple[float, float]:
        """Of the doubler's wins, and of the doubler's losses."""
        value = self.value
        return (
            min(1.0, value.gammon / max(value.win, _CLOSE_TO_NOTHING)),
            min(1.0, value.gammon_against / max(1 - value.win, _CLOSE_TO_NOTHING)),
        )

    def _average_ends(self, payoffs: Payoffs) -> tuple[float, float]:
        """The size of the doubler's average win and average loss, after a take."""
        of_wins, of_losses = self._gammon_shares
        return (
            payoffs.win + of_wins * (payoffs.gammon - payoffs.win),
            payoffs.loss + of_losses * (payoffs.gammon_loss - payoffs.loss),
        )


def cube_figures(
    evaluator: Evaluator, position: Position, stakes: Stakes, depth: int = FULL_DEPTH
) -> CubeFigures:
    """For a side on roll that can double."""
    [value] = evaluator.before_roll([position], stakes, depth)
    return CubeFigures(
        value, evaluator.cube(position, stakes, depth), payoffs_at(evaluator, stakes)
    )


def payoffs_at(evaluator: Evaluator, stakes: Stakes) -> Payoffs:
    """From the engine's own match equity table, by having it value finished games."""
    if stakes.away == (0, 0):
        return Payoffs()

    def match_chances(winner: Stakes) -> list[float]:
        """After winning once, twice and four times the cube."""
        values = evaluator.after_play([_PLAIN_WIN, _GAMMON], winner, 0)
        values += evaluator.after_play([_GAMMON], replace(winner, cube=2 * winner.cube), 0)
        return [value.match for value in values]

    won, *won_doubled = match_chances(stakes)
    lost, *lost_doubled = (1 - chance for chance in match_chances(stakes.flipped()))
    middle, unit = (won + lost) / 2, (won - lost) / 2
    return Payoffs(*(abs(chance - middle) / unit for chance in (*won_doubled, *lost_doubled)))
