"""`bearoff run`: the bot as a process."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

import discord

from bot.app import Bearoff
from bot.cli import connection
from bot.cli.hosting import HEARTBEAT_SECONDS, beside, sole_use_of
from bot.config import Config
from bot.service.game.dice import SealedDice
from bot.service.runtime.memory import give_memory_back
from bot.store.database import check_sqlite
from bot.ui import installing

if sys.platform == "win32":
    from asyncio import run as run_on_loop
else:
    from uvloop import run as run_on_loop  # less CPU for each press


def run(config: Config, dice: SealedDice | None = None) -> int:
    connection.check_token_can_be_sent(config)
    check_sqlite()  # the database is opened only after logging in
    with sole_use_of(config.database), connection.explained():
        start_logging(logging.INFO)
        give_memory_back()
        try:
            run_on_loop(_serve(config, dice))
        finally:
            with suppress(OSError):
                beside(config.database, "alive").unlink()
    return 0


def start_logging(level: int) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # discord.py's notes on voice support and on each login are noise here.
    logging.getLogger("discord").setLevel(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def _serve(config: Config, dice: SealedDice | None) -> None:
    async with Bearoff(config, dice) as bot:
        stop = asyncio.Event()
        with suppress(NotImplementedError):  # Windows has only Ctrl-C
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        session = asyncio.create_task(_connect(bot))
        others = [asyncio.create_task(stop.wait()), asyncio.create_task(_beat(bot))]
        await asyncio.wait([session, *others], return_when=asyncio.FIRST_COMPLETED)
        if session.done():
            session.result()
        await bot.close()
        session.cancel()


async def _connect(bot: Bearoff) -> None:
    await bot.login(bot.config.token)
    if bot.tree.allowed_installs.guild:
        print(f"Invite the bot to a server: {bot.invite_link}", flush=True)
    if bot.tree.allowed_installs.user:
        assert bot.application_id is not None
        link = installing.user_link(bot.application_id)
        print(f"Add it to your account, to play in any DM: {link}", flush=True)
    else:
        print(
            "User Install is off in the developer portal, so a friend's DM can't be played in.",
            flush=True,
        )
    gc.freeze()  # start-up's objects last for ever, and walking them pauses every game
    await bot.connect()


async def _beat(bot: Bearoff) -> None:
    """Touches the file that `bearoff health` reads, while the loop turns and the shards are up."""
    await bot.wait_until_ready()
    while True:
        if not any(shard.is_closed() for shard in bot.shards.values()):
            with suppress(OSError):
                beside(bot.config.database, "alive").touch()
        await asyncio.sleep(HEARTBEAT_SECONDS)
