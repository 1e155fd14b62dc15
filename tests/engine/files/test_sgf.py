"""SGF as PlayStrategy writes it, and the rules that a text file names."""

import pytest

from engine import MatchFileError, Position, read_match
from engine.match import DARK
from engine.rules import CUBELESS, CUBELESS_NACKGAMMON, NACKGAMMON, STANDARD
from tests.harness.paths import IMPORTS

BRACKETS, NACK = "sgf-brackets-in-ip.sgf", "sgf-nackgammon-in-su.sgf"
TO_FIVE = "length:1", "length:5"


def changed(name, *replacements):
    text = (IMPORTS / name).read_text()
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return read_match(text.encode())


def test_nackgammon_is_read_from_its_own_start():
    found = changed(NACK)
    turns = found.games[0].turns
    assert (found.match.rules, turns[0].before, len(turns)) == (NACKGAMMON, NACKGAMMON.start, 4)
    assert (found.score, found.notes) == ((1, 0), ())


@pytest.mark.parametrize(
    ("name", "replacements", "rules"),
    [
        (NACK, [("SU[Nackgammon]", "RU[Crawford:Nackgammon]")], NACKGAMMON),
        (NACK, [TO_FIVE], CUBELESS_NACKGAMMON),
        (BRACKETS, [], STANDARD),
        (BRACKETS, [TO_FIVE], CUBELESS),
        (BRACKETS, [TO_FIVE, ("CO[n]", "CO[c]")], STANDARD),
        (BRACKETS, [TO_FIVE, ("CO[n]", "RU[NoCube:Crawford]")], CUBELESS),
        (BRACKETS, [TO_FIVE, ("CO[n]", "CO[n]RU[Crawford:CrawfordGame]")], STANDARD),
        ("resigned-marker.mat", [(" 1 point m", '; [CubeLimit "1"]\n 5 point m')], CUBELESS),
    ],
)
def test_the_rules_are_those_that_the_file_names(name, replacements, rules):
    assert changed(name, *replacements).match.rules == rules


@pytest.mark.parametrize("variant", ["SU[Hyper]", "RU[Crawford:Hypergammon3]"])
def test_hypergammon_is_refused_by_name(variant):
    with pytest.raises(MatchFileError, match="Hypergammon"):
        changed(NACK, ("SU[Nackgammon]", variant))


def test_an_empty_first_or_last_turn_is_no_turn():
    found = changed(BRACKETS, (";B[42", ";W[];B[42"), ("qvsv]", "qvsv];W[]"))
    assert found.match == changed(BRACKETS).match
    assert found.games[0].turns[0].seat == DARK
    with pytest.raises(MatchFileError, match="not a roll"):
        changed(BRACKETS, ("W[31hefe]", "W[]"))


def test_an_initial_position_is_followed_with_the_cube_centred():
    found = changed(
        BRACKETS, ("4,2S/", "4,1S/"), ("2s[]", "2s[1S]"), ("hefe", "yvfe"), ("CV[1", "CV[2")
    )
    white = {25: 1, 24: 1, 13: 5, 8: 3, 6: 5}
    first = found.games[0].turns[0]
    assert (first.before, first.cube) == (Position.of({24: 2, 13: 5, 8: 3, 6: 5}, white), 1)


def test_a_roll_after_a_drop_is_still_a_fault():
    found = changed("sgf-double-after-drop.sgf", (";B[double])", ";B[double];W[21mkml])"))
    assert "after the game is over" in found.notes[0]


def test_escapes_are_undone_and_only_the_main_line_is_read():
    found = changed(NACK, ("Cleo", r"C\]l\\eo"), (";B[53qvsv]", "C[(;)](;B[53qvsv])(;B[21aaaa])"))
    assert (found.names[0], found.match) == (r"C]l\eo", changed(NACK).match)
