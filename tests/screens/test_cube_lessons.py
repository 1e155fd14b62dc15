"""What the coach says of the cube is true, and is the reason that a player would give."""

from collections import Counter
from dataclasses import replace

import pytest

from bot.service.learning.exercises import Difficulty, stock_cube_puzzles
from bot.ui.screens.learning.cube import lesson
from engine.ai.cube_figures import CubeChoice, CubeFigures, Payoffs, cube_figures
from engine.ai.evaluator import CubeValues, Value
from engine.match import Stakes
from engine.position import OPENING, Position
from engine.position_ids import Setup, read_position
from tests.harness.cube_claims import MATCH_TABLE, cube_faults

needs_table = pytest.mark.skipif(not MATCH_TABLE.exists(), reason="needs apt install gnubg")

LAST_ROLL = Position.of({5: 1, 2: 1}, {1: 1})  # 19 rolls of 36 win
HOPELESS = Position.of({6: 9}, {3: 4})
CLOSED_OUT = Position.of({6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2}, {25: 3, 13: 4, 8: 3, 6: 5})


@needs_table
def test_all_that_is_said_of_the_stock_is_true_for_both_sides():
    for puzzle in stock_cube_puzzles().values():
        for doubled in (False, True):
            setup, figures = (
                replace(puzzle.exercise.setup, doubled=doubled),
                puzzle.exercise.figures,
            )
            assert not cube_faults(" ".join(lesson(setup, figures)), setup, figures)


def test_the_stock_is_balanced_and_each_puzzle_has_a_reason():
    puzzles = stock_cube_puzzles().values()
    exercises = [puzzle.exercise for puzzle in puzzles]
    answers = Counter(each.figures.best(is_doubled=each.setup.doubled) for each in exercises)
    assert answers == dict.fromkeys(CubeChoice, 40)
    assert {puzzle.difficulty for puzzle in puzzles} == set(Difficulty)
    assert {len(lesson(each.setup, each.figures)) for each in exercises} == {4}


def test_each_engine_agrees_with_a_sample_of_the_stock(evaluator):
    for puzzle in list(stock_cube_puzzles().values())[::54]:
        setup, stored = puzzle.exercise.setup, puzzle.exercise.figures
        found = replace(stored, cube=evaluator.cube(setup.position, setup.stakes, 2))
        assert found.best(is_doubled=setup.doubled) is stored.best(is_doubled=setup.doubled)


@needs_table
@pytest.mark.parametrize(
    ("position", "away", "doubled", "said"),
    [
        (LAST_ROLL, (0, 0), False, "You need about **50%** to double here. They need about 25%"),
        (LAST_ROLL, (2, 2), True, "At this score, you need about **32%** to take here."),
        (HOPELESS, (5, 5), False, "You are not the favourite. You trail in the race"),
        (CLOSED_OUT, (7, 7), False, "playing on for a gammon is worth more"),
        (CLOSED_OUT, (7, 7), True, "You are on the bar, and they hold 6 home points."),
        (OPENING, (3, 1), False, "Losing this game loses you the match, doubled or not."),
        (OPENING, (2, 4), False, "they could double you back at no extra risk"),
    ],
)
def test_textbook_positions(evaluator, position, away, doubled, said):
    setup = Setup(position, None, Stakes(away), 7 if away[0] else 0, doubled)
    figures = cube_figures(evaluator, position, setup.stakes, 1)
    text = " ".join(lesson(setup, figures))
    assert said in text
    assert not cube_faults(text, setup, figures)


@needs_table
@pytest.mark.parametrize(
    "xgid",
    [
        "aB--BaB-C---cC-a-d-e---AB-:0:0:1:D:9:0:0:11:10",
        "--AB--DC------Ba---ccccCb-:0:0:1:D:2:7:0:11:10",
        "cBBBC-a----------c-f--b---:1:1:1:D:0:6:0:11:10",
    ],
)
def test_what_a_take_needs_is_true_at_lopsided_scores(evaluator, xgid):
    setup = read_position(f"XGID={xgid}")
    figures = cube_figures(evaluator, setup.position, setup.stakes, 1)
    assert not cube_faults(" ".join(lesson(setup, figures)), setup, figures)


@pytest.mark.parametrize(
    ("needs", "said"), [(4, "a gammon costs you the match"), (5, "a gammon costs you 4 points")]
)
def test_a_gammon_that_would_just_end_the_match_is_said_to(needs, said):
    setup = Setup(CLOSED_OUT, None, Stakes((needs, 7)), 7, doubled=True)
    figures = CubeFigures(Value(0.95, 1.8, 0.9, gammon=0.9), CubeValues(1.5, 3), Payoffs())
    assert said in " ".join(lesson(setup, figures))


def test_a_poll_that_was_stored_without_payoffs_still_has_a_lesson():
    exercise = next(iter(stock_cube_puzzles().values())).exercise
    verdict, chances, _, why = lesson(exercise.setup, exercise.figures)
    old = CubeFigures.from_numbers(exercise.figures.numbers[:7])
    assert lesson(exercise.setup, old)[:2] == [verdict, chances]
    assert why.startswith(lesson(exercise.setup, old)[2][:10])
