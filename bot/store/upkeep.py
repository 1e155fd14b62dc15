"""Checking and copying the database from outside the bot, while it may be running."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from bot.store.database import FORMAT_QUERY, StorageError, check_format, check_sqlite

EMPTY = "empty"


def inspect(path: Path) -> str:
    """One line about a sound database, or `StorageError`."""
    with _opened(path) as db:
        version, application_id, tables = db.execute(FORMAT_QUERY).fetchone()
        check_format(path, version, application_id, tables)
        [verdict] = db.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise StorageError(f"{path} is damaged ({verdict}). Restore a backup.")
        if not version:
            return EMPTY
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


class Numbering(NamedTuple):
    """How far a database has got in giving out numbers."""

    last_ids: dict[str, int]  # by table
    newest_match: tuple[int, int] | None  # its id, and when it started
    last_active_at: int | None


def numbering(path: Path) -> Numbering:
    with _opened(path) as db:
        last_ids = dict.fromkeys(
            ("matches", "challenges", "tournaments", "questions", "batches"), 0
        )
        last_ids.update(db.execute("SELECT name, seq FROM sqlite_sequence"))
        newest = db.execute("SELECT id, started_at FROM matches ORDER BY id DESC").fetchone()
        [last_active_at] = db.execute("SELECT max(acted_at) FROM matches").fetchone()
        return Numbering(last_ids, newest, last_active_at)


def holds_match(path: Path, match_id: int, started_at: int) -> bool:
    with _opened(path) as db:
        query = "SELECT 1 FROM matches WHERE id = ? AND started_at = ?"
        return db.execute(query, (match_id, started_at)).fetchone() is not None


def skip_ids(db: sqlite3.Connection, last_ids: dict[str, int]) -> None:
    """New rows are numbered after these."""
    for table, last_id in last_ids.items():
        db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
        db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last_id))


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    check_sqlite()
    if not path.is_file():
        raise StorageError(f"There is no database at {path}. Is BEAROFF_DB right?")
    try:
        with closing(sqlite3.connect(path)) as db:
            yield db
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Could not read or copy {path}: {error}.") from error
