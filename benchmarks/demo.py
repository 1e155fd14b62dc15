"""1,000 presses in the demo in headless Chromium, beside two busy processes. None may fail."""

import asyncio
import subprocess
import sys
from collections import Counter
from random import Random

from benchmarks.screenshots import phone_in_demo
from engine.notation import notation
from engine.offers import offers

PRESSES = 1000


async def main():
    random, statuses = Random(1), Counter()
    async with phone_in_demo() as phone:
        await phone.command("hotseat")
        for _ in range(PRESSES):
            loaded = await phone.env.bot.services.matches.get(1)
            game = loaded.match.game
            label = "Undo" if game.moves else notation(offers(game.position, game.left, 20)[0])
            await asyncio.sleep(random.uniform(0, 0.1))
            response = await phone.press(label, pause=0)
            after = await phone.env.bot.services.matches.get(1)
            statuses[response.status, after.match.version > loaded.match.version] += 1
    for (status, applied), count in statuses.items():
        print(f"HTTP {status}, {'applied' if applied else 'NOT applied'}: {count}")


if __name__ == "__main__":
    busy = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2)]
    try:
        asyncio.run(main())
    finally:
        for process in busy:
            process.kill()
