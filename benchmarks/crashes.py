"""200 kill -9 at random moments of live games, then an audit of every board that was shown;
and the same for tournaments of each kind."""

import asyncio
import tempfile
from pathlib import Path

from tests.harness.crashes import Ordeal
from tests.harness.process import hosted
from tests.harness.season_crashes import SeasonOrdeal
from tests.harness.tournament_crashes import TournamentOrdeal

KILLS = 200
SEASONS = (
    ("A Swiss of 9", 9, 1, {"format": "swiss"}),
    ("A league of 5 with windows", 5, 1, {"format": "round robin", "window": "1 week"}),
    ("Three editions of a weekly cup of 6", 6, 3, {"repeat": "weekly"}),
)


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with hosted(Path(folder), latency=(0.005, 0.04)) as bot:
            tally = await Ordeal(bot, games=8, seed=2).run(KILLS)
            assert "Traceback" not in bot.log, bot.log
    print(f"{KILLS} kills; the audit passed on", dict(tally))
    for kind, players in (("knockout", 24), ("round robin", 8)):
        with tempfile.TemporaryDirectory() as folder:
            async with hosted(Path(folder), latency=(0.005, 0.04)) as bot:
                tally = await TournamentOrdeal(bot, players, seed=2).run(kind, KILLS)
                assert "Traceback" not in bot.log, bot.log
        print(f"A {kind} of {players}: the audit passed on", tally)
    for name, players, editions, options in SEASONS:
        with tempfile.TemporaryDirectory() as folder:
            async with hosted(Path(folder), latency=(0.005, 0.04)) as bot:
                tally = await SeasonOrdeal(bot, players, editions, seed=2).run(KILLS, **options)
                assert "Traceback" not in bot.log, bot.log
        print(f"{name}: the audit passed on", tally)


if __name__ == "__main__":
    asyncio.run(main())
