"""Who gets a puzzle by DM each day."""

from dataclasses import astuple, dataclass

from bot.store.database import Connection, rows


@dataclass(frozen=True, slots=True)
class Subscription:
    """One user's."""

    user_id: int
    next_at: int
    unanswered: int = 0  # how many have been sent since they last answered a puzzle
    sent_at: int | None = None  # when the next was last tried


def get(db: Connection, user_id: int) -> Subscription | None:
    query = "SELECT id, next_at, unanswered, sent_at FROM daily_puzzles WHERE id = ?"
    return next((Subscription(*row) for row in rows(db, query, (user_id,))), None)


def put(db: Connection, subscription: Subscription, due_at: int) -> None:
    db.execute(
        "REPLACE INTO daily_puzzles VALUES (?, ?, ?, ?, ?)", (*astuple(subscription), due_at)
    )
    db.wake_at(due_at)


def delete(db: Connection, user_id: int) -> None:
    db.execute("DELETE FROM daily_puzzles WHERE id = ?", (user_id,))


def note_answered(db: Connection, user_id: int) -> None:
    db.execute("UPDATE daily_puzzles SET unanswered = 0 WHERE id = ?", (user_id,))
