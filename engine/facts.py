"""What a player can count on the board. Every position is as the side that has moved sees it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement, groupby

from engine.plays import Left, after, dice_to_play, next_steps, without
from engine.position import BAR, HOME, Position, opposite

BACK = 18  # checkers here or higher are back checkers, which have little to lose by a hit
MIDPOINT = 13
SHORTEST_WALL = 4  # points in a row
_REACH = 6  # of one die


def shots(position: Position, points: Iterable[int] = range(1, BAR)) -> int:
    """How many of the opponent's 36 rolls can legally hit a blot on these points of the mover's."""
    blots = {opposite(point) for point in points if position.mine[point] == 1}
    theirs = position.flipped()
    return sum(
        1 if low == high else 2
        for low, high in combinations_with_replacement(range(1, 7), 2)
        if _can_hit(theirs, dice_to_play((low, high)), blots, set())
    )


def _can_hit(
    position: Position, left: Left, blots: set[int], seen: set[tuple[Position, Left]]
) -> bool:
    distances = {*left, *accumulate(left)}
    sources = {blot + distance for blot in blots for distance in distances}
    in_reach = any(position.mine[source] for source in sources if source <= BAR)
    if not in_reach or (position, left) in seen:
        return False
    seen.add((position, left))
    steps = next_steps(position, left)
    return any(step.target in blots for step in steps) or any(
        _can_hit(after(position, [step]), without(left, step.die), blots, seen) for step in steps
    )


@lru_cache(maxsize=256)
def risk(position: Position) -> int:
    """What plays are judged by: rolls of 36 that hit a blot which is not a back checker."""
    return shots(position, range(1, BACK))


def blots_at_risk(position: Position) -> tuple[int, ...]:
    """The points on which `risk` counts hits, lowest first."""
    blots = [point for point in range(1, BACK) if position.mine[point] == 1]
    return tuple(point for point in blots if shots(position, [point]))


def points_held(position: Position) -> set[int]:
    return {point for point in range(1, BAR) if position.mine[point] > 1}


def their_rearmost(position: Position) -> int:
    """In the mover's numbers, where the last opposing checker stands; 0 on the bar."""
    return opposite(position.flipped().rearmost)


def stands_in_the_way(position: Position, point: int) -> bool:
    """An opposing checker has still to pass this point, and could reach it with one roll."""
    behind = range(max(1, point - 11), point)
    if position.theirs[BAR] and point <= 11:
        return True
    return any(position.against(each) for each in behind)


def checkers_behind(position: Position, point: int) -> int:
    """Opposing checkers that have still to pass this point."""
    return position.theirs[BAR] + sum(map(position.against, range(1, point)))


def wall(position: Position) -> range:
    """The longest run of held points, on the mover's half, just in front of an opposing checker."""
    runs = groupby(range(1, MIDPOINT + 1), key=lambda point: position.mine[point] > 1)
    longest = range(0)
    for is_held, run in runs:
        points = list(run)
        first = points[0]
        trapped = any(position.against(each) for each in range(max(1, first - _REACH), first))
        if position.theirs[BAR] and first <= _REACH:
            trapped = True
        if is_held and trapped and len(points) > len(longest):
            longest = range(first, points[-1] + 1)
    return longest


def open_points(position: Position) -> int:
    """How many points of the mover's home board an opposing checker could enter on."""
    return sum(position.mine[point] < 2 for point in range(1, HOME + 1))


def home_points(position: Position) -> int:
    return HOME - open_points(position)


def back_checkers(position: Position) -> int:
    return sum(position.mine[BACK:])


def spares_on(position: Position, point: int) -> int:
    """Checkers that can leave without giving a point up."""
    count = position.mine[point]
    return count - 2 if count > 1 else count


def lead(position: Position) -> int:
    """In pips; below zero when behind."""
    return position.flipped().pips - position.pips


def outside_home(position: Position) -> int:
    return sum(position.mine[HOME + 1 :])


def pips_to_come_home(position: Position) -> int:
    return sum((point - HOME) * position.mine[point] for point in range(HOME + 1, BAR + 1))
