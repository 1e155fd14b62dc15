"""The level that plays at its player's strength. That is fixed when a match is created, and moves
only when one ends."""

from dataclasses import replace

from bot.store import strengths
from bot.store.database import Connection
from bot.store.records import MatchRecord
from engine.ai.strength import Estimate, after_game, first_estimate, was_still_in_it
from engine.events import Ending
from engine.match import LIGHT, Match

_AT_THE_BOARD = (Ending.BORNE_OFF, Ending.DROPPED, Ending.RESIGNED)


def estimate_of(db: Connection, user_id: int) -> Estimate:
    return strengths.get(db, user_id) or first_estimate(
        strengths.results_by_level(db, user_id), strengths.error_rate(db, user_id)
    )


def move_strength(db: Connection, record: MatchRecord, match: Match) -> MatchRecord:
    """A `ResultListener`."""
    user_id, result = record.players[LIGHT].user_id, match.result
    assert result is not None
    if record.strength is None or user_id is None or result.ending not in _AT_THE_BOARD:
        return record
    won = result.winner == LIGHT
    gave_up = not won and result.ending is Ending.RESIGNED
    before = estimate_of(db, user_id)
    estimate = after_game(
        before,
        played_at=record.strength,
        won=won,
        resigned_while_in_it=gave_up and was_still_in_it(match.game.seen_by(LIGHT)),
    )
    strengths.put(db, user_id, estimate)
    return replace(
        record, next_strength=estimate.level, strength_change=estimate.level - before.level
    )
