"""The FIBS rating formula."""

import math
from typing import NamedTuple


class Rating(NamedTuple):
    """A player's strength, and how much play it rests on."""

    points: float = 1500.0
    experience: int = 0  # the lengths of all rated matches, added up


def rate(winner: Rating, loser: Rating, length: int) -> tuple[Rating, Rating]:
    """Both ratings after a match of `length` points."""
    upset = 1 / (10 ** ((winner.points - loser.points) * math.sqrt(length) / 2000) + 1)
    stake = 4 * math.sqrt(length) * upset

    def changed(rating: Rating, by: float) -> Rating:
        experience = rating.experience + length
        newcomer_boost = max(1, 5 - experience / 100)
        return Rating(rating.points + by * newcomer_boost, experience)

    return changed(winner, stake), changed(loser, -stake)
