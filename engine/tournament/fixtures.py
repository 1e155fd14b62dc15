"""The formats, and one match of a draw."""

from dataclasses import dataclass
from enum import StrEnum


class Format(StrEnum):
    """The values are stored."""

    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round robin"
    SWISS = "swiss"

    @property
    def fewest_players(self) -> int:
        return 4 if self is Format.SWISS else 3

    @property
    def most_players(self) -> int:
        return {Format.KNOCKOUT: 64, Format.ROUND_ROBIN: 16, Format.SWISS: 128}[self]

    @property
    def has_table(self) -> bool:
        """Losers play on, and the top of a table wins."""
        return self is not Format.KNOCKOUT


class Outcome(StrEnum):
    """How a fixture was decided. The values are stored."""

    PLAYED = "played"
    BYE = "bye"
    ABSENT = "absent"  # the loser never came, or never moved
    NEITHER = "neither"  # came, or played on
    WITHDRAWN = "withdrawn"
    AWARDED = "awarded"

    @property
    def is_contested(self) -> bool:
        """An award counts, since it is how a match that was played elsewhere is entered."""
        return self in (Outcome.PLAYED, Outcome.AWARDED)

    @property
    def is_walkover(self) -> bool:
        """There was no opponent to play."""
        return self in (Outcome.BYE, Outcome.WITHDRAWN)


@dataclass(frozen=True, slots=True)
class Fixture:
    """One match of the draw. A side is None until it is known, and in a bye."""

    round: int  # from 0
    sides: tuple[int | None, int | None] = (None, None)
    outcome: Outcome | None = None
    winner: int | None = None
    opened: bool = False  # its turn has come

    @property
    def is_open(self) -> bool:
        return self.opened and self.outcome is None

    @property
    def players(self) -> list[int]:
        return [side for side in self.sides if side is not None]

    def opponent_of(self, seed: int) -> int | None:
        first, second = self.sides
        return second if seed == first else first
