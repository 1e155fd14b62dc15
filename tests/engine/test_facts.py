from itertools import product

import pytest
from hypothesis import given, settings

from engine import Position, legal_plays, parse_play
from engine.facts import risk, shots, wall
from engine.obstacles import Cause, obstacle
from engine.position import OPENING
from tests.harness.samples import positions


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


def test_only_a_wall_with_someone_just_behind_it_counts():
    points = dict.fromkeys((4, 5, 6, 7, 9), 2)
    assert wall(Position.of(points, {24: 1})) == range(4, 8)
    assert not wall(Position.of(points, {15: 1}))
    assert not wall(Position.of(dict.fromkeys((22, 23, 24), 2), {24: 1, 6: 5}))


@settings(max_examples=40)
@given(positions())
def test_risk_leaves_out_the_back_checkers(position):
    assert risk(position) == counted_shots(position, up_to=17)


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "cause", "lost"),
    [
        ({25: 1, 13: 2}, {6: 2, 5: 2}, (6, 5), Cause.ENTRY_BLOCKED, (6, 5)),
        ({25: 2}, {6: 2}, (6, 1), Cause.ENTRY_BLOCKED, (6,)),
        ({24: 1, 2: 2}, {7: 2}, (6, 6), Cause.NO_MOVE, (6,)),
        ({24: 1, 2: 2}, {10: 2}, (6, 3), Cause.ONLY_ONE_DIE, (3,)),
    ],
)
def test_why_dice_are_lost(mine, theirs, dice, cause, lost):
    position = Position.of(mine, theirs)
    steps = next((play.steps for play in legal_plays(position, dice)), ())
    assert obstacle(position, dice, steps) == (cause, lost)


def test_no_die_is_lost_by_a_whole_play_a_part_of_one_or_a_win():
    steps = parse_play(OPENING, (3, 1), "8/5 6/5").steps
    assert obstacle(OPENING, (3, 1), steps) is obstacle(OPENING, (3, 1), steps[:1]) is None
    last = Position.of({1: 1}, {1: 1})
    assert obstacle(last, (6, 5), legal_plays(last, (6, 5))[0].steps) is None
