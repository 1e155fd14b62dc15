"""Which move buttons a player presses to reach a play."""

from functools import cache

from engine.notation import notation
from engine.offers import MOVES_A_PAGE, offers
from engine.plays import after, without


@cache
def shortest(position, left, goal):
    """The fewest move buttons that reach `goal`, as a player who has seen them would press."""
    routes = []
    moves = offers(position, left, MOVES_A_PAGE)
    for steps in moves:
        reached, rest = after(position, steps), left
        for step in steps:
            rest = without(rest, step.die)
        possible = all(sum(reached.mine[p:]) >= sum(goal.mine[p:]) for p in range(26))
        if possible and (onward := shortest(reached, rest, goal)) is not None:
            routes.append((notation(steps), *onward))
    return min(routes, key=len, default=() if position == goal and not moves else None)
