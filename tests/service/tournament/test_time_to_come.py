"""The time that a tournament gives its players to turn up."""

import pytest

from bot.durations import DAY, HOUR
from bot.service.tournament import rules, steps, turning_up
from bot.service.tournament.steps import CallDelivery
from engine.tournament.fixtures import Format
from tests.harness.services import BOB, CAT, CHANNEL, MANAGER, START

THREAD = 50


async def pairing(core):
    return (await core.services.tournaments.get(1)).open_pairing_of(BOB.user_id)


async def call(core, reached_all=True):
    tournaments = core.services.tournaments
    await core.services.staging.give_place(1, await pairing(core), THREAD)
    seen, delivery = await pairing(core), CallDelivery(60 if reached_all else None, [], reached_all)
    await tournaments.change(1, lambda cup: steps.note_called(cup, seen, delivery, core.time))
    return await pairing(core)


def give_a_week(cup):
    cup.window, cup.rounds_open, cup.round_ends_at = 7 * DAY, 1, START + 7 * DAY


@pytest.fixture(autouse=True)
async def _started(core):
    await core.tournament()


async def test_it_runs_only_from_a_call_that_was_delivered(core):
    assert (await call(core, reached_all=False)).deadline is None
    core.time += 5 * DAY
    assert (await call(core)).deadline == core.time + 2 * DAY


async def test_an_outage_is_added_to_it(core):
    before, uptime = await call(core), core.services.uptime
    await uptime.back()
    await uptime.going_away()
    core.time += 3 * HOUR
    await uptime.back()
    after = await pairing(core)
    assert after.deadline == before.deadline + 3 * HOUR
    assert after.remind_at == before.remind_at + 3 * HOUR
    assert after.call_is_stale


async def test_an_extension_moves_the_reminder_too(core):
    await call(core)
    await core.services.organising.extend(1, MANAGER, BOB.user_id, DAY)
    after = await pairing(core)
    assert (after.deadline, after.remind_at) == (START + 3 * DAY, START + 3 * DAY - 12 * HOUR)


async def test_only_an_extension_for_everyone_moves_the_end_of_a_round(core):
    await core.services.tournaments.change(1, give_a_week)
    one, _ = await core.services.organising.extend(1, MANAGER, BOB.user_id, DAY)
    assert one.round_ends_at == START + 7 * DAY
    everyone, _ = await core.services.organising.extend(1, MANAGER, None, DAY)
    assert everyone.round_ends_at == START + 8 * DAY


async def test_many_presses_in_a_day_count_for_less_than_coming_on_two_days(core):
    tournaments, number = core.services.tournaments, (await pairing(core)).number
    await tournaments.change(1, give_a_week)
    for player, pause in [(BOB, HOUR)] * 3 + [(CAT, DAY)] * 2:
        await tournaments.arrive(1, number, player.user_id)
        core.time += pause
    assert turning_up.winner_without_play(await pairing(core)) == 3


async def test_a_lost_thread_neither_puts_it_off_nor_forgets_who_came(core):
    tournaments, before = core.services.tournaments, await call(core)
    await tournaments.arrive(1, before.number, BOB.user_id)
    core.time += DAY
    await core.services.staging.lose_channel(THREAD)
    after = await call(core)
    assert (after.deadline, after.present) == (before.deadline, [2])


async def test_a_player_who_comes_while_the_deadline_is_being_met_counts(core):
    tournaments, seen = core.services.tournaments, await call(core)
    await tournaments.arrive(1, seen.number, BOB.user_id)
    await tournaments.change(1, lambda cup: rules.meet_deadline(cup, seen))
    assert (await pairing(core)).fixture.is_open


async def test_after_a_restore_it_runs_only_once_a_player_asks_for_the_match(core):
    tournaments = core.services.tournaments
    await call(core)
    await tournaments.change(1, turning_up.restore)
    assert (await call(core)).deadline is None
    await tournaments.arrive(1, (await pairing(core)).number, BOB.user_id)
    assert (await call(core)).deadline == core.time + 2 * DAY


@pytest.mark.parametrize(("away", "reminds_again"), [(60, False), (HOUR, False), (DAY, True)])
async def test_a_reminder_comes_again_only_if_the_deadline_it_gave_has_passed(
    core, away, reminds_again
):
    seen, cup = await call(core), await core.services.tournaments.get(1)
    steps.note_reminded(cup, seen.number)
    since = seen.deadline - 6 * HOUR
    turning_up.discount_outage(cup, since, since + away, away)
    assert bool(cup.pairings[seen.number].remind_at) == reminds_again


async def test_an_outage_at_the_end_of_a_window_is_added_to_it(core):
    await core.services.tournaments.change(1, give_a_week)
    seen, cup = await call(core), await core.services.tournaments.get(1)
    since = seen.deadline - 6 * HOUR
    turning_up.discount_outage(cup, since, since + HOUR, HOUR)
    assert cup.pairings[seen.number].deadline == seen.deadline + HOUR


async def test_it_stands_still_while_the_tournament_has_no_channel(core):
    await call(core)
    core.time += DAY
    await core.services.staging.lose_channel(CHANNEL.channel_id)
    after = await pairing(core)
    assert (after.deadline, after.time_left) == (None, DAY)


@pytest.mark.parametrize(("late", "rounds_open", "ends"), [(-1, 1, 7), (1, 2, 14), (5, 2, 19)])
async def test_a_round_keeps_its_date_unless_it_opens_very_late(core, late, rounds_open, ends):
    league = await core.tournament(Format.ROUND_ROBIN)
    give_a_week(league)
    rules.open_next_round(league, league.round_ends_at + late * DAY)
    assert (league.rounds_open, league.round_ends_at) == (rounds_open, START + ends * DAY)
