"""200 kill -9 at random moments of live games, then an audit of every board that was shown;
and the same for a knockout and a round robin."""

import asyncio
import tempfile
from pathlib import Path

from tests.harness.crashes import Ordeal
from tests.harness.process import hosted
from tests.harness.tournament_crashes import TournamentOrdeal

KILLS = 200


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


if __name__ == "__main__":
    asyncio.run(main())
