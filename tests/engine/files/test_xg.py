"""eXtreme Gammon's files: illegal plays that stood, and single positions."""

import pickle
import zlib

import pytest

from engine import MatchFileError, Position, read_match
from engine import events as ev
from engine.files.one_position import OnePosition
from engine.fold import fold
from engine.match import Game, Match
from engine.position import OPENING
from engine.position_ids import read_position, setup_before
from tests.harness.binary_files import XG_HEADER, xg_cube, xg_file, xg_move, xg_records
from tests.harness.paths import SHARED

REAL = SHARED / "data" / "xg" / "seven-points.xg"
BOARD = Position.from_id("4NvBATCYz4MDIA")
LETTERS = "-b----E-C---eE---c-e----B-"
ILLEGAL = [ev.Opened((3, 1), 1), ev.IllegalPlayStood(OPENING.moved(13, 8)), ev.Doubled()]
REPLY = [ev.Rolled((2, 1), 2), ev.IllegalPlayStood(OPENING.moved(13, 8).flipped().moved(13, 6))]


@pytest.mark.parametrize("cube_positions", [True, False])
@pytest.mark.parametrize("rest", [[ev.Dropped()], [ev.Took(), *REPLY, ev.Resigned(0, 2)]])
def test_an_illegal_play_followed_by_a_double_keeps_its_game(rest, cube_positions):
    match = fold(Match(5), [*ILLEGAL, *rest])
    found = read_match(xg_file(xg_records(match, cube_positions=cube_positions)))
    assert (found.games[0].log, found.score) == (match.games[0].log, match.score)
    assert "turn 1: an illegal play stood" in found.notes[0]


def position_file(length, score, *records, crawford=False):
    return xg_file([*xg_records(Match(length, (Game(score, crawford),))), *records])


def setup_in(data):
    with pytest.raises(OnePosition, match="one position, not a match") as caught:
        read_match(data)
    return pickle.loads(pickle.dumps(caught.value)).setup


@pytest.mark.parametrize(
    ("length", "score", "records", "numbers"),
    [
        (7, (2, 4), [xg_move(1, (6, 3), 0, OPENING)], "0:0:1:63:2:4:0:7"),
        (7, (2, 4), [xg_cube(-1), xg_move(-1, (4, 4), 1, OPENING)], "1:1:-1:44:2:4:0:7"),
        (0, (0, 0), [xg_cube(-1, power=-2, before=OPENING)], "2:-1:-1:00:0:0:0:0"),
        (5, (1, 0), [xg_cube(1, doubled=1, before=OPENING)], "0:0:1:D:1:0:0:5"),
        (5, (1, 0), [xg_cube(1, before=OPENING), xg_move(1, (0, 0), 0, BOARD)], "0:0:1:00:1:0:0:5"),
    ],
)
def test_an_xgp_file_gives_what_its_xgid_gives(length, score, records, numbers):
    expected = read_position(f"XGID={LETTERS}:{numbers}:10")
    assert setup_in(position_file(length, score, *records)) == expected


def test_the_second_player_on_roll_sees_the_board_from_their_side():
    setup = setup_in(position_file(5, (4, 2), xg_move(-1, (2, 1), 0, BOARD), crawford=True))
    assert (setup.position, setup.stakes.away) == (BOARD.flipped(), (3, 1))
    assert setup.stakes.crawford


def test_an_impossible_position_or_a_cut_match_is_not_offered_as_a_position():
    impossible = position_file(5, (7, 0), xg_move(1, (2, 1), 0, BOARD))
    cut = position_file(5, (0, 0), xg_move(1, (2, 1), 0, OPENING))[:-4]
    for data, cause in ((impossible, "can't occur"), (cut, "cut off")):
        with pytest.raises(MatchFileError, match=cause) as caught:
            read_match(data)
        assert not isinstance(caught.value, OnePosition)


@pytest.mark.skipif(not REAL.exists(), reason="the real match files are not beside this checkout")
def test_records_cut_from_a_real_match_give_its_positions():
    data = REAL.read_bytes()
    match = read_match(data).match
    start = len(XG_HEADER) + int.from_bytes(data[20:24], "little")
    content = zlib.decompressobj().decompress(data[start:])
    records = [content[at : at + 2560] for at in range(0, len(content), 2560)]
    game = match.games[0]
    double = next(n for n, entry in enumerate(game.log) if getattr(entry, "kind", "") == "double")
    for kept, entry in ((records[38:39], double + 1), (records[38:40], double + 2)):
        assert setup_in(xg_file(records[:2] + kept)) == setup_before(match, game, game.log[entry])
