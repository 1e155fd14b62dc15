"""Putting a live game into a chosen position, which no player can do."""

from dataclasses import dataclass

from engine.position import Position


@dataclass(frozen=True)
class StartFrom:
    """A change that starts the game in hand from `position`, as `seat` sees it, to roll."""

    position: Position
    seat: int

    def apply(self, edit):
        edit.play(lambda referee: referee.set_up(self.position, self.seat))
