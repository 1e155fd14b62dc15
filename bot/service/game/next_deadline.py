"""How long the bot waits, and what it does then."""

from enum import Enum, auto
from typing import NamedTuple

from bot.durations import DAY, HOUR, MINUTE
from bot.service.game import clocks
from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import MatchRecord, Silence, Terms

CHALLENGE_LASTS = 15 * MINUTE
NAMED_CHALLENGE_LASTS = DAY
REMATCH_LASTS = 7 * DAY
TIME_TO_POST = 30  # after which a game with no board is taken to have been interrupted
TIME_TO_STEP = 3  # likewise for the computer's turn, or a turn of a played-out race
RETRY_AFTER = MINUTE
SCRUB_AFTER = 6 * HOUR  # from a /forget until the file is cleaned, so that several share the work
REVIEW_AFTER = 5 * MINUTE  # from a game's end, which leaves the workers free for a rematch
GRACE = 5  # after a clock runs out, for a press that was made in time to arrive
CLOSE_UNTIMED_AFTER = 14 * DAY
CLOSE_AFTER = 30 * DAY
_LAST_BOARD_TRIED_FOR = 3 * DAY


class Duty(Enum):
    """What the bot does when a deadline passes."""

    RESUME = auto()  # its own step was interrupted, or a board is owed
    CLEAR_OLD_BOARD = auto()
    PING = auto()
    WARN = auto()
    OFFER_CLAIM = auto()
    CALL_TIME = auto()  # the player on turn loses
    CLOSE = auto()


class Deadline(NamedTuple):
    at: int
    duty: Duty


def next_deadline(loaded: LoadedMatch) -> Deadline | None:
    """When the bot must next act if no player does, and how. None if it never need."""
    record = loaded.record
    if record.old_board_id:
        return Deadline(record.acted_at, Duty.CLEAR_OLD_BOARD)
    if loaded.match.result:
        return _for_last_board(record)
    if loaded.needs_announcing:
        return _resume(record, record.acted_at, TIME_TO_POST)
    if loaded.bot_to_act:
        return _resume(record, record.acted_at, TIME_TO_STEP)
    if not record.clock.shown:
        return _resume(record, record.clock.since, TIME_TO_STEP)
    if record.board_id is None:
        return _resume(record, record.acted_at, TIME_TO_POST)
    if not record.time_control.is_timed or record.silence is Silence.CLAIMABLE:
        last_reminded_at = record.attended_at or record.acted_at
        return Deadline(max(_closes_at(record), last_reminded_at + DAY), Duty.CLOSE)
    return _next_on_the_clock(loaded)


def challenge_lasts(terms: Terms, *, is_named: bool) -> int:
    """Not for long if accepting starts a live clock, which the challenger must be there for."""
    if not is_named or terms.time_control.is_one_sitting:
        return CHALLENGE_LASTS
    return REMATCH_LASTS if terms.is_rematch else NAMED_CHALLENGE_LASTS


def done_reminder_at(loaded: LoadedMatch, now: int) -> int | None:
    """For a player who has moved all that they can. It comes while there is still time to press."""
    record = loaded.record
    if not record.time_control.is_timed or not loaded.only_done_is_left:
        return None
    halfway = (now + clocks.deadline(loaded, now)) // 2
    return min(now + record.time_control.allowance.ping_after, max(halfway, now + GRACE))


def _resume(record: MatchRecord, waiting_since: int, patience: int) -> Deadline:
    if record.attended_at is None:
        return Deadline(waiting_since + patience, Duty.RESUME)
    if record.attended_at < _closes_at(record):
        # Less and less often, since Discord counts refused requests against the bot.
        pause = max(RETRY_AFTER, (record.attended_at - waiting_since) // 2)
        return Deadline(record.attended_at + min(pause, DAY), Duty.RESUME)
    return Deadline(record.attended_at + RETRY_AFTER, Duty.CLOSE)


def _for_last_board(record: MatchRecord) -> Deadline | None:
    """It is tried until it is shown, so that no board stays open on a game that is over."""
    has_way_to_speak = record.place.reach.can_speak_unasked or record.token is not None
    last_tried_at = record.attended_at or record.clock.since
    has_given_up = last_tried_at > record.clock.since + _LAST_BOARD_TRIED_FOR
    if record.clock.shown or has_given_up or not has_way_to_speak:
        return None
    return _resume(record, record.clock.since, TIME_TO_POST)


def _next_on_the_clock(loaded: LoadedMatch) -> Deadline:
    record, allowance = loaded.record, loaded.record.time_control.allowance
    time_up_at = clocks.deadline(loaded, record.acted_at)
    if clocks.awaits_warning(loaded):
        coming = Deadline(time_up_at - allowance.warning, Duty.WARN)
    elif record.loses_on_time:
        coming = Deadline(time_up_at + GRACE, Duty.CALL_TIME)
    else:
        coming = Deadline(time_up_at, Duty.OFFER_CLAIM)
    ping_at = record.remind_at
    if ping_at is None and record.silence is Silence.FRESH:
        ping_at = record.acted_at + allowance.ping_after
    # A ping that is due with a warning would only say the same twice.
    if ping_at is not None and max(ping_at, record.clock.since) < coming.at:
        return Deadline(ping_at, Duty.PING)
    return coming


def _closes_at(record: MatchRecord) -> int:
    if not record.time_control.is_timed:
        return record.acted_at + CLOSE_UNTIMED_AFTER
    return record.acted_at + CLOSE_AFTER
