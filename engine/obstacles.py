"""Why dice could not be played."""

from enum import Enum, auto
from typing import NamedTuple

from engine.notation import Steps
from engine.plays import Left, after, dice_left, next_steps, single_steps
from engine.position import BAR, Dice, Position


class Cause(Enum):
    """What stood in the way."""

    ENTRY_BLOCKED = auto()
    NO_MOVE = auto()
    ONLY_ONE_DIE = auto()  # either could be played but not both, so it had to be the larger


class Obstacle(NamedTuple):
    """`dice` are the distinct numbers that were lost."""

    cause: Cause
    dice: Left

    @property
    def entry_points(self) -> list[int]:
        return [BAR - die for die in self.dice]


def obstacle(start: Position, dice: Dice, steps: Steps) -> Obstacle | None:
    """None unless the play is over, with dice left and the game not won."""
    position, left = after(start, steps), dice_left(dice, steps)
    if not left or position.is_won or next_steps(position, left):
        return None
    lost = tuple(dict.fromkeys(left))
    if position.mine[BAR]:
        return Obstacle(Cause.ENTRY_BLOCKED, lost)
    if steps and steps[0].die != lost[0] and any(single_steps(start, lost)):
        return Obstacle(Cause.ONLY_ONE_DIE, lost)
    return Obstacle(Cause.NO_MOVE, lost)
