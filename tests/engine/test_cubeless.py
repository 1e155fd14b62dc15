"""Play with no cube: our own match table, and both engines' values under it."""

from dataclasses import replace

import pytest

from engine import Position
from engine.ai import Computer
from engine.ai.cubeless import GAMMON_RATE, match_chance, prices
from engine.ai.search import survey
from engine.match import Stakes
from engine.position import OPENING

PLAIN_WIN = Position.of({1: 1}, {6: 5})
GAMMON = Position.of({1: 1}, {13: 15})
BACKGAMMON = Position.of({1: 1}, {23: 15})


def tavla(*away):
    return Stakes(away, has_cube=False, backgammons=False)


def test_the_table_follows_from_the_gammon_rate():
    assert match_chance(1, 1, False) == pytest.approx(0.5)
    assert match_chance(2, 1, False) == pytest.approx((GAMMON_RATE + (1 - GAMMON_RATE) / 2) / 2)
    assert match_chance(3, 1, True) > match_chance(3, 1, False)
    for mine, theirs in [(2, 5), (25, 1), (7, 7)]:
        both = match_chance(mine, theirs, False) + match_chance(theirs, mine, False)
        assert both == pytest.approx(1)


@pytest.mark.parametrize(
    ("stakes", "expected"),
    [
        (tavla(1, 1), (0, 0, 0, 0)),
        (tavla(2, 1), (2, 0, 0, 0)),
        (tavla(1, 2), (0, 0, 2, 0)),
        (tavla(0, 0), (1, 0, 1, 0)),
        (Stakes((0, 0), has_cube=False), (1, 1, 1, 1)),
        (Stakes((0, 0), jacoby=True, has_cube=False), (0, 0, 0, 0)),
    ],
)
def test_gammons_are_priced_for_the_score(stakes, expected):
    assert prices(stakes) == pytest.approx(expected)


@pytest.mark.slow
@pytest.mark.parametrize("depth", [0, 2])
@pytest.mark.parametrize(("backgammons", "largest"), [(False, 2), (True, 3)])
def test_each_kind_of_win_is_worth_its_points(evaluator, backgammons, largest, depth):
    def values(*away):
        stakes = Stakes(away, has_cube=False, backgammons=backgammons)
        return evaluator.before_roll([PLAIN_WIN, GAMMON, BACKGAMMON], stakes, depth)

    points = [1, 2, largest]
    assert [value.equity for value in values(0, 0)] == pytest.approx(points, abs=0.03)
    in_a_match = values(5, 4)
    assert in_a_match[0].equity == pytest.approx(1, abs=0.01)
    expected = [match_chance(5 - won, 4, backgammons) for won in points]
    assert [value.match for value in in_a_match] == pytest.approx(expected, abs=0.005)


@pytest.mark.slow
def test_a_lead_that_a_cube_would_cash_is_worth_only_its_chances(evaluator):
    position = Position.of({6: 1}, {1: 1})  # 27 rolls of 36 win
    [value] = evaluator.before_roll([position], tavla(5, 5), 2)
    assert value.equity == pytest.approx(0.5, abs=0.002)
    assert not Computer("hard", evaluator=evaluator).doubles(position, tavla(5, 5))
    assert not evaluator.cube(PLAIN_WIN, tavla(5, 5), 1).should_double


@pytest.mark.slow
def test_needing_three_a_gammon_counts_though_a_crawford_game_would_waste_it(evaluator):
    [with_cube] = evaluator.before_roll([GAMMON], Stakes((3, 1), crawford=True), 1)
    [without] = evaluator.before_roll([GAMMON], tavla(3, 1), 1)
    assert with_cube.equity < 1.1
    assert without.equity == pytest.approx(1 + prices(tavla(3, 1)).gammon, abs=0.01)


@pytest.mark.slow
def test_the_plays_inside_a_search_are_chosen_for_the_score_too(evaluator):
    [going] = evaluator.before_roll([OPENING], tavla(2, 1), 1)
    [indifferent] = evaluator.before_roll([OPENING], tavla(1, 1), 1)
    assert going.gammon > indifferent.gammon + 0.002


@pytest.mark.slow
def test_a_survey_with_no_cube_agrees_with_valuing_each_play(evaluator):
    for play, value in survey(evaluator, OPENING, (6, 4), tavla(2, 4))[:3]:
        [alone] = evaluator.after_play([play.result], tavla(2, 4), 0)
        assert value == pytest.approx(alone, abs=0.002)


@pytest.mark.slow
def test_a_cube_without_backgammons_is_refused_and_not_misjudged(evaluator):
    with pytest.raises(ValueError, match="no backgammons"):
        evaluator.before_roll([OPENING], replace(tavla(5, 5), has_cube=True), 0)
