"""Ratings that survive a farmer."""

import re

import pytest

from bot.durations import DAY
from tests.harness.world import answer, private


async def rating(world, person):
    found = await world.sql("SELECT points FROM ratings WHERE user_id = ?", person.id)
    return found[0][0] if found else None


@pytest.mark.parametrize("points", [1, 25])
async def test_a_match_given_up_before_both_have_played_is_aborted(world, points):
    world.dice.append((3, 1))
    await world.duel(points=points)
    await world.ann.slash("move", play="8/5 6/5")
    await world.ann.press("Done")
    asked = answer(await world.bob.slash("resign"))
    assert "that aborts it" in asked.content
    await world.bob.press("Resign" if points == 1 else "Resign the match", asked)
    board = await world.ann.board()
    assert "**Aborted:**" in board.content
    assert "wins " not in board.content + board.attachments[0].description
    assert await rating(world, world.ann) is None
    assert "0 won, 0 lost" in private(await world.ann.slash("history"))


async def test_letting_the_clock_run_out_without_a_move_is_unrated_too(world):
    await world.duel(points=25, clock="daily")
    await world.env.advance_time(DAY + 60)
    assert "Unrated, as it ended before both" in (await world.ann.board()).content
    assert await world.sql("SELECT 1 FROM ratings") == []


@pytest.mark.slow
async def test_repeated_results_in_a_day_count_for_less_and_less(world):
    async def gain(loser):
        before = await rating(world, world.ann) or 1500
        await world.quick_win(world.ann, loser)
        return await rating(world, world.ann) - before

    gains = [await gain(world.bob) for _ in range(4)]
    assert gains == pytest.approx([10, 5, 2.5, 1.25], rel=0.06)
    assert "counts half as much" in (await world.ann.board()).content
    assert await gain(world.cat) > 9
    await world.env.advance_time(DAY)
    assert await gain(world.bob) > 9


async def test_forget_does_not_make_a_repeat_count_in_full(world):
    for _ in range(2):
        await world.quick_win(world.ann, world.bob)
        await world.bob.press("Delete my data", answer(await world.bob.slash("forget")))
    assert await world.sql("SELECT rating_weight FROM matches") == [(1,), (0.5,)]


async def test_new_players_are_provisional_and_idle_ones_drop_off_until_they_play(world):
    await world.quick_win(world.ann, world.bob)
    await world.sql("UPDATE ratings SET results = 10 WHERE user_id = ?", world.bob.id)

    async def listed(person):
        return re.findall(r"\*\*\d+(\??)\*\* (\w+)", private(await person.slash("leaderboard")))

    assert await listed(world.cat) == [("?", "Ann"), ("", "Bob")]
    await world.env.advance_time(90 * DAY)
    assert await listed(world.ann) == []
    assert "**1510** (provisional), off the table" in private(await world.ann.slash("stats"))
    await world.quick_win(world.ann, world.cat)
    assert await listed(world.ann) == [("?", "Ann"), ("?", "Cat")]
    assert await rating(world, world.ann) > 1519


async def test_void_takes_a_result_out_in_public_with_its_reason(world):
    manager = world.moderator(manage_guild=True)
    await world.quick_win(world.ann, world.bob, points=25)
    farmed = await rating(world, world.ann) - 1500
    await world.quick_win(world.ann, world.cat)
    before = await rating(world, world.ann)
    assert await manager.suggestions("server void", "game", "bob") == ["1"]
    said = answer(await manager.slash("server void", game="1", reason="**Farming** @everyone"))
    assert not said.flags.ephemeral
    assert f"Ratings: Ann {-farmed:+.1f}, Bob {farmed:+.1f}" in said.content
    assert "\\*\\*Farming" in said.content
    assert await rating(world, world.ann) == pytest.approx(before - farmed)
    assert await rating(world, world.bob) is None
    assert await world.sql(
        "SELECT experience, wins FROM ratings WHERE user_id = ?", world.ann.id
    ) == [(1, 1)]
    assert await world.sql("SELECT max(rating) FROM seats") == [(pytest.approx(before - farmed),)]
    assert "voided" in private(await world.ann.slash("history"))
    assert "nothing to void" in private(await manager.slash("server void", game="1", reason="x"))


async def test_end_can_name_a_winner(world):
    moderator = world.moderator(manage_messages=True)
    await world.duel(thread=True)
    await world.turn_each(1)
    assert "not playing" in private(await moderator.slash("end", game="1", winner=world.cat))
    await moderator.slash("end", winner=world.bob)
    board = await world.ann.at(world.channel.threads[0]).board()
    assert "**Bob** **wins the game!** A moderator decided it." in board.content
    assert await rating(world, world.bob) > 1500


async def test_only_my_own_stats_promise_to_review_my_games(world):
    await world.duel()
    await world.turn_each(1)
    await world.resign(world.ann)
    assert "I review yours" in private(await world.ann.slash("stats"))
    assert "I review yours" not in private(await world.cat.slash("stats", player=world.ann))
