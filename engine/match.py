"""The state of a match, as a value. The default game is a match to one point."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain
from typing import Literal

from engine.events import Ending, ResignationOffered, Warned
from engine.notation import Steps
from engine.plays import Left, Play, after, dice_left
from engine.position import Dice, Position
from engine.rules import STANDARD, Rules

LIGHT, DARK = SEATS = (0, 1)
LONGEST_MATCH = 25
LARGEST_CUBE = 4096  # in a file or a pasted position; far past any real game

Roll = tuple[int, int, Dice]  # its number in the match, the seat, the dice
CubeKind = Literal["double", "take", "drop", "beaver", "raccoon"]


class Phase(Enum):
    """What the match is waiting for."""

    OPENING = auto()
    ROLL = auto()
    MOVE = auto()
    TUTOR = auto()
    DOUBLED = auto()
    RESIGNING = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Stakes:
    """Score and cube as one player sees them. The default is the default game."""

    away: tuple[int, int] = (1, 1)  # points that I and they need; zeros in money play
    cube: int = 1
    owner: Literal["me", "them"] | None = None
    crawford: bool = False
    jacoby: bool = False
    # These two are the rules' own. In the default game it is the score that makes them idle.
    has_cube: bool = True
    backgammons: bool = True  # False where one counts only as a gammon

    def flipped(self) -> "Stakes":
        """The same stakes as the other player sees them."""
        mine, theirs = self.away
        if self.owner is None:
            return replace(self, away=(theirs, mine))
        return replace(self, away=(theirs, mine), owner="me" if self.owner == "them" else "them")

    @property
    def gammons_can_cost(self) -> bool:
        """Losing a gammon would be worse for me than a plain loss."""
        _, they_need = self.away
        if they_need == 0:
            return not (self.jacoby and self.owner is None)
        return self.cube < they_need

    @property
    def can_double(self) -> bool:
        """The rules allow a double, and it could gain something."""
        if not self.has_cube or self.owner == "them" or self.crawford:
            return False
        needed = self.away[0]
        is_money_play = needed == 0
        return is_money_play or self.cube < needed


@dataclass(frozen=True, slots=True)
class Turn:
    """A finished turn, in the mover's view. `cube` and `owner` are as they stood."""

    seat: int
    before: Position
    dice: Dice
    steps: Steps
    automatic: bool
    cube: int
    owner: int | None
    illegal_result: Position | None = None  # from a file; such a turn has no `steps`

    @property
    def result(self) -> Position:
        return self.illegal_result or after(self.before, self.steps)

    @property
    def play(self) -> Play:
        return Play(self.steps, self.result)


@dataclass(frozen=True, slots=True)
class CubeAction:
    """`before` is in the acting seat's view; `cube` and `owner` are from before the double."""

    seat: int
    before: Position
    kind: CubeKind
    cube: int
    owner: int | None

    @property
    def raised_to(self) -> int | None:
        """What a double, a beaver or a raccoon turns the cube to."""
        factor = {"double": 2, "beaver": 4, "raccoon": 2}.get(self.kind)
        return factor and factor * self.cube


@dataclass(frozen=True, slots=True)
class Result:
    """How a game or a match ended. `winner` is a seat, or None when nobody won."""

    winner: int | None
    points: int
    ending: Ending


@dataclass(frozen=True, slots=True)
class Game:
    """One game. `start` is the position before the turn in hand, as `seat` sees it."""

    score: tuple[int, int] = (0, 0)  # when the game began
    crawford: bool = False
    log: tuple[Turn | CubeAction, ...] = ()
    result: Result | None = None
    cube: int = 1
    owner: int | None = None
    seat: int = LIGHT
    start: Position = STANDARD.start
    dice: Dice | None = None
    moves: tuple[Steps, ...] = ()
    begun: bool = False  # the player has touched this turn, even if all was undone
    submitted: bool = False
    warning: Warned | None = None
    doubled: bool = False
    resignation: ResignationOffered | None = None
    refused: ResignationOffered | None = None
    withdrawn: bool = False  # the `refused` offer was in fact taken back
    racing: frozenset[int] = frozenset()
    # False when the first turn is an ordinary roll of both dice: in tavla, or after a set-up.
    from_opening: bool = True
    rolls: tuple[Roll, ...] = ()  # kept by game, so that a roll never copies a long match's list
    deciding_dice: Dice | None = None  # by seat, if they chose who rolls first and were not played

    @property
    def steps(self) -> Steps:
        return tuple(step for move in self.moves for step in move)

    @property
    def position(self) -> Position:
        return after(self.start, self.steps)

    @property
    def left(self) -> Left:
        return dice_left(self.dice, self.steps) if self.dice else ()

    @property
    def turns(self) -> list[Turn]:
        return [entry for entry in self.log if isinstance(entry, Turn)]

    def is_opening_turn(self, entry: Turn | CubeAction) -> bool:
        """Whether `entry` played the opening roll, before which nobody could double."""
        return self.from_opening and entry is self.log[0]

    def seen_by(self, seat: int) -> Position:
        return self.position if seat == self.seat else self.position.flipped()


@dataclass(frozen=True, slots=True)
class LogPlace:
    """One turn or cube action, and where it stands in its match."""

    index: int  # in `Match.entries`
    game_index: int
    game: Game
    entry: Turn | CubeAction
    turn_number: int  # through the whole match; a cube action has that of the turn before


@dataclass(frozen=True, slots=True)
class Match:
    """Every game so far, and the score. Only `engine.fold` makes one match from another."""

    length: int = 1  # 0 is money play, which only match files bring
    games: tuple[Game, ...] = (Game(),)
    score: tuple[int, int] = (0, 0)
    result: Result | None = None
    version: int = 0  # counts the events that changed play; buttons carry it
    hinted: bool = False
    crawford_rule: bool = True
    jacoby: bool = False
    most_points: int = 0  # that one game of money play can win; 0 for no limit
    from_elsewhere: bool = False
    rules: Rules = STANDARD

    @property
    def is_single_game(self) -> bool:
        """Any win ends it, so there is no score, and a cube or a gammon could change nothing."""
        return self.length == 1

    @property
    def is_money_play(self) -> bool:
        return self.length == 0

    @property
    def has_cube(self) -> bool:
        return self.rules.has_cube and not self.is_single_game

    @property
    def has_crawford_game(self) -> bool:
        return self.has_cube and self.crawford_rule and not self.is_money_play

    @property
    def gammons_count(self) -> bool:
        """Under the Jacoby rule they count only once the cube is turned, so never without one."""
        return not self.is_single_game and (self.has_cube or not self.jacoby)

    @property
    def largest_win(self) -> int:
        """Before the cube: 3 where backgammons count, 2 where only gammons do, or else 1."""
        return self.rules.largest_win if self.gammons_count else 1

    def win_size(self, position: Position) -> int:
        """What a win from `position` counts in this match, before the cube and the Jacoby rule."""
        return min(position.win_size, self.largest_win)

    @property
    def is_default_game(self) -> bool:
        """A one-point match from another program is not: its players expect a match's figures."""
        return self.is_single_game and not self.from_elsewhere

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def rolls(self) -> tuple[Roll, ...]:
        """Every roll of the match, in order."""
        return tuple(chain.from_iterable(game.rolls for game in self.games))

    @property
    def last_roll_number(self) -> int:
        for game in reversed(self.games):
            if game.rolls:
                number, _seat, _dice = game.rolls[-1]
                return number
        return 0

    @property
    def phase(self) -> Phase:
        game = self.game
        if self.result:
            return Phase.OVER
        awaits_opening_roll = game.from_opening and not game.log and not game.dice
        if game.result or awaits_opening_roll:
            return Phase.OPENING
        if game.resignation:
            return Phase.RESIGNING
        if game.doubled:
            return Phase.DOUBLED
        if game.submitted:
            return Phase.TUTOR
        return Phase.MOVE if game.dice else Phase.ROLL

    @property
    def actor(self) -> int:
        """The seat whose decision the match is waiting for."""
        game = self.game
        if game.resignation:
            return 1 - game.resignation.seat
        return self.on_turn

    @property
    def on_turn(self) -> int:
        """The seat that must play on. It is the actor, unless it has itself offered to resign."""
        game = self.game
        return 1 - game.seat if game.doubled else game.seat

    def without_offer(self) -> "Match":
        """As it would stand if the open offer to resign had not been made."""
        return replace(self, games=(*self.games[:-1], replace(self.game, resignation=None)))

    def stakes(self, seat: int) -> Stakes:
        return self.stakes_at(self.game, self.game, seat)

    def stakes_at(self, game: Game, moment: Game | Turn | CubeAction, seat: int) -> Stakes:
        """The stakes for `seat` at one moment of one game."""
        away = (0, 0)
        if self.length:
            away = (self.length - game.score[seat], self.length - game.score[1 - seat])
        stakes = Stakes(
            away,
            moment.cube,
            crawford=game.crawford,
            jacoby=self.jacoby,
            has_cube=self.rules.has_cube,
            backgammons=self.rules.largest_win == 3,
        )
        if moment.owner is None:
            return stakes
        return replace(stakes, owner="me" if moment.owner == seat else "them")

    @property
    def cube_is_live(self) -> bool:
        return any(self.stakes(seat).can_double for seat in SEATS)

    def at_end_of_game(self, index: int) -> "Match":
        """As it stood when that game, which is not the latest, had just ended."""
        score = self.games[index + 1].score
        return replace(self, games=self.games[: index + 1], score=score, result=None)

    def entries(self) -> Iterator[tuple[Game, Turn | CubeAction]]:
        return ((game, entry) for game in self.games for entry in game.log)

    def entry_at(self, index: int) -> LogPlace:
        """The nearest to `index` that there is, counting as `entries` does. There must be one."""
        index = remaining = max(0, min(index, self.entry_count - 1))
        turns = 0
        for game_index, game in enumerate(self.games):
            if remaining < len(game.log):
                turns += sum(isinstance(each, Turn) for each in game.log[: remaining + 1])
                return LogPlace(index, game_index, game, game.log[remaining], turns)
            remaining -= len(game.log)
            turns += len(game.turns)
        raise IndexError("Nothing was played in this match.")

    @property
    def both_have_played(self) -> bool:
        return len({turn.seat for game in self.games for turn in game.turns[:2]}) == len(SEATS)

    @property
    def entry_count(self) -> int:
        return sum(len(game.log) for game in self.games)

    @property
    def turn_count(self) -> int:
        return sum(len(game.turns) for game in self.games)
