"""Finished reviews, so that each runs once."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from bot.store.database import Connection, scalar
from engine.ai.review import Verdict
from engine.notation import Step


async def get(db: Connection, match_id: int) -> list[Verdict] | None:
    stored = await scalar(db, "SELECT verdicts FROM reviews WHERE match_id = ?", (match_id,))
    if stored is None:
        return None
    return [
        Verdict(**{**fields, "best": tuple(Step(*step) for step in fields["best"])})
        for fields in json.loads(stored)
    ]


async def put(db: Connection, match_id: int, verdicts: Sequence[Verdict]) -> None:
    """Does nothing if the match was deleted meanwhile."""
    await db.execute(
        "REPLACE INTO reviews SELECT id, ? FROM matches WHERE id = ?",
        (json.dumps([asdict(verdict) for verdict in verdicts], separators=(",", ":")), match_id),
    )
