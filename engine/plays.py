"""The rules of moving. `left` is always the dice still to play, largest first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from engine.notation import Hop, Step, Steps, notation
from engine.position import BAR, HOME, OFF, Dice, Position

Left = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Play:
    """Steps and the position they reach, still as the mover sees it."""

    steps: Steps
    result: Position

    def __str__(self) -> str:
        return notation(self.steps)


def legal_plays(position: Position, dice: Dice) -> list[Play]:
    """Every legal play of a roll, one for each distinct result; empty when there is none."""
    return list(completions(position, dice_to_play(dice)))


def dice_to_play(dice: Dice) -> Left:
    low, high = sorted(dice)
    if not 1 <= low <= high <= 6:
        raise ValueError(f"Dice show 1 to 6, not {dice}.")
    return (high,) * 4 if low == high else (high, low)


def without(left: Left, die: int) -> Left:
    index = left.index(die)
    return left[:index] + left[index + 1 :]


def dice_left(dice: Dice, steps: Iterable[Step]) -> Left:
    left = dice_to_play(dice)
    for step in steps:
        left = without(left, step.die)
    return left


def follow(position: Position, left: Left, hops: Iterable[Hop]) -> Steps | None:
    """Exact single-die hops as steps, or None if one is not legal."""
    steps: Steps = ()
    for hop in hops:
        step = next((each for each in next_steps(position, left) if each.hop == hop), None)
        if step is None:
            return None
        steps += (step,)
        position, left = after(position, [step]), without(left, step.die)
    return steps


def after(position: Position, steps: Iterable[Step]) -> Position:
    for step in steps:
        position = position.moved(step.source, step.target)
    return position


def single_steps(position: Position, left: Left) -> Iterator[Step]:
    """What one die can do, ignoring the duty to play as many dice as possible."""
    mine, theirs, rearmost = position.mine, position.theirs, position.rearmost
    dice = dict.fromkeys(left)
    # A checker on the bar must enter before any other moves.
    lowest_source = BAR if rearmost == BAR else 1
    for source in range(rearmost, lowest_source - 1, -1):
        if not mine[source]:
            continue
        for die in dice:
            target = source - die
            if target > OFF:
                if (opposing := theirs[25 - target]) < 2:
                    yield Step(source, target, die, opposing == 1)
            elif rearmost <= HOME and (target == OFF or source == rearmost):
                yield Step(source, OFF, die, False)


def playable(position: Position, left: Left) -> int:
    """How many of the dice can be played."""
    most = 0
    for step in single_steps(position, left):
        most = max(most, 1 + _playable_after(position, left, step))
        if most == len(left):
            break
    return most


def _playable_after(position: Position, left: Left, step: Step) -> int:
    if len(left) == 1:
        return 0
    return playable(position.moved(step.source, step.target), without(left, step.die))


def next_steps(position: Position, left: Left) -> list[Step]:
    """The steps after which a legal play can still be finished."""
    if not left:
        return []
    return list(_next_steps(position, left))  # a copy, so that no caller can change the cache


# One turn asks about the same positions again and again: to offer, check and finish its moves.
@lru_cache(maxsize=512)
def _next_steps(position: Position, left: Left) -> list[Step]:
    steps = list(single_steps(position, left))
    if len(set(left)) < 2:
        # With equal dice, no step can take a move away from another checker.
        return steps
    using_both = [step for step in steps if _playable_after(position, left, step)]
    if len(using_both) == len(steps):
        return steps
    if not using_both:
        # When only one die can be played, it must be the larger if possible.
        using_larger = [step for step in steps if step.die == left[0]]
        return using_larger if using_larger else steps
    # The last checker may come off with one die where two would end the same way.
    return [
        step
        for step in steps
        if step in using_both
        or (after(position, [step]).is_won and any(not other.hit for other in using_both))
    ]


def completions(position: Position, left: Left) -> Iterator[Play]:
    """Each distinct way to finish the turn from here, lazily."""
    visited: set[tuple[Position, Left]] = set()
    results: set[Position] = set()

    def explore(here: Position, left: Left, taken: Steps) -> Iterator[Play]:
        steps = next_steps(here, left)
        if taken and not steps and here not in results:
            results.add(here)
            yield Play(taken, here)
        for step in steps:
            state = here.moved(step.source, step.target), without(left, step.die)
            if state not in visited:
                visited.add(state)
                yield from explore(*state, (*taken, step))

    return explore(position, left, ())


def few_completions(position: Position, left: Left, most: int) -> list[Play] | None:
    """All the ways to finish the turn, or None when there are more than `most`."""
    plays = list(islice(completions(position, left), most + 1))
    return plays if len(plays) <= most else None
