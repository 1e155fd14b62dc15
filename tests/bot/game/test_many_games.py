"""Threads, the list of games, pings by DM, and watching."""

import discord
import pytest

from bot.durations import DAY
from tests.harness.world import answer, controls, labels, private


async def test_a_thread_game_is_rated_and_open_to_whoever_sees_the_channel(world):
    await world.duel(thread=True)
    [thread] = world.channel.threads
    ann = world.ann.at(thread)
    assert not world.env.bot.get_channel(thread.id).is_private()
    assert "to play" in private(await world.cat.slash("board", game="1"))
    await world.turn_each(1)
    await world.resign(ann)
    assert "Ratings:" in (await ann.board()).content
    assert "vs Bob" in private(await world.cat.slash("history", player=world.ann))


async def test_a_busy_player_is_offered_a_thread_when_challenging_and_when_accepting(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    open_challenge = await cat.slash("challenge")
    await world.duel()
    offer = answer(await ann.slash("challenge", opponent=cat, points=3, clock="daily"))
    posted = answer(await ann.press("Play in a thread", offer))
    assert all(word in posted.content for word in ("thread of its own", "to 3", "Daily clock"))
    await cat.press("Accept", posted)
    await bob.press("Play in a thread", answer(await bob.press("Accept", answer(open_challenge))))
    assert "was accepted" in answer(open_challenge).content
    assert len(world.channel.threads) == 2
    assert await world.sql("SELECT count(*) FROM matches WHERE rated") == [(3,)]


async def test_a_server_without_the_permission_is_told_how_to_grant_it(world):
    world.deny_bot(create_public_threads=True)
    assert "Edit Channel" in private(await world.ann.slash("challenge", thread=True))
    await world.duel()
    refusal = private(await world.ann.slash("challenge"))
    assert "already have a game" in refusal
    assert "Create Public Threads" in refusal


async def test_a_challenge_to_a_named_person_lasts_a_day(world):
    posted = await world.ann.slash("challenge", opponent=world.bob)
    await world.env.advance_time(DAY - 60)
    assert "Accept" in labels(answer(posted))
    await world.env.advance_time(120)
    assert "expired" in answer(posted).content


@pytest.fixture
async def three_games(world):
    """It is Ann's move in games 1 and 3, of which 3 is on a daily clock, and not in game 2."""
    tables = []
    for opening, options in (((3, 1), {}), ((1, 3), {"points": 5}), ((3, 1), {"clock": "daily"})):
        channel = world.guild.create_text_channel(f"table-{len(tables)}")
        world.dice.append(opening)
        await world.duel(world.ann.at(channel), world.bob.at(channel), **options)
        tables.append(world.ann.at(channel))
    return tables


async def test_games_lists_my_moves_first_then_the_rest_and_challenges(world, three_games):
    await world.cat.slash("challenge", opponent=world.ann)
    lines = private(await world.ann.dm.slash("games")).splitlines()
    starts = ["**Your", "[Game 3", "[Game 1", "**Waiting", "[Match 2", "**Open", "[Challenge"]
    assert all(line.startswith(start) for line, start in zip(lines, starts, strict=True))
    assert f"/{(await three_games[2].board()).id}>) vs Bob" in lines[1]
    assert f"time runs out <t:{world.now + DAY}:R>" in lines[1]
    assert "0–0 to 5" in lines[4]
    assert "from Cat" in lines[6]


@pytest.mark.slow
async def test_every_game_up_to_the_limit_is_listed(world):
    rival = world.join("rival", nick="_" * 32)
    for number in range(25):
        channel = world.guild.create_text_channel(f"c{number}")
        await world.duel(world.ann.at(channel), rival.at(channel), points=25, clock="daily")
    page = answer(await world.ann.slash("games"))
    listed = page.content.count("[Match")
    while "Next" in labels(page):
        page = answer(await world.ann.press("Next", page))
        listed += page.content.count("[Match")
    assert listed == 25


async def test_the_next_waiting_game_is_one_press_from_a_turns_end(world, three_games):
    first, _, third = three_games
    world.dice += [(6, 5), (6, 5)]
    assert not (await first.press("13/9")).followups
    [link] = controls(answer(await first.press("Done")))
    assert link.url.endswith(f"/{(await third.board()).id}")
    await third.press("13/9")
    assert not (await third.press("Done")).followups


@pytest.mark.parametrize("dms_are_open", [True, False])
async def test_one_ping_for_each_turn_can_go_by_dm(world, dms_are_open):
    panel = answer(await world.ann.slash("settings"))
    assert "Turn pings: DM" in labels(answer(await world.ann.press("Turn pings: on", panel)))
    if not dms_are_open:
        world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    world.dice += [(3, 1), (6, 5), (4, 2)]
    await world.duel()
    world.strict.pings.clear()
    for person, move in ((world.ann, "13/9"), (world.bob, "24/13")):
        await world.env.advance_time(600)
        if person is world.ann:
            where = world.ann.dm.channel if dms_are_open else world.channel
            assert "your turn" in where.last_message.content
        for label in (move, "Undo", move, "Done"):
            await person.press(label)
            await world.env.advance_time(60 if label == "Done" else 600)
    turn_pings = [user for user, text in world.strict.pings if "press Done" not in text]
    assert turn_pings == [world.ann.id, world.bob.id]


async def test_a_watcher_keeps_one_side_and_needs_to_see_the_channel(world):
    world.dice += [(3, 1), (6, 5)]
    await world.duel()
    assert await world.cat.suggestions("board", "game") == ["1"]
    view = answer(await world.cat.slash("board", game="1"))
    await world.ann.press("13/9")
    await world.ann.press("Done")
    view = answer(await world.cat.press("Refresh", view))
    assert "Ann rolled 3-1: `13/9`" in view.content
    assert "Light, moving from 24 to 1" in view.attachments[0].description
    assert "`12/16`" in private(await world.cat.press("Other side", view))
    hidden = {world.cat.actor: discord.PermissionOverwrite(view_channel=False)}
    den = world.guild.create_text_channel("den", overwrites=hidden)
    await world.duel(world.ann.at(den), world.bob.at(den))
    assert "can't find" in private(await world.cat.slash("board", game="2"))
    assert "can't find" in private(await world.cat.forge(view, "1:watch:2:0"))
    assert await world.cat.suggestions("board", "game") == ["1"]


async def test_a_buried_board_comes_down_with_one_press_on_it_or_on_the_ping(world):
    world.dice.append((3, 1))
    await world.duel()
    await world.cat.actor.send(world.channel, "chat")
    await world.cat.press("⬇️", await world.ann.board())
    assert world.channel.history(viewer=world.ann.actor)[-1].content == "chat"
    await world.bob.press("⬇️")
    await world.ann.press("13/9")
    await world.env.advance_time(121)  # for the reminder to press Done
    await world.ann.press("Bring board down", world.channel.last_message)
    *_, chat, board = world.channel.history(viewer=world.ann.actor)
    assert (chat.content, board.id) == ("chat", (await world.ann.board()).id)
