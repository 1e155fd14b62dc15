"""Refusals in ten minutes from 80 live tournaments of 64, in servers that refuse the bot."""

import asyncio
import os
import tempfile
from unittest.mock import patch

from simcord.http import router

from bot.app import Bearoff
from bot.config import Config
from bot.durations import MINUTE
from bot.play import pace
from tests.harness.refusals import start_refused_tournaments
from tests.harness.strict import Strict
from tests.harness.world import QuickEnv, World


async def measure(denied):
    strict = Strict(check_schema=False)
    with tempfile.TemporaryDirectory() as folder, patch.object(router, "dispatch", strict):
        os.environ["BEAROFF_DB"] = f"{folder}/bearoff.db"
        env = QuickEnv(Bearoff(Config.from_environment()), settle_timeout=900)
        strict.places.attach(env.backend)
        await env.start()
        world = World(env, strict)
        await start_refused_tournaments(world, servers=4, each=20, denied=denied)
        await world.duel()
        await env.advance_time(10 * MINUTE)
        [(lost,)] = await world.sql("SELECT count(*) FROM pairings WHERE outcome IS NOT NULL")
        pinged = any("your turn" in text for _, text in strict.pings)
        await env.shutdown()
    print(
        f"Without {denied}: {strict.refusals} refusals, {lost} matches forfeited. "
        f"A game in another server {'got' if pinged else 'did not get'} its ping."
    )


if __name__ == "__main__":
    pace._BETWEEN_STEPS = 0  # simcord would sleep in real time; more steps only add refusals
    for permission in ("view_channel", "send_messages"):
        asyncio.run(measure(permission))
