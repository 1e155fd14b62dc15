"""The real process: Discord's faults over real HTTP, signals, locks and backups."""

import asyncio
import signal
import sqlite3
from contextlib import closing

from bot.cli import main
from tests.harness.fake_discord import TOKEN, Fault
from tests.harness.process import buttons, hosted, result, until


async def begun(bot, level=None):
    seat = bot.seat(level)
    await bot.start()
    await seat.begin()
    return seat


def first_move(seat):
    return next(each for each in buttons(seat.board).values() if ":move:" in each)


async def play_until_done_is_offered(seat):
    while "Done" not in buttons(seat.board):
        await result(seat.press(first_move(seat)))


async def test_play_goes_on_through_discords_faults(bot):
    seat = await begun(bot)
    callback = "POST /interactions/*"
    for faults in (
        [Fault(callback, 429)],
        [Fault(callback, 500)],
        [Fault(callback, 502, applied=True)],
        [Fault(callback, 500, times=2)],  # the retries outlast the deadline
        [Fault(callback, 404, 10062), Fault("PATCH /channels/*", 429)],
        [Fault(callback, 502, applied=True), Fault("PATCH /webhooks/*", 401, 50027)],
    ):
        bot.fake.faults = faults
        undoing = "Undo" in buttons(seat.board)
        seat.press(buttons(seat.board)["Undo"] if undoing else first_move(seat))
        await until(lambda was=undoing: ("Undo" in buttons(seat.board)) != was)
        await until(lambda these=faults: not any(fault.times for fault in these))
    assert "Traceback" not in bot.log


async def test_a_start_that_was_applied_but_reported_failed_makes_one_game(bot):
    bot.fake.faults = [Fault("POST /interactions/*", 502, applied=True)]
    seat = await begun(bot, "easy")
    assert len(bot.fake.backend.messages[seat.channel.id]) == 2
    assert seat.is_live


async def test_a_press_made_while_the_gateway_is_down_arrives_on_resume(bot):
    seat = await begun(bot)
    await bot.fake.drop_gateway()
    seat.press(first_move(seat))
    await until(lambda: "Undo" in buttons(seat.board))
    assert bot.fake.resumes == 1


async def test_a_stalled_worker_is_admitted_to_and_a_killed_one_replaced(bot):
    seat = await begun(bot, "hard")
    await play_until_done_is_offered(seat)
    [worker] = bot.workers
    worker.suspend()
    sent = seat.press(buttons(seat.board)["Done"])
    assert "plays no weaker" in await result(sent)
    worker.kill()
    await until(lambda: "Computer rolled" in seat.board.content)
    assert "Replacing the" in bot.log


async def test_a_review_does_not_hold_up_the_computers_move(bot):
    seat = await begun(bot, "hard")
    [opponent] = bot.workers
    await result(seat.slash("position", id="4HPwATDgc/ABMA", best=True))
    [analyst] = set(bot.workers) - {opponent}
    with closing(sqlite3.connect(bot.database)) as db:
        for game in (1, 2):
            await play_until_done_is_offered(seat)
            seat.press(buttons(seat.board)["Done"])
            await until(
                lambda: "Done" not in buttons(seat.board) and "to play" in seat.board.content
            )
            if game == 1:
                await result(seat.press("1:resign:1:1:1:0:0"))
                await until(lambda: not seat.is_live)
                analyst.suspend()
                assert "Reviewing" in await result(seat.slash("review"))
                await seat.begin()
        assert not db.execute("SELECT * FROM reviews").fetchall()
        analyst.resume()
        await until(lambda: db.execute("SELECT * FROM reviews").fetchall())


async def test_sigterm_finishes_the_move_in_flight_and_leaves_no_worker(bot):
    bot.forked = False  # a fork ends without the interpreter's own shutdown
    seat = await begun(bot, "hard")
    await play_until_done_is_offered(seat)
    [worker] = bot.workers
    worker.suspend()
    sent = seat.press(buttons(seat.board)["Done"])
    await until(lambda: sent.answered)
    bot.process.send_signal(signal.SIGTERM)
    await asyncio.sleep(0.3)
    assert "restarting" in await result(seat.slash("help"))
    worker.resume()
    await until(lambda: bot.process.poll() is not None)
    assert bot.process.returncode == 0
    assert "Computer rolled" in seat.board.content
    assert not worker.is_running()
    assert "Traceback" not in bot.log


async def test_starts_that_must_fail_say_why_in_one_line(bot):
    refusals = {"is not set": await bot.refusal(""), "rejected": await bot.refusal("a.b.c")}
    await bot.start()
    refusals["Another Bearoff"] = await bot.refusal()
    bot.kill()
    with closing(sqlite3.connect(bot.database)) as db:
        db.execute("PRAGMA user_version = 99")
    refusals["newer Bearoff"] = await bot.refusal()
    for cause, said in refusals.items():
        assert cause in said
        assert said.count("\n") == 1, said


async def test_a_backup_made_during_play_restores_and_the_log_holds_no_secret(bot, random):
    seat = await begun(bot)
    await until(lambda: bot.database.with_suffix(".db.alive").exists())
    assert main(["health"]) == 0
    copy = bot.folder / "copy.db"
    backing_up = asyncio.create_task(asyncio.to_thread(main, ["backup", str(copy)]))
    while not backing_up.done():
        await result(seat.press(seat.choice(random)))
    assert await backing_up == 0
    assert main(["restore", str(copy)]) == 1  # while the bot runs
    bot.kill()
    for path in bot.folder.glob("bearoff.db*"):
        path.unlink()
    assert main(["health"]) == 1
    assert await asyncio.to_thread(main, ["restore", str(copy)]) == 0
    await bot.start()
    assert "to play" in await result(seat.slash("board"))
    assert "to play" in await result(seat.press(seat.choice(random)))
    with closing(sqlite3.connect(copy)) as db:
        [(seed,)] = db.execute("SELECT seed FROM matches")
    assert "game 1: created" in bot.log
    assert "oauth2/authorize?client_id=" in bot.log
    assert bot.log.count("Synced") == 1
    assert not any(secret in bot.log for secret in (TOKEN, seed.hex(), "simcord_interaction"))


async def test_it_runs_the_shards_that_discord_advises_and_paces_its_logins(tmp_path):
    async with hosted(tmp_path, forked=True, shards=2) as bot:
        bot.fake.logins_left = 20  # for two shards and 20 seconds, so one start in 2 seconds
        seat = await begun(bot)
        assert sorted(bot.fake.shards) == [0, 1]
        assert seat.is_live
        assert "20 logins left today" in bot.log
        assert bot.fake.identified_at[0] - bot.fake.asked_for_gateway_at >= 2
