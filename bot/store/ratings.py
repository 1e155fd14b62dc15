"""Each server's ratings."""

import hashlib
from typing import NamedTuple

from bot.store.database import Connection, rows, scalar
from bot.store.records import MatchRecord, Player
from engine.rating import Rating

PROVISIONAL_BELOW = 10  # results, each by its weight
_COLUMNS = "user_id, name, points, experience, wins, losses, results"
_TABLE = f"""SELECT rank() OVER (ORDER BY points DESC) AS place, {_COLUMNS}
    FROM ratings WHERE guild_id = :guild AND played_at > :since AND NOT has_left"""


class Standing(NamedTuple):
    """One line of a server's leaderboard."""

    place: int | None  # None for a player who has dropped off it
    user_id: int
    name: str
    points: float
    experience: int
    wins: int
    losses: int
    results: float

    @property
    def is_provisional(self) -> bool:
        return self.results < PROVISIONAL_BELOW


def get(db: Connection, guild_id: int, user_id: int | None) -> Rating:
    query = "SELECT points, experience FROM ratings WHERE guild_id = ? AND user_id = ?"
    found = rows(db, query, (guild_id, user_id))
    return Rating(*found[0]) if found else Rating()


def put(
    db: Connection,
    guild_id: int,
    player: Player,
    rating: Rating,
    *,
    won: bool,
    weight: float,
    at: int,
) -> None:
    db.execute(
        """INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0)
        ON CONFLICT (guild_id, user_id) DO
        UPDATE SET name = excluded.name, points = excluded.points, experience = excluded.experience,
            wins = wins + excluded.wins, losses = losses + excluded.losses,
            results = results + excluded.results, played_at = excluded.played_at,
            has_left = 0""",
        (guild_id, player.user_id, player.name, *rating, won, not won, weight, at),
    )


def results_between(db: Connection, record: MatchRecord, since: int) -> int:
    """How many rated results the winner has had against the loser in this match's server.

    That includes those from before the loser used /forget, who could otherwise start afresh.
    """
    assert record.winner is not None
    winner, loser = (record.players[seat].user_id for seat in (record.winner, 1 - record.winner))
    query = """SELECT m.id, other.user_id, mark FROM seats mine
        CROSS JOIN seats other ON other.match_id = mine.match_id AND other.seat != mine.seat
        CROSS JOIN matches m ON m.id = mine.match_id
        LEFT JOIN forgotten_seats f ON f.match_id = m.id AND f.seat = other.seat
        WHERE mine.user_id = ? AND m.guild_id = ? AND m.ended_at > ?
            AND m.rating_weight IS NOT NULL AND m.unrated_because IS NULL"""
    return sum(
        opponent == loser or mark == _mark(match_id, loser)
        for match_id, opponent, mark in rows(db, query, (winner, record.place.guild_id, since))
    )


def mark_recent_seats(db: Connection, user_id: int, now: int, kept_for: int) -> None:
    """Before a player is erased, so that `results_between` can still tell them from a bystander."""
    query = """SELECT match_id, seat, ended_at FROM seats CROSS JOIN matches ON id = match_id
        WHERE user_id = ? AND ended_at > ? AND rating_weight IS NOT NULL"""
    for match_id, seat, ended_at in rows(db, query, (user_id, now - kept_for)):
        values = match_id, seat, _mark(match_id, user_id), ended_at + kept_for
        db.execute("INSERT INTO forgotten_seats VALUES (?, ?, ?, ?)", values)


def drop_expired_marks(db: Connection, now: int) -> int | None:
    """Returns when the next one expires."""
    db.execute("DELETE FROM forgotten_seats WHERE expires_at <= ?", (now,))
    next_at: int | None = scalar(db, "SELECT min(expires_at) FROM forgotten_seats")
    return next_at


def _mark(match_id: int, user_id: int | None) -> bytes:
    """Two bytes: enough to confirm a guess, and too few to find a person by."""
    return hashlib.sha256(f"{match_id}:{user_id}".encode()).digest()[:2]


def aborts_by(db: Connection, user_id: int | None, guild_id: int | None, since: int) -> int:
    query = """SELECT count(*) FROM seats CROSS JOIN matches ON id = match_id
        WHERE user_id = ? AND seat = aborted_by AND guild_id = ? AND ended_at > ?"""
    return int(scalar(db, query, (user_id, guild_id, since)))


def take_back(db: Connection, record: MatchRecord, seat: int, experience: int) -> None:
    """Undo what one result did for one seat. Its later results keep their own changes."""
    player = record.players[seat]
    values = {
        "guild": record.place.guild_id,
        "user": player.user_id,
        "id": record.id,
        "ended_at": record.ended_at,
        "change": player.rating_change,
        "experience": experience,
        "weight": record.rating_weight,
        "won": seat == record.winner,
    }
    for statement in (
        """UPDATE ratings SET points = points - :change, experience = experience - :experience,
            results = results - :weight, wins = wins - :won, losses = losses - (NOT :won)
            WHERE guild_id = :guild AND user_id = :user""",
        "DELETE FROM ratings WHERE guild_id = :guild AND user_id = :user AND wins + losses = 0",
        """UPDATE seats SET rating = NULL, rating_change = NULL
            WHERE match_id = :id AND user_id = :user""",
        """UPDATE seats SET rating = rating - :change WHERE user_id = :user AND EXISTS (
            SELECT 1 FROM matches
            WHERE id = match_id AND guild_id = :guild AND (ended_at, id) > (:ended_at, :id))""",
    ):
        db.execute(statement, values)


def page(db: Connection, guild_id: int, since: int, offset: int, size: int) -> list[Standing]:
    """Of those who have played `since`."""
    query = f"{_TABLE} ORDER BY place, user_id LIMIT :size OFFSET :offset"
    values = {"guild": guild_id, "since": since, "size": size, "offset": offset}
    return [Standing(*row) for row in rows(db, query, values)]


def standing(
    db: Connection, guild_id: int | None, since: int, user_id: int | None
) -> Standing | None:
    query = f"""SELECT (SELECT place FROM ({_TABLE}) WHERE user_id = :user), {_COLUMNS}
        FROM ratings WHERE guild_id = :guild AND user_id = :user"""
    found = rows(db, query, {"guild": guild_id, "since": since, "user": user_id})
    return Standing(*found[0]) if found else None


def count(db: Connection, guild_id: int, since: int) -> int:
    query = "SELECT count(*) FROM ratings WHERE guild_id = ? AND played_at > ? AND NOT has_left"
    return int(scalar(db, query, (guild_id, since)))


def set_has_left(db: Connection, guild_id: int, user_id: int, has_left: bool) -> None:
    query = "UPDATE ratings SET has_left = ? WHERE guild_id = ? AND user_id = ? AND has_left != ?"
    db.execute(query, (has_left, guild_id, user_id, has_left))
