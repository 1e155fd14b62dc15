"""Open challenges. One that is answered or expired is deleted."""

import sqlite3
from dataclasses import asdict

from bot.store.database import Connection, insert, rows
from bot.store.records import Challenge, Place, Player, Terms


async def create(
    db: Connection, place: Place, challenger: Player, opponent: int | None, terms: Terms, until: int
) -> Challenge:
    challenge_id = await insert(
        db,
        "challenges",
        channel_id=place.channel_id,
        challenger_id=challenger.user_id,
        challenger_name=challenger.name,
        opponent_id=opponent,
        expires_at=until,
        **asdict(terms),
    )
    return Challenge(challenge_id, place.channel_id, None, challenger, opponent, terms, until)


async def get(db: Connection, challenge_id: int) -> Challenge | None:
    found = await rows(db, "SELECT * FROM challenges WHERE id = ?", (challenge_id,))
    return _challenge(found[0]) if found else None


async def open_by(db: Connection, user_id: int | None) -> list[Challenge]:
    query = "SELECT * FROM challenges WHERE challenger_id = ?"
    return [_challenge(row) for row in await rows(db, query, (user_id,))]


async def take_expired(db: Connection, now: int) -> list[Challenge]:
    found = await rows(db, "SELECT * FROM challenges WHERE expires_at <= ?", (now,))
    await db.execute("DELETE FROM challenges WHERE expires_at <= ?", (now,))
    return [_challenge(row) for row in found]


async def set_message(db: Connection, challenge_id: int, message_id: int) -> None:
    await db.execute(
        "UPDATE challenges SET message_id = ? WHERE id = ?", (message_id, challenge_id)
    )


async def delete(db: Connection, challenge_id: int) -> None:
    await db.execute("DELETE FROM challenges WHERE id = ?", (challenge_id,))


def _challenge(row: sqlite3.Row) -> Challenge:
    return Challenge(
        row["id"],
        row["channel_id"],
        row["message_id"],
        Player(row["challenger_id"], row["challenger_name"]),
        row["opponent_id"],
        Terms(row["length"], bool(row["rated"]), bool(row["private"])),
        row["expires_at"],
    )
