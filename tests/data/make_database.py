"""Writes the dump of a database in the current format. Run it once for each new format."""

import asyncio
import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import simcord

from bot.app import Bearoff
from bot.config import Config
from bot.store.database import FORMAT_QUERY
from tests.harness.dice import ScriptedDice
from tests.harness.samples import SAMPLE, START
from tests.harness.world import World, answer, forget_command_ids, moves


async def fill():
    async with simcord.run(
        Bearoff(Config.from_environment(), ScriptedDice()), settle_timeout=120
    ) as env:
        forget_command_ids(env.backend)
        world, random = World(env), Random(1)
        ann, bob, cat = world.ann, world.bob, world.cat
        await world.duel()
        await world.play_by_buttons([ann, bob], random)
        await ann.slash("review")
        await world.duel(points=4)
        await world.resign(ann, "Single (1)")
        await bob.press("Play on")
        await world.resign(ann, "Gammon (2)")
        await bob.press("Accept")
        await world.play_by_buttons(
            [ann, bob],
            random,
            lambda loaded: loaded.match.actor == 0 and not loaded.match.game.dice,
        )
        await ann.press("Double")
        await bob.press("Take")
        await cat.slash("settings", theme="ocean", tutor=True)
        await cat.slash("play", level="easy")
        await world.play_by_buttons([cat], random, lambda loaded: loaded.match.game.warning)
        await cat.press("Hint")
        await cat.slash("undo", whole_turn=True)
        await cat.press(moves(await cat.board())[0])
        await bob.slash("review", file=("match.mat", SAMPLE.encode()))
        await ann.dm.slash("hotseat")
        await world.resign(ann.dm)
        dan = world.moderator(manage_guild=True)
        await dan.slash("challenge")
        cup = answer(await dan.slash("tournament create", name="Cup"))
        for player in (ann, bob, cat):
            await player.press("Join", cup)
        await dan.slash("tournament start")
        await dan.pick(answer(await dan.slash("server setup")), "daily", world.channel)
        shared = await cat.press("Share", answer(await cat.slash("position", id=START)))
        board = answer(await bob.press("Try it", answer(shared)))
        for label in ("24/15", "Done"):
            board = answer(await bob.press(label, board))
        eve = world.join("Eve")
        await eve.dm.slash("settings", language="tr")
        await eve.dm.slash("play", level="even", rules="tavla", points=5)
        options = {"format": "swiss", "window": "1 week", "repeat": "monthly"}
        league = await dan.slash("tournament create", name="League", starts="in 9 days", **options)
        await eve.press("Join", answer(league))


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = os.environ["BEAROFF_DB"] = f"{folder}/bearoff.db"
        asyncio.run(fill())
        with closing(sqlite3.connect(path)) as db:
            version, application_id, _ = db.execute(FORMAT_QUERY).fetchone()
            lines = [
                f"PRAGMA application_id = {application_id};",
                f"PRAGMA user_version = {version};",
            ]
            dump = "\n".join([*lines, *db.iterdump(), ""])
    Path(__file__).with_name(f"format-{version}.sql").write_text(dump, "utf-8")


if __name__ == "__main__":
    main()
