"""What a game is worth when there is no cube. The engines' match tables assume that there is."""

from functools import cache
from typing import NamedTuple

from engine.match import Stakes

# Shares of all games played to the end, as Open Sage estimates them from the opening position.
GAMMON_RATE = 0.27  # backgammons included
BACKGAMMON_RATE = 0.013


class Chances(NamedTuple):
    """How a game may end for one side. A gammon is also a win, and a backgammon also a gammon."""

    win: float
    gammon: float
    backgammon: float
    gammon_against: float
    backgammon_against: float


class Prices(NamedTuple):
    """The equity that a gammon adds to a plain win or loss, and a backgammon to a gammon."""

    gammon: float
    backgammon: float
    gammon_against: float
    backgammon_against: float

    def equity(self, chances: Chances) -> float:
        gained = self.gammon * chances.gammon + self.backgammon * chances.backgammon
        lost = (
            self.gammon_against * chances.gammon_against
            + self.backgammon_against * chances.backgammon_against
        )
        return 2 * chances.win - 1 + gained - lost


@cache
def match_chance(i_need: int, they_need: int, backgammons: bool) -> float:
    """My chance to win the match before a game, between equals. Who rolls first is ignored."""
    if i_need <= 0:
        return 1.0
    if they_need <= 0:
        return 0.0
    triple = BACKGAMMON_RATE if backgammons else 0.0
    total = 0.0
    for points, share in ((1, 1 - GAMMON_RATE), (2, GAMMON_RATE - triple), (3, triple)):
        won = match_chance(i_need - points, they_need, backgammons)
        lost = match_chance(i_need, they_need - points, backgammons)
        total += share * (won + lost) / 2
    return total


def prices(stakes: Stakes) -> Prices:
    win, gammon, backgammon = (_worth(stakes, size) for size in (1, 2, 3))
    loss, gammon_against, backgammon_against = (_worth(stakes, -size) for size in (1, 2, 3))
    unit = (win - loss) / 2
    return Prices(
        (gammon - win) / unit,
        (backgammon - gammon) / unit,
        (loss - gammon_against) / unit,
        (gammon_against - backgammon_against) / unit,
    )


def match_chance_at(equity: float, stakes: Stakes) -> float:
    """The chance to win the match that goes with an equity in this game. Not for money play."""
    win, loss = _worth(stakes, 1), _worth(stakes, -1)
    return loss + (win - loss) * (equity + 1) / 2


def _worth(stakes: Stakes, size: int) -> float:
    """My chance in the match after a win of `size`, or a loss if negative. For money, points."""
    largest = 3 if stakes.backgammons else 2
    if stakes.jacoby and stakes.away == (0, 0) and stakes.owner is None:
        largest = 1
    points = stakes.cube * min(abs(size), largest)
    i_need, they_need = stakes.away
    if i_need == 0:
        return points if size > 0 else -points
    if size > 0:
        return match_chance(i_need - points, they_need, stakes.backgammons)
    return match_chance(i_need, they_need - points, stakes.backgammons)
