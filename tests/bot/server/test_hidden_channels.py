"""Channels that the bot cannot view, which Discord shows it as closed to everyone."""

import discord
import pytest

from tests.harness.world import private


@pytest.fixture
async def den(world):
    """A channel for Ann and Bob, to which nobody added the bot."""
    allow, deny = (discord.PermissionOverwrite(view_channel=each) for each in (True, False))
    overwrites = {world.guild.default_role: deny, world.ann.actor: allow, world.bob.actor: allow}
    channel = world.guild.create_text_channel("den", overwrites=overwrites)
    await world.env.settle()
    assert world.env.bot.get_channel(channel.id).name == "hidden"
    return channel


async def test_those_who_can_see_the_channel_can_be_challenged_and_no_others(world, den):
    ann, bob = world.ann.at(den), world.bob.at(den)
    assert "can't see this" in private(await ann.slash("challenge", opponent=world.cat))
    await world.duel(ann, bob)
    assert "to play" in (await ann.board()).content


async def test_a_game_is_carried_neither_out_of_it_nor_into_it(world, den):
    await world.duel(world.ann.at(den), world.bob.at(den))
    assert "still works" in private(await world.ann.slash("board", game="1"))
    doomed = world.guild.create_text_channel("doomed")
    await world.duel(world.ann.at(doomed), world.cat.at(doomed))
    world.env.backend.delete_channel(doomed.id)
    assert "can't see who may view" in private(await world.ann.at(den).slash("board", game="2"))


async def test_a_game_stays_in_its_thread_when_the_bot_loses_the_parent(world):
    await world.duel(private=True)
    world.deny_bot(view_channel=True)
    other = world.guild.create_text_channel("other")
    assert "still works" in private(await world.ann.at(other).slash("board", game="1"))


async def test_its_games_are_listed_inside_it_and_to_their_players_only(world, den):
    ann, bob = world.ann.at(den), world.bob.at(den)
    await world.quick_win(ann, bob)
    assert "vs Bob" in private(await bob.slash("history", player=ann))
    assert "vs Bob" in private(await world.ann.slash("history"))
    assert "vs Bob" not in private(await world.cat.slash("history", player=ann))
    assert "can't find" in private(await world.cat.slash("replay", game="1"))


async def test_a_moderator_elsewhere_is_sent_to_the_channel(world, den):
    await world.duel(world.ann.at(den), world.bob.at(den))
    refusal = private(await world.moderator(manage_messages=True).slash("end", game="1"))
    assert "Use `/end` there" in refusal
