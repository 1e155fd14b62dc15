"""A player's games, limited to what one viewer may see."""

import json
from typing import NamedTuple

from bot.store import matches
from bot.store.database import Connection, rows, scalar
from bot.store.records import Record, Viewer

# The one statement of who may see a match `m`.
_VISIBLE = """(m.uploader_id = :viewer
    OR EXISTS (SELECT 1 FROM seats WHERE match_id = m.id AND +user_id = :viewer)
    OR m.uploader_id IS NULL AND (m.channel_id = :channel
        OR m.guild_id = :guild AND m.audience_id IN (SELECT value FROM json_each(:can_view))))"""
_GAMES_OF = f"""FROM seats mine CROSS JOIN matches m ON m.id = mine.match_id
    CROSS JOIN seats other ON other.match_id = m.id AND other.seat = 1 - mine.seat
    WHERE mine.user_id = :player AND {_VISIBLE}"""


class Tally(NamedTuple):
    """Finished games against one opponent, one level, or on one screen."""

    mode: str
    opponent_id: int | None
    opponent: str
    games: int
    wins: int
    losses: int


async def may_see(db: Connection, viewer: Viewer, match_id: int) -> bool:
    query = f"SELECT 1 FROM matches m WHERE m.id = :id AND {_VISIBLE}"
    return bool(await scalar(db, query, _values(viewer, id=match_id)))


async def games(
    db: Connection, viewer: Viewer, player_id: int, *, live: bool, size: int, offset: int = 0
) -> list[Record]:
    found = await rows(
        db,
        f"""SELECT m.id {_GAMES_OF} AND (m.ended_at IS NULL) = :live
        ORDER BY m.ended_at DESC, m.id DESC LIMIT :size OFFSET :offset""",
        _values(viewer, player=player_id, live=live, size=size, offset=offset),
    )
    return await matches.get(db, [row[0] for row in found])


async def uploads(db: Connection, user_id: int) -> list[Record]:
    query = "SELECT id FROM matches WHERE uploader_id = ? ORDER BY id DESC"
    return await matches.get(db, [row[0] for row in await rows(db, query, (user_id,))])


async def tallies(db: Connection, viewer: Viewer, player_id: int) -> list[Tally]:
    found = await rows(
        db,
        # With max(), SQLite takes the bare `other.name` from the latest game.
        f"""SELECT m.mode, other.user_id, other.name, count(*),
            total(m.winner = mine.seat), total(m.winner = other.seat), max(m.id)
        {_GAMES_OF} AND m.ended_at IS NOT NULL
        GROUP BY m.mode, m.level, other.user_id ORDER BY count(*) DESC""",
        _values(viewer, player=player_id),
    )
    return [Tally(row[0], row[1], row[2], row[3], int(row[4]), int(row[5])) for row in found]


async def error_rates(db: Connection, viewer: Viewer, player_id: int) -> list[tuple[int, float]]:
    query = f"""SELECT m.ended_at, mine.error_rate {_GAMES_OF}
        AND mine.error_rate IS NOT NULL AND m.mode != 'hotseat' ORDER BY m.ended_at, m.id"""
    return [(at, rate) for at, rate in await rows(db, query, _values(viewer, player=player_id))]


async def ratings(db: Connection, guild_id: int | None, player_id: int) -> list[tuple[int, float]]:
    query = """SELECT m.ended_at, rating FROM seats CROSS JOIN matches m ON m.id = match_id
        WHERE user_id = ? AND m.guild_id = ? AND rating IS NOT NULL ORDER BY m.ended_at, m.id"""
    return [(at, rating) for at, rating in await rows(db, query, (player_id, guild_id))]


async def latest_name(db: Connection, viewer: Viewer, player_id: int) -> str | None:
    query = f"SELECT mine.name {_GAMES_OF} ORDER BY mine.match_id DESC LIMIT 1"
    name: str | None = await scalar(db, query, _values(viewer, player=player_id))
    return name


def _values(viewer: Viewer, **more: object) -> dict[str, object]:
    return {
        "viewer": viewer.user_id,
        "guild": viewer.guild_id,
        "channel": viewer.channel_id,
        "can_view": json.dumps(list(viewer.can_view)),
        **more,
    }
