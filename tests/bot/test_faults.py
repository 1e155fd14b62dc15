"""What Discord and the disk can do to a game. tests/process has the faults that need real HTTP."""

import asyncio
import os
import signal
import sqlite3
from contextlib import closing

import discord
import pytest

from bot.durations import DAY
from bot.play.timekeeper import Timekeeper
from tests.harness.world import answer, labels, moves, private


@pytest.fixture
async def ann(world):
    world.dice.append((3, 1))
    await world.duel()
    return world.ann


async def test_a_deleted_board_comes_back_by_command_or_with_the_ping(world, ann):
    backend = world.env.backend
    backend.delete_message(world.channel.id, (await ann.board()).id)
    await world.env.advance_time(121)
    backend.delete_message(world.channel.id, (await ann.board()).id)
    assert "8/5" in labels(answer(await ann.slash("board")))


async def test_a_game_whose_channel_is_deleted_can_be_carried_on_or_ended(world, ann):
    other = world.guild.create_text_channel("other")
    assert "still works" in private(await ann.at(other).slash("board", game="1"))
    assert "From Ann's side" in private(await world.cat.at(other).slash("board", game="1"))
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()
    assert "/board game:1" in world.bob.dm.channel.last_message.content
    hidden = {world.bob.actor: discord.PermissionOverwrite(view_channel=False)}
    hideout = world.guild.create_text_channel("hideout", overwrites=hidden)
    assert "can't see" in private(await ann.at(hideout).slash("board", game="1"))
    assert await ann.at(other).suggestions("board", "game") == ["1"]
    await ann.at(other).slash("board", game="1")
    assert world.strict.pings[-1][0] == world.bob.id
    await ann.at(other).press("8/5")
    await world.resign(ann.dm, game="1")
    assert "resigned" in (await ann.at(other).board()).content


async def test_an_archived_thread_is_reopened_and_a_locked_or_deleted_one_is_left(world):
    world.dice.append((3, 1))
    await world.duel(private=True)
    [thread] = world.channel.threads
    ann, backend = world.ann.at(thread), world.env.backend
    state = backend.get_channel(thread.id).thread_metadata
    state.archived = True
    await ann.press("8/5")
    assert "`8/5`" in (await ann.board()).content
    assert not state.archived
    state.locked = True
    assert "goes on in" in private(await world.ann.slash("board", game="1"))
    assert "`8/5`" in (await ann.at(world.channel.threads[-1]).board()).content
    assert "can't find" in private(await world.cat.slash("dice", game="1"))

    await world.duel(world.cat, world.join("Dan"), private=True)
    backend.delete_channel(world.channel.threads[-1].id)
    await world.env.settle()
    assert "/board game:2" in world.cat.dm.channel.last_message.content


@pytest.mark.slow
async def test_with_no_permissions_play_goes_on_by_tokens_and_refusals_are_not_repeated(world, ann):
    world.deny_bot(view_channel=True, send_messages=True)
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    await ann.press("13/9")
    await ann.press("Done")
    assert "**Bob** to play" in (await ann.board()).content
    before = len(world.env.http_requests)
    await world.env.advance_time(20 * DAY)
    assert len(world.env.http_requests) - before <= 8
    assert "The clock is stopped" in private(await ann.slash("claim"))  # Bob was never warned
    assert "may claim the win" in answer(await ann.slash("board")).content
    await world.env.advance_time(DAY + 1)
    await ann.slash("claim")
    assert "**Ann** **wins!**" in (await ann.board()).content


async def test_a_warning_that_cannot_be_posted_goes_by_dm(world, ann):
    world.deny_bot(send_messages=True)
    await world.env.advance_time(2 * DAY + 1)
    assert "may claim the win" in ann.dm.channel.last_message.content


async def test_a_player_who_leaves_the_server_can_be_waited_out(world, ann):
    world.guild.remove_member(ann.actor)
    await world.env.advance_time(3 * DAY + 1)
    await world.bob.slash("claim")
    assert (await world.bob.loaded()).record.winner == 1


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (500, 0), (401, 50027)])
async def test_when_the_token_fails_the_board_is_drawn_through_the_channel(
    world, ann, status, code
):
    world.env.inject_error("POST", "/interactions/*", status=status, code=code)
    result = await ann.press("8/5")
    assert "`8/5`" in (await ann.board()).content
    result._interaction.responded = True  # Discord itself gave up on this one


async def test_when_nothing_can_be_shown_the_move_is_kept_and_the_player_is_told(world, ann):
    world.env.inject_error("POST", "/interactions/*", status=500)
    world.env.inject_error("PATCH", "/channels/*", status=403, code=50001)
    assert "saved" in private(await ann.press("8/5"))
    assert "`8/5`" in answer(await ann.slash("board")).content


async def test_a_locked_database_gets_a_clear_answer_and_damages_nothing(world, ann, tmp_path):
    with closing(sqlite3.connect(tmp_path / "bearoff.db")) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "locked by another program" in private(await ann.press("8/5"))
    await ann.press("8/5")
    assert len((await ann.loaded()).match.game.moves) == 1


@pytest.mark.slow
async def test_a_full_disk_gets_a_clear_answer_and_damages_nothing(world, ann):
    await world.sql("PRAGMA max_page_count = 1")
    for presses in range(400):
        result = await ann.press("Undo" if presses % 2 else "8/5")
        if answer(result).flags.ephemeral:
            break
    assert "the disk is full" in private(result)
    await world.sql("PRAGMA max_page_count = 100000")
    assert (await ann.loaded()).match.version == 1 + presses
    assert await world.sql("PRAGMA integrity_check") == [("ok",)]
    await ann.press("Undo" if presses % 2 else "8/5")
    assert (await ann.loaded()).match.version == 2 + presses


async def test_a_failing_engine_says_so_and_the_move_is_made_when_it_recovers(world, monkeypatch):
    world.dice.append((3, 1))
    await world.ann.slash("play")
    await world.ann.press("13/9")
    with monkeypatch.context() as broken:
        await world.services.opponent.run(lambda worker: os.kill(worker.pid, signal.SIGKILL))
        broken.setattr("sys.executable", "/bin/false")
        broken.setattr("engine.ai.evaluator.find_gnubg", lambda: "/bin/false")
        assert "keeps failing" in private(await world.ann.press("Done"))
        assert "is thinking" in (await world.ann.board()).content
    await world.env.advance_time(61)
    assert "Computer rolled" in (await world.ann.board()).content


async def test_a_game_stays_in_a_channel_that_only_the_bot_cannot_view(world, ann):
    world.deny_bot(view_channel=True)
    other = world.guild.create_text_channel("other")
    assert "still works" in private(await ann.at(other).slash("board", game="1"))


async def test_the_old_board_of_a_moved_game_points_to_the_new_one(world):
    await world.cat.slash("hotseat")
    old, moved = await world.cat.board(), world.cat.dm
    world.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013)
    await moved.slash("board", game="1")
    assert "has moved" in private(await world.cat.press(moves(old)[0], old))
    assert "Undo" in labels(await moved.board())


async def test_one_stalled_edit_holds_up_no_other_game_and_ends_in_a_new_board(
    world, ann, monkeypatch
):
    await world.duel(world.cat, world.join("Dan"))
    stuck, edit = await ann.board(), discord.PartialMessage.edit

    async def rate_limited(message, **fields):
        if message.id == stuck.id:
            await asyncio.sleep(100)
        return await edit(message, **fields)

    monkeypatch.setattr(discord.PartialMessage, "edit", rate_limited)
    world.strict.pings.clear()
    await world.env.advance_time(122)
    assert len(world.strict.pings) == 1
    await world.env.advance_time(10)
    assert len(world.strict.pings) == 2
    assert (await ann.board()).id != stuck.id
    await world.env.advance_time(110)


async def test_a_deadline_that_passes_during_the_duty_before_it_is_not_put_off(
    world, ann, monkeypatch
):
    attend = Timekeeper.attend

    async def lingering(timekeeper, match_id):
        await attend(timekeeper, match_id)
        await asyncio.sleep(2)

    monkeypatch.setattr(Timekeeper, "attend", lingering)
    world.env.backend.delete_message(world.channel.id, (await ann.board()).id)
    world.strict.pings.clear()
    await world.env.advance_time(130)  # the board is posted again, and then the ping is due
    assert len(world.strict.pings) == 1


async def test_no_reminder_goes_out_while_it_cannot_be_recorded(world, ann):
    world.strict.pings.clear()
    await world.sql("PRAGMA query_only = ON")
    await world.env.advance_time(600)
    await world.sql("PRAGMA query_only = OFF")
    assert not world.strict.pings
    await world.env.advance_time(600)
    assert len(world.strict.pings) == 1
