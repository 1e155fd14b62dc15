"""`bearoff demo`: the real bot in simcord's imitation of Discord, on loopback."""

import asyncio
import logging
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import discord

from bot.app import Bearoff
from bot.cli.demo.avatar import give_avatar
from bot.cli.demo.clock import RealClock, set_to_now
from bot.cli.demo.page import closer_to_discord
from bot.cli.demo.threads import ThreadSwitch
from bot.cli.run import start_logging
from bot.config import Config, ConfigError

_SEATS = 8  # enough for a knockout of three rounds
_TOPIC = "Threads open from the channel's name. This demo does not show DMs."
_LONGEST_ANSWER = 900  # seconds; a long match takes minutes to review


def demo(config: Config, port: int | None, *, open_browser: bool) -> int:
    if not all(map(find_spec, ("simcord", "markdown_it"))):
        raise ConfigError('The demo needs an extra. In a checkout: pip install ".[demo]"')
    from simcord import SetupError

    start_logging(logging.WARNING)
    logging.getLogger("discord").setLevel(logging.ERROR)  # simcord's own helpers set off warnings
    try:
        asyncio.run(_serve(config, port, open_browser))
    except KeyboardInterrupt:
        pass  # the way to stop it
    except (OSError, SetupError) as error:  # simcord's is for a port that it cannot use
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
        running = simcord.run(bot, settle_timeout=_LONGEST_ANSWER)
        set_to_now(running._env)
        async with running as env:
            await bot.http.edit_profile({"username": "Bearoff"})
            assets = give_avatar(env)
            channel, seats = furnish(env)
            await seats[0].slash(channel, "help")
            with closer_to_discord():
                async with env.preview(
                    channel, viewers=seats, layout="channel", assets=assets, port=port
                ) as preview:
                    ThreadSwitch(preview)
                    clock = asyncio.create_task(RealClock(env, preview).run())
                    try:
                        yield env, preview
                    finally:
                        clock.cancel()
                        await asyncio.wait([clock])


def furnish(env: Any) -> tuple[Any, list[Any]]:
    """The demo's channel and its seats. The first seat manages the server."""
    guild = env.create_guild("Bearoff demo")
    channel = guild.create_text_channel("backgammon", topic=_TOPIC)
    managing = discord.Permissions(manage_guild=True, manage_messages=True)
    managers = guild.create_role("Managers", permissions=managing)
    seats = [guild.add_member(env.create_user("Player 1"), roles=[managers])]
    for number in range(2, _SEATS + 1):
        seats.append(guild.add_member(env.create_user(f"Player {number}")))
    return channel, seats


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
