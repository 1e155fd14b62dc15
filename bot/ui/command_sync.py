"""Tells Discord of the slash commands, but only when they have changed."""

import hashlib
import json
import logging
from collections.abc import Sequence
from typing import Any

from discord import app_commands

from bot.store import meta
from bot.store.database import Database

log = logging.getLogger(__name__)


async def sync_if_changed(
    tree: app_commands.CommandTree[Any],
    commands: Sequence[app_commands.Command[Any, ..., None]],
    database: Database,
) -> None:
    tree.clear_commands(guild=None)
    for command in commands:
        tree.add_command(command)
    described = [tree.client.application_id, [command.to_dict(tree) for command in commands]]
    digest = hashlib.sha256(json.dumps(described).encode()).hexdigest()
    unchanged = await database.read(meta.get, "commands") == digest
    # The hash alone would miss commands that were removed at Discord's end.
    if unchanged and len(await tree.fetch_commands()) == len(commands):
        return
    await tree.sync()
    await database.write(meta.put, "commands", digest)
    log.info("Synced %d commands", len(commands))
