"""Positions that a channel is asked about, and its members' answers.

Their table is named `questions`.
"""

import json
from dataclasses import dataclass

from bot.store.database import Connection, rows, scalar


@dataclass(frozen=True, slots=True)
class Solution:
    """The right answer: a play in notation, or Roll, Double, Take or Drop."""

    best: str
    runner_up: str | None = None
    # For the cube, `CubeFigures.numbers`.
    figures: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Poll:
    """A position of the day, or a shared one."""

    id: int = 0  # until it is stored
    guild_id: int | None
    channel_id: int
    sharer_id: int | None = None
    day: int | None = None  # since 1970, for a position of the day
    xgid: str
    solution: Solution
    message_id: int | None = None
    sent_at: int | None = None  # when its post was last tried
    reveal_at: int  # answers are votes until then, and get their verdict after
    due_at: int | None = None


def create(db: Connection, poll: Poll) -> int | None:
    """None if the server has had one that day."""
    solution = poll.solution
    packed = json.dumps([solution.best, solution.runner_up, solution.figures])
    query = """INSERT OR IGNORE INTO questions
        (guild_id, channel_id, sharer_id, day, xgid, solution, reveal_at, due_at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)"""
    where = poll.guild_id, poll.channel_id, poll.sharer_id, poll.day
    done = db.execute(query, (*where, poll.xgid, packed, poll.reveal_at, poll.due_at))
    return done.lastrowid if done.rowcount else None


def get(db: Connection, poll_id: int) -> Poll | None:
    for row in rows(db, "SELECT * FROM questions WHERE id = ?", (poll_id,)):
        best, runner_up, figures = json.loads(row["solution"])
        return Poll(
            id=row["id"],
            guild_id=row["guild_id"],
            channel_id=row["channel_id"],
            sharer_id=row["sharer_id"],
            day=row["day"],
            xgid=row["xgid"],
            solution=Solution(best, runner_up, tuple(figures)),
            message_id=row["message_id"],
            sent_at=row["sent_at"],
            reveal_at=row["reveal_at"],
            due_at=row["due_at"],
        )
    return None


def has_day(db: Connection, guild_id: int, day: int) -> bool:
    return bool(
        scalar(db, "SELECT 1 FROM questions WHERE guild_id = ? AND day = ?", (guild_id, day))
    )


def of_day_before(db: Connection, poll: Poll) -> Poll | None:
    query = "SELECT id FROM questions WHERE guild_id = ? AND day = ? - 1"
    poll_id = scalar(db, query, (poll.guild_id, poll.day))
    return get(db, poll_id) if poll_id else None


def save_progress(db: Connection, poll: Poll) -> None:
    db.execute(
        "UPDATE questions SET message_id = ?, sent_at = ?, due_at = ? WHERE id = ?",
        (poll.message_id, poll.sent_at, poll.due_at, poll.id),
    )


def vote(db: Connection, poll_id: int, user_id: int, choice: str) -> None:
    db.execute("REPLACE INTO votes VALUES (?, ?, ?)", (poll_id, user_id, choice))


def vote_of(db: Connection, poll_id: int, user_id: int) -> str | None:
    query = "SELECT choice FROM votes WHERE question_id = ? AND user_id = ?"
    choice: str | None = scalar(db, query, (poll_id, user_id))
    return choice


def tally(db: Connection, poll_id: int) -> list[tuple[str, int]]:
    query = "SELECT choice, count(*) FROM votes WHERE question_id = ? GROUP BY 1 ORDER BY 2 DESC, 1"
    return [(choice, votes) for choice, votes in rows(db, query, (poll_id,))]


def delete_votes(db: Connection, poll_id: int) -> None:
    db.execute("DELETE FROM votes WHERE question_id = ?", (poll_id,))
