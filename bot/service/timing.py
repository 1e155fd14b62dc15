"""How long the bot waits, and what it does then."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from bot.service.loaded_match import LoadedMatch
from bot.store.modes import TimeControl
from bot.store.records import MatchRecord, Silence

Clock = Callable[[], int]  # Unix seconds

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

CHALLENGE_LASTS = 15 * MINUTE
TIME_TO_POST = 30  # after which a game with no board is taken to have been interrupted
TIME_TO_STEP = 3  # likewise for the computer's turn, or a turn of a played-out race
RETRY_AFTER = MINUTE
SCRUB_AFTER = 6 * HOUR  # from a /forget until the file is cleaned, so that several share the work
PING_AFTER = 2 * MINUTE
WARN_AFTER = 2 * DAY
CLAIM_AFTER_WARNING = DAY
CLOSE_AFTER = {TimeControl.UNTIMED: 14 * DAY, TimeControl.RELAXED: 30 * DAY}


class Duty(Enum):
    """What the bot does when a deadline passes."""

    RESUME = auto()  # its own step was interrupted
    PING = auto()
    WARN = auto()
    OFFER_CLAIM = auto()
    CLOSE = auto()


class Deadline(NamedTuple):
    at: int
    duty: Duty


def next_deadline(loaded: LoadedMatch) -> Deadline | None:
    """When the bot must next act if no player does, and how. None once the match is over."""
    record = loaded.record
    if loaded.match.result:
        return None
    if loaded.needs_announcing:
        return _resume(record, TIME_TO_POST)
    if loaded.bot_to_act:
        return _resume(record, TIME_TO_STEP)
    if record.board_id is None and record.attended_at is None:
        return _resume(record, TIME_TO_POST)  # once: reminders go on even with no board
    if record.time_control is TimeControl.UNTIMED:
        return Deadline(_closes_at(record), Duty.CLOSE)
    return _next_reminder(record)


def _resume(record: MatchRecord, patience: int) -> Deadline:
    if record.attended_at is None:
        return Deadline(record.acted_at + patience, Duty.RESUME)
    if record.attended_at < _closes_at(record):
        # Less and less often, since Discord counts refused requests against the bot.
        pause = max(RETRY_AFTER, (record.attended_at - record.acted_at) // 10)
        return Deadline(record.attended_at + min(pause, DAY), Duty.RESUME)
    return Deadline(record.attended_at + RETRY_AFTER, Duty.CLOSE)


def _next_reminder(record: MatchRecord) -> Deadline:
    # The later steps count from the last reminder, so that an outage cannot run them together.
    reminded_at = record.attended_at or record.acted_at
    match record.silence:
        case Silence.FRESH:
            return Deadline(record.acted_at + PING_AFTER, Duty.PING)
        case Silence.PINGED:
            return Deadline(record.acted_at + WARN_AFTER, Duty.WARN)
        case Silence.WARNED:
            return Deadline(reminded_at + CLAIM_AFTER_WARNING, Duty.OFFER_CLAIM)
        case Silence.CLAIMABLE:
            return Deadline(max(_closes_at(record), reminded_at + DAY), Duty.CLOSE)


def _closes_at(record: MatchRecord) -> int:
    return record.acted_at + CLOSE_AFTER[record.time_control]
