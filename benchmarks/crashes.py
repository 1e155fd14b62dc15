"""200 kill -9 at random moments of live games, then an audit of every board that was shown."""

import asyncio
import tempfile
from pathlib import Path

from tests.harness.crashes import Ordeal
from tests.harness.process import hosted

KILLS = 200


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with hosted(Path(folder), latency=(0.005, 0.04)) as bot:
            tally = await Ordeal(bot, games=8, seed=2).run(KILLS)
            assert "Traceback" not in bot.log, bot.log
    print(f"{KILLS} kills; the audit passed on", dict(tally))


if __name__ == "__main__":
    asyncio.run(main())
