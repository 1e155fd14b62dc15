"""eXtreme Gammon's `.xg`, whose records gvformat decodes. Player 1 is seat 0.

Plays are taken from the positions before and after them, which a file has whether or not it
was analysed. gvformat's own conversion takes them from the analysis.
"""

import zlib
from collections.abc import Iterator
from typing import Any

from gvformat.xg import read_xg

from engine.errors import MatchFileError, PositionError
from engine.files.compressed import unpacked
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
    dice_of,
    tidy_name,
)
from engine.match import DARK, LARGEST_CUBE, LIGHT, CubeKind
from engine.position import Position

Record = dict[str, Any]

_MAGIC = b"RGMH"
_HEADER_BYTES = 8232
_THUMBNAIL_SIZE = slice(20, 24)
_RECORD_BYTES = 2560
_RECORDS_AT_ONCE = 200  # decoded, with its analysis, one takes up to 40 kB
_MOST_MEGABYTES = 26  # two records for each of 5,000 turns
_MONEY_PLAY = 99999
_SEATS = {1: LIGHT, -1: DARK}
_ANSWERS: dict[int, CubeKind] = {0: "drop", 1: "take", 2: "beaver"}


def is_xg(data: bytes) -> bool:
    return data.startswith(_MAGIC)


def transcript(data: bytes) -> Transcript:
    records = _records(data)
    kind, header = next(records, ("", {}))
    if kind != "header_match":
        raise WHOLE_FILE.error("this .xg file is cut off or damaged.")
    games: list[GameTranscript] = []
    turn_number = 1
    for kind, record in records:
        if kind == "header_game":
            where = at_start_of_game(len(games) + 1)
            score = record["score1"], record["score2"]
            games.append(GameTranscript(where, score, record["is_crawford"]))
            turn_number = 1
        elif games:
            _add(games[-1], kind, record, at_turn(turn_number))
            if kind == "move":
                turn_number += 1
    return Transcript(
        (tidy_name(header["player1"]), tidy_name(header["player2"])),
        0 if header["match_length"] == _MONEY_PLAY else header["match_length"],
        games,
        crawford_rule=header["crawford"],
        jacoby=header["jacoby"],
    )


def _records(data: bytes) -> Iterator[tuple[str, Record]]:
    """gvformat is given a few at a time, each batch as a small file with no thumbnail."""
    start = _HEADER_BYTES + int.from_bytes(data[_THUMBNAIL_SIZE], "little")
    content = unpacked(data[start:], _MOST_MEGABYTES)
    header, size = _MAGIC.ljust(_HEADER_BYTES, b"\0"), _RECORD_BYTES * _RECORDS_AT_ONCE
    for at in range(0, len(content), size):
        yield from read_xg(header + zlib.compress(content[at : at + size], 0))


def _add(game: GameTranscript, kind: str, record: Record, where: Where) -> None:
    try:
        if kind == "footer_game" and record["winner"] in _SEATS and record["points"] > 0:
            winner = _SEATS[record["winner"]]
            game.result = StatedResult(THE_RESULT, winner, record["points"])
        elif kind == "cube" and record["doubled"] == 1:
            game.entries.append(CubeEntry(where, _SEATS.get(record["actif"]), "double"))
            if record["take"] in _ANSWERS:
                game.entries.append(CubeEntry(where, None, _ANSWERS[record["take"]]))
        elif kind == "move":
            game.entries += _move(record, where)
    except MatchFileError as fault:
        game.fault = game.fault or fault
    except PositionError as error:
        game.fault = game.fault or where.impossible_position(error)


def _move(record: Record, where: Where) -> tuple[BoardEntry, RollEntry]:
    """The position before is seen by player 1, and the one after by the mover."""
    power = record["cube_a"]
    if abs(power) > LARGEST_CUBE.bit_length():
        raise where.error("the cube's value is not possible.")
    owner = None
    if power:
        owner = LIGHT if power > 0 else DARK
    board = BoardEntry(where, Position.from_signed(record["pos_before"]), 2 ** abs(power), owner)
    result = Position.from_signed(record["pos_after"]) if any(record["pos_after"]) else None
    first, second = record["dice"]
    seat = _SEATS.get(record["actifp"])
    return board, RollEntry(where, seat, dice_of(first, second, where), result=result)
