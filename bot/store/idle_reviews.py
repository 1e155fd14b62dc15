"""Finished games that wait to be reviewed when the workers have nothing else to do."""

from bot.store import meta
from bot.store.database import Connection, scalar

_DUE_AT = "idle_reviews_at"


def add(db: Connection, match_id: int, not_before: int) -> None:
    db.execute("INSERT OR IGNORE INTO idle_reviews VALUES (?)", (match_id,))
    if due_at(db) is None:
        set_due_at(db, not_before)


def newest(db: Connection) -> int | None:
    match_id: int | None = scalar(db, "SELECT max(match_id) FROM idle_reviews")
    return match_id


def remove(db: Connection, match_id: int) -> None:
    db.execute("DELETE FROM idle_reviews WHERE match_id = ?", (match_id,))


def due_at(db: Connection) -> int | None:
    return meta.get_time(db, _DUE_AT)


def set_due_at(db: Connection, at: int | None) -> None:
    meta.put_time(db, _DUE_AT, at)
    if at is not None:
        db.wake_at(at)
