"""`bearoff demo`: the real bot in simcord's imitation of Discord, on loopback."""

import asyncio
import logging
import tempfile
import webbrowser
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from unittest.mock import patch

import discord

from bot.app import Bearoff
from bot.cli.run import start_logging
from bot.config import Config, ConfigError

_SEATS = 8  # enough for a knockout of three rounds
_TICK = 1.5
_LONGEST_ANSWER = 900  # seconds; a long match takes minutes to review


def demo(config: Config, port: int | None, *, open_browser: bool) -> int:
    if not all(map(find_spec, ("simcord", "markdown_it"))):
        raise ConfigError('The demo needs an extra. In a checkout: pip install ".[demo]"')
    start_logging(logging.WARNING)
    logging.getLogger("discord").setLevel(logging.ERROR)  # simcord's own helpers set off warnings
    try:
        asyncio.run(_serve(config, port, open_browser))
    except KeyboardInterrupt:
        pass  # the way to stop it
    except OSError as error:
        raise ConfigError(f"Cannot serve the demo: {error}") from error
    return 0


@asynccontextmanager
async def staged(config: Config, port: int | None = None) -> AsyncIterator[tuple[Any, Any]]:
    """A server with one channel and eight seats, over a database that lasts as long as they do."""
    import simcord

    # simcord answers every request; one that slipped past it must not leave this machine.
    discord.http.Route.BASE = "http://127.0.0.1:9/api/v10"
    with tempfile.TemporaryDirectory() as folder:
        bot = Bearoff(replace(config, database=Path(folder, "demo.db"), token=""))
        async with simcord.run(bot, settle_timeout=_LONGEST_ANSWER) as env:
            await bot.http.edit_profile({"username": "Bearoff"})
            channel, seats = furnish(env)
            await seats[0].slash(channel, "help")
            with _buttons_under_pictures():
                async with env.preview(
                    channel, viewers=seats, layout="channel", port=port
                ) as preview:
                    clock = asyncio.create_task(_keep_time(env, preview))
                    try:
                        yield env, preview
                    finally:
                        clock.cancel()
                        await asyncio.wait([clock])


def furnish(env: Any) -> tuple[Any, list[Any]]:
    """The demo's channel and its seats. The first seat manages the server."""
    guild = env.create_guild("Bearoff demo")
    channel = guild.create_text_channel("backgammon")
    # The page cannot open a thread, so tournament matches must fall back to the channel.
    env.inject_error(
        "POST", "/channels/*/threads", status=403, message="the demo has no threads", times=None
    )
    managing = discord.Permissions(manage_guild=True, manage_messages=True)
    managers = guild.create_role("Managers", permissions=managing)
    seats = [guild.add_member(env.create_user("Player 1"), roles=[managers])]
    for number in range(2, _SEATS + 1):
        seats.append(guild.add_member(env.create_user(f"Player {number}")))
    return channel, seats


@contextmanager
def _buttons_under_pictures() -> Iterator[None]:
    """Discord draws a message's buttons last; simcord draws them above its attachments."""
    from simcord.preview import _server

    static = Path(_server.__file__).with_name("static")
    script = (static / "messages.js").read_text("utf-8")
    last = "\n    root.append(list);"
    before_buttons = 'root.insertBefore(list, root.querySelector(":scope > .message-components"));'
    with tempfile.TemporaryDirectory() as folder:
        changed = Path(folder, "messages.js")
        changed.write_text(script.replace(last, before_buttons), "utf-8")
        with patch.dict(_server.PreviewServer._STATIC_FILES, {"/messages.js": str(changed)}):
            yield


async def _keep_time(env: Any, preview: Any) -> None:
    """simcord's clock stands still unless it is moved, and races and reminders go by the clock.

    It refuses a press that comes while the clock is moving, so the two take turns.
    """
    turn, answer_page = asyncio.Lock(), preview._action

    async def answer_in_turn(*arguments: Any) -> Any:
        async with turn:
            return await answer_page(*arguments)

    preview._action = answer_in_turn
    while True:
        await asyncio.sleep(_TICK)
        async with turn:
            requests = len(env.http_requests)
            await env.advance_time(_TICK)
            if len(env.http_requests) > requests:
                await preview.refresh()


async def _serve(config: Config, port: int | None, open_browser: bool) -> None:
    async with staged(config, port) as (_, preview):
        print(f"The demo is at {preview.url}")
        print(
            'Type /play in its message box; "Viewing as" changes seats. Ctrl-C stops it.',
            flush=True,
        )
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()
