"""What each server's managers have chosen."""

import json
from dataclasses import dataclass

from bot.store.database import Connection, column, rows, scalar
from bot.store.time_controls import TimeControl
from engine.rules import BY_NAME, STANDARD, Rules


@dataclass(frozen=True, slots=True)
class ServerSetup:
    """The defaults are how a server behaves with no set-up."""

    game_channels: tuple[int, ...] = ()  # none for anywhere
    threads: bool = False
    length: int = 1
    time_control: TimeControl = TimeControl.RELAXED
    organiser_role: int | None = None
    daily_channel: int | None = None
    daily_hour: int = 12  # UTC
    daily_due_at: int | None = None
    rules: Rules = STANDARD
    language: str | None = None  # of posts for the whole server


def get(db: Connection, guild_id: int | None) -> ServerSetup:
    for row in rows(db, "SELECT * FROM servers WHERE guild_id = ?", (guild_id,)):
        return ServerSetup(
            tuple(json.loads(row["game_channels"])),
            bool(row["threads"]),
            row["length"],
            TimeControl(row["time_control"]),
            row["organiser_role"],
            row["daily_channel"],
            row["daily_hour"],
            row["daily_due_at"],
            BY_NAME[row["rules"]],
            row["language"],
        )
    return ServerSetup()


def put(db: Connection, guild_id: int, setup: ServerSetup) -> None:
    db.execute(
        "REPLACE INTO servers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            guild_id,
            json.dumps(setup.game_channels),
            setup.threads,
            setup.length,
            setup.time_control,
            setup.organiser_role,
            setup.daily_channel,
            setup.daily_hour,
            setup.daily_due_at,
            setup.rules.name,
            setup.language,
        ),
    )


def stop_daily_in(db: Connection, channel_id: int) -> None:
    query = "UPDATE servers SET daily_channel = NULL, daily_due_at = NULL WHERE daily_channel = ?"
    db.execute(query, (channel_id,))


def with_daily_due(db: Connection, now: int) -> list[int]:
    return column(db, "SELECT guild_id FROM servers WHERE daily_due_at <= ?", (now,))


def next_daily(db: Connection) -> int | None:
    query = "SELECT min(daily_due_at) FROM servers WHERE daily_due_at IS NOT NULL"
    found: int | None = scalar(db, query)
    return found
