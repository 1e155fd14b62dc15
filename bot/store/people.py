"""Players' settings, and the removal of a player."""

import json
from dataclasses import asdict

from bot.store.database import Connection, scalar
from bot.store.records import Settings

DELETED_NAME = "Deleted player"


def settings_from(choices: str | None) -> Settings:
    return Settings(**json.loads(choices or "{}"))


async def settings(db: Connection, user_id: int) -> Settings:
    query = "SELECT choices FROM settings WHERE user_id = ?"
    return settings_from(await scalar(db, query, (user_id,)))


async def save_settings(db: Connection, user_id: int, chosen: Settings) -> None:
    await db.execute("REPLACE INTO settings VALUES (?, ?)", (user_id, json.dumps(asdict(chosen))))


async def erase(db: Connection, user_id: int) -> None:
    """Games that another player still has stay, with nobody in this seat."""
    for statement in (
        """DELETE FROM matches WHERE id IN (
            SELECT mine.match_id FROM seats mine
            JOIN seats other ON other.match_id = mine.match_id AND other.seat != mine.seat
            WHERE mine.user_id = :user AND other.user_id IS NULL)""",
        """UPDATE seats SET user_id = NULL, name = :deleted,
            rating = NULL, rating_change = NULL, error_rate = NULL WHERE user_id = :user""",
        "DELETE FROM matches WHERE uploader_id = :user",
        "DELETE FROM challenges WHERE :user IN (challenger_id, opponent_id)",
        "DELETE FROM ratings WHERE user_id = :user",
        "DELETE FROM settings WHERE user_id = :user",
    ):
        await db.execute(statement, {"user": user_id, "deleted": DELETED_NAME})


async def empty_log(db: Connection) -> None:
    """Deleted rows linger in the write-ahead log until it is emptied."""
    await db.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
