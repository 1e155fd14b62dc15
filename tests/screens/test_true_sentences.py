"""Every claim that the coach makes about a play passes a check that shares no code with it."""

import pytest
from hypothesis import given, settings

from bot.service.learning.exercises import stock_puzzles
from bot.ui.screens.learning.reasons import explain, sentence
from engine import facts
from engine.plays import legal_plays
from engine.position import OPENING, Position
from engine.reasons import Choice, all_reasons, merit
from engine.typed import parse_play
from tests.harness.counting import Board
from tests.harness.play_claims import play_faults
from tests.harness.samples import positions, rolls


def choice_of(position, dice, better, worse, gammons_count=False):
    results = (parse_play(position, dice, play).result for play in (better, worse))
    return Choice(position, *results, gammons_count)


def faults_of_every_reason(choice):
    texts = [explain(choice), *map(sentence, all_reasons(choice))]
    return [fault for text in texts for fault in play_faults(text, *choice)]


@pytest.mark.slow
def test_all_that_is_said_of_the_stock_is_true():
    faults = []
    for puzzle in stock_puzzles().values():
        exercise = puzzle.exercise
        before, best = exercise.setup.position, exercise.best.result
        choice = Choice(before, best, exercise.runner_up.result)
        faults += play_faults(explain(choice), *choice)
        if gain := merit(before, best):
            faults += play_faults(sentence(gain), before, best, before)
        if puzzle.theme not in [reason.kind.theme for reason in all_reasons(choice)]:
            faults.append(f"{puzzle.source} has no reason about its theme, {puzzle.theme}")
    assert not faults


@settings(max_examples=100)
@given(positions(), rolls)
@pytest.mark.slow
def test_reasons_are_true_of_odd_boards_too(before, dice):
    results = [play.result for play in legal_plays(before, dice)]
    for better, worse in zip(results[:3], results[::-1], strict=False):
        assert not faults_of_every_reason(Choice(before, better, worse, gammons_count=True))


@pytest.mark.parametrize(
    ("position_id", "dice"),
    [("zGYw4AM7cxwCBA", (3, 1)), ("4PPgASjgc+QgJA", (5, 1)), ("4HNhwAXgc/AJQA", (5, 4))],
)
@pytest.mark.slow
def test_boards_that_were_once_described_falsely(position_id, dice):
    before = Position.from_id(position_id)
    results = [play.result for play in legal_plays(before, dice)][:8]
    for better in results:
        for worse in results:
            assert not faults_of_every_reason(Choice(before, better, worse))


def test_a_gammon_is_saved_only_by_the_first_checker_off():
    position = Position.of({7: 1, 6: 12, 1: 2}, {1: 2})
    choice = choice_of(position, (2, 1), "7/5 1/off", "7/5 6/5", gammons_count=True)
    assert explain(choice) == "Bears off a checker, so you can no longer lose a gammon."
    assert not faults_of_every_reason(choice)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Makes your 4 point, which blocks their back checkers.", "false: 'Makes your 4"),
        ("Makes your 5 point, which blocks their last checker.", "false: 'which blocks"),
        ("Plays safer: none of their rolls hit you, against 15 of 36 otherwise.", "false: "),
        ("Makes your 5 point, which wins the game.", "no check for 'which wins"),
        ("Looks good.", "no check for 'Looks good'"),
    ],
)
def test_the_checks_catch_a_false_claim_and_an_unknown_one(text, fault):
    [found] = play_faults(text, *choice_of(OPENING, (3, 1), "8/5 6/5", "24/20"))
    assert found.startswith(fault)


@settings(max_examples=60)
@given(positions())
def test_the_two_ways_of_counting_hits_agree(position):
    assert Board.of(position).rolls_that_hit_me() == facts.shots(position)
