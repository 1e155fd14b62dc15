"""A player's games, limited to what one viewer may see."""

import json
from typing import NamedTuple

from bot.store import matches, modes, showings
from bot.store.database import Connection, column, rows, scalar
from bot.store.modes import Mode
from bot.store.records import MatchRecord, Viewer
from bot.store.showings import Showing

# The one statement of who may see a match `m`.
_VISIBLE = """(m.uploader_id = :viewer
    OR EXISTS (SELECT 1 FROM seats WHERE match_id = m.id AND +user_id = :viewer)
    OR m.uploader_id IS NULL AND NOT m.players_only AND (m.channel_id = :channel
        OR m.guild_id = :guild AND m.audience_id IN (SELECT value FROM json_each(:can_view))))"""
_GAMES_OF = f"""FROM seats mine CROSS JOIN matches m ON m.id = mine.match_id
    CROSS JOIN seats other ON other.match_id = m.id AND other.seat = 1 - mine.seat
    WHERE mine.user_id = :player AND m.uploader_id IS NULL AND {_VISIBLE}"""


class Tally(NamedTuple):
    """Finished games against one opponent, one level, or on one screen."""

    mode: Mode
    opponent_id: int | None
    opponent: str
    games: int
    wins: int
    losses: int


def may_see(db: Connection, viewer: Viewer, match_id: int) -> bool:
    query = f"SELECT 1 FROM matches m WHERE m.id = :id AND {_VISIBLE}"
    return bool(scalar(db, query, _values(viewer, id=match_id)))


def live(db: Connection, viewer: Viewer, player_id: int) -> list[MatchRecord]:
    query = f"SELECT m.id {_GAMES_OF} AND m.ended_at IS NULL ORDER BY m.id DESC"
    return matches.get(db, column(db, query, _values(viewer, player=player_id)))


def finished(
    db: Connection, viewer: Viewer, player_id: int, size: int, offset: int = 0
) -> list[MatchRecord]:
    """Newest first. Only the player sees their uploads among them."""
    found = column(
        db,
        f"""SELECT id FROM (
            SELECT m.id, m.ended_at {_GAMES_OF} AND m.ended_at IS NOT NULL
            UNION ALL SELECT id, ended_at FROM matches
            WHERE uploader_id = :player AND :player = :viewer)
        ORDER BY ended_at DESC, id DESC LIMIT :size OFFSET :offset""",
        _values(viewer, player=player_id, size=size, offset=offset),
    )
    return matches.get(db, found)


def watchable(db: Connection, viewer: Viewer, most: int) -> list[MatchRecord]:
    """The latest live games of this server that the viewer may see."""
    query = f"""SELECT m.id FROM matches m INDEXED BY matches_live
        WHERE m.ended_at IS NULL AND m.guild_id = :guild AND {_VISIBLE}
        ORDER BY m.acted_at DESC LIMIT :most"""
    return matches.get(db, column(db, query, _values(viewer, most=most)))


def rated_results(db: Connection, viewer: Viewer, most: int) -> list[MatchRecord]:
    """The latest of this server that the viewer may see."""
    query = f"""SELECT m.id FROM matches m
        WHERE m.guild_id = :guild AND m.rating_weight IS NOT NULL AND {_VISIBLE}
        ORDER BY m.id DESC LIMIT :most"""
    return matches.get(db, column(db, query, _values(viewer, most=most)))


def upload_count(db: Connection, viewer: Viewer, player_id: int) -> int:
    query = "SELECT count(*) FROM matches WHERE uploader_id = :player AND :player = :viewer"
    return int(scalar(db, query, _values(viewer, player=player_id)))


def tallies(db: Connection, viewer: Viewer, player_id: int) -> list[Tally]:
    found = rows(
        db,
        # With max(), SQLite takes the bare `other.name` from the latest game.
        f"""SELECT m.mode, other.user_id, other.name, count(*),
            total(m.winner = mine.seat), total(m.winner = other.seat), max(m.id)
        {_GAMES_OF} AND m.ended_at IS NOT NULL
        GROUP BY m.mode, m.level, other.user_id ORDER BY count(*) DESC""",
        _values(viewer, player=player_id),
    )
    return [
        Tally(modes.BY_NAME[mode], opponent_id, opponent, played, int(wins), int(losses))
        for mode, opponent_id, opponent, played, wins, losses, _latest in found
    ]


def showings_of(db: Connection, viewer: Viewer, player_id: int) -> list[Showing]:
    """Oldest first. Only the player sees those of their uploads."""
    query = f"""SELECT played_at, is_default_game, decisions, loss, details FROM showings
        WHERE user_id = :player AND (:player = :viewer OR match_id IN (SELECT m.id {_GAMES_OF}))
        ORDER BY played_at, coalesce(match_id, 0), id"""
    return [showings.decode(*row) for row in rows(db, query, _values(viewer, player=player_id))]


def ratings(db: Connection, guild_id: int | None, player_id: int) -> list[tuple[int, float]]:
    query = """SELECT m.ended_at, rating FROM seats CROSS JOIN matches m ON m.id = match_id
        WHERE user_id = ? AND m.guild_id = ? AND rating IS NOT NULL ORDER BY m.ended_at, m.id"""
    return [(at, rating) for at, rating in rows(db, query, (player_id, guild_id))]


def strengths_reached(db: Connection, viewer: Viewer, player_id: int) -> list[int]:
    """After each game against the level Even, oldest first."""
    query = f"""SELECT m.next_strength {_GAMES_OF} AND m.next_strength IS NOT NULL
        ORDER BY m.ended_at, m.id"""
    return column(db, query, _values(viewer, player=player_id))


def latest_name(db: Connection, viewer: Viewer, player_id: int) -> str | None:
    query = f"SELECT mine.name {_GAMES_OF} ORDER BY mine.match_id DESC LIMIT 1"
    name: str | None = scalar(db, query, _values(viewer, player=player_id))
    return name


def _values(viewer: Viewer, **more: object) -> dict[str, object]:
    return {
        "viewer": viewer.user_id,
        "guild": viewer.guild_id,
        "channel": viewer.channel_id,
        "can_view": json.dumps(list(viewer.can_view)),
        **more,
    }
