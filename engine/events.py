"""Everything that can happen in a match. A match is its events, folded in order.

Seat 0 has the light checkers and seat 1 the dark.
"""

from dataclasses import dataclass
from enum import StrEnum

from engine.notation import Steps
from engine.position import Dice, Position


class Ending(StrEnum):
    """Why a game or a match ended."""

    BORNE_OFF = "borne off"
    DROPPED = "dropped"
    RESIGNED = "resigned"
    CLAIMED = "claimed"
    MODERATOR = "moderator"
    IDLE = "idle"


@dataclass(frozen=True, slots=True)
class Arranged:
    """A match from elsewhere starts at this score, under these rules."""

    score: tuple[int, int]
    crawford_rule: bool
    jacoby: bool


@dataclass(frozen=True, slots=True)
class SetUp:
    """The game in hand, or the next if that is over, starts afresh with `seat` to roll.

    `position` is as `seat` sees it. There is no opening roll, the log is empty and the cube is
    centred. The match's score and Crawford state are kept.
    """

    position: Position
    seat: int


@dataclass(frozen=True, slots=True)
class Opened:
    """A game's opening roll: one die for each seat. `number` counts the match's rolls."""

    dice: Dice
    number: int


@dataclass(frozen=True, slots=True)
class Rolled:
    dice: Dice
    number: int


@dataclass(frozen=True, slots=True)
class Moved:
    """What one press or command moved, and what one Undo takes back."""

    steps: Steps


@dataclass(frozen=True, slots=True)
class Undone:
    whole_turn: bool


@dataclass(frozen=True, slots=True)
class TurnEnded:
    automatic: bool = False


@dataclass(frozen=True, slots=True)
class Submitted:
    """The play goes to the tutor, who ends the turn or warns."""


@dataclass(frozen=True, slots=True)
class Warned:
    loss: float


@dataclass(frozen=True, slots=True)
class Doubled:
    pass


@dataclass(frozen=True, slots=True)
class Took:
    pass


@dataclass(frozen=True, slots=True)
class Dropped:
    pass


@dataclass(frozen=True, slots=True)
class ResignationOffered:
    seat: int
    size: int


@dataclass(frozen=True, slots=True)
class ResignationRefused:
    pass


@dataclass(frozen=True, slots=True)
class Resigned:
    """`seat` gives up one game, for `points`."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Stopped:
    """The whole match ends early, with or without a winner."""

    winner: int | None
    ending: Ending


@dataclass(frozen=True, slots=True)
class Hinted:
    pass


@dataclass(frozen=True, slots=True)
class RaceSet:
    """`seat` starts or stops having the race played out."""

    seat: int
    automatic: bool


Event = (
    Arranged
    | SetUp
    | Opened
    | Rolled
    | Moved
    | Undone
    | TurnEnded
    | Submitted
    | Warned
    | Doubled
    | Took
    | Dropped
    | ResignationOffered
    | ResignationRefused
    | Resigned
    | Stopped
    | Hinted
    | RaceSet
)
