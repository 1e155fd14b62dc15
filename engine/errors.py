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
    """A match file that cannot be read. `line` counts from 1."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(line, cause)
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}"
