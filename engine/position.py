"""Where the checkers stand."""

import base64
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.errors import PositionError
from engine.text import ntext, text

OFF = 0
BAR = 25
HOME = 6
CHECKERS = 15

Dice = tuple[int, int]


def opposite(point: int) -> int:
    """The number that the other player gives to a point."""
    return 25 - point


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Both sides' checkers, as the player to move sees them.

    Each side is 26 counts in its own numbering: borne off, points 1 to 24, the bar.
    Checkers move from 24 down to 1, so no rule is written twice.
    """

    mine: bytes
    theirs: bytes

    @classmethod
    def of(cls, mine: Mapping[int, int], theirs: Mapping[int, int]) -> "Position":
        """Build from counts by point, each side in its own numbering. The rest are borne off."""
        position = cls(_side(mine), _side(theirs))
        for point in range(1, BAR):
            if position.mine[point] and position.against(point):
                raise PositionError(
                    text("Both sides have checkers on the {point} point.", point=point)
                )
        return position

    @classmethod
    def from_signed(cls, counts: Sequence[int]) -> "Position":
        """From other programs' 26 counts: their bar, the mover's points 1 to 24, the mover's bar.

        On the points, the opponent's checkers are negative.
        """
        their_bar, *points, my_bar = counts
        mine = {point: count for point, count in enumerate(points, 1) if count > 0}
        theirs = {opposite(point): -count for point, count in enumerate(points, 1) if count < 0}
        return cls.of({**mine, BAR: abs(my_bar)}, {**theirs, BAR: abs(their_bar)})

    @classmethod
    def from_id(cls, position_id: str) -> "Position":
        """Read a GNU Backgammon Position ID. Raises `ValueError` with the reason."""
        if not re.fullmatch(r"[A-Za-z0-9+/]{14}", position_id):
            raise PositionError(text("A Position ID is 14 letters, digits, + or /."))
        bits = f"{int.from_bytes(base64.b64decode(position_id + '=='), 'little'):080b}"[::-1]
        counts = [len(run) for run in bits.split("0")]
        if len(counts) <= 50 or any(counts[50:]):
            raise PositionError(
                ntext(
                    "That Position ID holds more than {n} checker a side.",
                    "That Position ID holds more than {n} checkers a side.",
                    CHECKERS,
                )
            )
        return cls.of(dict(enumerate(counts[25:50], 1)), dict(enumerate(counts[:25], 1)))

    @property
    def id(self) -> str:
        """The GNU Backgammon Position ID."""
        bits = "".join("1" * count + "0" for count in self.theirs[1:] + self.mine[1:])
        return base64.b64encode(int(bits[::-1], 2).to_bytes(10, "little")).decode()[:14]

    def __repr__(self) -> str:
        return f"Position.from_id({self.id!r})"

    def flipped(self) -> "Position":
        """The same checkers as the other player sees them."""
        return Position(self.theirs, self.mine)

    def against(self, point: int) -> int:
        """How many opposing checkers stand on the mover's point 1 to 24."""
        return self.theirs[25 - point]

    def moved(self, source: int, target: int) -> "Position":
        """Move one checker and hit any blot. Legality is `engine.plays`' concern."""
        mine = bytearray(self.mine)
        mine[source] -= 1
        mine[target] += 1
        if target == OFF or self.against(target) != 1:
            return Position(bytes(mine), self.theirs)
        theirs = bytearray(self.theirs)
        theirs[opposite(target)] = 0
        theirs[BAR] += 1
        return Position(bytes(mine), bytes(theirs))

    @property
    def rearmost(self) -> int:
        """The mover's highest occupied point, or 0 once all are off."""
        return len(self.mine.rstrip(b"\0")) - 1

    @property
    def pips(self) -> int:
        return sum(point * count for point, count in enumerate(self.mine))

    @property
    def is_won(self) -> bool:
        return self.mine[OFF] == CHECKERS

    @property
    def has_contact(self) -> bool:
        return self.rearmost > opposite(self.flipped().rearmost)

    @property
    def win_size(self) -> int:
        """What a win here counts: 1, 2 for a gammon, 3 for a backgammon."""
        if self.theirs[OFF]:
            return 1
        return 3 if self.flipped().rearmost >= opposite(HOME) else 2

    def check_playable(self) -> None:
        """Raises `PositionError` if no game could go on from here."""
        sides = self, self.flipped()
        if any(side.is_won for side in sides):
            raise PositionError(
                text("One side has no checkers left, so that game is already over.")
            )
        if all(side.mine[BAR] and min(side.mine[1 : HOME + 1]) > 1 for side in sides):
            raise PositionError(
                text("Both sides are on the bar against closed boards: nobody could move.")
            )


def _side(counts: Mapping[int, int]) -> bytes:
    in_play = [counts.get(point, 0) for point in range(1, BAR + 1)]
    if sum(in_play) > CHECKERS:
        raise PositionError(
            ntext(
                "One side has {n} checker; the most is {most}.",
                "One side has {n} checkers; the most is {most}.",
                sum(in_play),
                most=CHECKERS,
            )
        )
    return bytes([CHECKERS - sum(in_play), *in_play])


_SETUP = {24: 2, 13: 5, 8: 3, 6: 5}
OPENING = Position.of(_SETUP, _SETUP)
