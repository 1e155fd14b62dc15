"""A host's first ten minutes: the commands that are offered, the check, and a server that has
the commands and no bot user."""

import discord
import pytest

from bot.ui import installing
from tests.harness import openapi
from tests.harness.world import answer, labels, private

SERVERS, BOT_DM, OTHER_DMS = 0, 1, 2


def synced(world):
    request = [each for each in world.env.http_requests if each.method == "PUT"][-1]
    return {command["name"]: command for command in request.json}


def boards(channel):
    return [message for message in channel.history() if message.attachments]


async def test_no_command_is_offered_where_it_can_only_refuse(world):
    contexts = {name: set(command["contexts"]) for name, command in synced(world).items()}
    assert contexts["challenge"] == {SERVERS, OTHER_DMS}
    assert contexts["play"] == {SERVERS, BOT_DM, OTHER_DMS}
    for name in ("end", "leaderboard", "server"):
        assert contexts[name] == {SERVERS}
        assert synced(world)[name]["integration_types"] == [0]


@pytest.mark.parametrize("switched_on", ["0", "1"])
async def test_commands_name_only_the_install_types_that_are_switched_on(world, switched_on):
    world.strict.places.install_types = {switched_on}
    await world.restart()
    commands = synced(world)
    assert {tuple(each["integration_types"]) for each in commands.values()} == {(int(switched_on),)}
    assert (OTHER_DMS in commands["challenge"]["contexts"]) == (switched_on == "1")


async def test_the_permissions_asked_for_are_enough_for_the_whole_check(world):
    asked = dict.fromkeys(installing.PERMISSION_NAMES, True)
    assert f"permissions={discord.Permissions(**asked).value}" in world.env.bot.invite_link
    world.deny_bot(**dict(~discord.Permissions(**asked)))
    owner = world.moderator(manage_guild=True)
    report = private(await owner.slash("server check"))
    assert report.count("✅") == 6
    assert "❌" not in report
    assert all(each.is_system() for each in world.channel.history(viewer=world.ann.actor))
    assert not owner.dm.channel.history()
    states = [world.env.backend.get_channel(each.id) for each in world.channel.threads]
    assert [state.thread_metadata.archived for state in states] == [True, True]


@pytest.mark.parametrize("permission", installing.PERMISSION_NAMES)
async def test_the_check_names_each_missing_permission_so_each_is_used(world, permission):
    world.deny_bot(**{permission: True})
    report = private(await world.moderator(manage_guild=True).slash("server check"))
    assert "❌" in report
    assert f"**{installing.PERMISSION_NAMES[permission]}**" in report
    assert "Edit Channel" in report


async def test_the_check_passes_on_discords_own_reason_and_explains_closed_dms(world):
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=200000)
    report = private(await world.moderator(manage_guild=True).slash("server check"))
    assert "Privacy Settings" in report
    assert "code 200000" in report


async def test_a_server_without_the_bot_user_is_told_how_to_add_it(world):
    ann, bob, _ = await world.without_bot()
    await world.duel(ann, bob)
    [announcement] = [each for each in world.channel.history() if "sealed" in each.content]
    assert "not a member" in announcement.content
    assert world.env.bot.invite_link in announcement.content


@pytest.mark.slow
async def test_without_the_bot_user_boards_do_not_pile_up(world, random):
    ann, bob, _ = await world.without_bot()
    world.dice += [(3, 1), (6, 5)]
    await world.duel(ann, bob)
    await ann.slash("move", play="8/5")
    await ann.press("6/5")
    await world.restart()
    await ann.slash("done")
    await bob.slash("board")
    assert len(boards(world.channel)) == 1
    await world.play_by_buttons([ann, bob], random)
    assert "Rematch" in labels(boards(world.channel)[0])
    assert not await world.sql("SELECT * FROM ratings")
    assert await world.sql("SELECT token FROM matches") == [(None,)]


async def test_a_game_uses_the_channel_once_the_bot_user_is_added(world):
    ann, bob, _ = await world.without_bot()
    world.dice += [(3, 1), (6, 5)]
    await world.duel(ann, bob)
    world.strict.places.add_bot(world.guild.id)
    await ann.press("13/9")
    await world.env.advance_time(2 * 86400 + 60)
    assert "may claim the win" in world.channel.last_message.content


@pytest.mark.skipif(not openapi.PATH.is_file(), reason="set DISCORD_OPENAPI to Discord's spec")
def test_the_schema_check_can_fail():
    assert not openapi.problems("POST", "/channels/1/messages", {"content": "fine"})
    assert openapi.problems("POST", "/channels/1/messages", {"components": [{"type": 99}]})
    assert openapi.problems("PUT", "/channels/1/messages", None)


async def test_a_race_played_out_on_an_old_board_stays_under_the_cap_on_edits(world):
    await world.ann.slash("play", level="easy")
    world.dice.append((2, 1))
    await world.start_from(world.ann, {8: 5, 7: 5, 6: 5}, {8: 5, 7: 5, 6: 5})
    await world.env.advance_time(2 * 3600)
    await world.ann.press("Play out race")
    await world.env.advance_time(60)
    [board] = boards(world.channel)
    assert "wins!" in board.content
    assert world.strict.capped_edits == 0
    assert answer(await world.ann.press("Moves")).attachments
