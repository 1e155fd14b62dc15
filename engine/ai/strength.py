"""The scale of the level "even", and how a player's place on it follows their results."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from engine.facts import MIDPOINT, open_points, wall
from engine.position import OFF, Position

WEAKEST = 1
STRONGEST = 100  # plays as Hard does
LOG_ODDS_A_POINT = 0.04  # so a lead of 10 points wins 60% of games
LEVEL_STRENGTHS: dict[str, int] = {"easy": 31, "medium": 86, "hard": STRONGEST}

# What is known before the first game. Each spread is one standard deviation, in strength.
_BEGINNER = 25
_BEGINNER_SPREAD = 35
_ERROR_RATE_SPREAD = 15
_STRENGTH_A_POINT_OF_ERROR = 23
_MOST_GAMES_CREDITED = 12  # old results may be stale, so the first steps stay fairly long

# How far one game against an equal moves the estimate.
_FIRST_STEP = 11.0
_SETTLED_STEP = 3.0
_GAMES_TO_SETTLE = 24
# An estimate may pass the ends of the scale by this much. If it stopped there, a player near the
# top would be moved down by every loss but not up by every win, and so meet too weak a computer.
_OVERSHOOT = 15

_OPEN_GAME = 0.25  # the least chance, by rule of thumb, of a player who is still in it


@dataclass(frozen=True)
class Estimate:
    """How well a player is thought to play.

    `strength` can lie a little past either end of the scale, so show `level`.
    `games` is how many games that rests on, with some credited for what was known at the start.
    The more there are, the less the next one moves it.
    """

    strength: float
    games: int

    @property
    def level(self) -> int:
        """The strength that the computer plays at."""
        return max(WEAKEST, min(STRONGEST, round(self.strength)))


def chance_to_win(strength: float, against: float) -> float:
    return _chance(LOG_ODDS_A_POINT * (strength - against))


def first_estimate(results: Mapping[str, tuple[int, int]], error_rate: float | None) -> Estimate:
    """The likeliest strength, given (won, lost) against each fixed level and any error rate."""
    for level, (won, lost) in results.items():
        if level not in LEVEL_STRENGTHS:
            raise ValueError(f"The level is one of {', '.join(LEVEL_STRENGTHS)}, not {level!r}.")
        if won < 0 or lost < 0:
            raise ValueError(f"Games won and lost cannot be negative, as they are for {level!r}.")
    if error_rate is not None and not 0 <= error_rate < math.inf:
        raise ValueError(f"An error rate is a number from 0 up, not {error_rate!r}.")

    def log_likelihood(strength: int) -> float:
        total = -(((strength - _BEGINNER) / _BEGINNER_SPREAD) ** 2) / 2
        if error_rate is not None:
            suggested = STRONGEST - _STRENGTH_A_POINT_OF_ERROR * error_rate
            total -= ((strength - suggested) / _ERROR_RATE_SPREAD) ** 2 / 2
        for level, (won, lost) in results.items():
            chance = chance_to_win(strength, LEVEL_STRENGTHS[level])
            total += won * math.log(chance) + lost * math.log(1 - chance)
        return total

    likeliest = max(range(WEAKEST, STRONGEST + 1), key=log_likelihood)
    games = sum(won + lost for won, lost in results.values())
    return Estimate(float(likeliest), min(games, _MOST_GAMES_CREDITED))


def after_game(
    estimate: Estimate, *, played_at: int, won: bool, resigned_while_in_it: bool
) -> Estimate:
    """The estimate after one finished game or match against the strength `played_at`."""
    checked_strength(played_at)
    if resigned_while_in_it and not won:
        return estimate  # it says nothing about how well they play
    unsettled = max(0.0, 1 - estimate.games / _GAMES_TO_SETTLE)
    step = _SETTLED_STEP + (_FIRST_STEP - _SETTLED_STEP) * unsettled
    surprise = won - chance_to_win(estimate.strength, played_at)
    # Games begun long ago, at another strength, move it no further than any other game.
    change = max(-step, min(step, 2 * step * surprise))
    strength = max(WEAKEST - _OVERSHOOT, min(STRONGEST + _OVERSHOOT, estimate.strength + change))
    return Estimate(float(strength), estimate.games + 1)


def was_still_in_it(position: Position) -> bool:
    """Whether the game was still open for the side whose view this is, whoever was on roll."""
    mine, theirs = position, position.flipped()
    if mine.is_won or theirs.is_won:
        return mine.is_won
    # The weights are a logistic fit to Open Sage's winning chances.
    lead = (_race_length(theirs) - _race_length(mine)) / math.sqrt(
        _race_length(theirs) + _race_length(mine)
    )
    if position.has_contact:
        return _chance(0.09 * lead + _assets(mine) - _assets(theirs)) >= _OPEN_GAME
    return _chance(1.6 * lead) >= _OPEN_GAME


def checked_strength(strength: object) -> int:
    if type(strength) is not int or not WEAKEST <= strength <= STRONGEST:
        raise ValueError(
            f"A strength is a whole number from {WEAKEST} to {STRONGEST}, not {strength!r}."
        )
    return strength


def _race_length(side: Position) -> int:
    """Pips, and those that checkers on the lowest points will waste."""
    return side.pips + 2 * side.mine[1] + side.mine[2]


def _assets(side: Position) -> float:
    """What one side has besides the race, in log-odds of winning."""
    has_escaped = side.rearmost < MIDPOINT
    return (
        0.73 * has_escaped
        + 0.21 * len(wall(side))
        + 0.11 * side.mine[OFF]
        - 0.12 * open_points(side)
        - 0.08 * (side.mine[1] + side.mine[2])
    )


def _chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))
