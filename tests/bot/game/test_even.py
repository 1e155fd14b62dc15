"""The level that plays at the player's strength."""

import re

from bot.durations import DAY
from tests.harness.world import answer, chat, private


async def finish(world, person, *, win):
    """Plays one game against Even from its last roll, and returns the strength that it shows."""
    await person.slash("play", level="even")
    if win:
        await world.start_from(person, {1: 1}, {6: 15})
    else:
        await world.set_up(await person.game_id(), {6: 15}, {1: 6})
        await world.resign(person)
    await world.env.advance_time(40)
    return int(re.search(r"Strength reached: \*\*(\d+)", (await person.board()).content)[1])


async def test_its_strength_moves_between_games_and_shows_on_the_board_and_in_stats(world):
    ann = world.ann.dm
    reached = [await finish(world, ann, win=win) for win in (True, True, False)]
    assert reached[0] < reached[1] > reached[2]
    assert f"**{reached[2]}** of 100, and {reached[1]} at best" in private(await ann.slash("stats"))
    assert "Strength" not in private(await world.bob.slash("stats", player=world.ann))
    await ann.slash("play")
    assert (await ann.loaded()).record.strength == reached[2]
    assert f"strength {reached[2]} of 100 from the first move" in chat(ann)[-2].content
    assert "never sees or touches the dice" in private(await ann.slash("dice"))


async def test_resigning_open_games_does_not_lower_it(world):
    ann, strengths = world.ann.dm, set()
    for _ in range(4):
        await ann.slash("play", level="even")
        strengths.add((await ann.loaded()).record.strength)
        await world.resign(ann)
    assert len(strengths) == 1


async def test_it_starts_from_results_against_the_other_levels(world):
    for _ in range(3):
        await world.ann.slash("play", level="medium")
        await world.resign(world.ann)
    await world.sql("UPDATE matches SET winner = 0, turns = 50")
    for person in (world.ann, world.bob):
        await person.slash("play", level="even")
    ann, bob = [(await each.loaded()).record.strength for each in (world.ann, world.bob)]
    assert ann > bob + 30


async def test_a_game_against_easy_leads_on_to_it_and_forget_starts_afresh(world):
    ann = world.ann.dm
    await ann.slash("play", level="easy")
    await world.play_turn(ann)
    await world.resign(ann)
    await ann.press("Play Even, at your strength")
    assert (await ann.loaded()).record.level == "even"
    await ann.press("Delete my data", answer(await ann.slash("forget")))
    assert await world.sql("SELECT * FROM strengths") == []


async def test_a_loss_shows_no_gain_after_other_games_have_raised_the_strength(world):
    slow = world.ann.at(world.guild.create_text_channel("slow"))
    await slow.slash("play", level="even")
    before = [await finish(world, world.ann, win=True) for _ in range(3)][-1]
    await world.set_up(await slow.game_id(), {6: 15}, {1: 6})
    await world.resign(slow)
    shown = re.search(r"\*\*(\d+)\*\* of 100 \((-\d+)\)", (await slow.board()).content)
    assert int(shown[1]) == before + int(shown[2])


async def test_a_game_that_closes_as_idle_does_not_move_it(world):
    ann = world.ann.dm
    await ann.slash("play", level="even")
    await world.play_turn(ann)
    before = await world.sql("SELECT * FROM strengths")
    await world.env.advance_time(40 * DAY)
    assert (await ann.loaded()).match.result
    assert await world.sql("SELECT * FROM strengths") == before
