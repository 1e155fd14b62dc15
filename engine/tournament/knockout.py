"""A knockout's bracket. Its fixtures stand round by round, from the top down."""

from collections.abc import Iterator, Sequence
from itertools import count

from engine.tournament.fixtures import Fixture


def bracket(players: int) -> list[Fixture]:
    """Seeds 1 and 2 can meet only in the final. The missing seeds are those that the top face."""
    order = [1]
    while len(order) < players:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    pairs = zip(order[::2], order[1::2], strict=True)
    fixtures = [Fixture(0, (high, low if low <= players else None)) for high, low in pairs]
    for number in count(1):
        matches = len(order) >> (number + 1)
        if not matches:
            break
        fixtures += [Fixture(number)] * matches
    return fixtures


def feeders(fixtures: Sequence[Fixture], index: int) -> tuple[int, int]:
    """The two fixtures whose winners meet in this one, which is not of the first round."""
    upper = 2 * (index - _in_first_round(fixtures))
    return upper, upper + 1


def path_onward(fixtures: Sequence[Fixture], index: int) -> Iterator[int]:
    """The fixtures that this one's winner would play on the way to the title."""
    while index < len(fixtures) - 1:
        index = _in_first_round(fixtures) + index // 2
        yield index


def _in_first_round(fixtures: Sequence[Fixture]) -> int:
    return (len(fixtures) + 1) // 2
