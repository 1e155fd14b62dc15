"""A file that holds a position where a match was expected."""

from engine.errors import MatchFileError
from engine.position_ids import Setup
from engine.text import text


class OnePosition(MatchFileError):
    """Raised for an `.xgp` file. `setup` is what `read_position` gives for the same position."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(1, text("This file holds one position, not a match."), place="")
        self.setup = setup
        self.args = (setup,)  # so that it can be copied and pickled
