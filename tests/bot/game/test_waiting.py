"""Pings, silence, moderators and leaving."""

import discord
import pytest

from bot.durations import DAY
from bot.service.game.message_changes import Reminded
from bot.store.database import StorageError
from tests.harness.world import answer, labels, private


@pytest.fixture
async def ann(world):
    world.dice.append((3, 1))
    await world.duel()
    world.strict.pings.clear()
    return world.ann


def pinged(world):
    return [user for user, _ in world.strict.pings]


async def test_one_ping_after_two_minutes_survives_a_restart_and_goes_when_they_move(world, ann):
    await world.env.advance_time(100)
    await world.restart()
    assert not pinged(world)
    await world.env.advance_time(21)
    ping, board = world.channel.last_message, await ann.board()
    assert ping.id == board.id
    await world.restart()
    await world.env.advance_time(3600)
    assert pinged(world) == [ann.id]
    await ann.press("8/5")
    assert world.channel.last_message.id == board.id


async def test_a_ping_mends_a_board_that_is_out_of_date(world, ann):
    world.dice.append((2, 1))
    await world.set_up(1, {8: 15}, {8: 15})  # as if a crash had come before its board
    await world.env.advance_time(125)
    assert "to play **2-1**" in (await ann.board()).content


async def test_no_ping_for_a_player_who_has_acted_or_opted_out_or_plays_alone(world, ann):
    await world.cat.slash("play")
    await world.bob.slash("settings", pings=False)
    await ann.press("8/5")
    await world.env.advance_time(600)
    await ann.press("6/5")
    await ann.press("Done")
    await world.env.advance_time(600)
    assert not pinged(world)


async def test_after_a_warning_and_three_days_the_waiting_player_may_claim(world, ann):
    world.dice += [(4, 2), (3, 1)]
    await world.turn_each(1)
    await ann.slash("board")
    await world.env.advance_time(3 * DAY - 60)
    assert "may claim the win" in world.strict.pings[-1][1]
    assert "three days" in private(await world.bob.slash("claim"))
    await world.env.advance_time(120)
    assert pinged(world) == [ann.id, ann.id, world.bob.id]
    assert "your own turn" in private(await ann.press("Claim the win"))
    await world.bob.press("Claim the win")
    assert "**Bob** **wins!**" in (await ann.board()).content
    assert await world.sql("SELECT name FROM ratings WHERE wins") == [("Bob",)]


async def test_finishing_the_turn_takes_the_claim_away(world, ann):
    await world.env.advance_time(4 * DAY)
    await ann.press("13/9")
    await ann.press("Done")
    assert "Claim the win" not in labels(await ann.board())
    assert "three days" in private(await ann.slash("claim"))


async def test_abandoned_games_close_with_no_winner(world, ann):
    await world.cat.slash("play")
    await world.env.advance_time(14 * DAY + 60)
    assert "Nobody wins" in (await world.cat.board()).content
    assert not (await ann.loaded()).match.result
    await world.env.advance_time(17 * DAY)
    assert "Nobody wins" in (await ann.board()).content


async def test_a_moderator_ends_a_game_only_in_their_own_server_and_it_is_not_rated(world, ann):
    manage = discord.Permissions(manage_messages=True)
    moderator = world.join("Mod", roles=[world.guild.create_role("mods", permissions=manage)])
    abroad = world.env.create_guild("abroad")
    stranger = abroad.add_member(
        world.env.create_user("x"), roles=[abroad.create_role("mods", permissions=manage)]
    )
    refused = await stranger.slash(abroad.create_text_channel("c"), "end", game="1")
    assert "can't find" in private(refused)
    await moderator.slash("end", player=ann)
    assert "closed by a moderator" in (await ann.board()).content
    assert not await world.sql("SELECT * FROM ratings")


async def test_forget_erases_a_player_and_leaves_the_opponents_record_whole(world, tmp_path):
    leaver = world.join("Unmistakable")
    await leaver.slash("settings", theme="ocean")
    await world.quick_win(leaver, world.bob)
    await world.duel(leaver, world.bob)
    await world.turn_each(2)
    await leaver.dm.slash("play")
    question = answer(await leaver.slash("forget"))
    assert "2 live games" in question.content
    await leaver.press("Delete my data", question)
    listed = private(await world.bob.slash("history"))
    assert "1 won, 1 lost" in listed
    assert listed.count("Deleted player") == 2
    assert "Deleted player resigned" in (await world.bob.board()).content
    assert "has left" in private(await world.bob.press("Rematch"))
    assert answer(await world.bob.slash("export")).attachments
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("bearoff.db*"))
    assert b"Unmistakable" not in stored
    assert leaver.id.to_bytes(8) not in stored
    assert world.bob.id.to_bytes(8) in stored


async def test_a_forged_forget_button_deletes_nobody(world, ann):
    assert "don't know" in private(await world.bob.forge(await ann.board(), f"1:forget:{ann.id}"))
    assert (await ann.loaded()).record.user_ids == [ann.id, world.bob.id]


async def test_a_ping_that_was_sent_but_not_recorded_is_not_sent_twice(world, ann, monkeypatch):
    def fail(*_):
        raise StorageError("the process was killed")

    with monkeypatch.context() as crashing:
        crashing.setattr(Reminded, "apply", fail)
        await world.env.advance_time(121)
    await world.restart()
    await world.env.advance_time(65)
    assert pinged(world) == [ann.id]
    assert [each.id for each in world.channel.history()][1:] == [(await ann.board()).id]
