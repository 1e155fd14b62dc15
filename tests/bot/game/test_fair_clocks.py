"""Nobody loses to a deadline that they could not see and meet."""

import re
from datetime import UTC, datetime

import pytest

from bot.durations import DAY, HOUR, MINUTE
from tests.harness.world import id_of, labels, private

LONG_ENOUGH_TO_LOSE = {"live": 5 * MINUTE, "daily": DAY + HOUR}


async def begin(world, clock, **options):
    world.dice += [(3, 1), (6, 5)]
    await world.duel(clock=clock, **options)
    world.strict.pings.clear()


async def result(world):
    return (await world.services.matches.get(1)).match.result


def seconds_shown(world, message):
    return int(re.search(r"<t:(\d+):R>", message.content)[1]) - world.now


@pytest.mark.parametrize("clock", ["live", "daily", "relaxed"])
async def test_a_forgotten_done_brings_a_reminder_that_says_so(world, clock):
    await begin(world, clock)
    await world.env.advance_time(125)
    await world.ann.press("13/9")
    await world.env.advance_time(45 if clock == "live" else 121)
    assert "press Done" in world.channel.last_message.content
    assert world.strict.pings[-1][0] == world.ann.id
    await world.ann.press("Done")
    assert "**Bob** to play" in world.channel.last_message.content


async def test_moving_does_not_take_a_warning_away(world):
    await begin(world, "daily")
    await world.env.advance_time(18 * HOUR + 1)
    await world.ann.press("8/5")
    assert "you lose on time" in world.channel.last_message.content


@pytest.mark.parametrize("clock", ["live", "daily"])
@pytest.mark.parametrize("thread", [False, True])
@pytest.mark.parametrize("while_restarting", [False, True])
@pytest.mark.slow
async def test_a_deleted_channel_stops_the_clock(world, clock, thread, while_restarting):
    other = world.guild.create_text_channel("other")
    await begin(world, clock, thread=thread)
    doomed = world.channel.threads[0] if thread else world.channel
    if while_restarting:
        async with world.bot_stopped():
            world.env.backend.delete_channel(doomed.id)
    else:
        world.env.backend.delete_channel(doomed.id)
    await world.env.advance_time(LONG_ENOUGH_TO_LOSE[clock])
    assert not await result(world)
    [told] = world.ann.dm.channel.history()
    assert "Its clock is stopped" in told.content
    await world.bob.at(other).slash("board", game="1")
    assert seconds_shown(world, await world.ann.at(other).board()) >= 210
    await world.env.advance_time(LONG_ENOUGH_TO_LOSE[clock])
    assert (await result(world)).winner == 1


@pytest.mark.parametrize("clock", ["live", "daily"])
@pytest.mark.parametrize("while_restarting", [False, True])
@pytest.mark.slow
async def test_the_clock_of_a_player_who_is_shut_out_stands(world, clock, while_restarting):
    await begin(world, clock)
    if while_restarting:
        async with world.bot_stopped():
            world.shut_out(world.ann)
    else:
        world.shut_out(world.ann)
    await world.env.advance_time(60)
    await world.bob.slash("board")  # which must not be a way to start it again
    await world.env.advance_time(LONG_ENOUGH_TO_LOSE[clock])
    assert not await result(world)
    assert "Ann can't use the channel" in world.ann.dm.channel.last_message.content
    world.shut_out(world.ann, False)
    await world.env.settle()
    assert seconds_shown(world, await world.ann.board()) >= 150


async def test_the_clock_of_a_player_in_a_timeout_stands_until_it_is_over(world):
    await begin(world, "live")
    until = datetime.fromtimestamp(world.now + HOUR, UTC).isoformat()
    world.env.backend.edit_member(world.guild.id, world.ann.id, {"timed_out_until": until})
    await world.env.advance_time(HOUR - MINUTE)
    assert not await result(world)
    await world.env.advance_time(2 * MINUTE)
    await world.play_turn(world.ann)
    assert (await world.ann.loaded()).record.turns == 1


async def test_a_deleted_board_costs_no_time(world):
    await begin(world, "live")
    await world.env.advance_time(40)
    world.env.backend.delete_message(world.channel.id, (await world.ann.board()).id)
    await world.env.advance_time(180)
    assert not await result(world)
    assert seconds_shown(world, await world.ann.board()) > 150


async def test_five_minutes_of_503_lose_no_game_and_the_board_then_shows_the_deadline(world):
    await begin(world, "live")
    await world.outage(5 * MINUTE)
    await world.env.advance_time(2 * MINUTE)
    assert not await result(world)
    left = seconds_shown(world, await world.ann.board())
    assert left > 60
    await world.env.advance_time(left + 6)
    assert "Ann ran out of time" in (await world.ann.board()).content


async def test_a_last_board_that_could_not_be_drawn_is_drawn_later(world):
    await begin(world, "relaxed")
    world.env.inject_error("*", "/channels/*", status=503, times=None)
    await world.resign(world.ann.dm, game="1")
    await world.outage(5 * MINUTE)
    await world.env.advance_time(5 * MINUTE)
    assert "Rematch" in labels(await world.ann.board())


async def test_a_warning_that_met_an_outage_is_sent_later_with_its_whole_day(world):
    await begin(world, "relaxed")
    await world.env.advance_time(2 * DAY - 30)
    await world.outage(2 * MINUTE)
    await world.env.advance_time(3 * MINUTE)
    [warning] = [each for each in world.channel.history() if "waiting for" in each.content]
    assert seconds_shown(world, warning) >= DAY - 3 * MINUTE
    await world.env.advance_time(seconds_shown(world, warning) - 1)
    assert "three days" in private(await world.bob.slash("claim"))


async def test_no_claim_is_offered_while_a_press_may_be_on_its_way(world, monkeypatch):
    async def is_silent(*_):
        return False

    await begin(world, "relaxed")
    with monkeypatch.context() as patch:
        patch.setattr("bot.ui.gateway.GatewayWatch.has_heard_since", is_silent)
        await world.env.advance_time(3 * DAY + 5 * MINUTE)
        assert "Claim the win" not in labels(await world.bob.board())
    await world.env.advance_time(2 * MINUTE)
    assert "Claim the win" in labels(await world.bob.board())


async def test_after_hours_down_a_player_with_two_minutes_left_is_called_back(world):
    await begin(world, "daily")
    await world.env.advance_time(DAY - 2 * MINUTE)
    async with world.bot_stopped():
        await world.env.advance_time(8 * HOUR)
        world.strict.pings.clear()
    await world.env.advance_time(5 * MINUTE)
    assert not await result(world)
    assert [user for user, _ in world.strict.pings] == [world.ann.id]
    for message in (await world.ann.board(), world.channel.last_message):
        assert seconds_shown(world, message) == pytest.approx(6 * HOUR - 5 * MINUTE, abs=10)


async def test_an_offer_that_is_withdrawn_in_the_last_seconds_does_not_drop_a_done(world):
    await begin(world, "live", points=5)
    await world.ann.press("13/9")
    seen = await world.ann.board()
    await world.resign(world.bob, "Single (1)")
    assert "Done" in labels(await world.ann.board())
    await world.bob.press("Withdraw offer")
    await world.ann.forge(await world.ann.board(), id_of(seen, "Done"))
    assert (await world.ann.loaded()).match.on_turn == 1


@pytest.mark.parametrize("ahead", [-60, 60])
async def test_a_wrong_clock_on_the_host_neither_takes_time_nor_gives_it(host_clock, world, ahead):
    host_clock.ahead = ahead
    await begin(world, "live")
    assert seconds_shown(world, await world.ann.board()) == 210
    for label in ("8/5", "Undo") * 2:
        await world.env.advance_time(50)
        await world.ann.press(label)
    assert seconds_shown(world, await world.ann.board()) == 10
    await world.env.advance_time(9)
    assert not await result(world)
    await world.env.advance_time(7)
    assert (await result(world)).winner == 1


async def test_a_host_clock_that_jumps_ahead_loses_no_game(host_clock, world):
    await begin(world, "live")
    host_clock.ahead = 600
    await world.env.advance_time(100)
    await world.ann.press("13/9")
    assert seconds_shown(world, await world.ann.board()) >= 110
    await world.env.advance_time(60)
    assert not await result(world)


@pytest.mark.parametrize("ending", ["idle", "time", "resigned elsewhere"])
async def test_no_token_outlives_its_game(world, ending):
    ann, bob = world.friends_dm(world.ann, world.bob)
    await world.duel(ann, bob, clock="live" if ending == "time" else "relaxed")
    assert await world.sql("SELECT 1 FROM matches WHERE token IS NOT NULL")
    if ending == "resigned elsewhere":
        await world.env.advance_time(HOUR)
        await world.resign(world.ann.dm, game="1")
    else:
        await world.env.advance_time(5 * MINUTE if ending == "time" else 31 * DAY)
    assert await result(world)
    assert await world.sql("SELECT token FROM matches") == [(None,)]


async def test_leaving_the_server_does_not_strand_a_game_whose_channel_is_gone(world):
    await world.duel()
    spare = world.guild.create_text_channel("spare")
    bob = world.bob.at(spare)
    world.guild.remove_member(world.ann.actor)
    assert "still works" in private(await bob.slash("board", game="1"))
    world.env.backend.delete_channel(world.channel.id)
    await world.env.advance_time(HOUR)
    await bob.slash("board", game="1")
    await world.env.advance_time(3 * DAY + HOUR)
    await bob.slash("claim")
    assert await world.sql("SELECT winner FROM matches") == [(1,)]


async def test_a_hidden_game_is_not_brought_into_view_when_the_opponent_has_left(world):
    hidden = world.hidden_channel(world.ann, world.bob)
    await world.duel(world.ann.at(hidden), world.bob.at(hidden))
    world.guild.remove_member(world.ann.actor)
    world.env.backend.delete_channel(hidden.id)
    await world.env.advance_time(HOUR)
    assert "can't be moved" in private(await world.bob.slash("board", game="1"))
