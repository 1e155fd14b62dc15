"""Parts of a start that come out the same every time, and so are worked out once."""

import copy
import json
import sqlite3
from contextlib import closing

from discord.app_commands import commands

from bot.language import LANGUAGES
from bot.store.database import migrations
from bot.ui import slash_commands

_read_options = commands._extract_parameters_from_callback
_options_by_handler = {}
_translated_payloads = {}


def empty_database(path):
    """The content of a database that has had every migration."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        for script in migrations():
            db.executescript(script)
    return path.read_bytes()


def options_of(callback, namespace):
    """Stands in for discord.py's reading of a command's signature and docstring."""
    handler = getattr(callback, "__wrapped__", callback)
    if handler not in _options_by_handler:
        _options_by_handler[handler] = _read_options(callback, namespace)
    return {name: copy.copy(option) for name, option in _options_by_handler[handler].items()}


def translated_once(translate):
    """Wraps discord.py's translating of a command, which asks for each text in 30 languages."""

    async def remembering(command, tree, translator):
        catalogues = tuple(map(slash_commands.catalogue, LANGUAGES))
        key = json.dumps(command.to_dict(tree)), catalogues
        if key not in _translated_payloads:
            _translated_payloads[key] = json.dumps(await translate(command, tree, translator))
        return json.loads(_translated_payloads[key])

    return remembering
