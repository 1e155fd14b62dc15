"""`bearoff doctor`: checks a host's set-up, and changes nothing."""

import asyncio
import os
import re
import shutil
from collections.abc import Callable
from typing import cast

import discord
from discord import app_commands

from bot.cli import connection
from bot.cli.hosting import NO_TOKEN
from bot.cli.terminal import printable
from bot.config import Config, ConfigError
from bot.store import upkeep
from bot.store.database import StorageError, check_sqlite
from bot.ui import slash_commands
from bot.ui.commands import FEATURES
from engine.ai.evaluator import EngineUnavailable, Evaluator

_LOW_DISK = 100 * 2**20


def doctor(config: Config, *, online: bool) -> int:
    checks: dict[str, Callable[[Config], str]] = {
        "token": _check_token,
        "database": _check_database,
        "engine": _check_engine,
    }
    passed = []
    for name, check in checks.items():
        try:
            passed.append(_report(name, check(config)))
        except (ConfigError, StorageError, EngineUnavailable) as problem:
            passed.append(_report(name, problem, ok=False))
    if online:
        try:
            connection.check_token_can_be_sent(config)
            with connection.explained():
                passed.append(asyncio.run(_check_online(config)))
        except ConfigError as problem:
            passed.append(_report("Discord", problem, ok=False))
    return 0 if all(passed) else 1


def _report(name: str, finding: object, *, ok: bool = True) -> bool:
    print(f"{'ok  ' if ok else 'FAIL'}  {name}: {printable(finding)}")
    return ok


async def _check_online(config: Config) -> bool:
    """By HTTP alone, which spends none of the day's logins."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(config.token)
        _report("Discord", f"accepts the token, for the bot {client.user}")
        tree = app_commands.CommandTree(client)
        slash_commands.fill_tree(tree, FEATURES, cast(slash_commands.Answerer, None))
        _report("install types", _install_types(tree.allowed_installs))
        application = client.application
        if application and application.interactions_endpoint_url:
            advice = (
                "Discord sends them to a URL. Clear the Interactions Endpoint URL in the portal."
            )
            return _report("interactions", advice, ok=False)
        if unsynced := slash_commands.unsynced(tree, await tree.fetch_commands()):
            return _report(
                "commands",
                f"{len(unsynced)} differ at Discord, such as /{unsynced[0]}. `bearoff run` syncs "
                "them, and prints Discord's reason if it refuses.",
                ok=False,
            )
        return _report("commands", f"all {len(tree.get_commands())} are synced")


def _install_types(installs: app_commands.AppInstallationType) -> str:
    if installs.guild and installs.user:
        return "servers and users"
    where = "on the portal's Installation page"
    if installs.guild:
        return f"servers only. For games in a friend's DM, switch on User Install {where}."
    return f"users only. For ratings, threads and reminders, switch on Guild Install {where}."


def _check_token(config: Config) -> str:
    if not config.token:
        raise ConfigError(NO_TOKEN)
    if not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", config.token):
        raise ConfigError("DISCORD_TOKEN is not three parts joined by dots. Use the Bot page's.")
    return "set, and shaped like one"


def _check_database(config: Config) -> str:
    check_sqlite()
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
