"""Who must be told how a match ended."""

from dataclasses import replace

from bot.service.game.loaded_match import STILL_THERE_FOR, LoadedMatch
from bot.store.database import Connection
from bot.store.records import MatchRecord
from engine.events import Ending
from engine.match import SEATS, Match


def note_who_is_untold(db: Connection, record: MatchRecord, match: Match) -> MatchRecord:
    """A `ResultListener`."""
    assert match.result is not None
    ending = match.result.ending
    is_news = record.mode.two_accounts or ending is Ending.MODERATOR
    if ending is Ending.IDLE or not is_news:
        return record
    untold = frozenset(seat for seat in SEATS if _would_miss_it(record, ending, seat))
    return replace(record, untold=untold)


def to_be_told(loaded: LoadedMatch) -> dict[int, int]:
    """Their user ids, by seat. Someone who has come back to the board since needs no ping."""
    record, result = loaded.record, loaded.match.result
    return {
        seat: user_id
        for seat in sorted(record.untold)
        if result
        and _would_miss_it(record, result.ending, seat)
        and (user_id := record.players[seat].user_id)
    }


def _would_miss_it(record: MatchRecord, ending: Ending, seat: int) -> bool:
    player = record.players[seat]
    if player.user_id is None:
        return False
    if ending is Ending.TIME:
        return True
    return player.settings.pings and record.seen_at[seat] <= record.finished_at - STILL_THERE_FOR
