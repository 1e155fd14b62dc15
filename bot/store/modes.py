"""The ways to play, each as a value that says what it allows."""

from dataclasses import dataclass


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
