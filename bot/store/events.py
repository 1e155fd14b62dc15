"""Events as rows. The names and the order of fields are the stored format: only add to them."""

import json
from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

from bot.store.database import Connection, rows
from engine import events as ev
from engine.events import Ending, Event
from engine.notation import Step

_KINDS: dict[str, type[Event]] = {
    "arranged": ev.Arranged,
    "opened": ev.Opened,
    "rolled": ev.Rolled,
    "moved": ev.Moved,
    "undone": ev.Undone,
    "ended": ev.TurnEnded,
    "submitted": ev.Submitted,
    "warned": ev.Warned,
    "doubled": ev.Doubled,
    "took": ev.Took,
    "dropped": ev.Dropped,
    "offered": ev.ResignationOffered,
    "refused": ev.ResignationRefused,
    "resigned": ev.Resigned,
    "stopped": ev.Stopped,
    "hinted": ev.Hinted,
    "race": ev.RaceSet,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


async def append(db: Connection, match_id: int, first_seq: int, events: Sequence[Event]) -> None:
    await db.executemany(
        "INSERT INTO events VALUES (?, ?, ?, ?)",
        [
            (match_id, seq, _NAMES[type(event)], json.dumps(astuple(event), separators=(",", ":")))
            for seq, event in enumerate(events, first_seq)
        ],
    )


async def since(db: Connection, match_id: int, first_seq: int) -> list[Event]:
    query = "SELECT kind, data FROM events WHERE match_id = ? AND seq >= ? ORDER BY seq"
    found = await rows(db, query, (match_id, first_seq))
    return [_decode(kind, json.loads(data)) for kind, data in found]


def _decode(kind: str, fields: list[Any]) -> Event:
    if kind == "moved":
        return ev.Moved(tuple(Step(*step) for step in fields[0]))
    if kind == "stopped":
        return ev.Stopped(fields[0], Ending(fields[1]))
    values: list[Any] = [tuple(field) if isinstance(field, list) else field for field in fields]
    return _KINDS[kind](*values)
