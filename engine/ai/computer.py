"""The computer's levels. It is shown positions and dice already rolled, never the seed."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple, Self

from engine.ai.evaluator import CubeValues, Evaluator
from engine.ai.search import FULL_DEPTH, Ranked, best_play, points_lost, survey
from engine.ai.strength import STRONGEST, checked_strength
from engine.facts import BACK, their_rearmost
from engine.match import Stakes
from engine.plays import Play, legal_plays
from engine.position import Dice, Position


class Weakness(NamedTuple):
    """How far a fixed level strays from the best play."""

    temperature: float  # of a softmax over the plays' log-odds
    cap: float  # the most points of winning chances that one play may give away

    def pick(self, position: Position, ranked: Sequence[Ranked], random: Random) -> Play:
        best = ranked[0].value
        losses = [points_lost(best.equity, each.value.equity) for each in ranked]
        weights = [
            math.exp(-_log_odds_lost(best.win, loss) / self.temperature)
            for loss in losses
            if loss <= self.cap
        ]
        return random.choices(ranked[: len(weights)], weights)[0].play

    def cube_error(self, position: Position) -> float:
        """The most equity by which a double is misjudged."""
        return self.cap / 50


class EvenWeakness(NamedTuple):
    """How far "even" strays from the best play, at a strength below the top.

    Slips are measured in log-odds of winning, so they are the same size ahead as behind.
    """

    strength: int

    def pick(self, position: Position, ranked: Sequence[Ranked], random: Random) -> Play:
        """Draws the size of a slip, and makes the plausible play that comes nearest to it."""
        best = ranked[0]
        slips = {}
        for play, value in ranked:
            slip = _log_odds_lost(best.value.win, points_lost(best.value.equity, value.equity))
            if slip > _LARGEST_SLIP:
                break
            if slip <= _CLOSE_CALL or _is_plausible(position, play.result, best.play.result):
                slips[play] = slip
        drawn = random.expovariate(1 / self._mean_draw())
        return min(slips, key=lambda play: abs(slips[play] - drawn))

    def cube_error(self, position: Position) -> float:
        """The most equity by which a double is misjudged."""
        if not position.has_contact:
            return 0.0
        return 0.035 * math.sqrt(STRONGEST - self.strength)  # near Easy's and Medium's, at theirs

    def _mean_draw(self) -> float:
        # A large draw often finds no plausible play that bad, so the draws have to grow faster
        # than the loss that is wanted.
        (low, low_draw), (high, high_draw) = next(
            pair for pair in pairwise(_MEAN_DRAWS.items()) if self.strength <= pair[1][0]
        )
        return low_draw + (high_draw - low_draw) * (self.strength - low) / (high - low)


LEVELS = {"easy": Weakness(0.35, 15), "medium": Weakness(0.09, 6), "hard": None}
EVEN = "even"

# By strength, spaced so that each point adds about the same to the log-odds of winning.
_MEAN_DRAWS = {1: 1.3, 9: 0.8, 18: 0.52, 31: 0.33, 62: 0.165, 86: 0.063, 99: 0.006}
_LARGEST_SLIP = 0.6  # in log-odds: at most 15 points of winning chances in the default game
_CLOSE_CALL = 0.04  # in log-odds: at most one point

_DEFAULT_GAME = Stakes()
_DECIDED = 0.01
_WINS = {1: Position.of({}, {6: 1}), 2: Position.of({}, {6: 15}), 3: Position.of({}, {24: 15})}


class Computer:
    """Plays at "easy", "medium" or "hard", or at "even" with a `strength` from 1 to 100.

    Calls block; close it, or use it in a `with`.
    """

    def __init__(
        self,
        level: str,
        *,
        evaluator: Evaluator | None = None,
        seed: int | None = None,
        strength: int | None = None,
    ) -> None:
        self._weakness = _weakness_of(level, strength)
        self._owns_evaluator = evaluator is None
        self._evaluator = evaluator or Evaluator()
        self._random = Random(seed)

    def __enter__(self) -> Self:
        self._evaluator.probe()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._owns_evaluator:
            self._evaluator.close()

    def choose(self, position: Position, dice: Dice, stakes: Stakes = _DEFAULT_GAME) -> Play:
        """A legal play. With none, a play of no steps that leaves the position as it is."""
        plays = legal_plays(position, dice)
        if not plays:
            return Play((), position)
        if len(plays) == 1:
            return plays[0]
        if winning := [play for play in plays if play.result.is_won]:
            return max(winning, key=lambda play: play.result.win_size)
        ranked = survey(self._evaluator, position, dice, stakes)
        if self._weakness is None:
            return best_play(self._evaluator, ranked, stakes)
        best = ranked[0].value
        # A slip in a race or a decided game would not look human, only silly.
        if not position.has_contact or not _DECIDED < best.win < 1 - _DECIDED:
            return ranked[0].play
        return self._weakness.pick(position, ranked, self._random)

    def doubles(self, position: Position, stakes: Stakes) -> bool:
        return self._cube(position, stakes).should_double

    def takes(self, position: Position, stakes: Stakes) -> bool:
        """Whether to take a double. Both arguments are in the computer's view, as always."""
        return self._cube(position.flipped(), stakes.flipped()).should_take

    def accepts_resignation(
        self, position: Position, stakes: Stakes, size: int, *, on_roll: bool
    ) -> bool:
        """Accepts unless playing on has a real chance of winning more."""
        evaluate = self._evaluator.before_roll if on_roll else self._evaluator.after_play
        [playing_on] = evaluate([position], stakes, FULL_DEPTH)
        [offered] = self._evaluator.after_play([_WINS[size]], stakes, 0)
        return playing_on.equity <= offered.equity + _DECIDED

    def _cube(self, position: Position, stakes: Stakes) -> CubeValues:
        if self._weakness is None:
            return self._evaluator.cube(position, stakes, FULL_DEPTH)
        values = self._evaluator.cube(position, stakes, 1)
        [doubler] = self._evaluator.before_roll([position], stakes, 0)
        # People misjudge how big a lead is. A slip from behind or in a won game only looks silly.
        if not 0.5 < doubler.win < 1 - _DECIDED:
            return values
        misjudged_by = self._random.uniform(-1, 1) * self._weakness.cube_error(position)
        return values._replace(take=values.take + misjudged_by)


def _weakness_of(level: str, strength: int | None) -> Weakness | EvenWeakness | None:
    if level == EVEN:
        strength = checked_strength(strength)
        return None if strength == STRONGEST else EvenWeakness(strength)
    if level not in LEVELS:
        raise ValueError(f"The level is one of {', '.join([*LEVELS, EVEN])}, not {level!r}.")
    if strength is not None:
        raise ValueError(f"Only the level {EVEN!r} takes a strength, not {level!r}.")
    return LEVELS[level]


def _is_plausible(before: Position, result: Position, best: Position) -> bool:
    """Whether a person might make this play: it does no plain harm that the best play avoids."""
    if _blots(result) > max(_blots(before) + 1, _blots(best)):
        return False
    if _good_points(result) < min(_good_points(before), _good_points(best)):
        return False
    return _buried(result) <= max(_buried(before), _buried(best))


def _blots(position: Position) -> int:
    """Those that an opposing checker has still to pass, back checkers aside."""
    return position.mine[their_rearmost(position) + 1 : BACK].count(1)


def _good_points(position: Position) -> int:
    """How many of the points from 3 to 8 are held."""
    return sum(count > 1 for count in position.mine[3:9])


def _buried(position: Position) -> int:
    return position.mine[1] + position.mine[2]


def _log_odds_lost(win: float, points: float) -> float:
    return _log_odds(win) - _log_odds(win - points / 100)


def _log_odds(chance: float) -> float:
    chance = max(chance, 1e-6)
    return math.log(chance / (1 - chance))
