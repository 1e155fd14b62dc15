"""One connection, lent to one coroutine at a time, and the migrations that prepare it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite

Connection = aiosqlite.Connection

_APPLICATION_ID = int.from_bytes(b"BEOF")
_BUSY_SECONDS = 1


class StorageError(Exception):
    """The database cannot be used; the message says why."""


def migrations() -> list[str]:
    folder = files("bot.store").joinpath("migrations")
    scripts = sorted((f for f in folder.iterdir() if f.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text("utf-8") for script in scripts]


def check_format(path: Path, version: int, application_id: int, tables: int) -> None:
    if tables and application_id != _APPLICATION_ID:
        raise StorageError(f"{path} belongs to another program. Point BEAROFF_DB somewhere else.")
    if version > len(migrations()):
        raise StorageError(
            f"{path} was written by a newer Bearoff (format {version}; this one knows up to "
            f"{len(migrations())}). Upgrade Bearoff, or restore an older backup."
        )


FORMAT_QUERY = """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
    FROM pragma_user_version, pragma_application_id"""


class Database:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        # Coroutines that share a connection share its transaction, so they must take turns.
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        try:
            _create_privately(path)
            connection = await aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
            try:
                await _prepare(connection, path)
            except BaseException:
                await connection.close()
                raise
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"Cannot open the database {path}: {error}.") from error
        return cls(connection)

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Connection]:
        async with self._lock:
            try:
                yield self._connection
            except sqlite3.OperationalError as error:
                raise StorageError(_explained(error)) from error

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self.reading() as connection:
            try:
                await connection.execute("BEGIN IMMEDIATE")
                yield connection
                await connection.commit()
            except BaseException:
                await connection.rollback()
                raise


async def rows(db: Connection, query: str, values: Any = ()) -> list[sqlite3.Row]:
    return list(await db.execute_fetchall(query, values))


async def scalar(db: Connection, query: str, values: Any = ()) -> Any:
    found = await rows(db, query, values)
    return found[0][0] if found else None


async def insert(db: Connection, table: str, **columns: object) -> int:
    """Table and column names come from our own code, never from a user."""
    query = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    return (await db.execute(query, tuple(columns.values()))).lastrowid or 0


def _create_privately(path: Path) -> None:
    """It holds the seeds of live games."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)


async def _prepare(connection: Connection, path: Path) -> None:
    connection.row_factory = sqlite3.Row
    [(version, application_id, tables)] = await rows(connection, FORMAT_QUERY)
    check_format(path, version, application_id, tables)
    await connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    for script in migrations()[version:]:
        await connection.executescript(script)


def _explained(error: sqlite3.OperationalError) -> str:
    match error.sqlite_errorcode & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return "the database is locked by another program"
        case sqlite3.SQLITE_FULL:
            return "the disk is full"
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
            return "the disk cannot be written, and may be full"
        case _:
            return f"the database failed ({error.sqlite_errorname})"
