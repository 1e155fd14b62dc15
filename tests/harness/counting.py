"""Counts things on a board as a person would. It uses none of the engine's code, not even its
moves, so that it can check what the coach says."""

from functools import lru_cache
from typing import NamedTuple

BAR = 25
ROLLS = [(first, second) for first in range(1, 7) for second in range(1, 7)]


class Board(NamedTuple):
    """Each side's 26 counts, in its own numbers: borne off, points 1 to 24, the bar."""

    mine: tuple
    theirs: tuple

    @classmethod
    def of(cls, position):
        return cls(tuple(position.mine), tuple(position.theirs))

    @property
    def turned(self):
        return Board(self.theirs, self.mine)

    @property
    def checkers(self):
        """The point of each of mine that is in play."""
        return [point for point in range(1, 26) for _ in range(self.mine[point])]

    @property
    def enemies(self):
        """The point of each of theirs, in my numbers. Their bar is 0."""
        return [25 - point for point in self.turned.checkers]

    @property
    def pips(self):
        return sum(self.checkers)

    @property
    def pips_outside_home(self):
        return sum(point - 6 for point in self.checkers if point > 6)

    @property
    def home_points(self):
        return sum(self.holds(point) for point in range(1, 7))

    @property
    def rolls_that_fail_to_enter(self):
        return sum(self.holds(first) and self.holds(second) for first, second in ROLLS)

    @property
    def back_checkers(self):
        return sum(point >= 18 for point in self.checkers)

    @property
    def has_contact(self):
        return max(self.checkers, default=0) > min(self.enemies, default=25)

    def holds(self, point):
        return self.mine[point] >= 2

    def enemies_behind(self, point):
        return [each for each in self.enemies if each < point]

    def rolls_that_hit_me(self, points=range(1, 25)):
        return sum(not hit.isdisjoint(points) for hit in _hits_by_roll(self))


@lru_cache(maxsize=64)
def _hits_by_roll(board):
    """For each of their 36 rolls, my points on which some legal play of it hits."""
    found = []
    for low, high in ROLLS:
        if low == high:
            found.append({25 - point for point in _hits_with_double(board.turned, low)})
        elif low < high:
            found += 2 * [{25 - point for point in _hits_with_two_dice(board.turned, low, high)}]
    return found


def _hits_with_double(board, die):
    """Once all have entered, the moves that are left can go to any one checker."""
    starts, hits, waiting = set(board.checkers) - {BAR}, set(), board.mine[BAR]
    if waiting:
        if board.theirs[die] > 1:
            return hits
        starts.add(BAR - die)
        if board.theirs[die] == 1:
            hits.add(BAR - die)
    for point in starts:
        for _ in range(4 - waiting):
            point -= die
            if point < 1 or board.theirs[25 - point] > 1:
                break
            if board.theirs[25 - point] == 1:
                hits.add(point)
    return hits


def _hits_with_two_dice(board, low, high):
    """Both dice must be played if they can be, and otherwise the higher."""
    both, alone = [], {low: [], high: []}
    for first, second in ((low, high), (high, low)):
        for source, target in _moves(board.mine, board.theirs, first):
            alone[first].append(target)
            mine = list(board.mine)
            mine[source] -= 1
            mine[target] += 1
            for _, next_target in _moves(mine, board.theirs, second):
                both += [target, next_target]
    landings = set(both or alone[high] or alone[low])
    return {point for point in landings if point and board.theirs[25 - point] == 1}


def _moves(mine, theirs, die):
    sources = [BAR] if mine[BAR] else [point for point in range(1, 25) if mine[point]]
    for source in sources:
        if source > die:
            if theirs[25 - (source - die)] < 2:
                yield source, source - die
        elif sources[-1] <= 6 and source in (die, sources[-1]):
            yield source, 0
