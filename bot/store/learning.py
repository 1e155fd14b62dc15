"""What each player has been taught, and the puzzles that wait for them."""

from typing import NamedTuple

from bot.store.database import Connection, rows, scalar
from bot.store.records import Tip
from engine import rules
from engine.match import Match
from engine.reasons import PlayTheme


class Mistake(NamedTuple):
    """One of a player's own, from a review."""

    source: str
    loss: float
    theme: PlayTheme | None
    due_at: int | None  # None if it is not to be asked


class Progress(NamedTuple):
    """How a player stands with one puzzle."""

    streak: int
    due_at: int | None


def add_tips_seen(db: Connection, user_id: int, tips: Tip) -> None:
    db.execute(
        """INSERT INTO learners (user_id, tips_seen) VALUES (?, ?)
        ON CONFLICT (user_id) DO UPDATE SET tips_seen = tips_seen | excluded.tips_seen""",
        (user_id, tips),
    )


def exercises_done(db: Connection, user_id: int) -> int:
    return scalar(db, "SELECT exercises_done FROM learners WHERE user_id = ?", (user_id,)) or 0


def set_exercises_done(db: Connection, user_id: int, count: int) -> None:
    db.execute(
        """INSERT INTO learners (user_id, exercises_done) VALUES (?, ?)
        ON CONFLICT (user_id) DO UPDATE SET exercises_done = excluded.exercises_done""",
        (user_id, count),
    )


def reviews_not_noted(db: Connection, user_id: int) -> list[tuple[int, int]]:
    """The match and seat of reviewed games whose mistakes are still to be noted, newest first."""
    query = """SELECT match_id, seat FROM seats CROSS JOIN reviews USING (match_id)
        WHERE user_id = ? AND decisions IS NULL ORDER BY match_id DESC"""
    return [(match_id, seat) for match_id, seat in rows(db, query, (user_id,))]


def mark_noted(db: Connection, user_id: int, match_id: int, seat: int, decisions: int) -> bool:
    """False if the seat is no longer that player's."""
    query = "UPDATE seats SET decisions = ? WHERE match_id = ? AND seat = ? AND user_id = ?"
    return db.execute(query, (decisions, match_id, seat, user_id)).rowcount > 0


def add_mistakes(db: Connection, user_id: int, match_id: int, mistakes: list[Mistake]) -> None:
    db.executemany(
        """INSERT OR IGNORE INTO puzzles (user_id, match_id, source, loss, theme, due_at)
        VALUES (?, ?, ?, ?, ?, ?)""",
        [(user_id, match_id, *mistake) for mistake in mistakes],
    )


def due_puzzle(
    db: Connection, user_id: int, now: int, theme: PlayTheme | None = None, skip: int = 0
) -> str | None:
    """The player's own mistakes first, the costliest first."""
    query = """SELECT source FROM puzzles WHERE user_id = :user AND due_at <= :now
        AND (:theme IS NULL OR theme = :theme) ORDER BY loss DESC LIMIT 1 OFFSET :skip"""
    values = {"user": user_id, "now": now, "theme": theme, "skip": skip}
    source: str | None = scalar(db, query, values)
    return source


def knows_cube(db: Connection, user_id: int) -> bool:
    """The player has finished or uploaded a match that had a cube."""
    query = """SELECT DISTINCT length, rules FROM matches WHERE ended_at IS NOT NULL AND turns > 0
        AND id IN (SELECT match_id FROM seats WHERE user_id = :user
            UNION ALL SELECT id FROM matches WHERE uploader_id = :user)"""
    kinds = rows(db, query, {"user": user_id})
    return any(Match(length, rules=rules.BY_NAME[name]).has_cube for length, name in kinds)


def stock_answered(db: Connection, user_id: int) -> dict[str, int]:
    """The streak, by source."""
    query = "SELECT source, streak FROM puzzles WHERE user_id = ? AND match_id IS NULL"
    return {row["source"]: row["streak"] for row in rows(db, query, (user_id,))}


def progress(db: Connection, user_id: int, source: str) -> Progress | None:
    query = "SELECT streak, due_at FROM puzzles WHERE user_id = ? AND source = ?"
    for streak, due_at in rows(db, query, (user_id, source)):
        return Progress(streak, due_at)
    return None


def set_progress(
    db: Connection, user_id: int, source: str, streak: int, due_at: int | None
) -> None:
    db.execute(
        """INSERT INTO puzzles (user_id, source, streak, due_at) VALUES (?, ?, ?, ?)
        ON CONFLICT (user_id, source)
        DO UPDATE SET streak = excluded.streak, due_at = excluded.due_at""",
        (user_id, source, streak, due_at),
    )
