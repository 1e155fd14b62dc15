"""A press, /history and start-up with 100,000 stored games, against the same with 10,000."""

import asyncio
import os
import sqlite3
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import simcord

from bot.app import create_bot
from bot.store import erasure
from tests.harness.world import World, moves

SIZES = 10_000, 100_000
OWN_GAMES = 200  # the measured player's, at either size; the rest belong to 5,000 others


async def fill(path, size):
    """Play one real game, then copy it."""
    os.environ["BEAROFF_DB"] = str(path)
    async with simcord.run(create_bot()) as env:
        world = World(env)
        await world.duel()
        await world.play_by_buttons([world.ann, world.bob], Random(1))
    with closing(sqlite3.connect(path)) as db, db:
        columns = ", ".join(row[1] for row in db.execute("PRAGMA table_info(matches)") if row[0])
        db.execute(
            f"""WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {size})
            INSERT INTO matches SELECT i, {columns} FROM n, matches WHERE id = 1"""
        )
        db.execute(
            f"""INSERT INTO seats (match_id, seat, user_id, name)
            SELECT id, seat, iif(id % {size // OWN_GAMES}, id % 5000 + 5000 * seat + 1, user_id),
                name FROM matches, seats WHERE id > 1 AND match_id = 1"""
        )
        db.execute(
            """INSERT INTO events SELECT id, seq, kind, data
            FROM matches CROSS JOIN events WHERE id > 1 AND match_id = 1"""
        )


async def timed(times, action):
    started = time.perf_counter()
    await action
    times.append(1000 * (time.perf_counter() - started))


async def measure(path, times):
    os.environ["BEAROFF_DB"] = str(path)
    async with simcord.run(create_bot()) as env:
        world = World(env)
        ann = world.ann
        await timed(times["start-up"], world.restart())
        for table in erasure.PERSONAL_TABLES[:2]:  # the others are small
            rewrite = partial(erasure.rewrite, table=table)
            await timed(times[f"scrubbing {table}"], world.services.database.maintain(rewrite))
        await ann.slash("hotseat")
        for _ in range(20):
            await timed(times["/history"], ann.slash("history"))
            board = await ann.board()
            await timed(times["a press"], ann.press(moves(board)[0], board))
            await ann.press("Undo")
        await world.resign(ann)


async def main():
    times = {size: defaultdict(list) for size in SIZES}
    with tempfile.TemporaryDirectory() as folder:
        paths = {size: Path(folder, f"{size}.db") for size in SIZES}
        for size in SIZES:
            await fill(paths[size], size)
            print(f"{size} games: {paths[size].stat().st_size >> 20} MB")
        for size in SIZES * 7:
            await measure(paths[size], times[size])
    for name in times[SIZES[0]]:
        small, large = (statistics.median(times[size][name]) for size in SIZES)
        print(f"{name}: {small:.1f} ms, then {large:.1f} ms = {large / small:.2f} times")


if __name__ == "__main__":
    asyncio.run(main())
