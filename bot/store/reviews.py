"""Finished reviews, so that each runs once. The keys below are the stored format."""

import json
from collections.abc import Sequence
from typing import Any

from bot.store.database import Connection, scalar
from bot.store.events import decode_steps, encode_steps
from engine.ai.review import Verdict


def get(db: Connection, match_id: int) -> str | None:
    packed: str | None = scalar(db, "SELECT verdicts FROM reviews WHERE match_id = ?", (match_id,))
    return packed


def put(db: Connection, match_id: int, packed: str) -> None:
    """Does nothing if the match was deleted meanwhile."""
    db.execute("REPLACE INTO reviews SELECT id, ? FROM matches WHERE id = ?", (packed, match_id))


def pack(verdicts: Sequence[Verdict]) -> str:
    return json.dumps([_encode(verdict) for verdict in verdicts], separators=(",", ":"))


def unpack(packed: str) -> list[Verdict]:
    return [_decode(fields) for fields in json.loads(packed)]


def _encode(verdict: Verdict) -> dict[str, object]:
    return {
        "seat": verdict.seat,
        "chance": verdict.chance,
        "luck": verdict.luck,
        "play_loss": verdict.play_loss,
        "cube_loss": verdict.cube_loss,
        "best": encode_steps(verdict.best),
        "best_win": verdict.best_win,
        "played_win": verdict.played_win,
    }


def _decode(stored: dict[str, Any]) -> Verdict:
    return Verdict(
        seat=stored["seat"],
        chance=stored["chance"],
        luck=stored["luck"],
        play_loss=stored["play_loss"],
        cube_loss=stored["cube_loss"],
        best=decode_steps(stored["best"]),
        best_win=stored["best_win"],
        played_win=stored["played_win"],
    )
