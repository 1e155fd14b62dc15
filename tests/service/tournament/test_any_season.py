"""Tournaments of every size, through random results, no-shows, withdrawals, latecomers and
corrections. These need no database."""

import copy
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from bot.durations import DAY
from bot.service.tournament import amendments, rules, turning_up
from bot.store.records import Player
from bot.store.time_controls import TimeControl
from bot.store.tournament_records import Entrant, Out, Stage, Tournament
from engine.errors import Refused
from engine.tournament.fixtures import Format, Outcome


def started(kind, players, **options):
    tournament = Tournament(
        guild_id=1,
        channel_id=2,
        name="Cup",
        format=kind,
        length=1,
        time_control=TimeControl.RELAXED,
        organiser_id=1,
        entrants=[Entrant(100 + seed, f"P{seed}") for seed in range(players)],
        **options,
    )
    rules.start(tournament, {each.user_id: 1500 for each in tournament.entrants}, now=0)
    return tournament


def play(tournament, pairings, random):
    """All at once, since advancing after each of 64 would take long."""
    for pairing in pairings:
        pairing.match_id, pairing.present = 1, pairing.fixture.players
        pairing.fixture = replace(
            pairing.fixture, outcome=Outcome.PLAYED, winner=random.choice(pairing.present)
        )
    rules.advance(tournament)


def make_trouble(tournament, random, user_ids):
    pairing = random.choice(tournament.pairings)
    seed = random.randint(1, len(tournament.entrants))
    with suppress(Refused):
        match random.randrange(5):
            case 0 if tournament.is_still_in(tournament.entrant(seed).user_id):
                rules.withdraw(tournament, seed, random.choice([Out.LEFT, Out.REMOVED]))
            case 1:
                trial = copy.deepcopy(tournament.entrants)
                try:
                    user_id = random.choice([next(user_ids), tournament.entrant(seed).user_id])
                    amendments.add(tournament, Player(user_id, "Late"), by_user_id=1)
                except Refused:
                    tournament.entrants = trial  # as the transaction would
            case 2 if pairing.fixture.players:
                amendments.correct(tournament, pairing, random.choice(pairing.fixture.players), 1)
            case _ if tournament.open_pairings:
                waiting = random.choice(tournament.open_pairings)
                for each in random.sample(waiting.fixture.players, random.randrange(2)):
                    turning_up.arrive(tournament, waiting, each, now=0)
                rules.meet_deadline(tournament, waiting)


def check(tournament):
    fixtures = tournament.fixtures
    playing = [seed for each in tournament.open_pairings for seed in each.fixture.players]
    assert len(playing) == len(set(playing)) == 2 * len(tournament.open_pairings)
    assert not tournament.withdrawn & set(playing)
    pairs = Counter(frozenset(each.players) for each in fixtures if len(each.players) == 2)
    assert max(pairs.values()) == 1
    if tournament.format is Format.SWISS:
        byes = Counter(each.winner for each in fixtures if each.outcome is Outcome.BYE)
        assert max(byes.values(), default=1) == 1
        assert max(Counter((e.round, s) for e in fixtures for s in e.players).values()) == 1


def run(tournament, random, troubles):
    user_ids = count(1000)
    for _ in range(500):
        if tournament.stage is Stage.FINISHED:
            break
        for _ in range(troubles):
            make_trouble(tournament, random, user_ids)
            check(tournament)
        if waiting := tournament.open_pairings:
            play(tournament, waiting[: len(waiting) * 3 // 4 + 1], random)
        elif due_at := rules.next_round_at(tournament):
            rules.open_next_round(tournament, due_at)
    assert tournament.stage is Stage.FINISHED
    assert all(each.outcome for each in tournament.fixtures)
    check(tournament)
    contested = {each.winner for each in tournament.fixtures if each.outcome.is_contested}
    assert tournament.champion in (None, *(contested - tournament.withdrawn))


@pytest.mark.parametrize("kind", Format)
@pytest.mark.slow
def test_every_size_runs_to_its_end_through_any_trouble(kind):
    for players in range(kind.fewest_players, kind.most_players + 1):
        window = 7 * DAY if players % 3 == 0 else None
        run(started(kind, players, window=window), Random(players), troubles=1)


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize("window", [None, 7 * DAY])
def test_small_ones_survive_much_trouble(kind, window):
    for seed in range(40):
        tournament = started(kind, 4 + seed % 5, window=window, rounds_wanted=seed % 8 or None)
        run(tournament, Random(seed), troubles=3)


@pytest.mark.parametrize("players", [4, 5, 6, 7, 16, 40, 128])
def test_in_a_swiss_all_play_every_round_and_equal_scores_meet(players):
    tournament, random = started(Format.SWISS, players), Random(players)
    while waiting := tournament.open_pairings:
        scores = rules.swiss_scores(tournament, waiting[0].fixture.round)
        assert len(waiting) == players // 2
        uneven = sum(len({scores[s] for s in each.fixture.players}) - 1 for each in waiting)
        if players > 7:  # where rematches can't force more
            assert uneven < len(set(scores.values()))
        play(tournament, waiting, random)
    assert tournament.champion == tournament.table[0].seed
