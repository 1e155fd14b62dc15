"""The moves to put on buttons. No evaluator is involved, so they give no hint."""

from collections.abc import Iterator
from functools import lru_cache

from engine.notation import Steps, notation, paths
from engine.plays import Left, few_completions, next_steps, without
from engine.position import Position

MOST_WHOLE_PLAYS = 10

MOVES_A_PAGE = 20  # four rows of five buttons


def offers(position: Position, left: Left, room: int) -> list[Steps]:
    """Whole plays when there are few; else every single step, and longer moves as `room` allows.

    Ordered by source, then destination. Single steps are never cut, so the list can exceed `room`.
    """
    return list(_offers(position, left, room))


@lru_cache(maxsize=256)  # a board asks twice when it explains its buttons
def _offers(position: Position, left: Left, room: int) -> list[Steps]:
    plays = few_completions(position, left, MOST_WHOLE_PLAYS)
    if plays is not None:
        moves = [play.steps for play in plays]
    else:
        by_label: dict[str, Steps] = {}
        for run in sorted(_runs(position, left, ()), key=len):
            if len(run) == 1 or len(by_label) < room:
                by_label.setdefault(notation(run), run)
        moves = list(by_label.values())
    return sorted(moves, key=board_order, reverse=True)


def board_order(steps: Steps) -> list[tuple[int, ...]]:
    return [(path.points[0], path.points[-1], *path.points) for path in paths(steps)]


def _runs(position: Position, left: Left, taken: Steps) -> Iterator[Steps]:
    """Every move of one checker, by one die or several; and with doubles, of a pair together."""
    for step in next_steps(position, left):
        if not taken or step.source == taken[-1].target:
            yield (*taken, step)
            if len(left) > 1:
                moved = position.moved(step.source, step.target)
                yield from _runs(moved, without(left, step.die), (*taken, step))
        elif len(taken) == 1 and (step.hop, step.die) == (taken[0].hop, taken[0].die):
            yield (*taken, step)
