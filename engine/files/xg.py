"""eXtreme Gammon's `.xg` and `.xgp`, whose records gvformat decodes. Player 1 is seat 0.

Plays are taken from the positions before and after them, which a file has whether or not it
was analysed. gvformat's own conversion takes them from the analysis.
"""

import struct
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from gvformat.xg import read_xg

from engine.errors import MatchFileError, PositionError
from engine.files.compressed import Compressed
from engine.files.one_position import OnePosition
from engine.files.transcript import (
    THE_RESULT,
    WHOLE_FILE,
    BoardEntry,
    CubeEntry,
    Entry,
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
from engine.match import DARK, LARGEST_CUBE, LIGHT, CubeKind
from engine.position import Position
from engine.position_ids import Setup, check_setup, checked_stakes
from engine.text import text

Record = dict[str, Any]

_MAGIC = b"RGMH"
_HEADER_BYTES = 8232
_THUMBNAIL_SIZE = slice(20, 24)
_RECORD_BYTES = 2560
_CUBE_POSITION_AT = 36  # in a cube record; gvformat leaves this field out
_MOST_MEGABYTES = 26  # two records for each of 5,000 turns
_MOST_RECORDS_OF_A_POSITION = 5  # the game's header, a cube, a move, and two footers
_MONEY_PLAY = 99999
_SEATS = {1: LIGHT, -1: DARK}
_ANSWERS: dict[int, CubeKind] = {0: "drop", 1: "take", 2: "beaver"}


def is_xg(data: bytes) -> bool:
    return data.startswith(_MAGIC)


def transcript(data: bytes) -> Transcript:
    """Raises `OnePosition` for an `.xgp` file, which differs only in what it holds."""
    start = _HEADER_BYTES + int.from_bytes(data[_THUMBNAIL_SIZE], "little")
    content = Compressed(memoryview(data)[start:], _MOST_MEGABYTES)
    records = _records(content)
    kind, header = next(records, ("", {}))
    if kind != "header_match":
        raise WHOLE_FILE.error(text("This .xg file is cut off or damaged."))
    length = 0 if header["match_length"] == _MONEY_PLAY else header["match_length"]
    first_records = list(islice(records, _MOST_RECORDS_OF_A_POSITION + 1))
    if not content.is_cut_off and _is_one_position(first_records):
        raise OnePosition(_setup(dict(first_records), length, header["jacoby"]))
    return Transcript(
        (tidy_name(header["player1"]), tidy_name(header["player2"])),
        length,
        _games(chain(first_records, records)),
        crawford_rule=header["crawford"],
        jacoby=header["jacoby"],
    )


def _records(content: Compressed) -> Iterator[tuple[str, Record]]:
    """gvformat is given one at a time, each as a small file with no thumbnail."""
    header, waiting = _MAGIC.ljust(_HEADER_BYTES, b"\0"), bytearray()
    for piece in content.pieces():
        waiting += piece
        while len(waiting) >= _RECORD_BYTES:
            raw = waiting[:_RECORD_BYTES]
            del waiting[:_RECORD_BYTES]
            for kind, record in read_xg(header + zlib.compress(raw, 0)):
                if kind == "cube":
                    record["pos_before"] = struct.unpack_from("<26b", raw, _CUBE_POSITION_AT)
                yield kind, record


def _games(records: Iterator[tuple[str, Record]]) -> list[GameTranscript]:
    games: list[GameTranscript] = []
    turn_number = 1
    for kind, record in records:
        if kind == "header_game":
            where = at_start_of_game(len(games) + 1)
            score = record["score1"], record["score2"]
            games.append(GameTranscript(where, score, record["is_crawford"]))
            check_game_count(len(games))
            turn_number = 1
        elif games:
            _add(games[-1], kind, record, at_turn(turn_number))
            if kind == "move":
                turn_number += 1
    return games


def _add(game: GameTranscript, kind: str, record: Record, where: Where) -> None:
    try:
        if kind == "footer_game" and _has_winner(record):
            game.result = StatedResult(THE_RESULT, _SEATS[record["winner"]], record["points"])
        elif kind == "cube" and record["doubled"] == 1:
            game.entries += _double(record, where)
        elif kind == "move":
            game.entries += _move(record, where)
    except MatchFileError as fault:
        game.fault = game.fault or fault
    except PositionError as error:
        game.fault = game.fault or where.impossible_position(error)


def _has_winner(footer: Record) -> bool:
    return footer["winner"] in _SEATS and footer["points"] > 0


def _double(record: Record, where: Where) -> list[Entry]:
    entries: list[Entry] = []
    if any(record["pos_before"]):  # it shows where an illegal play left the checkers
        entries.append(BoardEntry(where, Position.from_signed(record["pos_before"])))
    entries.append(CubeEntry(where, _SEATS.get(record["actif"]), "double"))
    if record["take"] in _ANSWERS:
        entries.append(CubeEntry(where, None, _ANSWERS[record["take"]]))
    return entries


def _move(record: Record, where: Where) -> tuple[BoardEntry, RollEntry]:
    """The position before is seen by player 1, and the one after by the mover."""
    power = record["cube_a"]
    if abs(power) > LARGEST_CUBE.bit_length():
        raise where.error(text("the cube's value is not possible."))
    owner = None
    if power:
        owner = LIGHT if power > 0 else DARK
    board = BoardEntry(where, Position.from_signed(record["pos_before"]), 2 ** abs(power), owner)
    result = Position.from_signed(record["pos_after"]) if any(record["pos_after"]) else None
    first, second = record["dice"]
    seat, dice = _SEATS.get(record["actifp"]), dice_of(first, second, where)
    return board, RollEntry(where, seat, dice, result=result, is_exact=True)


def _is_one_position(records: list[tuple[str, Record]]) -> bool:
    """One game with no result, which has a cube record, a move record, or one of each."""
    by_kind = dict(records)
    if len(by_kind) < len(records) or "header_game" not in by_kind:
        return False
    if "footer_game" in by_kind and _has_winner(by_kind["footer_game"]):
        return False
    return "cube" in by_kind or "move" in by_kind


def _setup(by_kind: dict[str, Record], length: int, jacoby: bool) -> Setup:
    """A position with dice is in the move record, and one without in the cube record."""
    game, move, cube = by_kind["header_game"], by_kind.get("move"), by_kind.get("cube")
    if move and (any(move["dice"]) or not cube):
        first, second = move["dice"]
        record, side, power = move, move["actifp"], move["cube_a"]
        dice, doubled = dice_of(first, second, WHOLE_FILE), False
    else:
        assert cube is not None
        record, side, power = cube, cube["actif"], cube["cube_b"]
        dice, doubled = None, cube["doubled"] == 1
    if side not in _SEATS:
        raise WHOLE_FILE.error(text("This .xgp file does not say who is on roll."))
    try:
        score = game["score1"], game["score2"]
        stakes = checked_stakes(length, score, abs(power), power, game["is_crawford"], jacoby)
        setup = Setup(Position.from_signed(record["pos_before"]), dice, stakes, length, doubled)
        if _SEATS[side] == DARK:
            setup = setup.swapped()
        check_setup(setup)
    except PositionError as error:
        raise WHOLE_FILE.impossible_position(error) from error
    return setup
