"""Following a game on a phone: what the board's message says, and where its buttons are."""

import asyncio

import discord
import pytest

from tests.harness.world import answer, id_of, labels, private


def boards(world):
    return [each for each in world.channel.history() if each.attachments]


def last_row(message):
    return [button.label for button in message.components[-1].children]


async def opened_match(world):
    """Ann has played, and Bob may roll or double."""
    world.dice += [(3, 1), (6, 5), (6, 5)]
    await world.duel(points=7)
    await world.ann.press("13/9")
    await world.ann.press("Done")


@pytest.mark.parametrize("by_command", [False, True])
async def test_each_games_last_board_stays_and_says_why_it_ended(world, by_command):
    ann, bob = world.ann, world.bob
    await opened_match(world)
    await bob.press("Double")
    await (ann.slash("match", action="drop") if by_command else ann.press("Drop"))
    await world.resign(ann, "Backgammon (3)")
    world.dice.clear()
    world.dice += [(2, 1), (3, 1)]
    await world.start_from(ann, {1: 1}, {6: 15})
    await ann.press("Roll")
    first, second, third, live = boards(world)
    assert "Game 1: Bob wins 1 point, as the double was dropped" in first.content
    assert "Game 2: Bob wins 3 points by resignation" in second.content
    assert "Game 3: Ann wins 2 points with a gammon" in third.content
    assert "Light wins" in third.attachments[0].description
    assert labels(third) == ["More"]
    assert "Game 4 · 2–4, first to 7" in live.content
    assert live.id == (await ann.board()).id


async def test_a_double_tap_leaves_the_last_board_of_the_game_that_it_ended(world):
    await opened_match(world)
    await world.bob.press("Double")
    board = await world.ann.board()
    for _ in range(2):
        world.ann.tap(board, id_of(board, "Drop"))
    await world.env.settle()
    ended, live = boards(world)
    assert (labels(ended), live.id) == (["More"], (await world.ann.board()).id)


async def test_a_press_on_a_board_that_is_being_deleted_leaves_a_board(world, monkeypatch):
    await world.duel()
    old, delete = await world.ann.board(), discord.PartialMessage.delete

    async def slowly(message):
        await asyncio.sleep(0.3)
        await delete(message)

    monkeypatch.setattr(discord.PartialMessage, "delete", slowly)
    panel = answer(await world.ann.press("More"))
    world.ann.tap(panel, id_of(panel, "Bring board down"))
    world.bob.tap(old, "1:refresh:1")
    await world.env.advance_time(1)
    assert [each.id for each in boards(world)] == [(await world.ann.board()).id]


async def test_a_take_says_the_new_stake_and_cube_decisions_have_no_undo_or_done(world):
    await opened_match(world)
    assert last_row(await world.bob.board()) == ["⬇️", "More"]
    await world.bob.press("Double")
    assert last_row(await world.ann.board()) == ["⬇️", "More"]
    await world.ann.press("Take")
    assert "now worth **2 points**" in (await world.bob.board()).content


async def test_a_player_stuck_on_the_bar_sees_every_turn_of_the_other(world):
    ann = world.ann
    await world.duel()
    world.dice += [(2, 1), (6, 6), (4, 3), (6, 6), (5, 4)]
    await world.start_from(ann, {13: 13, 6: 2}, {25: 1, 6: 14})
    for play in ("13/10", "13/6"):
        await ann.slash("move", play=play)
        await ann.press("Done")
    content = (await ann.board()).content
    assert "Ann rolled 2-1: `13/10`" in content
    assert "Ann rolled 4-3: `13/6`" in content
    assert content.count("Bob rolled 6-6: no move") == 2


async def test_the_turning_board_is_explained_once_and_experts_get_the_movers_numbers(world):
    world.dice += [(3, 1), (6, 5), (4, 2)]
    await world.duel()
    await world.ann.slash("settings", movers_numbers=True)
    seen = []
    for person, move in ((world.ann, "13/9"), (world.bob, "24/13")):
        await person.press(move)
        await person.press("Done")
        seen.append((await person.board()).content)
    assert ["turns to face" in content for content in seen] == [True, False]
    assert "Ann rolled 3-1: `12/16`" in seen[0]
    assert "Bob rolled 6-5: `24/13`" in seen[1]
    await world.resign(world.ann)
    assert "seed" not in (await world.ann.board()).content
    assert "6-5: `24/13`" in private(await world.ann.press("Moves"))


async def test_one_players_text_board_leaves_the_other_the_picture(world):
    await world.bob.slash("settings", text_board=True)
    await world.duel()
    board = await world.ann.board()
    assert board.attachments
    assert "moving from 24 to 1" in board.content
    await world.ann.slash("settings", text_board=True)
    assert not answer(await world.ann.slash("board")).attachments


@pytest.mark.slow
async def test_every_board_has_more_in_a_last_row_of_at_most_four(world, random):
    def check(_loaded):
        row = last_row(boards(world)[-1])
        assert row[-1] == "More"
        assert len(row) <= 4

    await world.ann.slash("play", level="easy", points=2)
    check(await world.play_by_buttons([world.ann], random, check))
