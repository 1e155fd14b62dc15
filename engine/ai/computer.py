"""The computer's levels. It is shown positions and dice already rolled, never the seed."""

import math
from random import Random
from typing import NamedTuple, Self

from engine.ai.evaluator import CubeValues, Evaluator
from engine.ai.search import FULL_DEPTH, best_play, points_lost, survey
from engine.match import Stakes
from engine.plays import Play, legal_plays
from engine.position import Dice, Position


class Weakness(NamedTuple):
    """How far a level strays from the best play."""

    temperature: float  # of a softmax over the plays' log-odds
    cap: float  # the most points of winning chances that one play may give away


LEVELS = {"easy": Weakness(0.35, 15), "medium": Weakness(0.09, 6), "hard": None}

_DEFAULT_GAME = Stakes()
_DECIDED = 0.01
_WINS = {1: Position.of({}, {6: 1}), 2: Position.of({}, {6: 15}), 3: Position.of({}, {24: 15})}


class Computer:
    """Plays at "easy", "medium" or "hard". Calls block; close it, or use it in a `with`."""

    def __init__(
        self, level: str, *, evaluator: Evaluator | None = None, seed: int | None = None
    ) -> None:
        if level not in LEVELS:
            raise ValueError(f"The level is one of {', '.join(LEVELS)}, not {level!r}.")
        self._weakness = LEVELS[level]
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
        temperature, cap = self._weakness
        losses = [points_lost(best.equity, each.value.equity) for each in ranked]
        weights = [
            math.exp((_log_odds(best.win - loss / 100) - _log_odds(best.win)) / temperature)
            for loss in losses
            if loss <= cap
        ]
        return self._random.choices(ranked[: len(weights)], weights)[0].play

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
        misjudged_by = self._random.uniform(-1, 1) * self._weakness.cap / 50
        return values._replace(take=values.take + misjudged_by)


def _log_odds(chance: float) -> float:
    chance = max(chance, 1e-6)
    return math.log(chance / (1 - chance))
