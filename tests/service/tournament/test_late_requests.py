"""A request or a delivery that was overtaken by another change does no harm."""

from copy import deepcopy

import pytest

from bot.durations import DAY
from bot.service.errors import OutcomeChanged
from bot.service.tournament import amendments, rules, steps
from bot.service.tournament.steps import CallDelivery
from bot.service.tournament.tournaments import NoSuchTournament
from bot.store.records import Player
from engine.errors import Refused
from engine.tournament.fixtures import Format, Outcome
from tests.harness.services import ANN, BOB, CAT, CHANNEL, DAN, MANAGER

THREAD = 50
DELIVERED = CallDelivery(60, [], reached_all=True)


@pytest.fixture
async def cup(core):
    """Ann plays Dan in pairing 0, and Bob plays Cat in pairing 1."""
    return await core.tournament()


def crowd(size):
    return [Player(ANN.user_id + number, f"Player {number}") for number in range(size)]


async def award(core, *winners):
    for winner in winners:
        await core.services.organising.award(1, MANAGER, winner.user_id)
    return await core.services.tournaments.get(1)


async def note_called(core, seen):
    cup = await core.services.tournaments.change(
        1, lambda cup: steps.note_called(cup, seen, DELIVERED, core.time)
    )
    return cup.pairings[seen.number]


async def test_leaving_the_list_after_the_draw_is_refused(core, cup):
    with pytest.raises(Refused, match="has changed since"):
        await core.services.tournaments.leave(1, BOB.user_id)


async def test_a_press_on_a_tournament_that_was_discarded_is_refused(core, cup):
    await core.services.organising.discard(1)
    with pytest.raises(NoSuchTournament):
        await core.services.tournaments.arrive(1, 1, BOB.user_id)


async def test_a_second_award_does_not_give_away_the_next_match(core, cup):
    await award(core, ANN, BOB)
    with pytest.raises(OutcomeChanged):
        await core.services.organising.award(1, MANAGER, BOB.user_id, number=1)


async def test_one_who_is_out_cannot_come_to_a_match(core, cup):
    await award(core, BOB)
    with pytest.raises(Refused, match="is decided"):
        await core.services.tournaments.arrive(1, 1, CAT.user_id)


async def test_a_pairing_gets_no_second_match(core, cup):
    await core.seat(cup.pairings[1])
    await core.services.staging.begin(1, 1, CHANNEL)
    assert await core.sql("SELECT id FROM matches") == [(1,)]


async def test_no_match_begins_in_a_tournament_cancelled_as_its_players_came(core, cup):
    for player in (BOB, CAT):
        await core.services.tournaments.arrive(1, 1, player.user_id)
    await core.services.organising.cancel(1, MANAGER)
    await core.services.staging.begin(1, 1, CHANNEL)
    assert await core.sql("SELECT id FROM matches") == []


async def test_the_end_of_signing_up_leaves_a_running_tournament_alone(core, cup):
    core.time += 100 * DAY
    await core.services.staging.close_sign_up(1)
    assert await core.services.tournaments.get(1) == cup


async def test_a_call_to_a_thread_that_has_just_gone_starts_no_time(core, cup):
    placed = await core.services.staging.give_place(1, cup.pairings[1], THREAD)
    await core.services.staging.lose_channel(THREAD)
    pairing = await note_called(core, placed.pairings[1])
    assert (pairing.called, pairing.deadline) == (False, None)


async def test_a_call_that_a_correction_overtook_binds_nobody(core, cup):
    seen, corrections = (await award(core, ANN, BOB)).pairings[2], core.services.corrections
    correction = await corrections.preview(1, MANAGER, 1, cup.seed_of(CAT.user_id))
    await corrections.make(1, MANAGER, 1, cup.seed_of(CAT.user_id), correction.digest)
    await core.services.staging.give_place(1, seen, THREAD)
    final = await note_called(core, seen)
    assert (final.channel_id, final.called, final.deadline) == (None, False, None)


async def test_a_call_is_drawn_again_if_someone_came_while_it_was_on_its_way(core, cup):
    seen = (await core.services.staging.give_place(1, cup.pairings[1], THREAD)).pairings[1]
    seen.deadline = core.time + 2 * DAY
    await core.services.tournaments.arrive(1, 1, BOB.user_id)
    assert (await note_called(core, seen)).call_is_stale


@pytest.mark.parametrize(("number", "seed"), [(-1, 1), (3, 1), (1, 1)])
async def test_a_correction_must_name_a_match_and_one_of_its_players(core, cup, number, seed):
    await award(core, ANN, BOB, BOB)
    with pytest.raises(Refused, match="no result to correct"):
        await core.services.corrections.preview(1, MANAGER, number, seed)


async def test_a_cancelled_tournament_keeps_its_results(core, cup):
    await award(core, BOB)
    await core.services.organising.cancel(1, MANAGER)
    with pytest.raises(Refused, match="was called off"):
        await core.services.corrections.preview(1, MANAGER, 1, cup.seed_of(CAT.user_id))


async def test_a_player_who_was_removed_from_a_knockout_is_not_put_back(core, cup):
    await core.services.organising.remove(1, MANAGER, DAN.user_id)
    with pytest.raises(Refused, match="can't be put back"):
        await core.services.organising.add(1, MANAGER, DAN)


@pytest.mark.parametrize("outcome", [Outcome.AWARDED, Outcome.ABSENT])
async def test_a_bye_is_not_filled_once_its_holders_next_match_is_decided(core, outcome):
    cup = await core.tournament(players=crowd(7))
    for _ in range(2):
        pairing = cup.open_pairing_of(crowd(7)[3].user_id)
        rules.decide(cup, pairing, 4, outcome)
    with pytest.raises(Refused, match="none is free"):
        amendments.add(cup, Player(50, "Late"), MANAGER.user_id)


async def test_a_swiss_correction_leaves_every_match_that_has_begun(core):
    cup = await core.tournament(Format.SWISS, players=crowd(8))
    for _ in range(2):
        decided = list(cup.open_pairings)
        for pairing in decided:
            rules.decide(cup, pairing, pairing.fixture.players[0], Outcome.PLAYED)
    for pairing in decided:
        changed, players = deepcopy(cup), pairing.fixture.players
        others = [p for p in changed.open_pairings if not set(players) & set(p.fixture.players)]
        for each in others:
            each.match_id = each.number
        amendments.correct(changed, changed.pairings[pairing.number], players[1], MANAGER.user_id)
        assert [changed.pairings[each.number] for each in others] == others
