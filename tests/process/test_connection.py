"""The real process when Discord refuses, stalls or hangs up."""

import asyncio
import sqlite3
from contextlib import closing

from tests.harness.fake_discord import TOKEN, Fault
from tests.harness.process import buttons, result, until


async def doctor(bot, token=TOKEN):
    bot.flags.append("--doctor")
    printed = bot.folder / "doctor"
    printed.write_text("")
    process = bot.fork(printed, token)
    bot.flags.remove("--doctor")
    return await asyncio.to_thread(process.wait, timeout=60), printed.read_text()


async def test_a_failed_start_gives_discords_reason_and_tells_tls_from_an_outage(bot):
    # The second try is without translations.
    bot.fake.faults = [Fault("PUT /applications/*", 400, 50035, 2, message="3.name: too long")]
    refused = await bot.refusal()
    assert "refused the commands" in refused
    assert "3.name: too long" in refused
    bot.fake.faults = [Fault("GET /users/@me", 503)]
    assert "Cannot reach Discord (HTTP 503" in await bot.refusal()
    bot.flags.append("--tls")
    insecure = await bot.refusal()
    assert "not an outage" in insecure
    assert TOKEN not in refused + insecure


async def test_the_doctor_asks_discord_about_the_token_the_installs_and_the_commands(bot):
    assert "FAIL  Discord: Discord rejected" in (await doctor(bot, "a.b.c"))[1]
    assert "FAIL  commands" in (await doctor(bot))[1]
    bot.fake.places.install_types = {"0"}
    await bot.start()
    assert "User Install is off" in bot.log
    status, printed = await doctor(bot)
    assert status == 0
    assert "servers only" in printed
    assert "are synced" in printed
    assert len(bot.fake.identified_at) == 1


async def test_a_gateway_that_closes_before_hello_is_tried_again_after_a_pause(bot):
    seat = bot.seat()
    await bot.start()
    assert "integration_type=1" in bot.log
    bot.fake.connection_faults += ["refuse", "close"]
    await bot.fake.drop_gateway()
    await until(lambda: bot.process.poll() is not None or len(bot.fake.identified_at) == 2)
    await seat.begin()
    assert seat.is_live
    assert bot.log.count("Attempting a reconnect") == 2


async def test_a_long_global_429_is_survived_with_no_late_edit_over_a_newer_board(bot):
    seat, fake = bot.seat(), bot.fake
    await bot.start()
    await seat.begin()
    limit = Fault("PATCH /channels/*", 429, retry_after=22, is_global=True)
    fake.faults = [Fault("POST /interactions/*", 404, 10062), limit]
    stalled = seat.board
    seat.press(buttons(stalled)["8/5"])
    await until(lambda: not limit.times)

    assert "`8/5 6/5`" in await result(seat.press(buttons(stalled)["6/5"]))
    newest = seat.board.id
    assert newest != stalled.id

    def boards():
        return [m.id for m in fake.backend.messages[seat.channel.id].values() if m.attachments]

    await until(lambda: "Could not edit" in bot.log, patience=40)  # the late edit found nothing
    await asyncio.sleep(0.5)
    await until(lambda: boards() == [newest])
    assert "`8/5 6/5`" in seat.board.content
    await result(seat.slash("board"))
    await until(lambda: newest not in boards())  # by the channel, which therefore works


async def test_a_done_pressed_in_time_counts_though_the_gateway_had_died_silently(bot):
    seat, fake = bot.seat(), bot.fake
    await bot.start()
    await seat.begin(clock="live")
    await result(seat.press(buttons(seat.board)["13/9"]))
    with closing(sqlite3.connect(bot.database)) as db, db:
        db.execute("UPDATE matches SET clock_spent = 207, remind_at = NULL, due_at = 1")
    fake.silence_gateway()
    seat.press(buttons(seat.board)["Done"])
    await asyncio.sleep(14)  # past the deadline, its grace, and the bot's next look
    assert seat.is_live

    await fake.drop_gateway()  # as discord.py does after a minute of silence
    await until(lambda: "**Bob** to play" in seat.board.content or not seat.is_live)
    assert seat.is_live
