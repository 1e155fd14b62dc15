"""The real process under load, sharing the machine with the fake Discord and its players.

1,000 live games, a fifth against Hard. Each request takes 20 to 80 ms there and back.
"""

import argparse
import asyncio
import gc
import tempfile
import time
from pathlib import Path
from random import Random

import psutil

from benchmarks.common import percentile
from tests.harness.process import hosted, result

GAMES = 1000
NEVER = float("inf")


class Crowd:
    def __init__(self, bot):
        self.bot, self.random = bot, Random(1)
        self.seats = [bot.seat(None if n % 5 else "hard") for n in range(GAMES)]
        self.idle = []
        self.finished_games = 0

    async def sit_down(self):
        for start in range(0, GAMES, 20):
            await asyncio.gather(*(seat.begin() for seat in self.seats[start : start + 20]))
        self.idle = [seat for seat in self.seats if seat.is_live]
        assert len(self.idle) == GAMES

    async def press(self, log):
        seat = self.idle.pop(self.random.randrange(len(self.idle)))
        if seat.is_live:  # the computer may have won since its board said that it was thinking
            log.append((seat, sent := seat.press(seat.choice(self.random))))
            await result(sent, 60)
        if not seat.is_live:
            self.finished_games += 1
            await seat.begin()
        self.idle.append(seat)

    async def steady(self, rate, seconds):
        """Presses arrive at random, on schedule, however slow the answers are."""
        log, tasks, due = [], [], time.monotonic()
        for _ in range(rate * seconds):
            due += self.random.expovariate(rate)
            await asyncio.sleep(due - time.monotonic())
            tasks += [asyncio.create_task(self.press(log))] if self.idle else []
        await asyncio.gather(*tasks)
        return self.report(f"{rate} a second for {seconds} s", log)

    async def burst(self, size):
        log = []
        await asyncio.gather(*(self.press(log) for _ in range(size)))
        self.report(f"a burst of {size}", log)

    def report(self, name, log):
        answers = [sent.answered or NEVER for _, sent in log]
        boards = [sent.shown or NEVER for seat, sent in log if not seat.level]
        late = sum(seconds > 3 for seconds in answers)
        processes = [psutil.Process(self.bot.process.pid), *self.bot.workers]
        memory = "+".join(str(each.memory_info().rss >> 20) for each in processes)
        typical, slow = percentile(boards, 0.5), percentile(boards, 0.99)
        print(
            f"{name}: {late} of {len(log)} late, slowest answer {max(answers):.2f} s; "
            f"board between people p50 {typical:.2f} s, p99 {slow:.2f} s; "
            f"{sum('no weaker' in sent.text for _, sent in log)} told of a wait; "
            f"{self.finished_games} games finished; {memory} MB",
            flush=True,
        )
        return late or typical > 3


async def main(soak_minutes):
    with tempfile.TemporaryDirectory() as folder:
        async with hosted(Path(folder), latency=(0.01, 0.04)) as bot:
            crowd = Crowd(bot)
            await bot.start()
            await crowd.sit_down()
            gc.freeze()  # the fake's own pauses would be charged to the bot
            await crowd.steady(50, 60)
            await crowd.burst(500)
            for _ in range(soak_minutes):
                crowd.idle = crowd.idle[:100]  # few games, so that many are finished
                await crowd.steady(70, 60)
            for rate in () if soak_minutes else (60, 70, 90, 110, 130, 160, 200):
                if await crowd.steady(rate, 20):
                    break
            await crowd.burst(len(crowd.idle))
            assert "Traceback" not in bot.log, bot.log[-3000:]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--soak", type=int, default=0, help="minutes of watching memory instead")
    asyncio.run(main(parser.parse_args().soak))
