"""Small facts about this installation."""

from bot.store.database import Connection, scalar


def get(db: Connection, name: str) -> str | None:
    value: str | None = scalar(db, "SELECT value FROM meta WHERE name = ?", (name,))
    return value


def put(db: Connection, name: str, value: str) -> None:
    db.execute("REPLACE INTO meta VALUES (?, ?)", (name, value))


def delete(db: Connection, name: str) -> None:
    db.execute("DELETE FROM meta WHERE name = ?", (name,))
