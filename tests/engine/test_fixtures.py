"""Draws of every size, played out with random results and withdrawals."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from engine.tournament import swiss
from engine.tournament.fixtures import Fixture, Format, Outcome
from engine.tournament.progress import make_fixtures, settle
from engine.tournament.table import Field, champion, table

KNOCKOUT, ROUND_ROBIN, SWISS = Format


def won_by_the_favourite(fixture):
    return replace(fixture, outcome=Outcome.PLAYED, winner=min(fixture.players))


def played_out(kind, players, random, trouble=0.0):
    """With `trouble` for the chance that a match is missed by both, and that someone leaves."""
    withdrawn = set()
    fixtures = settle(kind, make_fixtures(kind, players), withdrawn)
    while playable := [n for n, each in enumerate(fixtures) if each.is_open]:
        playing = [seed for index in playable for seed in fixtures[index].players]
        assert len(playing) == len(set(playing))
        assert not withdrawn & set(playing)
        index = random.choice(playable)
        if random.random() < trouble:
            withdrawn.add(random.choice([s for f in fixtures if not f.outcome for s in f.players]))
        elif random.random() < trouble:
            fixtures[index] = replace(fixtures[index], outcome=Outcome.NEITHER)
        else:
            winner = random.choice(fixtures[index].players)
            fixtures[index] = replace(fixtures[index], outcome=Outcome.PLAYED, winner=winner)
        fixtures = settle(kind, fixtures, withdrawn)
    assert all(fixture.outcome for fixture in fixtures)
    return fixtures, withdrawn


@pytest.mark.parametrize("players", range(3, 65))
@pytest.mark.slow
def test_a_knockout_has_one_winner_and_gives_its_byes_to_the_top_seeds(players):
    fixtures, _ = played_out(KNOCKOUT, players, Random(players))
    losers = [s for each in fixtures for s in each.players if s != each.winner]
    assert sorted([*losers, champion(KNOCKOUT, fixtures, Field([]))]) == list(range(1, players + 1))
    byes = [each for each in fixtures if each.outcome is Outcome.BYE]
    assert sorted(each.winner for each in byes) == list(range(1, len(fixtures) + 2 - players))
    assert all(each.round == 0 for each in byes)
    for seed in range(3):
        fixtures, withdrawn = played_out(KNOCKOUT, players, Random(seed), trouble=0.3)
        winner = champion(KNOCKOUT, fixtures, Field([], withdrawn))
        played = {each.winner for each in fixtures if each.outcome is Outcome.PLAYED}
        assert winner is None or winner in played - withdrawn


@pytest.mark.parametrize("players", range(3, 65))
def test_if_favourites_win_each_round_keeps_the_top_seeds(players):
    fixtures = settle(KNOCKOUT, make_fixtures(KNOCKOUT, players), ())
    while playable := [n for n, each in enumerate(fixtures) if each.is_open]:
        fixtures[playable[0]] = won_by_the_favourite(fixtures[playable[0]])
        fixtures = settle(KNOCKOUT, fixtures, ())
    for number in range(fixtures[-1].round + 1):
        winners = sorted(each.winner for each in fixtures if each.round == number)
        assert winners == list(range(1, len(winners) + 1))


@pytest.mark.parametrize("trouble", [0, 0.2])
@pytest.mark.parametrize("players", range(3, 17))
def test_in_a_round_robin_each_pair_meets_once(players, trouble):
    fixtures, withdrawn = played_out(ROUND_ROBIN, players, Random(players), trouble)
    assert sorted(each.sides for each in fixtures) == list(combinations(range(1, players + 1), 2))
    assert set(Counter((e.round, seed) for e in fixtures for seed in e.players).values()) == {1}
    assert fixtures[-1].round == players - 2 + players % 2
    seeds = range(1, players + 1)
    rows = table(ROUND_ROBIN, fixtures, Field(seeds, withdrawn, came=seeds))
    assert {row.wins + row.losses for row in rows if row.seed not in withdrawn} == {players - 1}
    wins = [row.wins for row in rows if row.seed not in withdrawn]
    assert wins == sorted(wins, reverse=True)


def test_one_slow_match_holds_up_only_its_own_players():
    fixtures = settle(ROUND_ROBIN, make_fixtures(ROUND_ROBIN, 16), ())
    while others := [n for n, each in enumerate(fixtures) if each.is_open and n]:
        fixtures[others[0]] = won_by_the_favourite(fixtures[others[0]])
        fixtures = settle(ROUND_ROBIN, fixtures, ())
    assert sum(bool(each.outcome) for each in fixtures) == 14 * 13 // 2


def test_a_walkover_is_no_loss_and_no_win_for_someone_who_never_came():
    fixtures = [Fixture(0, (seed, 3), Outcome.WITHDRAWN, winner=seed) for seed in (1, 2)]
    rows = table(ROUND_ROBIN, fixtures, Field([1, 2, 3], withdrawn={3}, came={2}))
    assert [row[:3] for row in rows] == [(2, 1, 0), (1, 0, 0), (3, 0, 0)]


def order(*results, withdrawn=(), kind=ROUND_ROBIN):
    fixtures = [Fixture(0, (min(pair), max(pair)), Outcome.PLAYED, pair[0]) for pair in results]
    seeds = {seed for pair in results for seed in pair}
    return [row.seed for row in table(kind, fixtures, Field(sorted(seeds), withdrawn))]


def test_ties_go_by_their_own_results_then_by_whom_they_beat_then_by_seed():
    assert order((2, 1), (1, 3), (1, 4), (2, 3), (4, 2), (3, 4)) == [2, 1, 3, 4]
    assert order((1, 5), (2, 3), (3, 4), (3, 5)) == [3, 2, 1, 4, 5]
    assert order((1, 2), (3, 4), (5, 1)) == [5, 3, 1, 2, 4]
    assert order((1, 2), (2, 3), (3, 1)) == [1, 2, 3]
    assert order((1, 2), (1, 3), (2, 3), withdrawn={1}) == [2, 3, 1]


def test_a_swiss_breaks_ties_by_the_wins_of_all_opponents():
    results = (1, 2), (3, 4), (1, 3), (2, 5), (6, 4)
    assert order(*results, kind=SWISS) == [1, 6, 2, 3, 5, 4]
    assert order((2, 1), (3, 4), (2, 3), (1, 4), (5, 6), (7, 5), kind=SWISS)[2:5] == [1, 3, 5]


def test_in_a_swiss_a_loss_to_a_stronger_player_ranks_higher():
    assert order((3, 2), (3, 5), (4, 1), kind=SWISS) == [3, 4, 2, 5, 1]


def test_a_swiss_opens_with_the_top_half_against_the_bottom_half():
    sides = [each.sides for each in make_fixtures(SWISS, 9)]
    assert sides == [(1, 5), (2, 6), (3, 7), (4, 8), (9, None)]


@pytest.mark.parametrize(
    ("players", "wanted", "rounds"), [(4, None, 3), (40, None, 6), (128, None, 7), (4, 9, 3)]
)
def test_a_swiss_has_enough_rounds_and_not_more_than_all_play_all(players, wanted, rounds):
    assert swiss.rounds_for(players, wanted) == rounds
