"""Rows of matches and their seats."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from bot.store.database import Connection, insert, rows, scalar
from bot.store.people import settings_from
from bot.store.records import Mode, Player, Record

_COLUMNS = [field.name for field in fields(Record) if field.name != "players"]


class SeatTaken(Exception):
    """That user already has a live game in the channel."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player = player


async def create(db: Connection, players: Sequence[Player], **columns: object) -> int:
    match_id = await insert(db, "matches", **columns)
    for seat, player in enumerate(players):
        await insert(
            db, "seats", match_id=match_id, seat=seat, user_id=player.user_id, name=player.name
        )
    return match_id


async def occupy(db: Connection, match_id: int, players: Sequence[Player], channel: int) -> None:
    for seat, player in enumerate(players):
        try:
            await update_seat(db, match_id, seat, live_in=channel)
        except sqlite3.IntegrityError as error:
            raise SeatTaken(player) from error


async def vacate(db: Connection, match_id: int) -> None:
    await db.execute("UPDATE seats SET live_in = NULL WHERE match_id = ?", (match_id,))


async def update(db: Connection, match_id: int, **columns: object) -> None:
    query = f"UPDATE matches SET {_assignments(columns)} WHERE id = ?"
    await db.execute(query, (*columns.values(), match_id))


async def update_seat(db: Connection, match_id: int, seat: int, **columns: object) -> None:
    query = f"UPDATE seats SET {_assignments(columns)} WHERE match_id = ? AND seat = ?"
    await db.execute(query, (*columns.values(), match_id, seat))


async def delete(db: Connection, match_id: int) -> None:
    await db.execute("DELETE FROM matches WHERE id = ?", (match_id,))


async def get(db: Connection, match_ids: Sequence[int]) -> list[Record]:
    """The records that exist, in the order asked for."""
    found = await rows(
        db,
        f"""SELECT {", ".join(f"m.{column}" for column in _COLUMNS)},
            s.user_id, s.name, choices, s.rating, s.rating_change
        FROM json_each(?) wanted
        CROSS JOIN matches m ON m.id = wanted.value
        CROSS JOIN seats s ON s.match_id = m.id
        LEFT JOIN settings USING (user_id)
        ORDER BY wanted.key, s.seat""",
        (json.dumps(list(match_ids)),),
    )
    return [_record(light, dark) for light, dark in zip(found[::2], found[1::2], strict=True)]


async def seed(db: Connection, match_id: int) -> bytes:
    return bytes(await scalar(db, "SELECT seed FROM matches WHERE id = ?", (match_id,)))


async def live_of(db: Connection, user_id: int) -> list[Record]:
    query = "SELECT match_id FROM seats WHERE user_id = ? AND live_in IS NOT NULL"
    return await get(db, [row[0] for row in await rows(db, query, (user_id,))])


async def live_id(db: Connection, user_id: int, channel_id: int) -> int | None:
    query = "SELECT match_id FROM seats WHERE user_id = ? AND live_in = ?"
    found: int | None = await scalar(db, query, (user_id, channel_id))
    return found


async def live_in(db: Connection, channel_id: int) -> list[Record]:
    query = "SELECT id FROM matches WHERE channel_id = ? AND ended_at IS NULL"
    return await get(db, [row[0] for row in await rows(db, query, (channel_id,))])


async def lease_due(db: Connection, now: int, until: int, most: int) -> list[int]:
    query = "SELECT id FROM matches WHERE due_at <= ? ORDER BY due_at LIMIT ?"
    due = [row[0] for row in await rows(db, query, (now, most))]
    await db.executemany("UPDATE matches SET due_at = ? WHERE id = ?", [(until, id) for id in due])
    return due


async def next_due(db: Connection) -> int | None:
    found: int | None = await scalar(
        db,
        """SELECT min(at) FROM (
            SELECT min(due_at) AS at FROM matches WHERE due_at IS NOT NULL
            UNION ALL SELECT min(expires_at) FROM challenges)""",
    )
    return found


async def is_guarded(db: Connection, position_id: str) -> bool:
    query = """SELECT 1 FROM matches INDEXED BY matches_live
        WHERE ended_at IS NULL AND instr(guarded, ?) LIMIT 1"""
    return bool(await scalar(db, query, (position_id,)))


async def trim_uploads(db: Connection, user_id: int, keep: int) -> None:
    await db.execute(
        """DELETE FROM matches WHERE id IN (
            SELECT id FROM matches WHERE uploader_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)""",
        (user_id, keep),
    )


def _assignments(columns: dict[str, object]) -> str:
    return ", ".join(f"{column} = ?" for column in columns)


def _record(light: sqlite3.Row, dark: sqlite3.Row) -> Record:
    def player(row: sqlite3.Row) -> Player:
        user_id, name, choices, rating, change = row[len(_COLUMNS) :]
        return Player(user_id, name, settings_from(choices), rating, change)

    columns: dict[str, Any] = dict(zip(_COLUMNS, light, strict=False), mode=Mode(light["mode"]))
    return Record(**columns, players=(player(light), player(dark)))
