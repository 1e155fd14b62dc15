"""BGBlitz's files, read from their move records alone."""

import pytest

from engine import MatchFileError, Position, read_match
from engine.match import DARK, LIGHT, CubeAction
from engine.rules import CUBELESS, NACKGAMMON
from tests.harness.binary_files import BGF_HEADER, bgf_content, bgf_fields, bgf_file, signed
from tests.harness.gnubg import positions
from tests.harness.paths import IMPORTS
from tests.harness.samples import SAMPLE

MATCH = read_match(SAMPLE.encode()).match
BLOCKED = Position.of({25: 1, 6: 14}, dict.fromkeys(range(1, 7), 2) | {13: 3})


def read(fields):
    return read_match(bgf_file(bgf_content(fields)))


def one_game(start, *moves):
    game = {"initial": {"points": [*signed(start)[24:0:-1], start.mine[25]]}, "moves": [*moves]}
    return read({"matchlen": 5, "games": [game]})


def move(player, green, red, sources=(), targets=()):
    return {"player": player, "green": green, "red": red, "from": [*sources], "to": [*targets]}


def test_cube_actions_need_no_analysis():
    log = read_match((IMPORTS / "bgf-unanalysed-cube.bgf").read_bytes()).games[0].log
    actions = [(n, e.seat, e.kind) for n, e in enumerate(log) if isinstance(e, CubeAction)]
    assert actions == [(4, LIGHT, "double"), (5, DARK, "take")]


def test_a_file_with_no_cube_offers_no_cube_decision():
    match = read_match((IMPORTS / "bgf-no-cube.bgf").read_bytes()).match
    stakes = [match.stakes_at(game, entry, entry.seat) for game, entry in match.entries()]
    assert (match.rules, match.largest_win) == (CUBELESS, 3)
    assert {(each.can_double, each.backgammons) for each in stakes} == {(False, True)}


@pytest.mark.parametrize("blocked", [move(-1, 7, 5, [5], [2]), move(-1, 5, 2, [-1], [-1])])
def test_a_turn_with_no_move(blocked):
    found = one_game(BLOCKED, blocked, move(1, 2, 1, [13, 13], [11, 12]))
    assert [(t.dice, len(t.steps)) for t in found.games[0].turns] == [((5, 2), 0), ((2, 1), 2)]


@pytest.mark.parametrize("event", ["Café", "e" * 38, "Чемпионат " * 50])
def test_any_names_and_events_are_read_in_the_files_own_order(event):
    found = read({"event": event} | bgf_fields(MATCH) | {"nameGreen": "Zoë", "nameRed": "Ayşe"})
    assert (found.names, found.score) == (("Zoë", "Ayşe"), MATCH.score)


def test_the_analysis_counts_for_nothing_against_what_is_held(monkeypatch):
    monkeypatch.setattr("engine.files.smile._MOST_HELD", 600)
    fields = bgf_fields(MATCH)
    for each in fields["games"][0]["moves"]:
        each["moveAnalysis"] = [{"move": move(1, 1, 1, [6, 6], [5, 5]), "eq": {"win": -0.5}}] * 30
    assert positions(read(fields).games[0]) == positions(MATCH.games[0])
    monkeypatch.setattr("engine.files.smile._MOST_VALUES", 600)
    with pytest.raises(MatchFileError, match="far more"):
        read(fields)


def test_a_file_need_not_be_compressed():
    assert read_match(BGF_HEADER + bgf_content(MATCH)).score == MATCH.score


def test_an_illegal_play_stands_as_recorded():
    found = one_game(MATCH.rules.start, move(-1, 3, 1, [13], [8]), move(1, 2, 1, [13], [10]))
    assert found.games[0].turns[0].illegal_result == MATCH.rules.start.moved(13, 8)
    assert "an illegal play stood" in found.notes[0]


def test_a_roll_that_was_wrongly_left_unplayed_stands_too():
    found = one_game(MATCH.rules.start, move(-1, 7, 5, [3], [1]), move(1, 2, 1, [13], [10]))
    assert [turn.illegal_result for turn in found.games[0].turns] == [MATCH.rules.start, None]


def test_a_variant_is_known_by_its_start():
    found = one_game(NACKGAMMON.start, move(-1, 3, 1, [23, 24], [20, 23]))
    assert (found.match.rules, found.games[0].from_opening) == (NACKGAMMON, True)
    three = {24: 1, 23: 1, 22: 1}
    with pytest.raises(MatchFileError, match="Hypergammon"):
        one_game(Position.of(three, three), move(-1, 3, 1, [23, 24], [20, 23]))


@pytest.mark.parametrize("wrong", [{"games": [1]}, {"matchlen": "5"}, {"nameRed": []}])
def test_a_field_of_the_wrong_type_is_damage(wrong):
    with pytest.raises(MatchFileError, match="can't decode"):
        read(bgf_fields(MATCH) | wrong)
