"""What giving up a match costs. Early on it is free, unless it becomes a habit."""

from enum import StrEnum

from bot.durations import DAY
from bot.service.game.loaded_match import LoadedMatch
from bot.store import ratings
from bot.store.database import Connection
from bot.store.records import MatchRecord

FREE_ABORTS_A_DAY = 2


class ResigningCost(StrEnum):
    """The values stand in buttons, so that a confirmation does only what its question said."""

    FREE_ABORT = "abort"
    COSTLY_ABORT = "costly-abort"
    UNRATED_LOSS = "loss"
    RATED_LOSS = "rated-loss"
    UNRATED_TOURNAMENT_LOSS = "cup-loss"
    RATED_TOURNAMENT_LOSS = "rated-cup-loss"


def cost_of_resigning(db: Connection, loaded: LoadedMatch, seat: int, now: int) -> ResigningCost:
    record = loaded.record
    if record.tournament_id and loaded.match.both_have_played:
        return ResigningCost.RATED_TOURNAMENT_LOSS
    if record.tournament_id:
        return ResigningCost.UNRATED_TOURNAMENT_LOSS
    if not record.rated:
        return ResigningCost.UNRATED_LOSS
    if not loaded.resigning_aborts:
        return ResigningCost.RATED_LOSS
    if has_free_abort(db, record, seat, now):
        return ResigningCost.FREE_ABORT
    return ResigningCost.COSTLY_ABORT


def has_free_abort(db: Connection, record: MatchRecord, seat: int, now: int) -> bool:
    user_id = record.players[seat].user_id
    return ratings.aborts_by(db, user_id, record.place.guild_id, now - DAY) < FREE_ABORTS_A_DAY
