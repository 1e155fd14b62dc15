"""BGBlitz's `.bgf`. Green is seat 0. Only the move records are read, never the analysis."""

import re
from typing import Any, TypeVar

from engine.errors import MatchFileError, PositionError
from engine.files import smile
from engine.files.compressed import Compressed
from engine.files.transcript import (
    THE_RESULT,
    WHOLE_FILE,
    BoardEntry,
    CubeEntry,
    GameTranscript,
    RollEntry,
    StatedResult,
    Transcript,
    Where,
    at_start_of_game,
    at_turn,
    check_game_count,
    dice_of,
    tidy_name,
)
from engine.match import DARK, LIGHT, SEATS, CubeKind
from engine.position import BAR, OFF, Position
from engine.text import text

T = TypeVar("T")
Record = dict[str, Any]

_MOST_MEGABYTES = 8
_MOST_HOPS = 8  # four, or a few more in an illegal play
_KEYS = {
    *("nameGreen", "nameRed", "matchlen", "finalGreen", "finalRed", "games"),
    *("useCube", "useCrawford", "useJacoby"),
    *("scoreGreen", "scoreRed", "isCrawford", "wonPoints", "initial", "moves"),
    *("points", "cube", "cubeOwner", "player", "green", "red", "from", "to"),
}
_SEATS = {-1: LIGHT, 1: DARK}
# A record's `green` and `red` are its dice, unless `green` is 7. Then `red` says what happened.
_NOT_A_ROLL = 7
_CUBE_ACTIONS: dict[int, CubeKind] = {1: "double", 2: "take", 3: "drop"}
_WIN, _NO_MOVE = 4, 5
_UNUSED = -1
_DAMAGED = text("I can't decode this .bgf file. In BGBlitz, export the match as a .mat file.")


def is_bgf(data: bytes) -> bool:
    """It starts with one line of JSON."""
    return re.match(rb"\{[^\n]{0,500}(?i:bgf|smile)[^\n]{0,500}\n", data) is not None


def transcript(data: bytes) -> Transcript:
    match = _decoded(data)
    games = _list(match, "games", dict)
    check_game_count(len(games))
    scores = [(_field(game, "scoreGreen", 0), _field(game, "scoreRed", 0)) for game in games]
    scores.append((_field(match, "finalGreen", 0), _field(match, "finalRed", 0)))
    has_cube = _field(match, "useCube", True)
    return Transcript(
        (tidy_name(_field(match, "nameGreen", "")), tidy_name(_field(match, "nameRed", ""))),
        _field(match, "matchlen", 0),
        [_game(n, game, scores[n - 1], scores[n]) for n, game in enumerate(games, 1)],
        crawford_rule=_field(match, "useCrawford", False),
        jacoby=has_cube and _field(match, "useJacoby", False),
        has_cube=has_cube,
    )


def _decoded(data: bytes) -> Record:
    body = memoryview(data)[data.index(b"\n") + 1 :]
    content = bytearray()
    if body[: len(smile.MAGIC)] == smile.MAGIC:
        content += body
    else:
        for piece in Compressed(body, _MOST_MEGABYTES).pieces():
            content += piece
    if not content.startswith(smile.MAGIC):
        raise WHOLE_FILE.error(text("This .bgf file is damaged."))
    try:
        match = smile.decode(content, _KEYS)
    except MatchFileError:
        raise
    except ValueError as error:
        raise WHOLE_FILE.error(_DAMAGED) from error
    if not isinstance(match, dict):
        raise WHOLE_FILE.error(_DAMAGED)
    return match


def _field(record: Record, key: str, default: T) -> T:
    """The value must be of the type of `default`, or be left out."""
    value = record.get(key)
    if value is None:
        return default
    if not isinstance(value, type(default)):
        raise WHOLE_FILE.error(_DAMAGED)
    return value


def _list(record: Record, key: str, item_type: type[T]) -> list[T]:
    items: list[T] = _field(record, key, [])
    if not all(isinstance(item, item_type) for item in items):
        raise WHOLE_FILE.error(_DAMAGED)
    return items


def _game(
    number: int, record: Record, score: tuple[int, int], score_after: tuple[int, int]
) -> GameTranscript:
    game = GameTranscript(at_start_of_game(number), score, _field(record, "isCrawford", False))
    moves = _list(record, "moves", dict)
    game.result = _result(_field(record, "wonPoints", 0), moves, score, score_after)
    turn_number = 1
    try:
        for move in moves:
            if entry := _entry(move, at_turn(turn_number)):
                game.entries.append(entry)
            if isinstance(entry, RollEntry):
                turn_number += 1
        initial: Record = _field(record, "initial", {})
        if game.entries and "points" in initial:
            game.entries.insert(0, _board(initial, game.where))
    except MatchFileError as fault:
        game.fault = fault
    except PositionError as error:
        game.fault = game.where.impossible_position(error)
    return game


def _result(
    points: int, moves: list[Record], score: tuple[int, int], score_after: tuple[int, int]
) -> StatedResult | None:
    """The last game of a session can record no points, though the final score includes them."""
    for seat in SEATS:
        if score_after[seat] > score[seat]:
            gain = score_after[seat] - score[seat]
            return StatedResult(THE_RESULT, seat, points if points > 0 else gain)
    for move in moves:
        if (move.get("green"), move.get("red")) == (_NOT_A_ROLL, _WIN):
            return StatedResult(THE_RESULT, _seat(move), points if points > 0 else None)
    return None


def _seat(move: Record) -> int | None:
    return _SEATS.get(_field(move, "player", 0))


def _board(initial: Record, where: Where) -> BoardEntry:
    """The counts run from Green's 24 point to its 1 point, and then come the two bars."""
    counts = _list(initial, "points", int)
    if len(counts) < 24:
        raise where.error(text("I can't read the position that is set here."))
    green_bar, red_bar = [*counts[24:26], 0, 0][:2]
    position = Position.from_signed([red_bar, *counts[23::-1], green_bar])
    cube = max(1, _field(initial, "cube", 1))
    return BoardEntry(where, position, cube, _SEATS.get(_field(initial, "cubeOwner", 0)))


def _entry(move: Record, where: Where) -> RollEntry | CubeEntry | None:
    """None for a record of the game's end, such as a win or a resignation."""
    seat, green, red = _seat(move), _field(move, "green", 0), _field(move, "red", 0)
    sources, targets = _list(move, "from", int), _list(move, "to", int)
    if max(len(sources), len(targets)) > _MOST_HOPS:
        raise where.error(text("the file holds far more than any match needs."))
    if green != _NOT_A_ROLL:
        play = _play(sources, targets, where)
        return RollEntry(where, seat, dice_of(green, red, where), play, is_exact=True)
    if red == _NO_MOVE:  # its dice stand where the first hop would
        first, second = (max(0, faces[0]) if faces else 0 for faces in (sources, targets))
        dice = dice_of(first, second, where)
        return RollEntry(where, seat, dice, marked_blocked=True, is_exact=True)
    if red in _CUBE_ACTIONS:
        return CubeEntry(where, seat, _CUBE_ACTIONS[red])
    return None


def _play(sources: list[int], targets: list[int], where: Where) -> str:
    """Each player counts the points in their own way. A target below 1 bears off."""
    hops = []
    for source, target in zip(sources, targets, strict=False):
        if source == _UNUSED:
            break
        if not OFF < source <= BAR or target >= BAR:
            raise where.error(text("a checker moves on a point that does not exist."))
        hops.append(f"{source}/{max(target, OFF)}")
    return " ".join(hops)
