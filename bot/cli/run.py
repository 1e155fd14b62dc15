"""`bearoff run`: the bot as a process."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

import aiohttp
import discord
from filelock import FileLock, Timeout

from bot.app import Bearoff
from bot.cli.hosting import HEARTBEAT_SECONDS, NO_TOKEN, beside
from bot.config import Config, ConfigError
from bot.service.dice import SealedDice
from bot.store.database import StorageError
from bot.ui.delivery import errors

if sys.platform == "win32":
    from asyncio import run as run_on_loop
else:
    from uvloop import run as run_on_loop  # less CPU for each press

_REJECTED = "Discord rejected DISCORD_TOKEN. Reset the token on the Bot page, and use the new one."
_AUTHENTICATION_FAILED = 4004


def run(config: Config, dice: SealedDice | None = None) -> int:
    if not config.token:
        raise ConfigError(NO_TOKEN)
    if not (config.token.isascii() and config.token.isprintable()):
        raise ConfigError("DISCORD_TOKEN holds characters that no token has. Copy it again.")
    lock = FileLock(beside(config.database, "lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StorageError(f"Another Bearoff is using {config.database}. Stop it first.") from None
    except OSError as error:
        raise StorageError(f"Cannot write beside {config.database}: {error.strerror}.") from error
    try:
        start_logging(logging.INFO)
        run_on_loop(_serve(config, dice))
    except discord.LoginFailure:
        raise ConfigError(_REJECTED) from None
    except discord.ConnectionClosed as closed:
        rejected = closed.code == _AUTHENTICATION_FAILED
        raise ConfigError(_REJECTED if rejected else f"Discord hung up ({closed.code}).") from None
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        raise ConfigError(f"Cannot reach Discord ({errors.reason(error)}). Try again.") from None
    finally:
        with suppress(OSError):
            beside(config.database, "alive").unlink()
        lock.release()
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
    print(f"Invite the bot to a server: {bot.invite_link}", flush=True)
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
