"""Real files are unfinished, damaged, or in a site's own style. What can be reviewed is read."""

import json
import unicodedata
from datetime import date
from unittest.mock import patch

import pytest

from bot.store import events
from engine import MatchFileError, Position, read_match
from engine.errors import Refused
from engine.files.mat_writer import write_match
from engine.fold import fold
from engine.match import Match
from engine.position_ids import read_position
from tests.harness.matches import random_match
from tests.harness.paths import IMPORTS

CASES = [json.loads(line) for line in (IMPORTS / "cases.jsonl").read_text().splitlines()]
FILES = {case["file"]: case for case in CASES if "scores" in case}
SAVED = {
    "as it is": str.encode,
    "crlf with a bom": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
}
DAY = date(2026, 1, 2)


TEXT_SAVED = [(name, saved) for name in FILES if ".bgf" not in name for saved in SAVED]


def changed(name, *replacements):
    text = (IMPORTS / name).read_text()
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return read_match(text.encode())


@pytest.mark.parametrize(
    ("name", "saved"), TEXT_SAVED + [(name, None) for name in FILES if ".bgf" in name]
)
def test_each_case_reads_to_its_values(name, saved):
    path, case = IMPORTS / name, FILES[name]
    found = read_match(SAVED[saved](path.read_text()) if saved else path.read_bytes())
    turns = found.games[0].turns
    after_illegal = [turn.result.flipped().id for turn in turns if turn.illegal_result]
    read = {
        "file": name,
        "also": case.get("also"),  # in words, and checked by the format's own tests
        "names": list(found.names),
        "games": len(found.games),
        "scores": case["scores"] if list(found.score) in case["scores"] else found.score,
        "needs_note": bool(found.notes),
        "plays_per_game": [len(game.turns) for game in found.games],
        "reviewable_games": [n for n, game in enumerate(found.games, 1) if game.log],
        "start_scores": [list(game.score) for game in found.games],
        "first_position_id": turns[0].before.id,
        "position_id_after_illegal_play": next(iter(after_illegal), None),
    }
    assert {key: read[key] for key in case} == case


@pytest.mark.parametrize("name", FILES)
def test_each_case_is_stored_whole_and_exports_faithfully_or_not_at_all(name):
    found = read_match((IMPORTS / name).read_bytes())
    stored = [events.decode(*each) for each in json.loads(events.pack(found.events))]
    assert fold(Match(found.match.length), stored) == found.match
    if name in ("set-position.mat", "illegal-play-stood.mat", "bgf-no-cube.bgf"):
        with pytest.raises(Refused, match="can't be saved"):
            write_match(found.match, found.names, DAY)
    else:
        again = read_match(write_match(found.match, found.names, DAY))
        assert [game.log for game in again.games] == [game.log for game in found.games]
        assert again.score == found.score


def test_the_pasted_case_reads_to_its_values():
    [case] = [case for case in CASES if "text" in case]
    setup = read_position(case["text"])
    stakes = setup.stakes
    read = [setup.position.id, list(setup.dice), setup.length, list(stakes.away), stakes.cube]
    assert [case["text"], *read, stakes.owner, stakes.crawford] == list(case.values())


@pytest.mark.parametrize("points", ["4016", "99999", str(2**70)])
def test_an_inflated_resignation_ends_the_match_and_no_more(points):
    text = ("Wins 2008 point and the match", f"Wins {points} point")
    found = changed("resignation-points-inflated.mat", text, ("3 point match", "11 point match"))
    assert (found.score, found.notes) == ((11, 0), ())
    money = changed("resignation-points-inflated.mat", text, ("3 point match", "0 point match"))
    assert money.score == (6, 0)


def test_a_forfeit_for_the_whole_match_is_right_as_written():
    forfeit = ("1 point match", "5 point match"), ("Wins 1 point", "Wins 5 point")
    assert changed("galaxy-row-number-twice.mat", *forfeit).score == (0, 5)


@pytest.mark.parametrize("marker", ["Resigned Match", "Resigned Game", "Resign gammon", "00: ????"])
def test_a_mark_of_resigning_does_not_name_the_winner(marker):
    left = ("3)                                  Resigned Match", f"3) {marker}")
    assert changed("resigned-marker.mat", left).score == (0, 1)


def test_losses_is_a_result_even_with_no_wins():
    found = changed("galaxy-single-money-game.mat", ("Wins 2 point", " " * 12))
    assert (found.score, found.notes) == ((2, 0), ())


@pytest.mark.parametrize(
    ("old", "new", "length"),
    [
        ("16 point", "4 point", 0),
        ("16 point", "8 point", 0),
        ("16 point", "7 point", 7),
        ("BackgammonGalaxy", "Our club", 16),
    ],
)
def test_only_galaxys_stake_limits_mean_money_play(old, new, length):
    found = changed("galaxy-single-money-game.mat", (old, new))
    assert (found.match.length, bool(found.notes)) == (length, length > 0)


@pytest.mark.parametrize(
    ("rows", "cube", "owner", "score"),
    [
        ("  4) Takes\n  5) 61: 13/7 8/7", 4, 1, (4, 0)),
        ("  4) Raccoons => 8                    Takes\n  5) 61: 13/7 8/7", 8, 0, (4, 0)),
    ],
)
def test_beavers_and_raccoons(rows, cube, owner, score):
    found = changed("beaver.mat", ("  4) 61: 13/7 8/7", rows))
    assert (found.games[0].cube, found.games[0].owner, found.score) == (cube, owner, score)
    again = read_match(write_match(found.match, found.names, DAY))
    assert again.games[0].log == found.games[0].log


def test_a_dropped_beaver_costs_the_double_and_a_match_has_none():
    dropped = ("  4) 61: 13/7 8/7\n      Wins 4 points", "  4) Drops                Wins 2 points")
    found = changed("beaver.mat", dropped)
    assert (found.score, found.notes) == ((0, 2), ())
    with pytest.raises(MatchFileError, match="only money play"):
        changed("beaver.mat", ("0 point", "5 point"))


def test_the_game_after_a_gap_can_be_past_the_crawford_game():
    found = changed("games-missing.mat", ("Ada : 3", "Ada : 2"), ("Ben : 2", "Ben : 4"))
    assert (found.games[1].crawford, found.games[1].cube) == (False, 2)


def test_a_file_that_starts_late_or_holds_two_matches_says_so():
    text = (IMPORTS / "games-missing.mat").read_text()
    late = " 5 point match\n" + text[text.index(" Game 2") :]
    assert "goes from 0–0 to 3–2" in read_match(late.encode()).notes[0]
    assert "second match starts at line 17" in read_match((text + text).encode()).notes[-1]


def test_a_damaged_game_keeps_its_result_and_the_next_is_read():
    found = changed("unfinished-between-games.mat", ("52: 13/8 24/22", "52: 13/8 ##"))
    assert ([len(game.turns) for game in found.games], found.score) == ([0, 6], (1, 1))
    assert found.notes[0].startswith("Game 1 is not reviewed. Line 5: ")


def test_a_file_with_no_sound_game_is_refused_at_its_first_fault():
    with pytest.raises(MatchFileError, match="not a legal play") as caught:
        changed("plays-missing-in-one-game.mat", ("31: 8/5 6/5", "31: 8/5 7/6"))
    assert caught.value.line == 5


def with_illegal_play(written, *more):
    text = (IMPORTS / "illegal-play-stood.mat").read_text()
    marked = text[text.index("Illegal play") : text.index(";)") + 2]
    return changed("illegal-play-stood.mat", (marked, written), *more)


def test_an_unmarked_illegal_play_stands_only_if_later_play_bears_it_out():
    found = with_illegal_play("13/9")
    assert found.games[0].log == changed("illegal-play-stood.mat").games[0].log
    assert "line 8: an illegal play stood" in found.notes[0]
    with pytest.raises(MatchFileError, match="Line 8: `21: 13/9` is not a legal play"):
        with_illegal_play("13/9", ("51: 9/4 6/5", "51: 13/8 6/5"))


def test_an_illegal_plays_position_can_be_written_from_either_side():
    expected = changed("illegal-play-stood.mat").games[0].turns[2].result
    theirs = expected.flipped()
    points = [theirs.mine[point] - theirs.against(point) for point in range(1, 25)]
    dump = f"Illegal play (1;0;0;0;1;Wins;12:30;0;0;0;1;0;0;{';'.join(map(str, points))};0;4;3;)"
    assert with_illegal_play(dump).games[0].turns[2].result == expected


def test_a_wrong_last_play_costs_a_long_game_only_that_play():
    match = random_match(1).match
    *rows, last, wins = write_match(match, ("a", "b"), DAY).decode().splitlines()
    cut = [*rows, " 99) 66: 24/1", wins if "Wins" in wins else last]
    found = read_match("\n".join([*cut[:-1], "      Wins 1 point"]).encode())
    assert found.match.turn_count >= match.turn_count - 3
    assert "last play, and is left out" in found.notes[0]


def test_a_position_set_in_the_middle_of_a_game_is_followed_and_noted():
    board = "; Set Pos=--A--------------------b--/0\n  2) 65"
    found = changed("set-position.mat", ("  2) 65", board.replace("b--", "a--")))
    assert found.games[0].turns[2].before == Position.of({2: 1}, {2: 1})
    assert "rearranges the checkers" in found.notes[0]


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("set-position.mat", "      Wins", " " * 38 + "Wins", "gives game 1 to its loser"),
        ("beaver.mat", "Wins 4", "Wins 3", "a cube on 4 can't give"),
        ("part-play-then-resigns.mat", "24/18\n", "Cannot Move\n", "but there is one"),
        ("games-missing.mat", "Ada : 3", "Cy : 3", "names other players"),
        ("games-missing.mat", " 5 point", '; [CubeLimit "1"]\n 5 point', "a player doubles"),
        ("unfinished-mid-game.mat", "  3) 21: 13/11", "  3) x1 13/11", "Line 14: I can't read"),
    ],
)
def test_nothing_odd_passes_in_silence(name, old, new, said):
    assert said in " ".join(changed(name, (old, new)).notes)


def test_a_position_set_above_the_game_line_counts():
    line = "; Set Pos=-AB-------------------bb--/0\n"
    moved = changed("set-position.mat", (line, ""), (" Game 1", f"{line} Game 1"))
    assert moved.match == changed("set-position.mat").match


def test_only_a_short_name_is_normalised():
    with patch("unicodedata.normalize", wraps=unicodedata.normalize) as normalize:
        found = changed("sgf.sgf", ("PW[Ada]", "PW[Zoe\u0308" + "\u0301\u0316" * 5000 + "]"))
    assert found.names[0].startswith("Zoë")
    assert max(len(call.args[1]) for call in normalize.call_args_list) <= 200


def test_only_our_own_one_point_export_is_a_default_game():
    assert read_match(write_match(random_match(1).match, ("a", "b"), DAY)).match.is_default_game
    assert not changed("resigned-marker.mat").match.is_default_game
