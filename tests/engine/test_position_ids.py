import pytest

from engine import Position
from engine.errors import PositionError
from engine.match import Stakes
from engine.position import OPENING
from engine.position_ids import Setup, read_position, xgid
from tests.harness.gnubg import in_gnubg
from tests.harness.matches import random_match
from tests.harness.samples import START


@pytest.mark.parametrize(
    "text",
    [
        START,
        f"XGID={START}",
        f"What would you play? `XGID={START}` (from last night)",
        f"https://example.org/?xgid={START.replace(':', '%3A')}",
        START.replace("--", "—"),
        "4HPwATDgc/ABMA:cAkvAAAAAAAA",
        "Position ID: 4HPwATDgc/ABMA\n Match ID   : cAkvAAAAAAAA",
        "Position-ID: 4HPwATDgc/ABMA    Match-ID: cAkvAAAAAAAA",
        "In our championship, 4HPwATDgc/ABMA came up, and the match was at cAkvAAAAAAAA.",
        "match id cAkvAAAAAAAA, position id 4HPwATDgc/ABMA",
        "OGID=11ccccchhhjjjjj:66666888dddddoo:N0N:63:W:R:0:0:1:0",
    ],
)
def test_ids_are_found_in_text(text):
    assert read_position(text) == Setup(OPENING, (6, 3))


def test_a_bare_position_id_is_the_default_game():
    assert read_position("characteristic 4HPwATDgc/ABMA") == Setup(OPENING)


@pytest.mark.parametrize(
    "text",
    [
        "-b----E-C---eE---c-e----B-:0:0:1:D:1:3:0:7:10",
        "-b----E-C---eE---c-e----B-:0:0:-1:D:3:1:0:7:10",
        "11ccccchhhjjjjj:66666888dddddoo:N0O::W:D:1:3:7",
        "4HPwATDgc/ABMA:cBHgADAACAAE",
    ],
)
def test_a_pending_double_is_kept(text):
    setup = read_position(text)
    assert setup == Setup(OPENING, None, Stakes((6, 4)), 7, doubled=True)
    assert read_position(xgid(setup)) == setup


def test_an_ogid_can_write_borne_off_checkers_as_q():
    padded = read_position(f"oo{'q' * 13}:12{'q' * 13}:N0N:21:W")
    assert padded == read_position("oo:12:N0N:21:W")
    assert (padded.side_assumed, padded.swapped().side_assumed) == ("Black", "White")


def test_an_ogid_names_the_side_that_has_just_acted():
    black_on_roll = read_position("00jjj:66ppp:W1N::W:C:3:5:7")
    assert black_on_roll.position == Position.of({25: 3, 6: 2}, {25: 2, 6: 3})
    assert black_on_roll.stakes == Stakes((2, 4), 2, "them")
    assert read_position("00jjj:66ppp:W1N::B:C:3:5:7").position == black_on_roll.position.flipped()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (START.replace("E-C", "E-D"), "16 checkers"),
        (START[1:], "has 25"),
        (START[:34], "cut short"),
        (START.replace(":63:", ":73:"), "dice"),
        (START.replace(":0:0:0:1:", ":5:0:0:3:"), "score of 5-0"),
        ("aBBBBBB------------bbbbbbA:0:0:1:00:0:0:0:0:10", "closed boards"),
        ("-a------------------------:0:0:1:00:0:0:0:0:10", "already over"),
        ("11:11:N0N", "Both sides"),
        ("//////////////", "more than 15"),
        ("4HPwATDgc/ABMA:cAkv", "It is 12 letters"),
        ("Position ID 4HPwATDgc/ABMA, Match ID cAkvAAAA", "can't read the Match ID"),
        ("4NvBATCYz4MDIA UQnuAEAAEAA", "can't read the Match ID"),
        ("4HPwATDgc/ABMA cAkvAAAAAAAA or UQnuAEAAEAAE", "more than one"),
        (START.replace(":63:", ":B:"), "beaver"),
        ("hello", "no position id"),
    ],
)
def test_an_impossible_position_gets_the_reason(text, reason):
    with pytest.raises(PositionError, match=reason):
        read_position(text)


def test_xgids_and_gnu_ids_agree_with_gnu_backgammon_for_both_players_on_roll(gnubg):
    ids = []
    for index, turn in enumerate(random_match(3).match.game.turns[2:42]):
        board = xgid(Setup(turn.before)).split(":")[0]
        owner = index % 3 - 1
        ids += [f"{board}:{abs(owner)}:{owner}:{on}:52:1:3:0:7:10" for on in (1, -1)]
    script = """
result = []
for each in given:
    gnubg.command("set xgid XGID=" + each)
    cube = gnubg.cubeinfo()
    me = cube["move"]
    owner = {-1: None, me: "me", 1 - me: "them"}[cube["cubeowner"]]
    away = [7 - cube["score"][side] for side in (me, 1 - me)]
    result.append([gnubg.gnubgid(), away, cube["cube"], owner])
"""
    for text, (gnu_id, away, cube, owner) in zip(ids, in_gnubg(script, ids)[0], strict=True):
        setup = read_position(text)
        assert setup.position.id == gnu_id[:14]
        assert setup.stakes == Stakes(tuple(away), cube, owner)
        assert read_position(gnu_id) == setup == read_position(xgid(setup))
