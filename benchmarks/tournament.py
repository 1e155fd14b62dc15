"""A knockout of 64 starts in the real process while another game is played."""

import asyncio
import tempfile
import time
from bisect import bisect_left
from pathlib import Path
from random import Random

from benchmarks.common import percentile
from tests.harness.process import hosted, result
from tests.harness.tournament_crashes import Hall


async def press_until(seat, is_done):
    """The seconds that each board took."""
    waits, random = [], Random(1)
    while not is_done(waits):
        if not seat.is_live:
            await seat.begin()
        sent = seat.press(seat.choice(random))
        await result(sent)
        waits.append(sent.shown)
    return waits


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with hosted(Path(folder), latency=(0.01, 0.04), check_schema=False) as bot:
            hall, seat = Hall(bot, 64), bot.seat()
            await bot.start()
            await hall.sign_up("knockout")
            before = await press_until(seat, lambda waits: len(waits) == 100)
            started = time.monotonic()
            await result(hall.command("start"))
            during = await press_until(seat, lambda _: hall.standing.attachments)
            print(f"{len(hall.threads)} matches called in {time.monotonic() - started:.1f} s")
    times = [at for at in bot.fake.bot_requests_at if at > started]
    busiest = max(bisect_left(times, at + 1) - index for index, at in enumerate(times))
    print(f"{len(times)} requests, at most {busiest} in a second")
    for name, waits in (("before", before), ("meanwhile", during)):
        print(f"Boards {name}: p50 {percentile(waits, 0.5):.3f} s, worst {max(waits):.3f} s")


if __name__ == "__main__":
    asyncio.run(main())
