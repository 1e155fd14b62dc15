"""Each server's ratings."""

from typing import NamedTuple

from bot.store.database import Connection, rows, scalar
from bot.store.records import Player
from engine.rating import Rating

_STANDINGS = """SELECT rank() OVER (ORDER BY points DESC) AS place,
    user_id, name, points, experience, wins, losses FROM ratings WHERE guild_id = ?"""


class Standing(NamedTuple):
    """One line of a server's leaderboard."""

    place: int
    user_id: int
    name: str
    points: float
    experience: int
    wins: int
    losses: int


def get(db: Connection, guild_id: int, user_id: int | None) -> Rating:
    query = "SELECT points, experience FROM ratings WHERE guild_id = ? AND user_id = ?"
    found = rows(db, query, (guild_id, user_id))
    return Rating(*found[0]) if found else Rating()


def put(db: Connection, guild_id: int, player: Player, rating: Rating, *, won: bool) -> None:
    db.execute(
        """INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, user_id) DO
        UPDATE SET name = excluded.name, points = excluded.points, experience = excluded.experience,
            wins = wins + excluded.wins, losses = losses + excluded.losses""",
        (guild_id, player.user_id, player.name, rating.points, rating.experience, won, not won),
    )


def page(db: Connection, guild_id: int, offset: int, size: int) -> list[Standing]:
    query = f"{_STANDINGS} ORDER BY place, user_id LIMIT ? OFFSET ?"
    return [Standing(*row) for row in rows(db, query, (guild_id, size, offset))]


def standing(db: Connection, guild_id: int | None, user_id: int | None) -> Standing | None:
    found = rows(db, f"SELECT * FROM ({_STANDINGS}) WHERE user_id = ?", (guild_id, user_id))
    return Standing(*found[0]) if found else None


def count(db: Connection, guild_id: int) -> int:
    return int(scalar(db, "SELECT count(*) FROM ratings WHERE guild_id = ?", (guild_id,)))
