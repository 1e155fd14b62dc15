"""Finished games that wait to be reviewed when the workers have nothing else to do."""

from bot.store import meta
from bot.store.database import Connection, scalar

_DUE_AT = "idle_reviews_at"


def add(db: Connection, match_id: int, not_before: int) -> None:
    db.execute("INSERT OR IGNORE INTO idle_reviews (match_id) VALUES (?)", (match_id,))
    if due_at(db) is None:
        set_due_at(db, not_before)


def next_in_line(db: Connection) -> int | None:
    """The newest of those that have failed least, so that one bad game holds up no other."""
    query = "SELECT match_id FROM idle_reviews ORDER BY failures, match_id DESC LIMIT 1"
    match_id: int | None = scalar(db, query)
    return match_id


def note_failure(db: Connection, match_id: int, most: int) -> None:
    """It is given up after `most` failures."""
    db.execute("UPDATE idle_reviews SET failures = failures + 1 WHERE match_id = ?", (match_id,))
    db.execute("DELETE FROM idle_reviews WHERE match_id = ? AND failures >= ?", (match_id, most))


def remove(db: Connection, match_id: int) -> None:
    db.execute("DELETE FROM idle_reviews WHERE match_id = ?", (match_id,))


def due_at(db: Connection) -> int | None:
    return meta.get_time(db, _DUE_AT)


def set_due_at(db: Connection, at: int | None) -> None:
    meta.put_time(db, _DUE_AT, at)
    if at is not None:
        db.wake_at(at)
