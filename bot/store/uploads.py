"""Uploaded matches: which the uploader has sent before, and which side in each is theirs."""

from collections.abc import Iterable

from bot.store.database import Connection, column, rows, scalar


def with_fingerprint(db: Connection, user_id: int, fingerprint: str) -> int | None:
    query = "SELECT id FROM matches WHERE uploader_id = ? AND fingerprint = ?"
    match_id: int | None = scalar(db, query, (user_id, fingerprint))
    return match_id


def note_sent(db: Connection, match_id: int, fingerprint: str, at: int) -> None:
    """A match that is sent again counts as the newest."""
    query = "UPDATE matches SET fingerprint = ?, ended_at = ? WHERE id = ?"
    db.execute(query, (fingerprint, at, match_id))


def trim(db: Connection, user_id: int, most: int, most_turns: int) -> None:
    """Delete the oldest, past either limit."""
    db.execute(
        """DELETE FROM matches WHERE id IN (SELECT id FROM (
            SELECT id, count(*) OVER newer AS place, sum(turns) OVER newer AS total
            FROM matches WHERE uploader_id = ? WINDOW newer AS (ORDER BY ended_at DESC, id DESC))
        WHERE place > ? OR total > ?)""",
        (user_id, most, most_turns),
    )


def answered_names(db: Connection, user_id: int) -> set[str]:
    """Those that the user has been asked about."""
    return set(column(db, "SELECT name FROM own_names WHERE user_id = ?", (user_id,)))


def set_names(db: Connection, user_id: int, own: str | None, others: Iterable[str]) -> None:
    for name in others:
        db.execute("REPLACE INTO own_names VALUES (?, ?, 0)", (user_id, name))
        db.execute("DELETE FROM showings WHERE user_id = ? AND name_in_file = ?", (user_id, name))
    if own is not None:
        db.execute("REPLACE INTO own_names VALUES (?, ?, 1)", (user_id, own))


def seat_uploader(db: Connection, user_id: int) -> None:
    """In each of their uploads where just one name is theirs, and in no other."""
    seats = rows(
        db,
        """SELECT match_id, seat, seats.user_id IS NOT NULL, coalesce(is_theirs, 0),
            total(is_theirs) OVER (PARTITION BY match_id)
        FROM matches CROSS JOIN seats ON match_id = id
        LEFT JOIN own_names ON own_names.user_id = uploader_id AND own_names.name = seats.name
        WHERE uploader_id = ?""",
        (user_id,),
    )
    for match_id, seat, is_seated, has_own_name, own_names_in_match in seats:
        is_theirs = has_own_name and own_names_in_match == 1
        if is_theirs == is_seated:
            continue
        db.execute(
            """UPDATE seats SET user_id = ?, error_rate = NULL, decisions = NULL
            WHERE match_id = ? AND seat = ?""",
            (user_id if is_theirs else None, match_id, seat),
        )
        for table in ("puzzles", "showings"):
            db.execute(f"DELETE FROM {table} WHERE match_id = ?", (match_id,))
