"""The SQLite file: its two connections, their transactions, and the migrations."""

import contextvars
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiosqlite

from engine.text import text

P = ParamSpec("P")
T = TypeVar("T")

# As in RHEL 9 and Debian 11. It has no RETURNING, DROP COLUMN, STRICT, `->>` or maths functions,
# and an upsert must name its conflict target. `.ci/check-oldest-sqlite` runs on it.
OLDEST_SQLITE = (3, 34, 0)

_APPLICATION_ID = int.from_bytes(b"BEOF")
_BUSY_SECONDS = 1
_RUN_FUNCTION = "-- run the function that is the only parameter"

FORMAT_QUERY = """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
    FROM pragma_user_version, pragma_application_id"""


class StorageError(Exception):
    """The database cannot be used; the message says why.

    The message is for the host. `text` is a whole sentence for a player whose request failed.
    """

    def __init__(self, message: str, for_player: str | None = None) -> None:
        super().__init__(message)
        self.text = for_player or text("I couldn't do that: {cause}", cause=message)


class Connection(sqlite3.Connection):
    """A connection as query functions get it: on its own thread, inside a transaction."""

    # Both are acted on by the event loop once the transaction has committed, and never if it fails.
    after_commit: list[Callable[[], None]]
    deadlines: list[int]

    def wake_at(self, deadline: int) -> None:
        """Tell the scheduler that something will be due then."""
        self.deadlines.append(deadline)

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        """aiosqlite crosses to its thread once for each statement. `_RUN_FUNCTION` makes a whole
        function one statement, so that a press crosses once."""
        if sql is _RUN_FUNCTION:
            [function] = parameters
            function(self)
            return self.cursor()
        return super().execute(sql, parameters)


class Database:
    """Runs plain functions as transactions, off the event loop.

    Writes take turns on one connection. Reads have another, so they never wait for a commit.
    """

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader
        self.on_deadline: Callable[[int], None] = lambda _deadline: None  # see `wake_at`

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Create the file, or bring it up to the current format."""
        check_sqlite()
        try:
            _create_privately(path)
            async with AsyncExitStack() as close_on_failure:
                writer, reader = _connect(path), _connect(path)
                await close_on_failure.enter_async_context(writer)
                await _call(writer, lambda db: _prepare(db, path))
                await close_on_failure.enter_async_context(reader)
                await reader.execute("PRAGMA query_only = ON")
                writer.row_factory = reader.row_factory = sqlite3.Row
                close_on_failure.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"Cannot open the database {path}: {error}.") from error
        return cls(writer, reader)

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `query(db, ...)` on one consistent moment of the database."""

        def transaction(db: Connection) -> T:
            with db:
                db.execute("BEGIN")
                return query(db, *args, **kwargs)

        return await _call(self._reader, transaction)

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `change(db, ...)` and commit it to disk. If it raises, nothing is changed."""
        callbacks: list[Callable[[], None]] = []
        deadlines: list[int] = []

        def transaction(db: Connection) -> T:
            db.after_commit, db.deadlines = callbacks, deadlines
            with db:
                db.execute("BEGIN IMMEDIATE")
                return change(db, *args, **kwargs)

        result = await _call(self._writer, transaction)
        for callback in callbacks:
            callback()
        for deadline in deadlines:
            self.on_deadline(deadline)
        return result

    async def maintain(self, task: Callable[[Connection], T]) -> T:
        """Run `task(db)` between writes, for statements that no transaction may contain."""
        return await _call(self._writer, task)


def migrations() -> list[str]:
    folder = files("bot.store").joinpath("migrations")
    scripts = sorted((f for f in folder.iterdir() if f.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text("utf-8") for script in scripts]


def check_sqlite() -> None:
    """Refuses a SQLite that would open the database and then fail in the middle of a game."""
    oldest = ".".join(map(str, OLDEST_SQLITE))
    advice = (
        f"Bearoff needs SQLite {oldest} or later, with its JSON functions. "
        "Use a newer system or Python, or the Docker image."
    )
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(f"This Python has SQLite {sqlite3.sqlite_version}. {advice}")
    with closing(sqlite3.connect(":memory:")) as db:
        try:
            db.execute("SELECT value FROM json_each('[]')")
        except sqlite3.OperationalError as error:
            raise StorageError(f"This Python's SQLite was built without JSON. {advice}") from error


def check_format(path: Path, version: int, application_id: int, tables: int) -> None:
    if tables and application_id != _APPLICATION_ID:
        raise StorageError(f"{path} belongs to another program. Point BEAROFF_DB somewhere else.")
    if version > len(migrations()):
        raise StorageError(
            f"{path} was written by a newer Bearoff (format {version}; this one knows up to "
            f"{len(migrations())}). Upgrade Bearoff, or restore an older backup."
        )


def rows(db: Connection, query: str, values: Any = ()) -> list[sqlite3.Row]:
    return db.execute(query, values).fetchall()


def column(db: Connection, query: str, values: Any = ()) -> list[Any]:
    """The values of a query that selects one column."""
    return [value for (value,) in rows(db, query, values)]


def scalar(db: Connection, query: str, values: Any = ()) -> Any:
    """The first value of a query that selects one column, or None."""
    return next(iter(column(db, query, values)), None)


def insert(db: Connection, table: str, **columns: object) -> int:
    """Table and column names come from our own code, never from a user."""
    marks = ", ".join("?" for _ in columns)
    query = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})"
    row_id = db.execute(query, tuple(columns.values())).lastrowid
    assert row_id is not None
    return row_id


def _create_privately(path: Path) -> None:
    """It holds the seeds of live games."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)


def _connect(path: Path) -> aiosqlite.Connection:
    return aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, factory=Connection)


async def _call(connection: aiosqlite.Connection, function: Callable[[Connection], T]) -> T:
    """On the connection's thread. As with `asyncio.to_thread`, the caller's context goes along,
    which is how a simulated clock is found."""
    context, results = contextvars.copy_context(), []
    with _explained():
        await connection.execute(
            _RUN_FUNCTION, [lambda db: results.append(context.run(function, db))]
        )
    return results[0]


def _prepare(db: Connection, path: Path) -> None:
    try:
        version, application_id, tables = db.execute(FORMAT_QUERY).fetchone()
        check_format(path, version, application_id, tables)
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
            "PRAGMA fullfsync = ON;"  # on macOS, a plain fsync stops short of the disk
        )
        for script in migrations()[version:]:
            db.executescript(script)
    except sqlite3.Error as error:
        raise StorageError(f"Cannot open the database {path}: {error}.") from error


@contextmanager
def _explained() -> Iterator[None]:
    """Turns SQLite's faults into words that a player can be shown."""
    try:
        yield
    except sqlite3.OperationalError as error:
        match error.sqlite_errorcode & 0xFF:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                cause = "the database is locked by another program"
                for_player = text(
                    "I couldn't do that because the database is locked by another program."
                )
            case sqlite3.SQLITE_FULL:
                cause = "the disk is full"
                for_player = text("I couldn't do that because the disk is full.")
            case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
                cause = "the disk cannot be written, and may be full"
                for_player = text(
                    "I couldn't do that because the disk cannot be written, and may be full."
                )
            case _:
                cause = f"the database failed ({error.sqlite_errorname})"
                for_player = text(
                    "I couldn't do that because the database failed ({code}).",
                    code=error.sqlite_errorname,
                )
        raise StorageError(cause, for_player) from error
