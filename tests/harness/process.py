"""The real bot in a process of its own, and players who reach it through the fake."""

import asyncio
import os
import re
import subprocess
import sys
import time
from contextlib import asynccontextmanager, suppress

import psutil

from tests.harness.fake_discord import TOKEN, FakeDiscord
from tests.harness.forking import Forked
from tests.harness.paths import ROOT
from tests.harness.world import OPTION_TYPES, brisk_choice


async def until(condition, patience=30):
    deadline = time.monotonic() + patience
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        await asyncio.sleep(0.01)
    return found


class BotProcess:
    """`bearoff run` from the checkout at `root`, with its database and log in `folder`.

    With `forked`, a start skips the imports. Its time and memory are then not a host's."""

    def __init__(self, fake, folder, root=ROOT, forked=False):
        self.fake, self.folder, self.database = fake, folder, folder / "bearoff.db"
        self.root, self.forked = root, forked
        self.process, self.flags = None, []
        self._guilds = []

    def spawn(self, token=TOKEN, **options):
        command = [sys.executable, "-m", "tests.harness.launch", *self._arguments()]
        return subprocess.Popen(command, env=self._environment(token), cwd=self.folder, **options)

    def fork(self, log, token=TOKEN):
        assert self.root == ROOT, "the fork server holds the code of this checkout"
        return Forked(self._arguments(), self._environment(token), self.folder, log)

    def _arguments(self):
        return [str(self.fake.port), *self.flags]

    def _environment(self, token):
        return os.environ | {
            "DISCORD_TOKEN": token,
            "BEAROFF_DB": str(self.database),
            "PYTHONPATH": str(self.root),
        }

    async def start(self):
        self.fake.shards.clear()
        with (self.folder / "log").open("a") as log:
            if self.forked:
                self.process = self.fork(self.folder / "log")
            else:
                self.process = self.spawn(stdout=log, stderr=log)
        await until(lambda: self.fake.connected or self.process.poll() is not None)
        assert self.process.poll() is None, self.log

    async def refusal(self, token=TOKEN):
        """What a start that must fail says."""
        said = self.folder / "refusal"
        said.write_text("")
        other = self.fork(said, token)
        assert await asyncio.to_thread(other.wait, timeout=30) == 1
        return said.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def workers(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def seat(self, level=None):
        """A channel and its players: one against the computer at `level`, or two."""
        backend = self.fake.backend
        if not self._guilds or len(self._guilds[-1].channel_ids) >= 10:
            self._guilds.append(backend.create_guild("club"))
        guild = self._guilds[-1]
        users = [backend.make_user(name) for name in ("Ann", "Bob")[: 1 if level else 2]]
        for user in users:
            backend.add_member(guild.id, user.id)
        return Seat(self.fake, backend.create_channel(guild.id, "games"), users, level)

    def friends_dm(self):
        """Two people in their own DM, of whom the first has installed the app."""
        users = [self.fake.backend.make_user(name) for name in ("Ann", "Bob")]
        channel = self.fake.places.group_dm(*(user.id for user in users))
        return Seat(self.fake, channel, users, None)


@asynccontextmanager
async def hosted(folder, root=ROOT, forked=False, **options):
    async with FakeDiscord(**options) as fake:
        bot = BotProcess(fake, folder, root, forked)
        try:
            yield bot
        finally:
            if bot.process:
                with suppress(psutil.Error):  # a test may have left one suspended
                    for worker in bot.workers:
                        worker.kill()
                bot.kill()


def buttons(message):
    rows = message.components if message else []
    found = (button for row in rows for button in row["components"])
    return {each["label"]: each.get("custom_id") for each in found if not each.get("disabled")}


async def result(sent, patience=20):
    """The text that an interaction ended in, or "" if none came."""
    with suppress(TimeoutError):
        await asyncio.wait_for(sent.finished.wait(), patience)
    return sent.text


class Seat:
    """Plays by looking at the channel, as people do."""

    def __init__(self, fake, channel, users, level):
        self.fake, self.channel, self.users, self.level = fake, channel, users, level

    def latest(self, wanted):
        messages = reversed(self.fake.backend.messages[self.channel.id].values())
        return next((m for m in messages if not m.is_ephemeral and wanted(m)), None)

    @property
    def board(self):
        return self.latest(lambda message: message.attachments)

    @property
    def is_live(self):
        return bool(self.board) and "Rematch" not in buttons(self.board)

    def slash(self, name, **options):
        listed = [
            {"name": k, "type": OPTION_TYPES[type(v)], "value": v} for k, v in options.items()
        ]
        data = {"id": "1", "name": name, "type": 1, "options": listed}
        return self.fake.interact(self.channel, self.users[0].id, data)

    def upload(self, data, **fields):
        file = self.fake.attachment(data) | fields
        options = [{"name": "file", "type": 11, "value": file["id"]}]
        command = {"id": "1", "name": "review", "type": 1, "options": options}
        command["resolved"] = {"attachments": {file["id"]: file}}
        return self.fake.interact(self.channel, self.users[0].id, command)

    def press(self, custom_id, message=None, user=None):
        message = message or self.board
        named = re.search(r"\*\*(\w+)\*\* to play", message.content)
        user = user or self.users[bool(named) and named[1] == "Bob"]
        data = {"custom_id": custom_id, "component_type": 2}
        return self.fake.interact(self.channel, user.id, data, message)

    def choice(self, random):
        """A move that goes far, so that games stay short; or else Done, or Refresh."""
        offered = buttons(self.board)
        if moves := [label for label, custom_id in offered.items() if ":move:" in custom_id]:
            return offered[brisk_choice(moves, random)]
        return offered.get("Done") or offered["Refresh"]

    async def begin(self, wait=result, **terms):
        if self.level:
            return await wait(self.slash("play", level=self.level))
        await wait(self.slash("challenge", **terms))
        if offer := self.latest(lambda message: "Accept" in buttons(message)):
            return await wait(self.press(buttons(offer)["Accept"], offer, self.users[1]))
        return ""
