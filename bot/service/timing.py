"""How long the bot waits, and what it does then."""

from enum import Enum, auto
from typing import NamedTuple

from bot.service import clocks
from bot.service.durations import DAY, HOUR, MINUTE
from bot.service.loaded_match import LoadedMatch
from bot.store.modes import TimeControl
from bot.store.records import MatchRecord, Silence, Terms

CHALLENGE_LASTS = 15 * MINUTE
NAMED_CHALLENGE_LASTS = DAY
TIME_TO_POST = 30  # after which a game with no board is taken to have been interrupted
TIME_TO_STEP = 3  # likewise for the computer's turn, or a turn of a played-out race
RETRY_AFTER = MINUTE
SCRUB_AFTER = 6 * HOUR  # from a /forget until the file is cleaned, so that several share the work
PING_AFTER = 2 * MINUTE
WARN_WITH_LEFT = {TimeControl.RELAXED: DAY, TimeControl.DAILY: 6 * HOUR}
CLAIM_AFTER_WARNING = DAY
GRACE = 5  # after a clock runs out, for a press that was made in time to arrive
CLOSE_UNTIMED_AFTER = 14 * DAY
CLOSE_AFTER = 30 * DAY


class Duty(Enum):
    """What the bot does when a deadline passes."""

    RESUME = auto()  # its own step was interrupted
    PING = auto()
    WARN = auto()
    OFFER_CLAIM = auto()
    FORFEIT = auto()  # in a tournament, the claim is made for the opponent
    CALL_TIME = auto()  # a clock has run out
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
    if not record.clock.shown:
        return _resume(record, TIME_TO_STEP)
    if record.time_control.can_run_out:
        return _next_on_the_clock(loaded)
    return _next_reminder(loaded)


def challenge_lasts(terms: Terms, *, is_named: bool) -> int:
    """Not for long if accepting starts a live clock, which the challenger must be there for."""
    if is_named and terms.time_control is not TimeControl.LIVE:
        return NAMED_CHALLENGE_LASTS
    return CHALLENGE_LASTS


def claimable_at(loaded: LoadedMatch, now: int) -> int:
    """When the opponent may claim, on the relaxed clock."""
    record = loaded.record
    if record.silence is Silence.WARNED and record.attended_at:
        return record.attended_at + CLAIM_AFTER_WARNING
    return clocks.time_up_at(loaded, now)


def _resume(record: MatchRecord, patience: int) -> Deadline:
    if record.attended_at is None:
        return Deadline(record.acted_at + patience, Duty.RESUME)
    if record.attended_at < _closes_at(record):
        # Less and less often, since Discord counts refused requests against the bot.
        pause = max(RETRY_AFTER, (record.attended_at - record.acted_at) // 3)
        return Deadline(record.attended_at + min(pause, DAY), Duty.RESUME)
    return Deadline(record.attended_at + RETRY_AFTER, Duty.CLOSE)


def _next_reminder(loaded: LoadedMatch) -> Deadline:
    # The later steps count from the last reminder, so that they can never run together.
    record = loaded.record
    reminded_at = record.attended_at or record.acted_at
    match record.silence:
        case Silence.FRESH:
            return Deadline(record.acted_at + PING_AFTER, Duty.PING)
        case Silence.PINGED:
            return _warning(loaded)
        case Silence.WARNED:
            duty = Duty.FORFEIT if record.tournament_id else Duty.OFFER_CLAIM
            return Deadline(reminded_at + CLAIM_AFTER_WARNING, duty)
        case Silence.CLAIMABLE:
            return Deadline(max(_closes_at(record), reminded_at + DAY), Duty.CLOSE)


def _next_on_the_clock(loaded: LoadedMatch) -> Deadline:
    record = loaded.record
    is_live = record.time_control is TimeControl.LIVE
    coming = [Deadline(clocks.time_up_at(loaded, record.acted_at) + GRACE, Duty.CALL_TIME)]
    if record.silence is Silence.FRESH:
        patience = clocks.FREE_SECONDS if is_live else PING_AFTER
        coming.append(Deadline(record.acted_at + patience, Duty.PING))
    elif record.silence is Silence.PINGED and not is_live:
        coming.append(_warning(loaded))
    return min(coming, key=lambda deadline: deadline.at)


def _warning(loaded: LoadedMatch) -> Deadline:
    record = loaded.record
    time_up_at = clocks.time_up_at(loaded, record.acted_at)
    return Deadline(time_up_at - WARN_WITH_LEFT[record.time_control], Duty.WARN)


def _closes_at(record: MatchRecord) -> int:
    if record.time_control is TimeControl.UNTIMED:
        return record.acted_at + CLOSE_UNTIMED_AFTER
    return record.acted_at + CLOSE_AFTER
