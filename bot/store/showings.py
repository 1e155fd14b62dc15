"""How well each player did in each reviewed match. The keys of `details` are the stored format."""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.store.database import Connection, insert, scalar
from engine.ai.review import Errors
from engine.reasons import PlayTheme


class Details(NamedTuple):
    """What a showing's loss is made of."""

    cube: Errors
    squares: float  # the sum of each decision's loss squared, which tells a change from noise
    themes: dict[PlayTheme, Errors]  # of the mistakes alone


@dataclass(frozen=True, slots=True)
class Showing:
    """One player's figures in one match."""

    played_at: int
    is_default_game: bool
    overall: Errors
    details: Details | None = None  # None until a review from an earlier release is noted again


def put(
    db: Connection,
    user_id: int,
    match_id: int,
    showing: Showing,
    fingerprint: str,
    name_in_file: str | None,
) -> bool:
    """False for the file of a match that counts already, such as an export of a game here."""
    db.execute(
        """DELETE FROM showings
        WHERE user_id = ? AND (match_id = ? OR match_id IS NULL AND fingerprint = ?)""",
        (user_id, match_id, fingerprint),
    )
    same = "SELECT match_id FROM showings WHERE user_id = ? AND fingerprint = ?"
    if name_in_file is not None and scalar(db, same, (user_id, fingerprint)):
        return False
    db.execute(
        "DELETE FROM showings WHERE user_id = ? AND fingerprint = ? AND name_in_file IS NOT NULL",
        (user_id, fingerprint),
    )
    insert(
        db,
        "showings",
        user_id=user_id,
        match_id=match_id,
        name_in_file=name_in_file,
        fingerprint=fingerprint,
        played_at=showing.played_at,
        is_default_game=showing.is_default_game,
        decisions=showing.overall.decisions,
        loss=showing.overall.loss,
        details=showing.details and json.dumps(_encode(showing.details)),
    )
    return True


def _encode(details: Details) -> dict[str, object]:
    return {"cube": details.cube, "squares": details.squares, "themes": details.themes}


def decode(
    played_at: int, is_default_game: int, decisions: int, loss: float, details: str | None
) -> Showing:
    showing = Showing(played_at, bool(is_default_game), Errors(decisions, loss))
    if details is None:
        return showing
    stored = json.loads(details)
    themes = {PlayTheme(theme): Errors(*errors) for theme, errors in stored["themes"].items()}
    return replace(showing, details=Details(Errors(*stored["cube"]), stored["squares"], themes))
