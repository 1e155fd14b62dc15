"""Zips of matches, from when one is sent until well after its summary."""

import json
from typing import NamedTuple

from bot.store import texts
from bot.store.database import Connection, insert, rows, scalar
from bot.store.records import Token


class BatchRequest(NamedTuple):
    """Who waits for a zip's review, and the ways to reach them."""

    user_id: int
    channel_id: int
    can_post: bool  # in that channel, once the token has expired
    token: Token
    message_id: int | None  # that shows the progress
    id: int = 0  # until it is stored


class BatchFile(NamedTuple):
    """One file of a zip: its match, or else why it could not be read."""

    name: str
    match_id: int | None
    problem: str | None


def create(db: Connection, request: BatchRequest, data: bytes, keep: int) -> BatchRequest:
    batch_id = insert(
        db,
        "batches",
        user_id=request.user_id,
        channel_id=request.channel_id,
        can_post=request.can_post,
        token=request.token.secret,
        token_expires_at=request.token.expires_at,
        token_message_id=request.token.message_id,
        message_id=request.message_id,
    )
    insert(db, "batch_zips", batch_id=batch_id, data=data)
    db.execute(
        """DELETE FROM batches WHERE id IN (
            SELECT id FROM batches WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)""",
        (request.user_id, keep),
    )
    return request._replace(id=batch_id)


def owner(db: Connection, batch_id: int) -> int | None:
    user_id: int | None = scalar(db, "SELECT user_id FROM batches WHERE id = ?", (batch_id,))
    return user_id


def unfinished(db: Connection) -> list[BatchRequest]:
    return [
        BatchRequest(
            row["user_id"],
            row["channel_id"],
            bool(row["can_post"]),
            Token(row["token"], row["token_expires_at"], row["token_message_id"]),
            row["message_id"],
            row["id"],
        )
        for row in rows(db, "SELECT * FROM batches WHERE token IS NOT NULL")
    ]


def finish(db: Connection, batch_id: int) -> None:
    drop_zip(db, batch_id)
    db.execute("UPDATE batches SET token = NULL WHERE id = ?", (batch_id,))


def zip_of(db: Connection, batch_id: int) -> bytes | None:
    data: bytes | None = scalar(db, "SELECT data FROM batch_zips WHERE batch_id = ?", (batch_id,))
    return data


def drop_zip(db: Connection, batch_id: int) -> None:
    db.execute("DELETE FROM batch_zips WHERE batch_id = ?", (batch_id,))


def add_file(db: Connection, batch_id: int, number: int, file: BatchFile) -> None:
    problem = None if file.problem is None else json.dumps(texts.encode(file.problem))
    db.execute(
        "REPLACE INTO batch_files VALUES (?, ?, ?, ?, ?)",
        (batch_id, number, file.name, file.match_id, problem),
    )


def files(db: Connection, batch_id: int) -> list[BatchFile]:
    query = "SELECT name, match_id, problem FROM batch_files WHERE batch_id = ? ORDER BY number"
    return [
        BatchFile(name, match_id, _problem(stored))
        for name, match_id, stored in rows(db, query, (batch_id,))
    ]


def _problem(stored: str | None) -> str | None:
    if stored is None:
        return None
    try:
        problem: str = texts.decode(json.loads(stored))
    except json.JSONDecodeError:  # it was stored as a plain sentence
        return stored
    return problem
