"""What the engine refuses. Every message is written for a player to read."""

from engine.text import message_of, text


class Refused(ValueError):
    """Input that cannot be used; the message says why."""

    @property
    def text(self) -> str:
        """The message, as a `Text` if it was given as one."""
        return message_of(self)


class MoveError(Refused):
    """A move that cannot be played."""


class UnreadableMove(MoveError):
    """The text is not a move."""


class IllegalMove(MoveError):
    """The rules do not allow the move."""


class NoCheckerThere(IllegalMove):
    """The move starts where the player has no checker."""


class AmbiguousMove(MoveError):
    """The text could mean more than one play."""


class PositionError(Refused):
    """An id that cannot be read, or a position that cannot occur."""


class MatchFileError(Refused):
    """A match file that cannot be read.

    `line` counts from 1. A format that has no lines gives 1, and says where in `place`,
    which is empty if the fault is in the file as a whole. A `cause` that follows a place
    starts in lower case in English, and one that stands alone starts with a capital.
    """

    def __init__(self, line: int, cause: str, place: str | None = None) -> None:
        super().__init__(line, cause, place)
        self.line = line
        self.cause = cause
        # Translators: a line of a match file.
        self.place = text("Line {line}", line=line) if place is None else place

    @property
    def text(self) -> str:
        if not self.place:
            return self.cause
        # Translators: such as "Line 3: the players change columns." Each sentence that starts in
        # lower case is a cause, and follows this colon.
        return text("{place}: {cause}", place=self.place, cause=self.cause)

    def __str__(self) -> str:
        if not self.place:
            return f"{self.cause[:1].upper()}{self.cause[1:]}"
        return str(self.text)
