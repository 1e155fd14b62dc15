"""What the heaviest requests cost everyone else, in the real process.

Six users make each request at once, on matches at the limit and at ten times the usual size.
Meanwhile others play, in every theme and against Hard. Requests to the fake take no time, so a
board's time is all the bot's. The run fails past its caps on memory and time.
"""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from datetime import date
from itertools import product
from pathlib import Path
from random import Random

import psutil

from benchmarks.common import percentile
from benchmarks.parsers import LARGEST
from bot.render.theme import themes
from bot.service.limits import UPLOAD_TURNS
from engine.files.mat import LONGEST_TEXT
from engine.files.mat_writer import write_match
from tests.harness.binary_files import zip_file
from tests.harness.matches import random_match
from tests.harness.process import hosted, result, until

HEAVY_USERS = 6
MOST_MB, MOST_SECONDS = 400, 120
SIZES = UPLOAD_TURNS - 10, 2500


def match_file(turns):
    match = random_match(1, length=0, most_turns=turns).match
    longest = max(range(len(match.games)), key=lambda index: len(match.games[index].log))
    return write_match(match, ("Ann", "Bob"), date(2026, 1, 1)), longest


class Bystanders:
    """Ten presses a second, at random."""

    def __init__(self, bot):
        self.bot, self.random = bot, Random(1)
        self.seats = [bot.seat(None if number % 5 else "hard") for number in range(80)]
        self.waits, self.peak_mb = [], 0

    async def sit_down(self):
        looks = list(product(themes(), ("left", "right")))
        for number, seat in enumerate(self.seats):
            theme, home = looks[number % len(looks)]
            await result(seat.slash("settings", theme=theme, home=home))
            await seat.begin()

    async def play(self):
        presses = set()
        while True:
            await asyncio.sleep(self.random.expovariate(10))
            presses.add(press := asyncio.create_task(self.press()))
            press.add_done_callback(presses.discard)
            processes = [psutil.Process(self.bot.process.pid), *self.bot.workers]
            self.peak_mb = max(self.peak_mb, sum(p.memory_info().rss for p in processes) >> 20)
            if self.peak_mb > MOST_MB:
                self.bot.kill()

    async def press(self):
        seat = self.seats.pop(self.random.randrange(len(self.seats)))
        if seat.is_live:
            sent = seat.press(seat.choice(self.random))
            await result(sent)
            if not seat.level:
                self.waits.append(1000 * sent.shown)
        self.seats.append(seat)

    async def meanwhile(self, name, *requests):
        self.waits.clear()
        started = time.monotonic()
        async with asyncio.timeout(MOST_SECONDS):
            answers = await asyncio.gather(*requests)
            seconds = time.monotonic() - started
            await until(lambda: len(self.waits) >= 10)
        print(
            f"{name}: {seconds:.1f} s; others' boards {percentile(self.waits, 0.5):.0f} ms, "
            f"at worst {max(self.waits):.0f} of {len(self.waits)}; peak {self.peak_mb} MB",
            flush=True,
        )
        return answers


def latest_upload(bot, seat):
    with closing(sqlite3.connect(bot.database)) as db:
        query = "SELECT max(id) FROM matches WHERE uploader_id = ?"
        return db.execute(query, (seat.users[0].id,)).fetchone()[0]


async def at_size(bot, others, turns, data, longest_game):
    heavy = [bot.seat("easy") for _ in range(HEAVY_USERS)]
    for seat in heavy:
        await seat.begin()

    async def each(name, ask, expected):
        requests = (result(ask(seat), MOST_SECONDS) for seat in heavy)
        answers = await others.meanwhile(f"{turns} turns, {name}", *requests)
        assert all(expected in answer for answer in answers), answers

    games = data[data.index(b" Game 1") :]
    too_long = (data + games * 8)[:LONGEST_TEXT]
    await each("a file of 1 MB", lambda seat: seat.upload(too_long), "can't read")
    await each("upload", lambda seat: seat.upload(data), "eviewing")
    for name, button, expected in (
        ("replay", f"replay:{{}}:{turns // 2}", "Turn"),
        ("moves", "game:{}:50", "Page"),
        ("dice", "dice:{}", "The dice"),
        ("export", "export:{}", ".mat"),
        ("animation", f"animate:{{}}:{longest_game}", "Game"),
    ):

        def press(seat, button=button):
            return seat.press("1:" + button.format(latest_upload(bot, seat)))

        await each(name, press, expected)
    for seat in heavy:
        store_a_review(bot, latest_upload(bot, seat))
    await each("review", lambda seat: seat.press(f"1:review:{latest_upload(bot, seat)}:0"), "PR")
    await each("/forget", lambda seat: seat.press(f"1:forget:{seat.users[0].id}"), "deleted")


async def costliest_files(bot, others):
    """Last, so that their memory comes on top of full caches."""
    heavy = [bot.seat("easy") for _ in range(HEAVY_USERS)]
    for name, data in LARGEST.items():
        requests = (result(seat.upload(data), MOST_SECONDS) for seat in heavy)
        answers = await others.meanwhile(name, *requests)
        assert all("can't read" in answer for answer in answers), answers
    # Random bytes bring it near the limit on a zip's own size.
    crafted = {f"{number}.bin": data for number, data in enumerate(LARGEST.values())}
    archive = zip_file(crafted | {name: Random(1).randbytes(4_000_000) for name in "ab"})
    await others.meanwhile(
        "a zip of those",
        *(result(seat.upload(archive, filename="all.zip"), MOST_SECONDS) for seat in heavy),
        asyncio.sleep(20),  # the files are read after the first answer
    )


def store_a_review(bot, match_id):
    """Its pages are what is measured, and judging 5,000 turns would take half an hour."""
    verdict = """json_object('seat', seq % 2, 'chance', 0.5, 'luck', 0.1, 'play_loss', 0.5,
        'cube_loss', NULL, 'best', json_array(), 'best_win', 0.5, 'played_win', 0.5)"""
    with closing(sqlite3.connect(bot.database)) as db, db:
        db.execute(
            f"""INSERT INTO reviews SELECT match_id, json_group_array({verdict}) FROM events
            WHERE match_id = ? AND kind IN ('ended', 'doubled', 'took', 'dropped')""",
            (match_id,),
        )


async def main():
    files = {turns: match_file(turns) for turns in SIZES}
    with tempfile.TemporaryDirectory() as folder:
        async with hosted(Path(folder), latency=(0, 0), check_schema=False) as bot:
            others = Bystanders(bot)
            await bot.start()
            await others.sit_down()
            playing = asyncio.create_task(others.play())
            await asyncio.sleep(10)
            await others.meanwhile("nothing heavy", asyncio.sleep(15))
            for turns, (data, longest_game) in files.items():
                await at_size(bot, others, turns, data, longest_game)
            await costliest_files(bot, others)
            playing.cancel()
            assert "Traceback" not in bot.log, bot.log[-3000:]


if __name__ == "__main__":
    asyncio.run(main())
