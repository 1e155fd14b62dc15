"""`/server setup` and `/server games`."""

import discord
import pytest

from bot.language import LANGUAGES
from tests.harness.world import answer, private


@pytest.fixture
async def manager(world):
    return world.moderator(manage_guild=True)


@pytest.fixture
async def panel(manager):
    return answer(await manager.slash("server setup"))


async def test_only_managers_change_it(world, panel):
    mine = answer(await world.ann.slash("help"))
    assert "Manage Server" in private(await world.ann.forge(mine, "1:setup:threads:1"))
    assert await world.sql("SELECT 1 FROM servers") == []


async def test_elsewhere_the_bot_points_to_where_games_are_played(world, manager, panel):
    ann, tables = world.ann, world.guild.create_text_channel("tables")
    await world.duel()
    assert f"<#{tables.id}>" in private(await manager.pick(panel, "games", tables))
    for command in ("play", "hotseat", "challenge"):
        assert f"games are played in <#{tables.id}>" in private(await world.cat.slash(command))
    assert not answer(await ann.slash("board")).flags.ephemeral  # a game under way goes on
    assert not answer(await ann.at(tables).slash("hotseat")).flags.ephemeral
    assert not answer(await ann.dm.slash("hotseat")).flags.ephemeral
    await manager.pick(panel, "games")
    assert not answer(await world.cat.slash("hotseat")).flags.ephemeral


async def test_a_deleted_games_channel_does_not_end_all_play(world, manager, panel):
    tables = world.guild.create_text_channel("tables")
    await manager.pick(panel, "games", tables)
    world.env.backend.delete_channel(tables.id)
    assert not answer(await world.ann.slash("hotseat")).flags.ephemeral


async def test_a_bare_challenge_takes_the_servers_defaults_and_options_override_them(
    world, manager, panel
):
    for label in ("Points: 1", "Points: 3", "Clock: relaxed", "Threads: off"):
        panel = answer(await manager.press(label, panel))
    assert "a match to 5, a day a turn, in a thread of its own" in panel.content
    usual = answer(await world.ann.slash("challenge")).content
    assert all(each in usual for each in ("first to 5", "Daily clock", "thread of its own"))
    plain = answer(await world.bob.slash("challenge", points=1, clock="relaxed", thread=False))
    assert "**rated** backgammon.\n-# Three days a turn." in plain.content
    world.deny_bot(create_public_threads=True)
    assert "thread" not in answer(await world.cat.slash("challenge")).content


async def test_an_organisers_role_makes_tournaments_and_runs_any(world, manager, panel):
    await world.ann.slash("tournament create", name="Before")
    role = world.guild.create_role("TD")
    director = world.join("Dee", roles=[role])
    await manager.pick(panel, "role", role)
    assert f"made by <@&{role.id}>" in private(await world.ann.slash("tournament create", name="x"))
    assert "Cancel **Before**?" in private(await director.slash("tournament cancel"))
    assert not answer(await director.slash("tournament create", name="After")).flags.ephemeral
    assert "more than one" in private(await director.slash("tournament cancel"))
    assert "Cancel **After**?" in private(
        await director.slash("tournament cancel", tournament="after")
    )


async def test_it_warns_of_a_channel_where_the_bot_cannot_post(world, manager, panel):
    world.deny_bot(attach_files=True)
    assert "I lack **Attach Files**" in private(await manager.pick(panel, "daily", world.channel))


async def test_server_games_lists_what_the_asker_may_see(world, manager):
    closed = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    closed[world.cat.actor] = discord.PermissionOverwrite(view_channel=True)
    await world.cat.at(world.guild.create_text_channel("den", overwrites=closed)).slash("play")
    await world.duel()
    listed = private(await manager.slash("server games"))
    assert "Ann vs Bob" in listed
    assert "Cat" not in listed


async def test_the_language_button_goes_through_every_language_and_back_to_none(
    world, manager, panel
):
    shown = "not chosen"
    for code, name in LANGUAGES.items():
        panel = answer(await manager.press(f"Language: {shown}", panel))
        assert f"everyone:** {name}" in panel.content
        assert [row[0] for row in await world.sql("SELECT language FROM servers")] == [code]
        shown = name
    panel = answer(await manager.press(f"Language: {shown}", panel))
    assert "English, until you choose" in panel.content
    assert [row[0] for row in await world.sql("SELECT language FROM servers")] == [None]


async def test_a_language_that_is_not_offered_is_not_stored(world, manager, panel):
    assert private(await manager.forge(panel, "1:setup:language:xx"))
    assert await world.sql("SELECT 1 FROM servers") == []


async def test_a_deleted_organisers_role_does_not_end_all_tournaments(world, manager, panel):
    role = world.guild.create_role("TD")
    await manager.pick(panel, "role", role)
    world.env.backend.delete_role(world.guild.id, role.id)
    assert not answer(await world.ann.slash("tournament create", name="Cup")).flags.ephemeral


async def test_a_deleted_channel_is_not_shown_as_the_daily_positions(world, manager, panel):
    daily = world.guild.create_text_channel("daily")
    assert f"<#{daily.id}>" in private(await manager.pick(panel, "daily", daily))
    world.env.backend.delete_channel(daily.id)
    assert f"<#{daily.id}>" not in private(await manager.slash("server setup"))
