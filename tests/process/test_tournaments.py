"""Tournaments in the real process."""

import sqlite3
from contextlib import closing

from tests.harness.fake_discord import Fault
from tests.harness.process import buttons, hosted, result, until
from tests.harness.season_crashes import SeasonOrdeal
from tests.harness.tournament_crashes import Hall, TournamentOrdeal


async def test_a_knockout_survives_kill_9(tmp_path):
    async with hosted(tmp_path, forked=True, latency=(0.001, 0.02)) as bot:
        tally = await TournamentOrdeal(bot, 6, seed=1).run("knockout", most_kills=4)
        assert tally["kills"] >= 3
        assert "Traceback" not in bot.log
        assert not bot.fake.strict.breaches


async def test_a_league_survives_kill_9_with_a_latecomer_a_correction_and_a_forget(tmp_path):
    async with hosted(tmp_path, forked=True, latency=(0.001, 0.02)) as bot:
        tally = await SeasonOrdeal(bot, 3, editions=1, seed=1).run(4, format="round robin")
        assert tally["kills"] >= 3
        assert "Traceback" not in bot.log
        assert not bot.fake.strict.breaches


async def test_a_thread_cut_off_by_a_kill_is_looked_for_before_the_gateway_is_up(bot):
    hall, held_up = Hall(bot, 4), Fault("POST /channels/*/threads", 429, retry_after=60)
    bot.fake.faults = [held_up]
    await bot.start()
    await hall.sign_up("knockout")
    hall.command("start")
    await until(lambda: not held_up.times)
    bot.kill()
    with closing(sqlite3.connect(bot.database)) as db, db:
        db.execute("UPDATE tournaments SET due_at = 1")
    await bot.start()
    await until(lambda: len(hall.threads) == 2 or "Traceback" in bot.log)
    assert "Traceback" not in bot.log


async def test_starting_32_matches_stays_within_the_rate_limit_and_holds_up_no_press(tmp_path):
    async with hosted(tmp_path, forked=True, latency=(0, 0)) as bot:
        hall, seat = Hall(bot, 64), bot.seat()
        bot.flags.append("--fixed-dice")
        await bot.start()
        await seat.begin()
        await hall.sign_up("knockout")
        await result(hall.command("start"))
        await result(seat.press(buttons(seat.board)["8/5"]))
        assert "`8/5`" in seat.board.content
        assert len(hall.threads) < 32  # so the press did not wait for them
        await until(lambda: hall.standing.attachments, 60)
        assert [len(hall.messages(thread)) for thread in hall.threads] == [1] * 32
        times = bot.fake.bot_requests_at
        assert all(later - earlier >= 1 for earlier, later in zip(times, times[50:], strict=False))
