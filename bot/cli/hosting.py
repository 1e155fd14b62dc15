"""Commands for whoever hosts the bot."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from bot.cli.terminal import printable
from bot.config import Config
from bot.store import upkeep
from bot.store.database import StorageError

HEARTBEAT_SECONDS = 15
NO_TOKEN = (
    "DISCORD_TOKEN is not set. Create an application at "
    "https://discord.com/developers/applications, copy the token from its Bot page, "
    "and put DISCORD_TOKEN=... in the environment or in .env."
)


def beside(database: Path, suffix: str) -> Path:
    database = database.resolve()  # two names for one file must share a lock
    return database.with_name(f"{database.name}.{suffix}")


@contextmanager
def sole_use_of(database: Path) -> Iterator[None]:
    lock = FileLock(beside(database, "lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StorageError(f"Another Bearoff is using {database}. Stop it first.") from None
    except OSError as error:
        raise StorageError(f"Cannot write beside {database}: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()


def backup(config: Config, target: Path | None) -> int:
    target = target or beside(config.database, f"{datetime.now(UTC):%Y%m%d-%H%M%S}.backup")
    upkeep.back_up(config.database, target)
    print(printable(f"Backed up to {target}: {upkeep.inspect(target)}."))
    return 0


def health(config: Config) -> int:
    heartbeat = beside(config.database, "alive")
    alive = heartbeat.exists() and time.time() - heartbeat.stat().st_mtime < 4 * HEARTBEAT_SECONDS
    print("Connected." if alive else "Not running, or not connected to Discord.")
    return 0 if alive else 1
