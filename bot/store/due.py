"""The `due_at` column, which says when the bot must next look at a row."""

from typing import Literal

from bot.store.database import Connection, column, scalar

Table = Literal["matches", "tournaments", "questions", "daily_puzzles"]


def lease(db: Connection, table: Table, now: int, until: int, most: int) -> list[int]:
    """The ids of up to `most` rows that are due, which are put off `until` then."""
    query = f"SELECT id FROM {table} WHERE due_at <= ? ORDER BY due_at LIMIT ?"
    due = column(db, query, (now, most))
    db.executemany(f"UPDATE {table} SET due_at = ? WHERE id = ?", [(until, id) for id in due])
    return due


def soonest(db: Connection, table: Table) -> int | None:
    found: int | None = scalar(db, f"SELECT min(due_at) FROM {table} WHERE due_at IS NOT NULL")
    return found
