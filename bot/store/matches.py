"""Rows of matches and their seats."""

import json
import sqlite3
from collections.abc import Sequence
from typing import Any

from bot.store import modes
from bot.store.database import Connection, column, insert, rows, scalar
from bot.store.people import decode_settings
from bot.store.records import (
    MatchRecord,
    Place,
    Player,
    Reach,
    SentMessage,
    Silence,
    Tip,
    Token,
    TurnClock,
    Unrated,
)
from bot.store.time_controls import TimeControl
from engine import rules
from engine.match import SEATS


class SeatTaken(Exception):
    """That user already has a live game in the channel."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player = player


def create(db: Connection, record: MatchRecord, seed: bytes) -> int:
    match_id = insert(db, "matches", seed=seed, **_columns(record))
    for seat, player in enumerate(record.players):
        insert(db, "seats", match_id=match_id, seat=seat, user_id=player.user_id, name=player.name)
    return match_id


def update(db: Connection, before: MatchRecord, after: MatchRecord) -> None:
    """Writes only the columns that differ, since naming an indexed one rewrites its index."""
    stored = _columns(before)
    changed = {name: value for name, value in _columns(after).items() if value != stored[name]}
    if changed:
        assignments = ", ".join(f"{name} = ?" for name in changed)
        db.execute(f"UPDATE matches SET {assignments} WHERE id = ?", (*changed.values(), after.id))


def delete(db: Connection, match_id: int) -> None:
    db.execute("DELETE FROM matches WHERE id = ?", (match_id,))


def occupy_seats(db: Connection, record: MatchRecord) -> None:
    """Make this the players' one live game in its channel.

    A tournament's match cannot wait for another game to end. Beside one, it takes a seat in a
    channel that does not exist: the negative of its own id.
    """
    query = "UPDATE seats SET live_in = ? WHERE match_id = ? AND seat = ?"
    for seat, player in enumerate(record.players):
        try:
            db.execute(query, (record.place.channel_id, record.id, seat))
        except sqlite3.IntegrityError as error:
            if record.tournament_id is None:
                raise SeatTaken(player) from error
            db.execute(query, (-record.id, record.id, seat))


def vacate_seats(db: Connection, match_id: int) -> None:
    db.execute("UPDATE seats SET live_in = NULL WHERE match_id = ?", (match_id,))


def set_rating(db: Connection, match_id: int, seat: int, rating: float, change: float) -> None:
    query = "UPDATE seats SET rating = ?, rating_change = ? WHERE match_id = ? AND seat = ?"
    db.execute(query, (rating, change, match_id, seat))


def set_error_rate(db: Connection, match_id: int, seat: int, error_rate: float) -> None:
    """Only a user's seat keeps one, so a player who left during the review gets none."""
    query = """UPDATE seats SET error_rate = ?
        WHERE match_id = ? AND seat = ? AND user_id IS NOT NULL"""
    db.execute(query, (error_rate, match_id, seat))


def get(db: Connection, match_ids: Sequence[int]) -> list[MatchRecord]:
    """The records that exist, in the order asked for."""
    found = rows(
        db,
        """SELECT m.*, s.user_id, s.name, choices, s.rating, s.rating_change, tips_seen
        FROM json_each(?) wanted
        CROSS JOIN matches m ON m.id = wanted.value
        CROSS JOIN seats s ON s.match_id = m.id
        LEFT JOIN settings ON settings.user_id = s.user_id
        LEFT JOIN learners ON learners.user_id = s.user_id
        ORDER BY wanted.key, s.seat""",
        (json.dumps(list(match_ids)),),
    )
    return [_record(light, dark) for light, dark in zip(found[::2], found[1::2], strict=True)]


def live_of(db: Connection, user_id: int) -> list[MatchRecord]:
    return get(db, live_ids_of(db, user_id))


def live_ids_of(db: Connection, user_id: int) -> list[int]:
    query = "SELECT match_id FROM seats WHERE user_id = ? AND live_in IS NOT NULL"
    return column(db, query, (user_id,))


def live_id(db: Connection, user_id: int, channel_id: int) -> int | None:
    """The user's game in that channel. A tournament's match comes before another beside it."""
    query = """SELECT id FROM seats CROSS JOIN matches ON id = match_id
        WHERE user_id = ? AND live_in IS NOT NULL AND channel_id = ?
        ORDER BY tournament_id IS NULL"""
    found: int | None = scalar(db, query, (user_id, channel_id))
    return found


def live_in(db: Connection, channel_id: int) -> list[MatchRecord]:
    query = "SELECT id FROM matches WHERE channel_id = ? AND ended_at IS NULL"
    return get(db, column(db, query, (channel_id,)))


def live_in_or_under(db: Connection, channel_id: int) -> list[MatchRecord]:
    """Those in the channel and in its public threads."""
    query = """SELECT id FROM matches INDEXED BY matches_live
        WHERE ended_at IS NULL AND ? IN (channel_id, audience_id)"""
    return get(db, column(db, query, (channel_id,)))


def live_ids(db: Connection) -> list[int]:
    return column(db, "SELECT id FROM matches WHERE ended_at IS NULL")


def latest_level(db: Connection, user_id: int) -> str | None:
    """Of the computer, in the user's latest game against it."""
    query = """SELECT level FROM seats CROSS JOIN matches ON id = match_id
        WHERE user_id = ? AND level IS NOT NULL ORDER BY match_id DESC LIMIT 1"""
    level: str | None = scalar(db, query, (user_id,))
    return level


def running_time_controls(db: Connection) -> set[TimeControl]:
    """Of the clocks that are running, and of tournaments, whose players may be on their way.
    With a day or more to come in, they are in no hurry, whatever clock they will play on."""
    query = """SELECT DISTINCT time_control FROM matches INDEXED BY matches_live
        WHERE ended_at IS NULL AND clock_shown
        UNION SELECT CASE WHEN round_length >= 86400 THEN 'daily' ELSE time_control END
        FROM tournaments WHERE stage = 'running'"""
    return set(map(TimeControl, column(db, query)))


def _columns(record: MatchRecord) -> dict[str, object]:
    light_score, dark_score = record.score
    token, clock, dm_notice = record.token, record.clock, record.dm_notice
    light_seen_at, dark_seen_at = record.seen_at
    light_reserve, dark_reserve = clock.reserves
    return {
        "mode": record.mode.name,
        "guild_id": record.place.guild_id,
        "channel_id": record.place.channel_id,
        "audience_id": record.place.audience_id,
        "reach": record.place.reach,
        "is_public": record.place.is_public,
        "is_one_to_one": record.place.is_one_to_one,
        "length": record.length,
        "time_control": record.time_control,
        "level": record.level,
        "strength": record.strength,
        "next_strength": record.next_strength,
        "strength_change": record.strength_change,
        "rules": record.rules.name,
        "rated": record.rated,
        "rating_weight": record.rating_weight,
        "unrated_because": record.unrated_because,
        "aborted_by": record.aborted_by,
        "tournament_id": record.tournament_id,
        "players_only": record.players_only,
        "uploader_id": record.uploader_id,
        "announcement_id": record.announcement_id,
        "announced_in": record.announced_in,
        "board_id": record.board_id,
        "old_board_id": record.old_board_id,
        "token": token and token.secret,
        "token_expires_at": token and token.expires_at,
        "token_message_id": token and token.message_id,
        "notice_id": record.notice_id,
        "notice_version": record.notice_version,
        "dm_channel_id": dm_notice and dm_notice.channel_id,
        "dm_notice_id": dm_notice and dm_notice.message_id,
        "untold": sum(1 << seat for seat in record.untold),
        "light_seen_at": light_seen_at,
        "dark_seen_at": dark_seen_at,
        "started_at": record.started_at,
        "clock_running_since": clock.since,
        "clock_spent": clock.spent,
        "clock_shown": clock.shown,
        "light_reserve": light_reserve,
        "dark_reserve": dark_reserve,
        "endings_unshown": record.endings_unshown,
        "acted_at": record.acted_at,
        "attended_at": record.attended_at,
        "silence": record.silence,
        "remind_at": record.remind_at,
        "stranded": record.stranded,
        "due_at": record.due_at,
        "ended_at": record.ended_at,
        "event_count": record.event_count,
        "winner": record.winner,
        "light_score": light_score,
        "dark_score": dark_score,
        "turns": record.turns,
        "hinted": record.hinted,
        "guarded": " ".join(record.protected_positions) or None,
    }


def _record(light: sqlite3.Row, dark: sqlite3.Row) -> MatchRecord:
    """Each seat's row also carries the match's columns."""
    row = dict(zip(light.keys(), light, strict=True))  # a Row searches its names at each look-up
    return MatchRecord(
        id=row["id"],
        mode=modes.BY_NAME[row["mode"]],
        players=(_player(light), _player(dark)),
        place=Place(
            row["guild_id"],
            row["channel_id"],
            row["audience_id"],
            Reach(row["reach"]),
            bool(row["is_public"]),
            bool(row["is_one_to_one"]),
        ),
        length=row["length"],
        time_control=TimeControl(row["time_control"]),
        level=row["level"],
        strength=row["strength"],
        next_strength=row["next_strength"],
        strength_change=row["strength_change"],
        rules=rules.BY_NAME[row["rules"]],
        rated=bool(row["rated"]),
        rating_weight=row["rating_weight"],
        unrated_because=Unrated(row["unrated_because"]) if row["unrated_because"] else None,
        aborted_by=row["aborted_by"],
        tournament_id=row["tournament_id"],
        players_only=bool(row["players_only"]),
        uploader_id=row["uploader_id"],
        announcement_id=row["announcement_id"],
        announced_in=row["announced_in"],
        board_id=row["board_id"],
        old_board_id=row["old_board_id"],
        token=_token(row),
        notice_id=row["notice_id"],
        notice_version=row["notice_version"],
        dm_notice=_dm_notice(row),
        untold=frozenset(seat for seat in SEATS if row["untold"] & 1 << seat),
        seen_at=(row["light_seen_at"], row["dark_seen_at"]),
        started_at=row["started_at"],
        clock=TurnClock(
            row["clock_running_since"],
            row["clock_spent"],
            bool(row["clock_shown"]),
            (row["light_reserve"], row["dark_reserve"]),
        ),
        endings_unshown=row["endings_unshown"],
        acted_at=row["acted_at"],
        attended_at=row["attended_at"],
        silence=Silence(row["silence"]),
        remind_at=row["remind_at"],
        stranded=bool(row["stranded"]),
        due_at=row["due_at"],
        ended_at=row["ended_at"],
        event_count=row["event_count"],
        winner=row["winner"],
        score=(row["light_score"], row["dark_score"]),
        turns=row["turns"],
        hinted=bool(row["hinted"]),
        protected_positions=tuple((row["guarded"] or "").split()),
    )


def _token(row: dict[str, Any]) -> Token | None:
    if row["token"] is None:
        return None
    return Token(row["token"], row["token_expires_at"], row["token_message_id"])


def _dm_notice(row: dict[str, Any]) -> SentMessage | None:
    if row["dm_notice_id"] is None:
        return None
    return SentMessage(row["dm_channel_id"], row["dm_notice_id"])


def _player(row: sqlite3.Row) -> Player:
    settings = decode_settings(row["choices"])
    tips_seen = Tip(row["tips_seen"] or 0)
    return Player(
        row["user_id"], row["name"], settings, row["rating"], row["rating_change"], tips_seen
    )
