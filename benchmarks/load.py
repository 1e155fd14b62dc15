"""The real process under load, beside the last release, sharing the machine with the fake Discord.

1,000 live games, a fifth against Hard. Each request takes 20 to 80 ms there and back.
"""

import argparse
import asyncio
import gc
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import psutil
import uvloop

from benchmarks.common import checked_out_release, percentile
from tests.harness.paths import ROOT
from tests.harness.process import hosted, result

GAMES = 1000
GENTLE_RATE = 20  # presses a second, which a slow machine bears for two bots at once
RATE_STEP = 1.1
TOO_SLOW = 3  # seconds
NEVER = float("inf")


class Crowd:
    """Players at every table, who press at random."""

    def __init__(self, bot, name):
        self.bot, self.name, self.random = bot, name, Random(1)
        self.seats = [bot.seat(None if n % 5 else "hard") for n in range(GAMES)]
        self.idle = []
        self.finished_games = 0

    async def sit_down(self):
        for start in range(0, GAMES, 20):
            await asyncio.gather(*(seat.begin() for seat in self.seats[start : start + 20]))
        await asyncio.sleep(2)  # a first board can follow the answer to its Accept
        self.idle = [seat for seat in self.seats if seat.is_live]
        assert len(self.idle) == GAMES, (self.name, len(self.idle), self.bot.log[-1500:])

    async def press(self, log):
        seat = self.idle.pop(self.random.randrange(len(self.idle)))
        if seat.is_live:  # the computer may have won since its board said that it was thinking
            custom_id = seat.choice(self.random)
            sent = seat.press(custom_id)
            await result(sent, 60)
            log.append((seat, sent, await self.computers_wait(seat, sent, custom_id)))
        if not seat.is_live:
            self.finished_games += 1
            await seat.begin()
        self.idle.append(seat)

    async def computers_wait(self, seat, sent, custom_id):
        """Seconds from a Done against the computer until its move is on the board."""
        if not seat.level or ":done:" not in custom_id:
            return None
        if "is thinking" not in sent.text:
            return sent.shown or NEVER
        while "is thinking" in seat.board.content:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        return time.monotonic() - sent.at

    async def steady(self, rate, seconds):
        """Presses arrive at random, on schedule, however slow the answers are."""
        log, tasks, due = [], [], time.monotonic()
        cpu_before = self.cpu_seconds()
        for _ in range(rate * seconds):
            due += self.random.expovariate(rate)
            await asyncio.sleep(due - time.monotonic())
            if self.idle:
                tasks.append(asyncio.create_task(self.press(log)))
        await asyncio.gather(*tasks)
        cpu_ms = 1000 * (self.cpu_seconds() - cpu_before) / len(log)
        broke = self.report(f"{rate} a second for {seconds} s, {cpu_ms:.1f} ms of CPU each", log)
        return cpu_ms, broke

    async def burst(self, size):
        log = []
        await asyncio.gather(*(self.press(log) for _ in range(size)))
        self.report(f"a burst of {size}", log)

    def cpu_seconds(self):
        times = psutil.Process(self.bot.process.pid).cpu_times()
        return times.user + times.system

    def report(self, name, log):
        """Prints a line. True if an answer was late, or boards between people were too slow."""
        answers = [sent.answered or NEVER for _, sent, _ in log]
        boards = [sent.shown or NEVER for seat, sent, _ in log if not seat.level]
        waits = [wait for _, _, wait in log if wait is not None] or [0]
        late = sum(seconds > TOO_SLOW for seconds in answers)
        processes = [psutil.Process(self.bot.process.pid), *self.bot.workers]
        memory = "+".join(str(each.memory_info().rss >> 20) for each in processes)
        print(
            f"{self.name}, {name}: {late} of {len(log)} late, slowest answer {max(answers):.2f} s; "
            f"between people {p50_and_p99(boards)}; the computer's move {p50_and_p99(waits)}; "
            f"{self.finished_games} games finished; {memory} MB",
            flush=True,
        )
        return late > 0 or percentile(boards, 0.99) > TOO_SLOW


def p50_and_p99(seconds):
    return f"{percentile(seconds, 0.5):.2f} / {percentile(seconds, 0.99):.2f} s"


@asynccontextmanager
async def seated(root, name):
    with tempfile.TemporaryDirectory() as folder:
        async with hosted(Path(folder), root, latency=(0.01, 0.04), check_schema=False) as bot:
            crowd = Crowd(bot, name)
            await bot.start()
            await crowd.sit_down()
            gc.freeze()  # the fake's own pauses would be charged to the bot
            yield crowd
            assert "Traceback" not in bot.log, bot.log[-3000:]


async def cpu_side_by_side(release):
    """Both bots run at once, so that a noisy machine slows them alike."""
    async with seated(release, "release") as old, seated(ROOT, "checkout") as new:
        for seconds in (30, 60):  # the first round fills the caches
            (old_ms, _), (new_ms, _) = await asyncio.gather(
                old.steady(GENTLE_RATE, seconds), new.steady(GENTLE_RATE, seconds)
            )
    print(f"CPU for a press: {new_ms:.1f} ms = {new_ms / old_ms:.2f} of {old_ms:.1f} ms")


async def breaking_rate(root, name):
    async with seated(root, name) as crowd:
        cpu_ms, broke = await crowd.steady(GENTLE_RATE, 30)
        # No rate below 60% of what one core could do is worth the time.
        rate = max(GENTLE_RATE, round(1000 / cpu_ms * 0.6))
        while not broke:
            rate = round(rate * RATE_STEP)
            _, broke = await crowd.steady(rate, 15)
        await crowd.burst(len(crowd.idle))
    return rate


async def soak(minutes):
    async with seated(ROOT, "checkout") as crowd:
        for _ in range(minutes):
            crowd.idle = crowd.idle[:100]  # few games, so that many are finished
            await crowd.steady(70, 60)


def compare(*, cpu_only):
    print("Times are p50 / p99.")
    with checked_out_release() as release:
        uvloop.run(cpu_side_by_side(release))
        if cpu_only:
            return
        old = uvloop.run(breaking_rate(release, "release"))
    new = uvloop.run(breaking_rate(ROOT, "checkout"))
    print(f"Breaks at {new} a second = {new / old:.2f} of {old}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--soak", type=int, default=0, help="minutes of watching memory instead")
    parser.add_argument("--cpu", action="store_true", help="only the CPU that a press takes")
    options = parser.parse_args()
    # The fake shares the cores, so it is spared what it need not do: copying each request to a log.
    patch("simcord.http.router.copy", SimpleNamespace(deepcopy=lambda value: value)).start()
    if options.soak:
        uvloop.run(soak(options.soak))
    else:
        compare(cpu_only=options.cpu)
