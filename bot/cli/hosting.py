"""Commands for whoever hosts the bot."""

import os
import re
import shutil
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from bot.config import Config, ConfigError
from bot.store import upkeep
from bot.store.database import StorageError
from engine.ai import EngineUnavailable
from engine.ai.evaluator import Evaluator

HEARTBEAT_SECONDS = 15
NO_TOKEN = (
    "DISCORD_TOKEN is not set. Create an application at "
    "https://discord.com/developers/applications, copy the token from its Bot page, "
    "and put DISCORD_TOKEN=... in the environment or in .env."
)
_LOW_DISK = 100 * 2**20


def beside(database: Path, suffix: str) -> Path:
    database = database.resolve()  # two names for one file must share a lock
    return database.with_name(f"{database.name}.{suffix}")


def backup(config: Config, target: Path | None) -> int:
    target = target or beside(config.database, f"{datetime.now(UTC):%Y%m%d-%H%M%S}.backup")
    upkeep.back_up(config.database, target)
    print(f"Backed up to {target}: {upkeep.inspect(target)}.")
    return 0


def health(config: Config) -> int:
    heartbeat = beside(config.database, "alive")
    alive = heartbeat.exists() and time.time() - heartbeat.stat().st_mtime < 4 * HEARTBEAT_SECONDS
    print("Connected." if alive else "Not running, or not connected to Discord.")
    return 0 if alive else 1


def doctor(config: Config) -> int:
    checks: dict[str, Callable[[Config], str]] = {
        "token": _check_token,
        "database": _check_database,
        "engine": _check_engine,
    }
    failed = False
    for name, check in checks.items():
        try:
            print(f"ok    {name}: {check(config)}")
        except (ConfigError, StorageError, EngineUnavailable) as problem:
            print(f"FAIL  {name}: {problem}")
            failed = True
    return int(failed)


def _check_token(config: Config) -> str:
    if not config.token:
        raise ConfigError(NO_TOKEN)
    if not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", config.token):
        raise ConfigError("DISCORD_TOKEN is not three parts joined by dots. Use the Bot page's.")
    return "set, and shaped like one (not tried against Discord)"


def _check_database(config: Config) -> str:
    path = config.database.resolve()
    folder = next(parent for parent in path.parents if parent.exists())
    for each in (folder, path):
        if each.exists() and not os.access(each, os.W_OK):
            raise StorageError(f"{each} is not writable by this user.")
    if not folder.is_dir():
        raise StorageError(f"{folder} is a file, so {path} cannot be made.")
    if (free := shutil.disk_usage(folder).free) < _LOW_DISK:
        raise StorageError(f"only {free >> 20} MB are free in {folder}.")
    return f"{path}: {upkeep.inspect(path) if path.exists() else 'will be made at first run'}"


def _check_engine(config: Config) -> str:
    with Evaluator(config.engine) as evaluator:
        return evaluator.probe()
