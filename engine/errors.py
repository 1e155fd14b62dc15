"""What the engine refuses. Every message is written for a player to read."""


class Refused(ValueError):
    """Input that cannot be used; the message says why."""


class MoveError(Refused):
    """A move that cannot be played."""


class UnreadableMove(MoveError):
    """The text is not a move."""


class IllegalMove(MoveError):
    """The rules do not allow the move."""


class AmbiguousMove(MoveError):
    """The text could mean more than one play."""


class PositionError(Refused):
    """An id that cannot be read, or a position that cannot occur."""


class MatchFileError(Refused):
    """A match file that cannot be read.

    `line` counts from 1. A format that has no lines gives 1, and says where in `place`,
    which is empty if the fault is in the file as a whole.
    """

    def __init__(self, line: int, cause: str, place: str | None = None) -> None:
        super().__init__(line, cause, place)
        self.line = line
        self.cause = cause
        self.place = f"Line {line}" if place is None else place

    def __str__(self) -> str:
        if not self.place:
            return f"{self.cause[:1].upper()}{self.cause[1:]}"
        return f"{self.place}: {self.cause}"
