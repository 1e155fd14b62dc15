"""Whoever answers a redouble must weigh it with the doubler's score and cube."""

import pytest

from bot.service.learning.coach import advise
from engine.ai import Computer
from engine.match import DARK, LIGHT, CubeAction, Match, Stakes
from engine.position import Position
from engine.position_ids import setup_before

# Dark has one roll to bear off, which works always, or 19 times in 36.
SURE_LOSS, CLOSE = Position.of({1: 1}, {1: 2}), Position.of({1: 1}, {2: 1, 5: 1})


@pytest.mark.parametrize(("away", "takes"), [((7, 3), True), ((3, 7), False)])
def test_the_computer_answers_for_its_own_side_of_the_score(evaluator, away, takes):
    """It wins 10 times in 36. That is enough for the trailer, and too little for the leader."""
    position, computer = Position.of({1: 1}, {2: 2}), Computer("hard", evaluator=evaluator)
    assert computer.takes(position, Stakes(away, cube=2, owner="them")) == takes


@pytest.mark.parametrize(("position", "takes"), [(SURE_LOSS, False), (CLOSE, True)])
def test_a_past_answer_is_studied_with_the_doublers_cube(evaluator, position, takes):
    match = Match(7)
    setup = setup_before(match, match.game, CubeAction(LIGHT, position, "take", 2, DARK))
    assert setup.stakes.owner == "me"
    assert advise(evaluator, setup).cube.should_take == takes
