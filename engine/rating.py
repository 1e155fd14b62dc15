"""The FIBS rating formula."""

import math
from typing import NamedTuple


class Rating(NamedTuple):
    """A player's strength, and how much play it rests on."""

    points: float = 1500.0
    experience: int = 0  # the lengths of all rated matches, added up


def weight_after(earlier_results: int) -> float:
    """Each result between the same two players in a day counts half as much as the last."""
    return 0.5**earlier_results


def experience_of(length: int, weight: float) -> int:
    return int(length * weight)


def rate(winner: Rating, loser: Rating, length: int, weight: float = 1) -> tuple[Rating, Rating]:
    """Both ratings after a match of `length` points, which counts for `weight` of a whole one."""
    upset = 1 / (10 ** ((winner.points - loser.points) * math.sqrt(length) / 2000) + 1)
    stake = 4 * math.sqrt(length) * upset * weight

    def changed(rating: Rating, by: float) -> Rating:
        experience = rating.experience + experience_of(length, weight)
        newcomer_boost = max(1, 5 - experience / 100)
        return Rating(rating.points + by * newcomer_boost, experience)

    return changed(winner, stake), changed(loser, -stake)
