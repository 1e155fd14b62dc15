"""Small facts about this installation."""

from bot.store.database import Connection, scalar


async def get(db: Connection, name: str) -> str | None:
    value: str | None = await scalar(db, "SELECT value FROM meta WHERE name = ?", (name,))
    return value


async def put(db: Connection, name: str, value: str) -> None:
    await db.execute("REPLACE INTO meta VALUES (?, ?)", (name, value))
