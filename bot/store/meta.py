"""Small facts about this installation."""

from bot.store.database import Connection, scalar


def get(db: Connection, name: str) -> str | None:
    value: str | None = scalar(db, "SELECT value FROM meta WHERE name = ?", (name,))
    return value


def put(db: Connection, name: str, value: str) -> None:
    db.execute("REPLACE INTO meta VALUES (?, ?)", (name, value))


def get_time(db: Connection, name: str) -> int | None:
    stored = get(db, name)
    return None if stored is None else int(stored)


def put_time(db: Connection, name: str, at: int | None) -> None:
    if at is None:
        db.execute("DELETE FROM meta WHERE name = ?", (name,))
    else:
        put(db, name, str(at))
