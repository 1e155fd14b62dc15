"""Open challenges. One that is answered or expired is deleted."""

import sqlite3

from bot.store.database import Connection, insert, rows, scalar
from bot.store.records import Challenge, Place, Player, Reach, Terms
from bot.store.time_controls import TimeControl
from engine import rules


def create(
    db: Connection, place: Place, challenger: Player, opponent: int | None, terms: Terms, until: int
) -> Challenge:
    challenge_id = insert(
        db,
        "challenges",
        channel_id=place.channel_id,
        challenger_id=challenger.user_id,
        challenger_name=challenger.name,
        opponent_id=opponent,
        expires_at=until,
        length=terms.length,
        rated=terms.rated,
        private=terms.private,
        thread=terms.thread,
        time_control=terms.time_control,
        rules=terms.rules.name,
        is_rematch=terms.is_rematch,
        reach=place.reach,
        guild_id=place.guild_id,
    )
    [created] = rows(db, "SELECT * FROM challenges WHERE id = ?", (challenge_id,))
    return _challenge(created)


def get(db: Connection, challenge_id: int) -> Challenge | None:
    found = rows(db, "SELECT * FROM challenges WHERE id = ?", (challenge_id,))
    return _challenge(found[0]) if found else None


def open_by(db: Connection, user_id: int | None) -> list[Challenge]:
    query = "SELECT * FROM challenges WHERE challenger_id = ?"
    return [_challenge(row) for row in rows(db, query, (user_id,))]


def open_for(db: Connection, user_id: int) -> list[Challenge]:
    """Those that the user has made or been sent."""
    query = "SELECT * FROM challenges WHERE ? IN (challenger_id, opponent_id) ORDER BY id"
    return [_challenge(row) for row in rows(db, query, (user_id,))]


def take_expired(db: Connection, now: int) -> list[Challenge]:
    found = rows(db, "SELECT * FROM challenges WHERE expires_at <= ?", (now,))
    db.execute("DELETE FROM challenges WHERE expires_at <= ?", (now,))
    return [_challenge(row) for row in found]


def next_expiry(db: Connection) -> int | None:
    found: int | None = scalar(db, "SELECT min(expires_at) FROM challenges")
    return found


def set_message(db: Connection, challenge_id: int, message_id: int) -> None:
    db.execute("UPDATE challenges SET message_id = ? WHERE id = ?", (message_id, challenge_id))


def delete(db: Connection, challenge_id: int) -> None:
    db.execute("DELETE FROM challenges WHERE id = ?", (challenge_id,))


def delete_all(db: Connection) -> None:
    db.execute("DELETE FROM challenges")


def _challenge(row: sqlite3.Row) -> Challenge:
    return Challenge(
        row["id"],
        row["channel_id"],
        row["message_id"],
        Player(row["challenger_id"], row["challenger_name"]),
        row["opponent_id"],
        Terms(
            row["length"],
            bool(row["rated"]),
            bool(row["private"]),
            bool(row["thread"]),
            TimeControl(row["time_control"]),
            rules.BY_NAME[row["rules"]],
            bool(row["is_rematch"]),
        ),
        row["expires_at"],
        Reach(row["reach"]),
        row["guild_id"],
    )
