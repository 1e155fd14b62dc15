"""BGBlitz's `.bgf`, as gvformat converts it. It puts the players in the order of their names."""

import re
import traceback
from typing import Any

from gvformat import convert_bgf

from engine.errors import MatchFileError, PositionError
from engine.files.compressed import unpacked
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
    dice_of,
    tidy_name,
)
from engine.match import DARK, LIGHT, CubeKind
from engine.position_ids import ogid_board

_MOST_MEGABYTES = 8  # decoding can take 11 times as much
_MOST_OBJECTS = 200_000
_SMILE, _ARRAY, _OBJECT = b":)\n", b"\xf8", b"\xfa"  # Smile is the binary JSON inside
_SEAT_OF_COLOUR = {1: LIGHT, 0: DARK}
_CUBE_ACTIONS: dict[int, CubeKind] = {21: "double", 22: "take", 23: "drop"}


def is_bgf(data: bytes) -> bool:
    """It starts with one line of JSON."""
    return re.match(rb"\{[^\n]{0,500}(?i:bgf|smile)[^\n]{0,500}\n", data) is not None


def transcript(data: bytes) -> Transcript:
    header, _, content = data.partition(b"\n")
    if not content.startswith(_SMILE):
        content = unpacked(content, _MOST_MEGABYTES)
    # The first test also keeps gvformat from unpacking a second layer with no limit.
    if not content.startswith(_SMILE):
        raise WHOLE_FILE.error("this .bgf file is damaged.")
    if content.count(_ARRAY) + content.count(_OBJECT) > _MOST_OBJECTS:
        raise WHOLE_FILE.error("the file holds far more than any match needs.")
    try:
        converted = convert_bgf(header + b"\n" + content)
    except Exception as error:  # it checks nothing, so damage can raise anything
        traceback.clear_frames(error.__traceback__)  # or the error keeps all that was decoded
        raise WHOLE_FILE.error(
            "I can't decode this .bgf file. In BGBlitz, export the match as a .mat file."
        ) from error
    return Transcript(
        (tidy_name(converted["player_white"]), tidy_name(converted["player_black"])),
        converted["match_length"],
        [_game(number, game) for number, game in enumerate(converted["games"], 1)],
        crawford_rule=converted["crawford"],
        jacoby=converted["jacoby"],
    )


def _game(number: int, converted: dict[str, Any]) -> GameTranscript:
    game = GameTranscript(at_start_of_game(number), is_crawford=converted["is_crawford"])
    if converted["points_won"] > 0:
        game.result = StatedResult(THE_RESULT, converted["winner"], converted["points_won"])
    turn_number = 1
    try:
        for ply in converted["plies"]:
            game.score = _score(ply["ogid_before"])
            game.entries += _entries(ply, at_turn(turn_number))
            if "d1" in ply:
                turn_number += 1
    except MatchFileError as fault:
        game.fault = fault
    except PositionError as error:
        game.fault = at_turn(turn_number).impossible_position(error)
    return game


def _score(ogid: str) -> tuple[int, int]:
    white, black = ogid.split(":")[6:8]
    return int(white), int(black)


def _entries(ply: dict[str, Any], where: Where) -> list[Entry]:
    seat = _SEAT_OF_COLOUR[ply["color"]]
    if ply["action_id"] in _CUBE_ACTIONS:
        return [CubeEntry(where, seat, _CUBE_ACTIONS[ply["action_id"]])]
    if "d1" not in ply:
        return []  # the end of the game
    # An OGID's board is Black's view, and White is seat 0.
    before, after = (ogid_board(*ply[key].split(":")[:2]) for key in ("ogid_before", "ogid_after"))
    result = after.flipped() if seat == LIGHT else after
    roll = RollEntry(where, seat, dice_of(ply["d1"], ply["d2"], where), result=result)
    return [BoardEntry(where, before.flipped()), roll]
