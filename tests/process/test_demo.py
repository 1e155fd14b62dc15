"""The demo as its page meets it: the same actions go in, and the same snapshots come out."""

import asyncio
import io
import socket
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from PIL import Image

from bot.cli import main
from bot.cli.demo import clock, staged
from bot.config import Config
from bot.render.theme import themes
from bot.service.game.next_deadline import CHALLENGE_LASTS

pytestmark = pytest.mark.usefixtures("kept_workers")
START = datetime(2031, 5, 6, 7, 8, tzinfo=UTC).timestamp()


@pytest.fixture
def host(monkeypatch):
    """The host's clock: set its `now`. The demo ticks only when a test says so."""
    host = SimpleNamespace(now=START)
    monkeypatch.setattr(clock, "time", SimpleNamespace(time=lambda: host.now))
    monkeypatch.setattr(clock, "_TICK", 3600)
    return host


class Tab:
    """Stands in for the browser."""

    def __init__(self, env, preview):
        self.env, self.preview, self.seats = env, preview, preview.viewers
        self.page = preview._open_page(self.seats[0].id, None)
        self.tick = preview._action.__self__.tick
        self.look()

    def look(self):
        self.shown = self.preview._page_payload(self.page)
        return self.shown

    async def send(self, kind, **details):
        sequence = self.page.last_sequence + 1
        action = {
            "protocol_version": 3,
            "kind": kind,
            "sequence": sequence,
            "request_id": str(sequence),
            "generation": self.shown["context"]["generation"],
            "bot_generation": self.shown["botGeneration"],
            "published_revision": self.shown["publishedRevision"],
        }
        answer = await self.preview._action(self.page.id, action | details)
        self.look()
        return not answer["rejected"]

    async def command(self, name, **options):
        entries = self.page.command_catalog["entries"]
        entry = next(each for each in entries if each["invocation"] == name)
        assert await self.send(
            "run_command",
            command_id=entry["commandId"],
            path=entry["path"],
            schema_fingerprint=entry["schemaFingerprint"],
            options=options,
        )

    async def press(self, label):
        for key in reversed(self.shown["timeline"]):
            for row in self.shown["messages"][key]["components"]:
                for button in row["components"]:
                    if button.get("label") == label:
                        control = button["control_key"]
                        return await self.send("click", target_id=key, control_key=control)
        raise AssertionError(f"No {label} button is shown")

    async def sit(self, seat, **details):
        assert await self.send("viewer", viewer_id=self.seats[seat].id, **details)

    def places(self):
        return [place["id"] for place in self.look()["places"]]

    def history(self):
        return self.preview.channel.history(viewer=self.page.viewer)


@asynccontextmanager
async def opened():
    async with staged(Config.from_environment()) as (env, preview):
        yield Tab(env, preview)


async def test_the_bot_and_its_deadlines_keep_the_hosts_time(host):
    async with opened() as tab:
        assert tab.history()[0].created_at.timestamp() == START
        host.now += 100  # with no tick since
        await tab.command("challenge", clock="live")
        newest = max(tab.env.backend.interactions)
        assert discord.utils.snowflake_time(newest).timestamp() == host.now
        assert tab.env.bot.services.now() == host.now

        await tab.sit(1)
        assert await tab.press("Accept")
        host.now += 3600
        await tab.tick()
        assert tab.env.bot.services.now() == host.now
        assert (await tab.env.bot.services.matches.get(1)).match.result


async def test_a_press_that_crosses_a_refresh_counts_unless_its_message_changed(host):
    async with opened() as tab:
        await tab.command("challenge")
        host.now += CHALLENGE_LASTS + 1
        await tab.tick()
        assert not await tab.press("Accept")

        await tab.command("challenge")
        host.now += CHALLENGE_LASTS + 1
        await tab.tick()
        assert await tab.press("Next")  # on the help message


async def test_a_press_waits_while_the_clock_moves():
    overlaps, moving = [], False

    async def advance_time(_seconds):
        nonlocal moving
        moving = True
        await asyncio.sleep(0)
        moving = False

    async def press(_page_id, _action):
        overlaps.append(moving)

    preview = SimpleNamespace(_action=press)
    env = SimpleNamespace(advance_time=advance_time, http_requests=[], now=datetime.now)
    real_clock = clock.RealClock(env, preview)
    for _ in range(20):
        await asyncio.gather(preview._action("page", {}), real_clock.tick(), real_clock.tick())
    assert overlaps == [False] * 20


async def test_the_server_check_passes_and_games_are_played_in_threads(host):
    async with opened() as tab:
        await tab.command("server check")
        assert any("These checks passed" in each.content for each in tab.history())

        await tab.command("challenge", thread=True)
        await tab.sit(1)
        assert await tab.press("Accept")
        channel, thread = tab.places()
        await tab.sit(1, place_id=thread)
        assert await tab.press("More")
        await tab.command("rules")
        assert (
            str(tab.env.backend.interactions[max(tab.env.backend.interactions)].channel_id)
            == thread
        )

        await tab.sit(2, place_id=channel)
        await tab.command("challenge", private=True, opponent=str(tab.seats[3].id))
        await tab.sit(3)
        assert await tab.press("Accept")
        private = tab.places()[-1]
        await tab.sit(3, place_id=private)
        assert tab.shown["channelId"] == private
        await tab.sit(4)
        assert tab.shown["channelId"] == channel
        assert tab.places() == [channel, thread]


async def test_the_page_is_served_with_the_avatar_and_our_additions(host):
    async with opened() as tab, aiohttp.ClientSession(tab.preview._origin) as session:
        author = tab.shown["messages"][tab.shown["timeline"][0]]["author"]
        headers = {"X-Simcord-Capability": tab.preview.capability, "X-Simcord-Context": tab.page.id}
        async with session.get(f"/api/assets/{author['avatar']}", headers=headers) as response:
            avatar = Image.open(io.BytesIO(await response.read())).convert("RGB")
        assert avatar.getpixel((0, 0)) == themes()["classic"].felt
        assert "DMs" in tab.shown["channel"]["topic"]
        for name, kind, ours in (
            ("app.js", "application/javascript", "setInterval(countDown"),
            ("text.js", "application/javascript", "drawAgain"),
            ("preview.css", "text/css", "#place-picker"),
        ):
            async with session.get(f"/{name}") as response:
                assert response.content_type == kind
                assert ours in await response.text()


def test_a_port_in_use_gets_a_plain_error(capsys, caplog, monkeypatch):
    caplog.set_level("NOTSET", "discord")  # so that the level which the demo sets is put back
    monkeypatch.setattr("bot.cli.demo.start_logging", lambda _level: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["demo", "--no-browser", "--port", str(taken.getsockname()[1])]) != 0
    assert "Cannot serve the demo" in capsys.readouterr().err
