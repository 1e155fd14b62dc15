"""Checking and copying the database from outside the bot, while it may be running."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.database import FORMAT_QUERY, StorageError, check_format


def inspect(path: Path) -> str:
    """One line about a sound database, or `StorageError`."""
    with _opened(path) as db:
        version, application_id, tables = db.execute(FORMAT_QUERY).fetchone()
        check_format(path, version, application_id, tables)
        [verdict] = db.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise StorageError(f"{path} is damaged ({verdict}). Restore a backup.")
        if not version:
            return "empty"
        total, ended = db.execute("SELECT count(*), count(ended_at) FROM matches").fetchone()
        return f"format {version}, {total - ended} live and {ended} finished games"


def back_up(path: Path, target: Path) -> None:
    """Copy one consistent moment. The copy gets its name only when it is whole."""
    if target.exists():
        raise StorageError(f"{target} already exists. Choose another name.")
    with _opened(path) as db, tempfile.TemporaryDirectory(dir=target.parent) as folder:
        copy = Path(folder, "copy.db")
        copy.touch(0o600)
        with closing(sqlite3.connect(copy)) as destination:
            db.backup(destination)
            destination.execute("PRAGMA journal_mode = DELETE")  # one self-contained file
        os.replace(copy, target)


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise StorageError(f"There is no database at {path}. Is BEAROFF_DB right?")
    try:
        with closing(sqlite3.connect(path)) as db:
            yield db
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Could not read or copy {path}: {error}.") from error
