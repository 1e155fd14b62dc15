"""Removing a player from the tables, and then from the bytes of the file."""

from bot.store import meta
from bot.store.database import Connection, rows

DELETED_NAME = "Deleted player"
# Those with user ids in them, or with what a user sent in a zip.
PERSONAL_TABLES = (
    "seats",
    "matches",
    "challenges",
    "ratings",
    "settings",
    "learners",
    "strengths",
    "showings",
    "own_names",
    "batches",
    "batch_files",
    "batch_zips",
    "daily_puzzles",
    "puzzles",
    "review_requests",
    "tournaments",
    "entrants",
    "tournament_notices",
    "questions",
    "votes",
)

_SCRUB_AT = "scrub_at"
_EVENTS_AT_ONCE = 5000
_THEIRS_ALONE = """SELECT id FROM matches WHERE uploader_id = :user
    UNION ALL SELECT mine.match_id FROM seats mine
    JOIN seats other ON other.match_id = mine.match_id AND other.seat != mine.seat
    WHERE mine.user_id = :user AND other.user_id IS NULL"""


def delete_some_matches(db: Connection, user_id: int) -> bool:
    """Delete a few finished matches that nobody else has. False when there were none."""
    query = f"""SELECT id, event_count FROM matches
        WHERE id IN ({_THEIRS_ALONE}) AND ended_at IS NOT NULL LIMIT 100"""
    found, events_deleted = rows(db, query, {"user": user_id}), 0
    for match_id, event_count in found:
        db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
        events_deleted += event_count
        if events_deleted >= _EVENTS_AT_ONCE:
            break
    return bool(found)


def erase(db: Connection, user_id: int) -> None:
    """Games that another player still has stay, with nobody in this seat."""
    for statement in (
        f"DELETE FROM matches WHERE id IN ({_THEIRS_ALONE})",
        """UPDATE matches SET dm_channel_id = NULL, dm_notice_id = NULL
            WHERE id IN (SELECT match_id FROM seats WHERE user_id = :user)""",
        """UPDATE seats SET user_id = NULL, name = :deleted,
            rating = NULL, rating_change = NULL, error_rate = NULL, decisions = NULL
            WHERE user_id = :user""",
        "DELETE FROM challenges WHERE :user IN (challenger_id, opponent_id)",
        "DELETE FROM ratings WHERE user_id = :user",
        "DELETE FROM settings WHERE user_id = :user",
        "DELETE FROM learners WHERE user_id = :user",
        "DELETE FROM strengths WHERE user_id = :user",
        "DELETE FROM showings WHERE user_id = :user",
        "DELETE FROM own_names WHERE user_id = :user",
        "DELETE FROM batches WHERE user_id = :user",
        "DELETE FROM daily_puzzles WHERE id = :user",
        "DELETE FROM puzzles WHERE user_id = :user",
        "DELETE FROM review_requests WHERE user_id = :user",
        "DELETE FROM questions WHERE sharer_id = :user",
        "DELETE FROM votes WHERE user_id = :user",
        "UPDATE entrants SET user_id = NULL, name = :deleted WHERE user_id = :user",
        """UPDATE tournament_notices SET by_user_id = nullif(by_user_id, :user), user_ids = (
            SELECT json_group_array(value) FROM json_each(user_ids) WHERE value != :user)""",
        "UPDATE tournaments SET organiser_id = NULL WHERE organiser_id = :user",
    ):
        db.execute(statement, {"user": user_id, "deleted": DELETED_NAME})


def scrub_due_at(db: Connection) -> int | None:
    return meta.get_time(db, _SCRUB_AT)


def set_scrub_due_at(db: Connection, at: int | None) -> None:
    meta.put_time(db, _SCRUB_AT, at)


def drop_spent_tokens(db: Connection, now: int) -> None:
    db.execute(
        """UPDATE matches SET token = NULL, token_expires_at = NULL, token_message_id = NULL
        WHERE token_expires_at <= ?""",
        (now,),
    )


def rewrite(db: Connection, table: str) -> None:
    """Write a table and its indexes afresh. Not inside a transaction.

    `secure_delete` zeroes a deleted row, but not the copies that SQLite left behind when it moved
    that row between pages. VACUUM would, but it also copies every event, and holds up all play.
    """
    db.execute("PRAGMA foreign_keys = OFF")  # or the delete would cascade
    try:
        with db:
            db.execute("BEGIN IMMEDIATE")
            db.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
            db.execute(f"DELETE FROM {table}")
            db.execute(f"INSERT INTO {table} SELECT * FROM kept")
            db.execute("DROP TABLE kept")
    finally:
        db.execute("PRAGMA foreign_keys = ON")


def empty_log(db: Connection) -> bool:
    """Deleted rows linger in the write-ahead log until then. False if a reader was in the way."""
    [(blocked, _, _)] = rows(db, "PRAGMA wal_checkpoint(TRUNCATE)")
    return not blocked
