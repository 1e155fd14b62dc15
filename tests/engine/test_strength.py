"""The level "even": its estimate of a player, and how it errs."""

import math
import statistics
from random import Random

import pytest

from engine.ai import Computer
from engine.ai.evaluator import CubeValues, Value
from engine.ai.search import points_lost, survey
from engine.ai.strength import (
    LEVEL_STRENGTHS,
    Estimate,
    after_game,
    chance_to_win,
    first_estimate,
    was_still_in_it,
)
from engine.match import Stakes
from engine.plays import legal_plays
from engine.position import OPENING, Position

NOTHING_KNOWN = first_estimate({}, None)
SETTLED = Estimate(60.0, 40)
RACE = Position.of({9: 3, 8: 4, 6: 4, 5: 4}, {9: 3, 8: 4, 6: 4, 5: 4})


def played(estimate, *, won, in_it=False):
    return after_game(estimate, played_at=estimate.level, won=won, resigned_while_in_it=in_it)


def test_a_newcomer_starts_a_little_below_easy_and_one_game_says_little():
    assert 15 < NOTHING_KNOWN.level < LEVEL_STRENGTHS["easy"]
    won, lost = (first_estimate({"easy": result}, None).level for result in [(1, 0), (0, 1)])
    assert 1 < lost < NOTHING_KNOWN.level < won < 50


def test_a_record_places_a_player_between_the_levels():
    assert 45 < first_estimate({"easy": (13, 7), "medium": (5, 15)}, None).level < 62
    assert first_estimate({"hard": (5000, 5000)}, None).level == 100
    assert first_estimate({"easy": (0, 5000)}, None).level == 1


def test_a_lower_error_rate_starts_higher():
    levels = [first_estimate({}, rate).level for rate in (50, 2.9, 1.5, 0.8, 0)]
    assert levels == sorted(set(levels))
    assert levels[1] == pytest.approx(LEVEL_STRENGTHS["easy"], abs=5)
    assert levels[-1] > 85


@pytest.mark.parametrize(
    ("results", "error_rate"),
    [({"even": (1, 0)}, None), ({"easy": (-1, 0)}, None), ({}, -1), ({}, math.nan), ({}, math.inf)],
)
def test_an_impossible_record_is_refused(results, error_rate):
    with pytest.raises(ValueError, match=r"not|negative"):
        first_estimate(results, error_rate)


@pytest.mark.parametrize("strength", [5, 30, 60, 97])
def test_a_modelled_player_wins_about_half_after_ten_games(strength):
    random, wins = Random(1), []
    for _ in range(100):
        estimate = NOTHING_KNOWN
        for game in range(50):
            won = random.random() < chance_to_win(strength, estimate.level)
            estimate = played(estimate, won=won)
            if game >= 10:
                wins.append(won)
    assert statistics.mean(wins) == pytest.approx(0.5, abs=0.06)


@pytest.mark.parametrize("played_at", [1, 60, 100])
def test_one_game_moves_a_settled_estimate_little(played_at):
    won, lost = (
        after_game(SETTLED, played_at=played_at, won=won, resigned_while_in_it=False)
        for won in (True, False)
    )
    assert 57 <= lost.strength < 60 < won.strength <= 63
    assert won.games == lost.games == 41


def test_resigning_an_open_game_changes_nothing():
    assert played(SETTLED, won=False, in_it=True) == SETTLED


@pytest.mark.parametrize(("won", "end"), [(True, 100), (False, 1)])
def test_a_long_run_stops_at_the_end_of_the_scale_and_can_be_undone(won, end):
    estimate = SETTLED
    for _ in range(200):
        estimate = played(estimate, won=won)
    assert estimate.level == end
    for _ in range(6):
        estimate = played(estimate, won=not won)
    assert estimate.level != end


CLOSED_OUT = Position.of({25: 2, 6: 5, 5: 4, 4: 4}, {8: 3, **dict.fromkeys(range(1, 7), 2)})


@pytest.mark.parametrize(
    ("position", "in_it"),
    [
        (OPENING, True),
        (OPENING.moved(6, 25), True),
        (RACE, True),
        (CLOSED_OUT, False),
        (CLOSED_OUT.flipped(), True),
        (Position.of({6: 10}, {2: 4}), False),
        (Position.of({2: 4}, {6: 10}), True),
        (Position.of({24: 2, 3: 4, 2: 4, 1: 5}, {3: 2, 2: 3}), False),
        (Position.of({1: 1}, {}), False),
    ],
)
def test_an_open_game_is_told_from_a_lost_one(position, in_it):
    assert was_still_in_it(position) is in_it


class Graded:
    """An evaluator for which each legal play is `gap` log-odds worse than the one before."""

    def __init__(self, best_chance=0.5, gap=0.05):
        self.best, self.gap = math.log(best_chance / (1 - best_chance)), gap

    def survey(self, position, dice, stakes):
        plays = legal_plays(position, dice)
        wins = [1 / (1 + math.exp(place * self.gap - self.best)) for place in range(len(plays))]
        values = [Value(win, 2 * win - 1, win) for win in wins]
        return list(zip(plays, values, strict=True))

    def before_roll(self, positions, stakes, depth):
        return [Value(0.75, 0.5, 0.75)]

    def cube(self, position, stakes, depth):
        return CubeValues(no_double=0.8, take=0.95)


def choices(evaluator, strength, position=OPENING, dice=(5, 2)):
    computer = Computer("even", evaluator=evaluator, seed=1, strength=strength)
    return [computer.choose(position, dice) for _ in range(60)]


@pytest.mark.parametrize("strength", [None, 0, 101, 50.0, "50", True])
def test_even_needs_a_strength_on_the_scale(strength):
    with pytest.raises(ValueError, match="whole number from 1 to 100"):
        Computer("even", strength=strength)


def test_a_fixed_level_takes_no_strength():
    with pytest.raises(ValueError, match="takes a strength"):
        Computer("easy", strength=50)


def test_every_strength_below_the_top_makes_a_legal_play():
    for strength in range(1, 100):
        computer = Computer("even", evaluator=Graded(), seed=1, strength=strength)
        assert computer.choose(OPENING, (6, 5)) in legal_plays(OPENING, (6, 5))


def test_it_errs_alike_ahead_and_behind():
    behind, level, ahead = (choices(Graded(chance), 30) for chance in (0.1, 0.5, 0.9))
    assert behind == level == ahead
    assert len(set(level)) > 2


def test_it_never_slips_in_a_race():
    assert set(choices(Graded(), 1, RACE)) == {legal_plays(RACE, (5, 2))[0]}
    computer = Computer("even", evaluator=Graded(), seed=1, strength=1)
    assert {computer.takes(RACE, Stakes((5, 5))) for _ in range(20)} == {True}
    assert {computer.takes(OPENING, Stakes((5, 5))) for _ in range(20)} == {True, False}


def test_the_weakest_neither_buries_checkers_nor_scatters_blots():
    def is_ugly(play):
        return any(play.result.mine[1:3]) or play.result.mine[:18].count(1) > 1

    best, *others = legal_plays(OPENING, (6, 5))
    assert not is_ugly(best)
    assert any(map(is_ugly, others))
    assert not any(map(is_ugly, choices(Graded(), 1, dice=(6, 5))))


@pytest.mark.slow
def test_a_higher_strength_loses_less_and_none_loses_much(evaluator):
    means = []
    for strength in (1, 60, 95):
        computer, losses = Computer("even", evaluator=evaluator, seed=1, strength=strength), []
        for dice in [(3, 1), (4, 2), (6, 1), (5, 3)]:
            equities = {p: value.equity for p, value in survey(evaluator, OPENING, dice, Stakes())}
            chosen = [computer.choose(OPENING, dice) for _ in range(8)]
            losses += [points_lost(max(equities.values()), equities[play]) for play in chosen]
        assert max(losses) <= 15
        means.append(statistics.mean(losses))
    assert means[0] > means[1] > means[2]


def test_the_top_strength_searches_as_hard_does(monkeypatch):
    monkeypatch.setattr("engine.ai.computer.best_play", lambda _, ranked, __: ranked[-1].play)
    searched = Computer("hard", evaluator=Graded()).choose(OPENING, (5, 2))
    assert set(choices(Graded(), 100)) == {searched}
    assert searched not in choices(Graded(), 99)
