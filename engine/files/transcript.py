"""A match as a file tells it, whatever the format. None of it has been checked yet."""

import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from engine.errors import MatchFileError, PositionError
from engine.match import CubeKind
from engine.position import Dice, Position
from engine.rules import STANDARD, Rules
from engine.text import ntext, sentences, text

LARGEST_FILE = 5 * 1024 * 1024  # an analysed 25-point .sgf is about 2 MB
TOO_LARGE = text("The file is over 5 MB, which is more than any match needs.")
MOST_ENTRIES = 25_000  # in a file, which bounds its memory; a 25-point match has about 1,500
TOO_MUCH = text("The file holds far more than any match needs.")
MOST_GAMES = 200
MOST_POINTS = 99_999  # in a score or a result, so that no total can overflow where it is stored
_LONGEST_NAME = 32


class Where(NamedTuple):
    """A place in a file: a line, or words in a format that has no lines."""

    line: int = 1
    place: str | None = None
    turn: int | None = None  # within its game, if that is what `place` names

    def error(self, cause: str) -> MatchFileError:
        return MatchFileError(self.line, cause, self.place)

    def in_game(self, number: int) -> "Where":
        """The same place, for a note that must also say which game it is about."""
        if self.turn is not None:
            place = text("Game {number}, turn {turn}", number=number, turn=self.turn)
        elif self.place is None:
            place = text("Game {number}, line {line}", number=number, line=self.line)
        else:
            place = text("Game {number}", number=number)
        return self._replace(place=place)

    def impossible_position(self, why: PositionError) -> MatchFileError:
        return self.error(sentences(text("that position can't occur."), why.text))


WHOLE_FILE = Where(place="")
THE_RESULT = Where(place=text("The result"))  # of a game, in a format that has no lines


@dataclass(frozen=True, slots=True)
class RollEntry:
    """A roll and what was done with it. `seat` is None where the file does not say whose it is."""

    where: Where
    seat: int | None
    dice: Dice | None  # None if they were never thrown, or never seen
    play: str = ""  # in notation; empty when none is given
    result: Position | None = None  # as the mover sees it, in place of `play`
    marked_illegal: bool = False
    marked_blocked: bool = False  # the file says in words that there was no move
    is_exact: bool = False  # a program recorded the play, so an illegal one is no misprint


@dataclass(frozen=True, slots=True)
class CubeEntry:
    """A double, or an answer to one."""

    where: Where
    seat: int | None
    kind: CubeKind
    to: int | None = None  # the cube's new value, if stated


@dataclass(frozen=True, slots=True)
class BoardEntry:
    """Where the file says that the checkers stand, as seat 0 sees them, and the cube."""

    where: Where
    position: Position
    cube: int | None = None  # None leaves the cube as it is
    owner: int | None = None


Entry = RollEntry | CubeEntry | BoardEntry


@dataclass(frozen=True, slots=True)
class StatedResult:
    """What the file says came of a game. `points` is None for the value of the cube."""

    where: Where
    winner: int | None
    points: int | None
    ends_match: bool = False


@dataclass
class GameTranscript:
    """One game. `fault` is the first thing in it that could not be decoded."""

    where: Where
    score: tuple[int, int] | None = None
    is_crawford: bool | None = None  # None where the format does not say
    entries: list[Entry] = field(default_factory=list)
    result: StatedResult | None = None
    fault: MatchFileError | None = None
    cut_at: MatchFileError | None = None  # the file ends in a line that could not be decoded


@dataclass
class Transcript:
    """A whole file."""

    names: tuple[str, str]
    length: int  # 0 for money play
    games: list[GameTranscript]
    crawford_rule: bool = True
    jacoby: bool | None = None  # None if the scores must tell
    most_points: int = 0  # that one game of money play can win; 0 for no limit
    is_own_export: bool = False
    variant: Rules = STANDARD  # as the file names it
    has_cube: bool = True  # False where the file says that there was none
    played_on: date | None = None
    notes: list[str] = field(default_factory=list)


def check_game_count(count: int) -> None:
    if count > MOST_GAMES:
        raise WHOLE_FILE.error(
            ntext("I read up to {n} game.", "I read up to {n} games.", MOST_GAMES)
        )


def tidy_name(text: str) -> str:
    """Short, and with none of the lone surrogates that a binary file can hold."""
    text = " ".join(text.encode(errors="replace").decode().split())
    # Cut first, since normalising takes quadratic time on a run of accents.
    return unicodedata.normalize("NFC", text[: 4 * _LONGEST_NAME])[:_LONGEST_NAME] or "Unnamed"


def date_of(text: str) -> date | None:
    """Only with the year first, since 01/02 has two readings."""
    with suppress(ValueError):
        return date.fromisoformat(text[:10].replace(".", "-"))
    return None


def at_start_of_game(number: int) -> Where:
    return Where(place=text("The start of game {number}", number=number))


def at_turn(turn_number: int) -> Where:
    """A place within one game, in a format that has no lines."""
    return Where(place=text("Turn {number}", number=turn_number), turn=turn_number)


def dice_of(first: int, second: int, where: Where) -> Dice | None:
    if first == second == 0:
        return None
    if not (1 <= first <= 6 and 1 <= second <= 6):
        if where == WHOLE_FILE:
            raise where.error(text("That is not a roll of two dice."))
        raise where.error(text("that is not a roll of two dice."))
    return first, second
