"""What a game asks of its players: the words to read, and the presses to enter strong plays. Also
the CPU that a press takes. `--words` counts only the words."""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

import simcord

from benchmarks.common import RELEASE, ROOT, checked_out_release, mean_and_error
from benchmarks.yardstick import measure, plain_png, scenes
from bot.app import create_bot
from engine.ai.evaluator import Evaluator
from engine.ai.search import Filter, best_play, survey
from engine.match import Stakes
from tests.harness.routes import shortest
from tests.harness.world import World, labels

GAMES = 100


async def play(world, evaluator, cpu):
    people, presses = [world.ann, world.bob], [0, 0]
    await world.duel()
    while not (match := (await world.ann.loaded()).match).result:
        game, person = match.game, people[match.actor]
        plays = survey(evaluator, game.start, game.dice, Stakes())
        goal = best_play(evaluator, plays, Stakes(), [Filter(1, 8, 0.08)]).result
        for label in (*shortest(game.start, game.left, goal), "Done"):
            if label not in labels(await person.board()):
                await person.press("More moves")
                presses[match.actor] += 1
            board = await person.board()
            started = time.process_time()
            await person.press(label, board)
            cpu.append(1000 * (time.process_time() - started))
            presses[match.actor] += 1
    shortest.cache_clear()
    return presses


def count_words(folder):
    command = [sys.executable, "-P", ROOT / "benchmarks" / "words.py"]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    return json.loads(subprocess.check_output(command, cwd=folder, env=environment))


def compare_words():
    with checked_out_release() as folder:
        then, now = count_words(folder), count_words(ROOT)
    print(f"Words in the challenge and the first, median and last board, beside {RELEASE}:")
    for place in now:
        pairs = zip(now[place], then[place], strict=True)
        print(f"  {place}: " + ", ".join(f"{ours:.0f} ({theirs:.0f})" for ours, theirs in pairs))
    ours, theirs = (sum(map(sum, each.values())) for each in (now, then))
    print(f"  in all: {ours:.0f} ({theirs:.0f}), or {ours / theirs:.2f}")


async def main():
    cases = list(scenes(2))[::2]
    presses, cpu, plain = [], [], []
    with tempfile.TemporaryDirectory() as folder, Evaluator() as evaluator:
        os.environ["BEAROFF_DB"] = f"{folder}/bearoff.db"
        async with simcord.run(create_bot(), settle_timeout=60) as env:
            for game in range(GAMES):
                presses.append(statistics.mean(await play(World(env), evaluator, cpu)))
                plain.append(measure(plain_png, cases[game % 10 :: 20])[0])
                for log in (env.backend.transcript, env.backend.http_requests):
                    log.clear()
    ms, plain_ms = statistics.mean(cpu), statistics.mean(plain)
    print(f"Presses by one player in a game: {mean_and_error(presses, 1)} over {GAMES} games")
    print(
        f"CPU for a press: {ms:.1f} ms = {ms / plain_ms:.3f} of a plain picture ({plain_ms:.0f} ms)"
    )


if __name__ == "__main__":
    compare_words()
    if "--words" not in sys.argv:
        asyncio.run(main())
