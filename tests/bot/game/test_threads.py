"""Threads for one game, with only the permissions that the invite grants."""

import discord
import pytest

from tests.harness.world import answer, private


async def test_a_whole_private_game_needs_no_moderators_right(world, random):
    assert not world.env.bot.get_guild(world.guild.id).me.guild_permissions.manage_threads
    await world.duel(private=True)
    [thread] = world.channel.threads
    members = world.env.backend.get_channel(thread.id).thread_members
    assert {world.ann.id, world.bob.id} <= set(members)
    people = [world.ann.at(thread), world.bob.at(thread)]
    await world.start_from(people[0], {6: 2, 5: 2}, {6: 2, 4: 2})
    assert (await world.play_by_buttons(people, random)).record.winner is not None


async def test_the_harness_refuses_what_discord_would_in_a_thread_that_is_not_invitable(world):
    with world.env.time_context():
        channel = world.env.bot.get_channel(world.channel.id)
        thread = await channel.create_thread(name="closed", invitable=False)
        with pytest.raises(discord.Forbidden):
            await thread.add_user(discord.Object(world.ann.id))


@pytest.mark.parametrize("kind", ["private", "thread"])
async def test_no_game_starts_in_a_thread_that_a_player_cannot_enter(world, kind):
    posted = answer(await world.ann.slash("challenge", opponent=world.bob, **{kind: True}))
    world.env.inject_error("PUT", "/channels/*/thread-members/*", status=403, code=50001)
    assert "there is no game" in private(await world.bob.press("Accept", posted))
    assert await world.sql("SELECT 1 FROM matches") == []
    await world.bob.press("Accept", posted)
    assert await world.sql("SELECT 1 FROM matches")


async def test_no_game_starts_for_a_challenger_who_has_since_been_shut_out(world):
    posted = answer(await world.ann.slash("challenge", private=True, opponent=world.bob))
    world.shut_out(world.ann)
    assert "Ann can't play in this channel" in private(await world.bob.press("Accept", posted))
    assert await world.sql("SELECT 1 FROM matches") == []


async def test_the_server_check_says_what_it_did_not_show(world):
    said = private(await world.moderator(manage_guild=True).slash("server check"))
    assert "These checks passed" in said
    assert "Not tried: adding an ordinary member to a private thread" in said


async def test_accept_says_so_when_discord_holds_the_thread_up(world, slow_threads):
    posted = answer(await world.ann.slash("challenge", opponent=world.bob, thread=True))
    accepted = await world.bob.press("Accept", posted)
    await world.env.advance_time(4)
    assert "making me wait" in private(accepted)
    await world.env.advance_time(205)
    [thread] = world.channel.threads
    assert "to play" in (await world.ann.at(thread).board()).content
