"""The words on a game's screens. It uses only the harness, so that a release can run it too."""

import asyncio
import json
import os
import re
import statistics
import tempfile
from random import Random
from unittest.mock import patch

import simcord
from simcord.http import router

from bot.app import Bearoff
from bot.config import Config
from engine import legal_plays
from engine.race import race_merit
from tests.harness.dice import ScriptedDice
from tests.harness.routes import shortest
from tests.harness.strict import Strict
from tests.harness.world import World, answer, labels

GAMES = 6


def words(text):
    """Runs of non-spaces with a letter or a digit in them. A mention or a time is one."""
    return sum(bool(re.search(r"\w", each)) for each in text.split())


async def slow_game(world, people, random):
    """The challenge, and each board as its player finds it after a ping."""
    posted = answer(await people[0].slash("challenge", opponent=people[1]))
    counts = [words(posted.content)]
    await people[1].press("Accept", posted)
    while not (match := (await people[0].loaded()).match).result:
        game, person = match.game, people[match.actor]
        await world.env.advance_time(150)
        counts.append(words((await person.board()).content))
        plays = legal_plays(game.start, game.dice)
        goal = max(random.sample(plays, min(3, len(plays))), key=lambda p: race_merit(p.result))
        for label in (*shortest(game.start, game.left, goal.result), "Done"):
            if label not in labels(await person.board()):
                await person.press("More moves")
            await person.press(label)
    challenge, first, *rest = counts
    last = words((await people[0].board()).content)
    return challenge, first, statistics.median([first, *rest]), last


async def count():
    """By place, the mean over new pairs of players."""
    strict, dice, means = Strict(check_schema=False), ScriptedDice(), {}
    with tempfile.TemporaryDirectory() as folder, patch.object(router, "dispatch", strict):
        os.environ["BEAROFF_DB"] = f"{folder}/bearoff.db"
        env = simcord.Env(Bearoff(Config.from_environment(), dice), settle_timeout=60)
        strict.places.attach(env.backend)
        await env.start()
        for place in ("server", "DM"):
            games = []
            for seed in range(GAMES):
                world, random = World(env, strict, dice), Random(seed)
                world.dice.clear()
                world.dice.extend((random.randint(1, 6), random.randint(1, 6)) for _ in range(500))
                people = [world.ann, world.bob]
                if place == "DM":
                    people = world.friends_dm(*people)
                games.append(await slow_game(world, people, random))
            means[place] = [statistics.mean(each) for each in zip(*games, strict=True)]
        await env.shutdown()
    return means


if __name__ == "__main__":
    print(json.dumps(asyncio.run(count())))
