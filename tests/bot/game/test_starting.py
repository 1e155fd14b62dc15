import discord
import pytest

from bot.service import limits
from bot.service.game import next_deadline
from tests.harness.world import answer, id_of, labels, private


async def test_a_challenge_pings_the_opponent_and_only_they_may_accept(world):
    posted = answer(await world.ann.slash("challenge", opponent=world.bob))
    assert labels(posted) == ["Accept", "Decline", "Cancel"]
    assert "**rated**" in posted.content
    assert [user for user, _ in world.strict.pings] == [world.bob.id]
    assert "someone else" in private(await world.cat.press("Accept", posted))
    assert "your own" in private(await world.ann.press("Accept", posted))
    assert "Only the players" in private(await world.cat.press("Cancel", posted))
    assert "declined" in answer(await world.bob.press("Decline", posted)).content


async def test_anyone_may_accept_an_open_challenge_but_only_one_does(world):
    posted = answer(await world.ann.slash("challenge"))
    taps = [each.tap(posted, id_of(posted, "Accept")) for each in (world.bob, world.cat, world.bob)]
    await world.env.settle()
    assert await world.sql("SELECT count(*) FROM matches") == [(1,)]
    assert all("no longer open" in private(tap) for tap in taps[1:])


async def test_a_challenge_can_be_cancelled_and_expires_across_a_restart(world):
    posted = answer(await world.ann.slash("challenge"))
    assert "cancelled" in answer(await world.ann.press("Cancel", posted)).content
    result = await world.ann.slash("challenge")
    await world.restart()
    await world.env.advance_time(next_deadline.CHALLENGE_LASTS + 1)
    assert "expired" in answer(result).content
    assert not answer(result).components


async def test_challenges_that_cannot_work_get_a_helpful_answer(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    robot = world.guild.add_member(world.env.create_user("robot", bot=True))
    assert "/hotseat" in private(await ann.slash("challenge", opponent=ann))
    assert "/play" in private(await ann.slash("challenge", opponent=robot))
    assert "can't be rated" in private(await ann.slash("challenge", private=True, rated=True))
    await world.duel()
    assert "Bob already has a game" in private(await cat.slash("challenge", opponent=bob))
    assert "You already have a game" in private(await ann.slash("play"))
    hidden = {cat.actor: discord.PermissionOverwrite(view_channel=False)}
    there = ann.at(world.guild.create_text_channel("secret", overwrites=hidden))
    assert "can't see this channel" in private(await there.slash("challenge", opponent=cat))


async def test_a_private_game_is_played_unrated_in_a_thread_for_two(world, random):
    await world.duel(private=True)
    [thread] = world.channel.threads
    members = world.env.backend.get_channel(thread.id).thread_members
    assert set(members) == {world.ann.id, world.bob.id, world.env.backend.bot_user.id}
    ann, bob = world.ann.at(thread), world.bob.at(thread)
    await world.play_by_buttons([ann, bob], random, until=lambda loaded: loaded.record.turns > 2)
    assert "ordinary text channel" in private(await ann.slash("challenge", private=True))
    await world.resign(bob)
    assert not await world.sql("SELECT * FROM ratings")
    assert "vs Bob" not in private(await world.cat.slash("history", player=ann))
    assert "**unrated**" in answer(await ann.press("Rematch")).content


async def test_a_private_challenge_is_refused_up_front_without_the_permission(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(create_private_threads=False)}
    ann = world.ann.at(world.guild.create_text_channel("plain", overwrites=denied))
    assert "Create Private Threads" in private(await ann.slash("challenge", private=True))


async def test_pairs_share_a_channel_and_a_player_has_a_game_in_each(world):
    await world.duel()
    await world.duel(world.cat, world.join("Dan"))
    await world.ann.dm.slash("hotseat")
    ids = {await person.game_id() for person in (world.ann, world.cat, world.ann.dm)}
    assert len(ids) == 3


async def test_rematch_is_a_new_challenge_between_accounts_and_a_new_game_otherwise(world):
    await world.quick_win(world.ann, world.bob)
    board = await world.bob.board()
    assert "not your game" in private(await world.cat.press("Rematch", board))
    offer = answer(await world.bob.press("Rematch", board))
    assert "already open" in private(await world.bob.press("Rematch", board))
    assert "already challenged you" in private(await world.ann.press("Rematch", board))
    await world.ann.press("Accept", offer)
    assert not (await world.ann.loaded()).match.result

    await world.cat.slash("play", level="easy")
    await world.resign(world.cat)
    await world.cat.press("Rematch")
    loaded = await world.cat.loaded()
    assert (loaded.record.level, loaded.match.result) == ("easy", None)


@pytest.mark.parametrize(
    "name", ["@everyone", "<@1> **x** `y`", "[a](https://b.c/d)", "'); DROP--"]
)
async def test_names_stay_text(world, name):
    rogue = world.join("rogue", nick=name)
    await world.quick_win(rogue, world.bob)
    shown = [message.content for message in world.channel.history()]
    shown += [private(await rogue.slash(command)) for command in ("history", "leaderboard")]
    assert not any(
        part in text for text in shown for part in ("@everyone", "<@1>", "**x**", "://b")
    )
    assert answer(await rogue.slash("export")).attachments[0].filename == "bearoff-1.mat"
    assert (await rogue.loaded()).record.players[0].name == name


async def test_limits_on_challenges_games_and_heavy_commands(world, monkeypatch):
    monkeypatch.setattr(limits, "LIVE_GAMES", 2)
    places = [world.ann.at(world.guild.create_text_channel(f"c{n}")) for n in range(6)]
    answers = [answer(await ann.slash("challenge")).content for ann in places]
    assert ["the limit" in text for text in answers] == [False] * 5 + [True]
    answers = [answer(await ann.slash("hotseat")).content for ann in places[:3]]
    assert ["the limit" in text for text in answers] == [False, False, True]
    answers = [private(await world.ann.slash("stats")) for _ in range(limits.HEAVY_A_MINUTE + 1)]
    assert ["the limit" in text for text in answers[-2:]] == [False, True]
    assert "the limit" not in private(await world.bob.slash("stats"))
    await world.env.advance_time(61)
    assert "the limit" not in private(await world.ann.slash("stats"))


async def test_with_no_engine_people_can_play_and_play_says_what_to_install(
    world, monkeypatch, caplog
):
    monkeypatch.setenv("BEAROFF_ENGINE", "gnubg")
    monkeypatch.setattr("engine.ai.evaluator.find_gnubg", lambda: None)
    await world.restart()
    assert "apt install gnubg" in caplog.text
    assert "apt install gnubg" in private(await world.cat.slash("play"))
    await world.duel()
    assert "to play" in (await world.ann.board()).content


async def test_commands_are_synced_only_when_they_change(world):
    def syncs():
        return sum(r.method == "PUT" and "commands" in r.path for r in world.env.http_requests)

    await world.restart()
    assert syncs() == 1
    await world.sql("UPDATE meta SET value = 'older' WHERE name = 'commands'")
    await world.restart()
    assert syncs() == 2
    assert world.env.bot.intents == discord.Intents(guilds=True)


async def test_a_double_tap_on_rematch_posts_one_challenge_and_a_later_one_replaces_it(world):
    await world.quick_win(world.ann, world.bob)
    board = await world.ann.board()

    def offers():
        return [each.id for each in world.channel.history() if "Accept" in labels(each)]

    for _ in range(2):
        world.ann.tap(board, id_of(board, "Rematch"))
    await world.env.settle()
    [first] = offers()
    await world.env.advance_time(61)
    await world.ann.press("Rematch", board)
    [second] = offers()
    assert second != first
