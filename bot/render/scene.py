"""What one picture shows."""

from dataclasses import dataclass, replace

from bot.language import ENGLISH
from engine.match import CubeAction, Game, Match, Phase, Turn
from engine.notation import Steps
from engine.plays import Left, after, dice_to_play, next_steps
from engine.position import Dice, Position


@dataclass(frozen=True, slots=True)
class Look:
    """How a player likes boards drawn."""

    theme: str = "classic"
    home_left: bool = False
    language: str = ENGLISH


@dataclass(frozen=True, slots=True)
class Cube:
    """The doubling cube. With no `owner` it is in the middle."""

    value: int
    owner: int | None
    offered: bool = False


@dataclass(frozen=True, slots=True)
class Scene:
    """A board from the side of `seat`, whose numbers it carries."""

    seat: int
    start: Position  # before `steps`
    steps: Steps = ()  # the turn in hand
    dice: Dice | None = None
    roller: int | None = None  # whose `dice` they are, when not `seat`'s
    left: Left = ()
    movable: frozenset[int] = frozenset()
    last: Turn | None = None
    cube: Cube | None = None
    score: tuple[int, int] | None = None  # by seat
    length: int = 1
    winner: int | None = None
    played: Steps = ()  # arrows only, to compare with `suggested`
    suggested: Steps = ()
    route: tuple[int, ...] = ()  # points to join with arrows, in a lesson

    @property
    def position(self) -> Position:
        return after(self.start, self.steps)


def live_scene(match: Match, seat: int) -> Scene:
    game = match.game
    to_move = match.phase in (Phase.MOVE, Phase.TUTOR, Phase.RESIGNING)
    own_turn = seat == game.seat
    movable: frozenset[int] = frozenset()
    if to_move and own_turn and seat not in game.racing:
        movable = frozenset(step.source for step in next_steps(game.position, game.left))
    cube = _cube(match, game, game.cube, game.owner)
    return Scene(
        seat=seat,
        start=game.start if own_turn else game.seen_by(seat),
        steps=game.steps if own_turn else (),
        dice=game.dice if to_move else None,
        roller=None if own_turn else game.seat,
        left=game.left,
        movable=movable,
        last=next((entry for entry in reversed(game.log) if isinstance(entry, Turn)), None),
        cube=Cube(game.cube * 2, seat, offered=True) if game.doubled else cube,
        score=None if match.is_single_game else match.score,
        length=match.length,
        winner=match.result.winner if match.result else None,
    )


def replay_scene(match: Match, game: Game, turn: Turn, seat: int) -> Scene:
    """The board just after a finished turn."""
    return Scene(
        seat=seat,
        start=turn.result if turn.seat == seat else turn.result.flipped(),
        last=turn,
        cube=_cube(match, game, turn.cube, turn.owner),
        score=None if match.is_single_game else game.score,
        length=match.length,
        winner=turn.seat if turn.result.is_won else None,
    )


def faced_scene(match: Match, game: Game, entry: Turn | CubeAction, seat: int) -> Scene:
    """The board as it stood before a turn was played, or a cube action taken."""
    scene = Scene(
        seat=seat,
        start=entry.before if entry.seat == seat else entry.before.flipped(),
        cube=_cube(match, game, entry.cube, entry.owner),
        score=None if match.is_single_game else game.score,
        length=match.length,
    )
    if isinstance(entry, Turn):
        roller = None if entry.seat == seat else entry.seat
        return replace(scene, dice=entry.dice, roller=roller, left=dice_to_play(entry.dice))
    if entry.kind in ("take", "drop", "beaver"):
        return replace(scene, cube=Cube(entry.cube * 2, entry.seat, offered=True))
    return scene


def advice_scene(seat: int, position: Position, dice: Dice, suggested: Steps) -> Scene:
    return Scene(seat, position, dice=dice, left=dice_to_play(dice), suggested=suggested)


def _cube(match: Match, game: Game, value: int, owner: int | None) -> Cube | None:
    return Cube(value, owner) if match.has_cube and not game.crawford else None
