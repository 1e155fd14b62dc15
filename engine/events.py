"""Everything that can happen in a match. A match is its events, folded in order.

Seat 0 has the light checkers and seat 1 the dark.
"""

from dataclasses import dataclass
from enum import StrEnum

from engine.notation import Steps
from engine.position import Dice, Position
from engine.rules import STANDARD, Rules


class Ending(StrEnum):
    """Why a game or a match ended."""

    BORNE_OFF = "borne off"
    DROPPED = "dropped"
    RESIGNED = "resigned"
    CLAIMED = "claimed"
    MODERATOR = "moderator"
    IDLE = "idle"
    TIME = "time"
    ABORTED = "aborted"  # a rated match was given up before both had played a turn
    AWARDED = "awarded"  # by a tournament's organiser
    UNRECORDED = "unrecorded"


@dataclass(frozen=True, slots=True)
class RulesSet:
    """The match is played by these rules. It comes before any play; with none they are standard."""

    rules: Rules


@dataclass(frozen=True, slots=True)
class Arranged:
    """The next game of a match from elsewhere starts at this score, under these rules."""

    score: tuple[int, int]
    crawford_rule: bool
    jacoby: bool
    most_points: int = 0  # that one game of money play can win; 0 for no limit


@dataclass(frozen=True, slots=True)
class SetUp:
    """The game in hand, or the next if that is over, starts afresh with `seat` to roll.

    `position` is as `seat` sees it. There is no opening roll, the log is empty and the cube is
    centred. The match's score and Crawford state are kept.
    """

    position: Position
    seat: int


@dataclass(frozen=True, slots=True)
class Rearranged:
    """A file moves checkers or the cube between turns. `seat` is to roll, and sees `position`."""

    position: Position
    seat: int
    cube: int
    owner: int | None


@dataclass(frozen=True, slots=True)
class Opened:
    """A game's opening roll: one die for each seat. `number` counts the match's rolls."""

    dice: Dice
    number: int


@dataclass(frozen=True, slots=True)
class FirstRollWon:
    """A game begins with one die for each seat. They are not played: the higher is to roll."""

    dice: Dice
    number: int


@dataclass(frozen=True, slots=True)
class FirstRollGiven:
    """A game begins with `seat` to roll, and no dice are thrown for that."""

    seat: int


@dataclass(frozen=True, slots=True)
class Rolled:
    """The player on roll throws the dice. `number` counts the match's rolls."""

    dice: Dice
    number: int


@dataclass(frozen=True, slots=True)
class Moved:
    """What one press or command moved, and what one Undo takes back."""

    steps: Steps


@dataclass(frozen=True, slots=True)
class Undone:
    """The last `Moved` is taken back, or every one of this turn."""

    whole_turn: bool


@dataclass(frozen=True, slots=True)
class TurnEnded:
    """The play is final and the dice pass. `automatic` means that the player did not choose it."""

    automatic: bool = False


@dataclass(frozen=True, slots=True)
class IllegalPlayStood:
    """In a file, the turn ends in a position that the roll does not allow. The mover sees it."""

    result: Position


@dataclass(frozen=True, slots=True)
class Submitted:
    """The play goes to the tutor, who ends the turn or warns."""


@dataclass(frozen=True, slots=True)
class Warned:
    """The tutor hands the play back: it gives up `loss` points of winning chances to `best`."""

    loss: float
    best: Steps = ()


@dataclass(frozen=True, slots=True)
class Doubled:
    """The player on roll offers the cube."""


@dataclass(frozen=True, slots=True)
class Took:
    """The double is accepted: the stakes double and the taker owns the cube."""


@dataclass(frozen=True, slots=True)
class Dropped:
    """The double is declined, which loses the game at the stakes from before it."""


@dataclass(frozen=True, slots=True)
class Beavered:
    """In money play from a file, a double is taken and doubled again; the taker keeps the cube."""


@dataclass(frozen=True, slots=True)
class Raccooned:
    """The doubler answers a beaver by doubling once more, and takes the cube."""


@dataclass(frozen=True, slots=True)
class ResignationOffered:
    """`seat` offers to lose a single game (`size` 1), a gammon (2) or a backgammon (3)."""

    seat: int
    size: int


@dataclass(frozen=True, slots=True)
class ResignationRefused:
    """The opponent turns the resignation down, and play goes on."""


@dataclass(frozen=True, slots=True)
class ResignationWithdrawn:
    """The offer is taken back. Like a refused one, it can't be made again this turn."""


@dataclass(frozen=True, slots=True)
class Resigned:
    """`seat` gives up one game, for `points`."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Unrecorded:
    """A file lacks the rest of the game in hand, or all of the next. It may know the result."""

    winner: int | None
    points: int


@dataclass(frozen=True, slots=True)
class Stopped:
    """The whole match ends early, with or without a winner."""

    winner: int | None
    ending: Ending


@dataclass(frozen=True, slots=True)
class Hinted:
    """A player has seen the computer's advice during this match."""


@dataclass(frozen=True, slots=True)
class RaceSet:
    """`seat` starts or stops having the race played out."""

    seat: int
    automatic: bool


Event = (
    RulesSet
    | Arranged
    | SetUp
    | Rearranged
    | Opened
    | FirstRollWon
    | FirstRollGiven
    | Rolled
    | Moved
    | Undone
    | TurnEnded
    | IllegalPlayStood
    | Submitted
    | Warned
    | Doubled
    | Took
    | Dropped
    | Beavered
    | Raccooned
    | ResignationOffered
    | ResignationRefused
    | ResignationWithdrawn
    | Resigned
    | Unrecorded
    | Stopped
    | Hinted
    | RaceSet
)


def events_setting(rules: Rules) -> list[Event]:
    """What a match starts with. Standard rules need none, so older matches fold as they did."""
    return [] if rules == STANDARD else [RulesSet(rules)]
