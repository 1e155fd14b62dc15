"""Clocks as players meet them."""

import pytest

from bot.durations import DAY, HOUR
from tests.harness.world import answer, labels, moves, private


@pytest.fixture(autouse=True)
def _ann_opens(world):
    world.dice += [(3, 1), (6, 5)]


async def test_the_terms_show_before_accept_and_the_default_names_no_clock(world):
    ann = world.ann
    for clock, terms in (("daily", "24 hours"), ("live", "reserve of 9 minutes")):
        posted = answer(await ann.slash("challenge", clock=clock, points=3))
        assert terms in posted.content
        await ann.press("Cancel", posted)
    await world.duel()
    assert not any("⏱" in each.content for each in world.channel.history())
    assert "<t:" not in (await ann.board()).content


async def test_moving_and_undoing_cannot_hold_a_relaxed_game(world):
    await world.duel()
    for label in ("8/5", "Undo"):
        await world.env.advance_time(DAY + 12 * HOUR + 60)
        await world.ann.press(label)
    await world.bob.press("Claim the win")
    assert (await world.bob.loaded()).record.winner == 1


async def test_a_daily_clock_warns_and_then_loses_a_rated_game(world):
    world.dice += [(4, 2), (6, 5)]
    await world.duel(clock="daily")
    await world.turn_each(1)
    await world.ann.slash("board")
    assert f"<t:{world.now + DAY}:R>" in (await world.ann.board()).content
    assert "on a clock" in private(await world.bob.slash("claim"))
    await world.env.advance_time(18 * HOUR + 1)
    assert "you lose on time" in world.strict.pings[-1][1]
    await world.ann.press(moves(await world.ann.board())[0])
    await world.env.advance_time(6 * HOUR + 10)
    assert "Ann ran out of time" in (await world.ann.board()).content
    assert await world.sql("SELECT name FROM ratings WHERE wins") == [("Bob",)]
    assert answer(await world.ann.slash("export")).attachments
    assert "Daily clock" in answer(await world.ann.press("Rematch")).content


async def test_a_live_clock_counts_down_through_a_restart_and_loses(world):
    await world.duel(clock="live")
    await world.env.advance_time(50)
    await world.ann.press("13/9")
    await world.ann.press("Done")
    board = await world.bob.board()
    assert "⚪ 2:40 · ⚫ 3:00" in board.content
    assert f"Bob's time runs out <t:{world.now + 210}:R>" in board.content
    await world.env.advance_time(100)
    await world.env.bot.close()
    await world.env.advance_time(HOUR)
    await world.restart()
    await world.env.advance_time(4)
    assert "your turn" in world.channel.last_message.content
    assert f"<t:{world.now + 106}:R>" in (await world.bob.board()).content
    await world.env.advance_time(100)
    assert not (await world.bob.loaded()).match.result
    await world.env.advance_time(15)
    assert "Bob ran out of time" in (await world.bob.board()).content


async def test_an_offer_is_withdrawn_by_button(world):
    await world.duel(points=5)
    await world.resign(world.ann, "Single (1)")
    assert "no offer" in private(await world.bob.press("Withdraw offer"))
    await world.ann.press("Withdraw offer")
    board = await world.ann.board()
    assert "was withdrawn" in board.content
    assert "8/5" in labels(board)


async def test_a_clock_stands_while_discord_refuses_the_board(world):
    await world.duel(clock="live")
    for method, path in (("POST", "/interactions/*"), ("PATCH", "/channels/*")):
        world.env.inject_error(method, path, status=500, times=None)
    (await world.ann.press("13/9"))._interaction.responded = True
    await world.env.advance_time(400)
    world.env.backend.faults.clear()
    await world.ann.press("8/5")
    assert f"<t:{world.now + 210}:R>" in (await world.ann.board()).content


async def test_no_claim_follows_a_warning_that_a_removed_bot_could_not_give(world):
    await world.duel()
    _, bob, _ = await world.without_bot()
    await world.env.advance_time(4 * DAY)
    assert "Claim the win" not in labels(answer(await bob.press("More")))
    assert f"<t:{world.now + 3 * DAY}:R>" in (await bob.board()).content
