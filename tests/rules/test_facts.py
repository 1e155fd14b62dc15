import re
from itertools import product

import pytest
from hypothesis import given, settings

from engine import Position, legal_plays, parse_play
from engine.facts import NO_SIMPLE_REASON, compare, describe, shots, wall
from engine.position import BAR, OFF, OPENING
from tests.harness.samples import positions, rolls


def counted_shots(position, up_to=24):
    """Blots that are gone from the mover's points 1 to `up_to`, after every play of every roll."""
    reply, before = position.flipped(), position.mine[1 : up_to + 1]
    return sum(
        any(play.result.theirs[1 : up_to + 1] != before for play in legal_plays(reply, dice))
        for dice in product(range(1, 7), repeat=2)
    )


@pytest.mark.parametrize(
    ("distance", "count"), [(1, 11), (6, 17), (7, 6), (8, 6), (11, 2), (24, 1)]
)
def test_shots_match_the_textbook_table(distance, count):
    assert shots(Position.of({distance: 1}, {25: 1})) == count


@settings(max_examples=40)
@given(positions())
def test_shots_match_playing_out_every_roll(position):
    assert shots(position) == counted_shots(position)


def test_only_a_wall_with_someone_behind_it_counts():
    points = dict.fromkeys((4, 5, 6, 7, 9), 2)
    assert wall(Position.of(points, {24: 1})) == 4
    assert wall(Position.of(points, {15: 1})) == 0


@settings(max_examples=40)
@given(positions(), rolls)
def test_every_stated_fact_is_true(position, dice):
    plays = legal_plays(position, dice)
    if not plays:
        return
    best, result = plays[0], plays[0].result
    text = describe(position, best) + compare(position, best, plays[-1])

    def points(verb):
        lists = re.findall(rf"{verb} the ([\d, and]+) point", text, re.I)
        return {int(number) for found in lists for number in re.findall(r"\d+", found)}

    assert all(position.mine[p] < 2 <= result.mine[p] for p in points("makes"))
    assert all(min(position.mine[p], result.mine[p]) >= 2 for p in points("keeps"))
    assert points("hits on") == {p for p in range(1, 25) if position.against(p) > result.against(p)}
    for claim, up_to in (
        (r"(\w+) of 36 rolls hit back", 24),
        (r"can be hit by (\w+) of 36", 24),
        (r"\((\w+) beyond their home", 18),
        (r"home board by (\w+) of 36", 18),
    ):
        for count in re.findall(claim, text.lower()):
            assert int(count.replace("none", "0")) == counted_shots(result, up_to)
    for length in re.findall(r"wall of (\d+)", text):
        assert "x" * int(length) in "".join("-x"[n > 1] for n in result.mine[1:BAR])
    for count in re.findall(r"ears off (\d+)", text):
        assert int(count) == result.mine[OFF] - position.mine[OFF]
    for pips, side in re.findall(r"(\d+) pips? (ahead|behind)", text):
        assert result.flipped().pips - result.pips == int(pips) * (1 if side == "ahead" else -1)


def test_reasons_in_words_or_an_admission():
    def why(dice, better, worse):
        return compare(OPENING, *(parse_play(OPENING, dice, text) for text in (better, worse)))

    assert why((3, 1), "8/5 6/5", "24/20").startswith("It makes the 5 point")
    assert why((3, 1), "24/20", "8/5 6/5") == NO_SIMPLE_REASON
