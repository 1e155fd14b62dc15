import json

import pytest
from hypothesis import given, settings

from engine import AmbiguousMove, IllegalMove, Position, UnreadableMove, legal_plays, parse_play
from engine.notation import notation, paths
from engine.offers import offers
from engine.plays import after, dice_to_play, next_steps, without
from engine.position import OPENING
from engine.race import race_play
from engine.typed import parse_steps
from tests.harness.paths import DATA
from tests.harness.samples import positions, rolls


def cases(name):
    lines = (DATA / name).read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def reachable(position, left, choices):
    seen, ends, stack = set(), set(), [(position, left)]
    while stack:
        if (state := stack.pop()) in seen:
            continue
        seen.add(state)
        moves = choices(*state)
        ends |= set() if moves else {state[0]}
        for steps in moves:
            rest = state[1]
            for step in steps:
                rest = without(rest, step.die)
            stack.append((after(state[0], steps), rest))
    return ends - {position}


@pytest.mark.slow
def test_plays_and_their_notation_match_gnu_backgammon():
    all_cases = cases("legal-plays.jsonl")
    assert len(all_cases) == 3000
    for case in all_cases:
        position = Position.from_id(case["position"])
        plays = legal_plays(position, tuple(case["dice"]))
        assert len(plays) == len(case["plays"])
        assert {str(play): play.result.id for play in plays} == case["plays"]


@pytest.mark.parametrize("case", cases("typed-moves.jsonl"), ids=lambda case: case["text"])
def test_typed_moves(case):
    arguments = Position.from_id(case["position"]), tuple(case["dice"]), case["text"]
    if "result" in case:
        assert parse_play(*arguments).result.id == case["result"]
    else:
        errors = {"illegal": IllegalMove, "unreadable": UnreadableMove, "ambiguous": AmbiguousMove}
        with pytest.raises(errors[case["error"]]):
            parse_play(*arguments)


@pytest.mark.parametrize(
    ("position", "dice", "text", "reason"),
    [
        (OPENING.id, (5, 1), "24/19", "19 point is blocked"),
        (OPENING.id, (5, 5), "24/14", "blocked on the way"),
        (OPENING.id, (3, 1), "17/20", "from higher numbers to lower"),
        (OPENING.id, (3, 1), "8/5", "still a 1 to move"),
        (OPENING.id, (3, 1), "8/5 6/5 6/5", "more moves than your dice"),
        (OPENING.id, (1, 1), "9/6 " * 50, "more moves than your dice"),
        (OPENING.id, (3, 1), "9/6", "no checker on the 9 point"),
        (OPENING.id, (6, 1), "6/off", "all your checkers are home"),
        ("4OfgIDBudgCAXA", (5, 3), "6/3 6/1", "The bar comes first"),
        ("du4AhkDfLQCAAA", (6, 5), "21/16", "must be the larger: the 6"),
        ("8N4ZAAbg/xMAIA", (6, 2), "8/6", "Both dice must be played"),
        (Position.of({5: 2, 2: 2}, {6: 1}).id, (4, 3), "2/off", "on a higher point"),
    ],
)
def test_a_refusal_names_its_cause(position, dice, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        parse_play(Position.from_id(position), dice, text)


@given(positions(), rolls)
def test_plays_keep_fifteen_checkers_and_round_trip(position, dice):
    assert Position.from_id(position.id) == position
    for play in legal_plays(position, dice)[:30]:
        assert sum(play.result.mine) == sum(play.result.theirs) == 15
        assert parse_play(position, dice, str(play)).result == play.result


@settings(max_examples=60)
@given(positions(), rolls)
def test_steps_and_buttons_reach_exactly_the_legal_plays(position, dice):
    legal = {play.result for play in legal_plays(position, dice)}
    left = dice_to_play(dice)
    assert reachable(position, left, lambda *at: [(s,) for s in next_steps(*at)]) == legal
    assert reachable(position, left, lambda *at: offers(*at, room=20)) == legal


@given(positions(), rolls)
def test_buttons_have_distinct_labels_in_board_order(position, dice):
    moves = offers(position, dice_to_play(dice), room=20)
    assert len({notation(move) for move in moves}) == len(moves)
    sources = [max(step.source for step in move) for move in moves]
    assert sources == sorted(sources, reverse=True)


def test_part_of_a_play_is_read():
    assert notation(parse_steps(OPENING, (3, 1), "8 to 5")) == "8/5"


def test_the_opponents_play_can_be_written_in_the_viewers_numbers():
    play = parse_play(Position.of({25: 1, 13: 1}, {3: 1}), (3, 5), "bar/22 13/8")
    assert notation(play.steps, mirrored=True) == "bar/3* 12/17"


@pytest.mark.parametrize(
    ("mine", "dice", "expected"),
    [
        ({9: 1, 8: 1, 6: 5}, (3, 2), "9/6 8/6"),
        ({6: 3, 5: 3, 2: 3}, (5, 2), "5/off 2/off"),
        ({6: 3, 5: 3, 3: 2}, (6, 2), "6/4 6/off"),
    ],
)
def test_the_race_rule_comes_home_bears_off_and_fills_gaps(mine, dice, expected):
    assert str(race_play(Position.of(mine, {6: 5}), dice)) == expected


def test_changing_an_answer_does_not_change_the_next_one():
    steps = next_steps(OPENING, (6, 5))
    paths(steps[:1]).clear()
    steps.clear()
    first, *others = next_steps(OPENING, (6, 5))
    assert (first.hop, len(others), len(paths([first]))) == ((24, 18), 4, 1)
