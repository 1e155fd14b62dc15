"""The ways to play, each as a value that says what it allows."""

from dataclasses import dataclass
from enum import StrEnum


class TimeControl(StrEnum):
    """How long a match waits for a player. The values are stored."""

    UNTIMED = "untimed"  # nobody is waiting, so there are no reminders
    RELAXED = "relaxed"  # a ping, a warning, then the opponent may claim the win
    DAILY = "daily"  # a day for each turn
    LIVE = "live"  # some seconds free each turn, then a reserve for the whole match

    @property
    def can_run_out(self) -> bool:
        """Running out of time loses, with no claim."""
        return self in (TimeControl.DAILY, TimeControl.LIVE)


@dataclass(frozen=True, slots=True)
class Mode:
    """Who sits at the board, and what follows from that."""

    name: str  # as stored
    two_accounts: bool = False  # each seat is a user, who must not be wronged by the other
    computer_plays: bool = False  # it has the dark checkers, and can also tutor
    one_screen: bool = False  # one user acts for both seats, which go by their colours
    played_here: bool = True  # or else it came from a file, and we rolled none of its dice
    allows_hints: bool = False


FRIEND = Mode("friend", two_accounts=True)
COMPUTER = Mode("computer", computer_plays=True, allows_hints=True)
HOTSEAT = Mode("hotseat", one_screen=True, allows_hints=True)
UPLOAD = Mode("upload", played_here=False)

BY_NAME = {mode.name: mode for mode in (FRIEND, COMPUTER, HOTSEAT, UPLOAD)}
