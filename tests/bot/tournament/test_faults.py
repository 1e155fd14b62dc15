"""A tournament goes on when its threads, messages, channel or permissions are lost."""

import pytest

from bot.durations import DAY, HOUR, MINUTE
from bot.ui import buttons
from tests.harness.tournaments import Event, announcements
from tests.harness.world import answer, chat, labels, private

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("playing", [False, True])
async def test_a_deleted_thread_is_replaced_and_its_match_goes_on(world, playing):
    cup = await Event.started(world, clock="daily")
    old = await cup.come(world.bob)
    if playing:
        await cup.come(world.cat)
    world.env.backend.delete_channel(old.channel.id)
    await world.env.settle()
    bob, _ = await cup.call_of(world.bob)
    assert bob.channel.id != old.channel.id
    if not playing:
        await cup.come(world.cat)  # Bob has come already
    assert "to play" in (await bob.board()).content
    await world.resign(bob)
    assert "**Cat** beat Bob" in cup.message.content


async def test_a_thread_that_went_while_the_bot_was_away_is_noticed(world):
    cup = await Event.started(world)
    old, _ = await cup.begin(world.bob, world.cat)
    del world.env.backend.channels[old.channel.id]
    await world.env.advance_time(3 * MINUTE)
    bob, _ = await cup.call_of(world.bob)
    assert "to play" in (await bob.board()).content


async def test_another_game_in_the_thread_does_not_put_the_match_off(world):
    cup = await Event.started(world)
    bob = await cup.come(world.bob)
    await bob.slash("hotseat")
    cat = await cup.come(world.cat)
    assert "Bob vs Cat · playing" in cup.message.content
    await world.resign(cat)
    assert "**Bob** beat Cat" in cup.message.content


async def test_a_call_and_an_announcement_that_fail_are_tried_again(world):
    cup = await Event.open(world)
    world.env.inject_error("POST", "/channels/*/messages", status=500, times=3)
    await cup.organiser.slash("tournament start")
    await world.env.advance_time(2 * MINUTE)
    await cup.beat(world.bob, world.cat)
    world.deny_bot(send_messages=True)
    await cup.organiser.slash("tournament award", winner=world.ann)
    world.allow_bot(world.channel, send_messages=True)
    await world.env.advance_time(2 * MINUTE)
    assert len(announcements(world)) == 1


async def test_a_match_whose_board_cannot_be_posted_keeps_a_deadline(world):
    cup = await Event.started(world)
    there = await cup.come(world.bob)
    world.strict.places.forced_private.add(world.cat.id)
    await cup.come(world.cat)
    assert await world.sql("SELECT 1 FROM matches") == []
    assert labels((await cup.call_of(world.bob))[1]) == ["I'm here"]
    await cup.come(world.bob)
    assert "to play" in (await there.board()).content


async def test_a_new_thread_keeps_an_extension(world):
    cup = await Event.started(world)
    old, _ = await cup.begin(world.bob, world.cat)
    await cup.organiser.slash("tournament extend", by="14 days")
    world.env.backend.delete_channel(old.channel.id)
    await world.env.advance_time(10 * DAY)
    assert "Bob vs Cat · playing" in cup.message.content


async def test_a_deleted_message_is_posted_again(world):
    cup = await Event.started(world)
    world.env.backend.delete_message(world.channel.id, cup.message.id)
    await cup.organiser.slash("tournament award", winner=world.bob)
    assert sum("My match" in labels(each) for each in world.channel.history()) == 1


async def test_with_no_threads_matches_are_played_in_the_channel(world):
    cup = await Event.open(world)
    world.deny_bot(create_public_threads=True)
    await cup.organiser.slash("tournament start")
    await cup.beat(world.bob, world.cat)
    assert "**Bob** beat Cat" in cup.message.content


async def test_with_no_permissions_at_all_it_goes_on_by_dm_and_by_presses(world):
    cup = await Event.open(world)
    world.deny_bot(view_channel=True)
    await cup.organiser.slash("tournament start")
    assert "can't reach you in its channel" in world.bob.dm.channel.last_message.content
    for person in (world.bob, world.cat):
        page = answer(await person.slash("tournament show"))
        await person.press("I'm here", answer(await person.press("My match", page)))
    await world.resign(world.cat)
    assert "Ann vs Bob" in private(await world.ann.slash("tournament show"))
    world.allow_bot(world.channel, view_channel=True)
    await world.env.advance_time(HOUR)
    assert "**Bob** beat Cat" in cup.message.content


async def test_an_organiser_gives_a_tournament_whose_channel_is_gone_another(world):
    cup = await Event.started(world)
    spare = world.guild.create_text_channel("spare")
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()
    await cup.organiser.at(spare).slash("tournament show")
    assert any("Bob vs Cat" in each.content for each in spare.history() if not each.flags.ephemeral)
    await cup.begin(world.bob, world.cat)


async def test_no_other_player_moves_a_tournament_whose_channel_is_gone(world):
    cup = await Event.started(world)
    spare = world.guild.create_text_channel("spare")
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()
    page = answer(await world.bob.at(spare).slash("tournament show"))
    assert "My match" in labels(page)
    await world.bob.at(spare).forge(page, buttons.MoveTournament(1).custom_id)
    assert (await cup.state()).channel_id == world.channel.id


async def test_nobody_loses_while_no_call_can_reach_them(world):
    cup = await Event.open(world)
    world.deny_bot(send_messages=True, send_messages_in_threads=True)
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    await cup.organiser.slash("tournament start")
    await world.env.advance_time(5 * DAY)
    assert (await cup.state()).open_pairing_of(world.cat.id)


@pytest.mark.parametrize("trouble", ["call deleted", "shut out", "503"])
async def test_nobody_loses_who_could_not_have_come(world, trouble):
    cup = await Event.started(world, clock="live")
    there = await cup.come(world.bob)
    _, call = await cup.call_of(world.cat)
    await world.env.advance_time(14 * MINUTE)
    if trouble == "call deleted":
        world.env.backend.delete_message(there.channel.id, call.id)
    elif trouble == "shut out":
        world.shut_out(world.cat)
    else:
        await world.outage(2 * MINUTE)
    await world.env.advance_time(2 * MINUTE)
    assert (await cup.state()).open_pairing_of(world.cat.id).present == [2]


async def test_im_here_counts_though_it_is_delivered_two_seconds_late(world):
    cup = await Event.started(world, clock="live")
    await cup.come(world.bob)
    await world.env.advance_time(15 * MINUTE + 2)
    await cup.come(world.cat)
    assert "Bob vs Cat · playing" in cup.message.content


async def test_deleting_its_thread_again_and_again_gains_nothing(world):
    cup = await Event.started(world)
    deadline = (await cup.state()).open_pairing_of(world.bob.id).deadline
    world.strict.pings.clear()
    deleted = 0
    while world.channel.threads and deleted < 30:
        await world.env.advance_time(HOUR)
        world.env.backend.delete_channel(world.channel.threads[0].id)
        await world.env.settle()
        deleted += 1
    pairing = (await cup.state()).open_pairing_of(world.bob.id)
    assert (deleted, len(world.strict.pings)) == (3, 6)
    assert (pairing.channel_id, pairing.deadline) == (world.channel.id, deadline)


async def test_while_discord_holds_threads_up_matches_are_called_in_the_channel(
    world, slow_threads
):
    cup = await Event.started(world, players=4)
    await world.env.advance_time(6)
    assert {each.channel_id for each in (await cup.state()).open_pairings} == {world.channel.id}
    await cup.beat(world.bob, world.cat)
    assert "**Bob** beat Cat" in cup.message.content
    await world.env.advance_time(205)
    [late] = world.env.backend.channels.keys() - {world.channel.id}
    assert world.env.backend.get_channel(late).thread_metadata.archived


async def lose_channel(world, channel=None):
    """Returns another one."""
    spare = world.guild.create_text_channel("spare")
    world.env.backend.delete_channel((channel or world.channel).id)
    await world.env.advance_time(HOUR)
    return spare


async def come_by_command(person):
    page = answer(await person.slash("tournament show"))
    return await person.press("I'm here", answer(await person.press("My match", page)))


@pytest.mark.parametrize("make", [Event.open, Event.started])
async def test_an_organiser_is_told_once_that_the_channel_is_gone(world, make):
    cup = await make(world)
    await lose_channel(world)
    await world.env.advance_time(DAY)
    [told] = chat(cup.organiser.dm)
    assert "was deleted. Use `/tournament show` in another" in told.content


async def test_a_call_by_dm_does_not_link_to_a_deleted_channel(world):
    await Event.started(world)
    await lose_channel(world)
    [called] = chat(world.bob.dm)
    assert "/tournament show" in called.content
    assert str(world.channel.id) not in called.content


async def test_two_who_come_after_the_channel_is_gone_play_where_they_are(world):
    await Event.started(world)
    spare = await lose_channel(world)
    for person in (world.bob, world.cat):
        await come_by_command(person.at(spare))
    assert "to play" in (await world.bob.at(spare).board()).content


async def hidden_cup(world):
    organiser, players = world.join("Org"), [world.ann, world.bob, world.cat]
    hidden = world.hidden_channel(organiser, *players)
    posted = answer(await organiser.at(hidden).slash("tournament create", name="Secret"))
    for person in players:
        await person.at(hidden).press("Join", posted)
    return organiser, hidden


async def test_a_hidden_match_is_not_played_in_public_when_its_own_place_fails(world):
    organiser, hidden = await hidden_cup(world)
    world.deny_bot(hidden, view_channel=True)
    await organiser.at(hidden).slash("tournament start")
    await come_by_command(world.bob)
    assert "won't show it outside" in private(await come_by_command(world.cat))
    assert chat(world.ann) == []


async def test_players_of_a_hidden_tournament_are_not_sent_to_its_deleted_channel(world):
    organiser, hidden = await hidden_cup(world)
    await organiser.at(hidden).slash("tournament start")
    await lose_channel(world, hidden)
    await come_by_command(world.bob)
    assert "Ask its organiser to move it" in private(await come_by_command(world.cat))


async def test_moving_one_edition_moves_the_next_with_it(world):
    cup = await Event.open(
        world, 4, format="round robin", window="2 days", starts="in 1 day", repeat="weekly"
    )
    await world.env.advance_time(DAY + MINUTE)
    for _ in range(2):
        for pairing in (await cup.state()).open_pairings:
            winner = cup.players[pairing.fixture.players[0] - 1]
            await cup.organiser.slash("tournament award", winner=winner)
        await world.env.advance_time(2 * DAY)
    spare = await lose_channel(world)
    await cup.organiser.at(spare).slash("tournament show")
    assert await world.sql("SELECT stage, channel_id FROM tournaments") == [
        ("running", spare.id),
        ("signing up", spare.id),
    ]
    assert any("Join" in labels(each) for each in spare.history())


async def test_an_organiser_is_told_once_of_a_match_that_a_shut_out_player_holds_up(world):
    cup = await Event.started(world, clock="daily")
    bob, _ = await cup.begin(world.bob, world.cat)
    world.shut_out([world.bob, world.cat][(await bob.loaded()).match.on_turn])
    await world.env.advance_time(3 * DAY)
    told = [text for user, text in world.strict.pings if user == cup.organiser.id]
    assert ["Bob vs Cat has stopped" in text for text in told] == [True]


@pytest.mark.parametrize(("players", "clock"), [(4, "live"), (2, "daily")])
async def test_a_start_that_an_outage_spoils_is_put_off_to_the_same_hour(world, players, clock):
    cup = await Event.open(world, players, clock=clock, starts="in 1 day")
    planned = (await cup.state()).starts_at
    async with world.bot_stopped():
        await world.env.advance_time(DAY + 9 * HOUR)
    await world.env.advance_time(MINUTE)
    assert (await cup.state()).starts_at == planned + DAY
    assert f"<t:{planned + DAY}:F>" in cup.message.content
    told = [user for user, text in world.strict.pings if "it now starts" in text]
    assert told == [each.id for each in cup.players]


@pytest.mark.parametrize(("clock", "late"), [("live", 5 * MINUTE), ("daily", 9 * HOUR)])
async def test_a_late_start_that_players_can_still_meet_goes_ahead(world, clock, late):
    cup = await Event.open(world, clock=clock, starts="in 1 day")
    async with world.bot_stopped():
        await world.env.advance_time(DAY + late)
    await world.env.advance_time(MINUTE)
    assert (await cup.state()).open_pairings


async def test_im_here_shows_on_the_call_even_where_the_bot_cannot_edit_it(world):
    cup = await Event.started(world)
    world.env.inject_error("PATCH", "/channels/*", status=503, times=None)
    await cup.come(world.bob)
    assert "Bob is here" in (await cup.call_of(world.cat))[1].content
