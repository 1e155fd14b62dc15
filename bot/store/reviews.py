"""Reviews, finished or under way, so that each runs once. The keys below are the stored format."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.store import texts
from bot.store.database import Connection, column, rows, scalar
from bot.store.events import decode_steps, encode_steps
from bot.store.records import Token
from engine.ai.judge import Verdict


class ReviewRequest(NamedTuple):
    """Who waits for a review, and the ways to reach them."""

    user_id: int
    match_id: int
    channel_id: int | None  # None where the bot can't post
    token: Token
    message_id: int | None  # that shows the progress


def get(db: Connection, match_id: int) -> str | None:
    packed: str | None = scalar(db, "SELECT verdicts FROM reviews WHERE match_id = ?", (match_id,))
    return packed


def put(db: Connection, match_id: int, packed: str) -> None:
    """Does nothing if the match was deleted meanwhile."""
    db.execute("REPLACE INTO reviews SELECT id, ? FROM matches WHERE id = ?", (packed, match_id))
    db.execute("DELETE FROM review_parts WHERE match_id = ?", (match_id,))


def add_part(db: Connection, match_id: int, first_entry: int, packed: str) -> bool:
    """False if the match was deleted meanwhile."""
    query = "REPLACE INTO review_parts SELECT id, ?, ? FROM matches WHERE id = ?"
    return db.execute(query, (first_entry, packed, match_id)).rowcount > 0


def parts(db: Connection, match_id: int) -> list[str]:
    query = "SELECT verdicts FROM review_parts WHERE match_id = ? ORDER BY first_entry"
    return column(db, query, (match_id,))


def put_request(db: Connection, request: ReviewRequest) -> None:
    token = request.token
    db.execute(
        "REPLACE INTO review_requests SELECT ?, id, ?, ?, ?, ?, ? FROM matches WHERE id = ?",
        (
            request.user_id,
            request.channel_id,
            token.secret,
            token.expires_at,
            token.message_id,
            request.message_id,
            request.match_id,
        ),
    )


def delete_request(db: Connection, user_id: int) -> None:
    db.execute("DELETE FROM review_requests WHERE user_id = ?", (user_id,))


def requests(db: Connection) -> list[ReviewRequest]:
    return [
        ReviewRequest(
            row["user_id"],
            row["match_id"],
            row["channel_id"],
            Token(row["token"], row["token_expires_at"], row["token_message_id"]),
            row["message_id"],
        )
        for row in rows(db, "SELECT * FROM review_requests")
    ]


def put_notes(db: Connection, match_id: int, notes: Sequence[str]) -> None:
    if notes:
        stored = json.dumps([texts.encode(note) for note in notes])
        db.execute("INSERT INTO upload_notes VALUES (?, ?)", (match_id, stored))


def notes(db: Connection, match_id: int) -> list[str]:
    stored = scalar(db, "SELECT notes FROM upload_notes WHERE match_id = ?", (match_id,))
    return [texts.decode(note) for note in json.loads(stored or "[]")]


def pack(verdicts: Sequence[Verdict]) -> str:
    return json.dumps([_encode(verdict) for verdict in verdicts], separators=(",", ":"))


def unpack(packed: str) -> list[Verdict]:
    return [_decode(fields) for fields in json.loads(packed)]


def _encode(verdict: Verdict) -> dict[str, object]:
    return {
        "seat": verdict.seat,
        "chance": verdict.chance,
        "luck": verdict.luck,
        "play_loss": verdict.play_loss,
        "cube_loss": verdict.cube_loss,
        "best": encode_steps(verdict.best),
        "best_win": verdict.best_win,
        "played_win": verdict.played_win,
        "counted_loosely": verdict.counted_loosely,
    }


def _decode(stored: dict[str, Any]) -> Verdict:
    return Verdict(
        seat=stored["seat"],
        chance=stored["chance"],
        luck=stored["luck"],
        play_loss=stored["play_loss"],
        cube_loss=stored["cube_loss"],
        best=decode_steps(stored["best"]),
        best_win=stored["best_win"],
        played_win=stored["played_win"],
        counted_loosely=stored.get("counted_loosely", True),
    )
