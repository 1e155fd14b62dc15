"""Records what a release leaves behind: its database, and the buttons that it has posted.

Run it with that release's checkout as the working directory, and the folder to write as its
argument. It uses only `create_bot`, commands and button labels, which every release keeps.
"""

import asyncio
import json
import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import simcord

sys.path.insert(0, os.getcwd())

from bot.app import create_bot

XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:63:0:0:0:1:10"


def controls(message):
    return [control for row in message.components for control in row.children]


def enabled(message):
    return [
        each.label for each in controls(message) if hasattr(each, "label") and not each.disabled
    ]


class Recorder:
    """Ann, Bob and Cat, with a channel for each game so that all can stay live."""

    def __init__(self, env):
        self.env, self.random, self.posted = env, Random(1), {}
        self.guild = env.create_guild()
        self.guild.create_text_channel("games")  # as the tests' `World` does, for the same ids
        self.people = {
            name: self.guild.add_member(env.create_user(name)) for name in ("Ann", "Bob", "Cat")
        }
        self.channels = [self.guild.create_text_channel(f"c{n}") for n in range(11)]
        self.channel = None

    def keep(self, name, message, who):
        """Record a message's controls under `name`: ids by label, and a menu's first value."""
        kept = {}
        for each in controls(message):
            if hasattr(each, "options"):
                kept[each.placeholder] = [each.custom_id, each.options[-1].value]
            elif not each.disabled:
                kept[each.label] = [each.custom_id]
        channel = self.channels.index(self.channel)
        self.posted[name] = {"who": who, "channel": channel, "controls": kept}

    def next_channel(self):
        self.channel = self.channels[self.channels.index(self.channel) + 1 if self.channel else 0]

    async def slash(self, who, name, **options):
        return self.last(await self.people[who].slash(self.channel, name, **options))

    async def press(self, who, label, message=None):
        return self.last(await self.people[who].click(message or self.board, label=label))

    def last(self, result):
        return (result.followups[-1] if result.followups else result.response).message

    @property
    def board(self):
        shown = [m for m in self.channel.history() if m.attachments and not m.flags.ephemeral]
        return shown[-1]

    @property
    def mover(self):
        return "Bob" if "**Bob**" in self.board.content.splitlines()[-1] else "Ann"

    async def duel(self, **options):
        self.next_channel()
        offer = await self.slash("Ann", "challenge", opponent=self.people["Bob"], **options)
        await self.press("Bob", "Accept", offer)

    async def solo(self, name, **options):
        self.next_channel()
        await self.slash("Ann", name, **options)

    async def play_until(self, label):
        while label not in (offered := enabled(self.board)):
            if "Rematch" in offered:
                await self.press("Ann", "Rematch")
                continue
            moves = [each for each in offered if "/" in each]
            await self.press(self.mover, self.random.choice(moves[:3] or ["Done"]))

    async def record(self):
        await self.record_live_games()
        await self.record_matches()
        await self.record_looking_back()
        self.next_channel()
        offer = await self.slash("Ann", "challenge", opponent=self.people["Bob"])
        self.keep("challenge", offer, "Bob")

    async def record_live_games(self):
        await self.duel()
        await self.env.advance_time(3 * 86400 + 60)
        to_play = "Bob" if "**Bob** to play" in self.board.content else "Ann"
        self.keep("claimable", self.board, {"Ann": "Bob", "Bob": "Ann"}[to_play])
        await self.duel()
        await self.env.advance_time(2 * 86400 + 3600)  # warned an hour ago
        self.keep("friend", self.board, self.mover)
        await self.solo("play", level="easy")
        self.keep("computer", self.board, "Ann")
        self.keep("hint", await self.press("Ann", "Hint"), "Ann")
        self.keep("resign", await self.slash("Ann", "resign"), "Ann")
        await self.solo("hotseat")
        await self.play_until("Done")
        self.keep("hotseat", self.board, "Ann")
        await self.solo("hotseat")
        await self.play_until("Play out race")
        self.keep("race", self.board, "Ann")
        await self.solo("hotseat")
        await self.play_until("Play out race")
        await self.press("Ann", "Play out race")
        self.keep("racing", self.board, "Ann")

    async def record_matches(self):
        await self.duel(points=5)
        await self.play_until("Double")
        self.keep("roll", self.board, self.mover)
        await self.duel(points=5)
        await self.play_until("Double")
        await self.press(self.mover, "Double")
        self.keep("doubled", self.board, self.mover)
        await self.duel(points=5)
        await self.play_until("Double")
        await self.press(self.mover, "Double")
        await self.press(self.mover, "Drop")
        await self.press("Ann", "Single (1)", await self.slash("Ann", "resign"))
        self.keep("offered", self.board, "Bob")

    async def record_looking_back(self):
        await self.duel()
        await self.play_until("Rematch")
        self.keep("finished", self.board, "Ann")
        self.keep("moves", await self.press("Ann", "Moves"), "Ann")
        for name in ("review", "replay", "history", "stats", "leaderboard", "help", "settings"):
            self.keep(name, await self.slash("Ann", name), "Ann")
        self.keep("position", await self.slash("Ann", "position", id=XGID), "Ann")
        self.keep("forget", await self.slash("Cat", "forget"), "Cat")


async def record():
    async with simcord.run(create_bot(), settle_timeout=120) as env:
        recorder = Recorder(env)
        await recorder.record()
        return {"seconds": env.backend.clock.elapsed, "messages": recorder.posted}


def main(folder):
    with tempfile.TemporaryDirectory() as scratch:
        path = os.environ["BEAROFF_DB"] = f"{scratch}/bearoff.db"
        posted = asyncio.run(record())
        with closing(sqlite3.connect(path)) as db:
            lines = [
                f"PRAGMA {name} = {db.execute(f'PRAGMA {name}').fetchone()[0]};"
                for name in ("application_id", "user_version")
            ]
            lines += db.iterdump()
    folder.mkdir(exist_ok=True)
    (folder / "database.sql").write_text("\n".join([*lines, ""]), "utf-8")
    (folder / "posted.json").write_text(json.dumps(posted, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
