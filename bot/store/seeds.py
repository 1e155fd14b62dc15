"""The secret seeds of matches. They are kept out of `MatchRecord`, so they are never logged."""

from bot.store.database import Connection, insert, rows, scalar
from bot.store.records import Seal


def current(db: Connection, match_id: int) -> bytes:
    return bytes(scalar(db, "SELECT seed FROM matches WHERE id = ?", (match_id,)))


def earlier(db: Connection, match_id: int) -> list[Seal]:
    """The seeds that were replaced, oldest first."""
    query = """SELECT seed, announcement_id, announced_in, last_roll FROM earlier_seeds
        WHERE match_id = ? ORDER BY announcement_id"""
    return [Seal(*row) for row in rows(db, query, (match_id,))]


def keep(db: Connection, match_id: int, seal: Seal) -> None:
    insert(
        db,
        "earlier_seeds",
        match_id=match_id,
        last_roll=seal.last_roll,
        seed=seal.seed,
        announcement_id=seal.announcement_id,
        announced_in=seal.announced_in,
    )


def put(db: Connection, match_id: int, seed: bytes) -> None:
    db.execute("UPDATE matches SET seed = ? WHERE id = ?", (seed, match_id))
