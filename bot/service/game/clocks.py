"""The players' clocks. There is one rule: nobody loses to a deadline that they could not see and
meet. It is kept in three steps.

1. Whatever keeps a player from the board calls `stopped`. The time since is charged to no one.
2. Only a board that has been delivered calls `resumed`, which leaves time enough to come back.
3. Before any loss on time, `play/timekeeper.py` checks for itself that the player was warned, that
   the board is there for them, and that their press could have arrived. If not, see step 1.

The clock belongs to the player on turn. Moves, undos and offers to resign leave it running.
"""

from dataclasses import replace

from bot.durations import MINUTE
from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import MatchRecord, Silence, Terms, TurnClock
from bot.store.time_controls import TimeControl
from engine.match import DARK, LIGHT, Match
from engine.position import Position

LONG_BREAK = MINUTE  # after a longer one, the player may have gone away


def turn_of(match: Match) -> tuple[int, int, int, Position]:
    """A value that changes only when the clock passes on. Answering a double is a turn too."""
    game = match.game
    return len(match.games), len(game.log), game.seat, game.start


def first_clock(time_control: TimeControl, terms: Terms, now: int) -> TurnClock:
    reserve = terms.reserve or time_control.allowance.reserve_a_point * terms.length
    return TurnClock(now, reserves=(reserve, reserve))


def restarted(record: MatchRecord, now: int) -> TurnClock:
    """The clock with none of this turn's time spent."""
    return TurnClock(now, shown=not always_on_board(record), reserves=record.clock.reserves)


def for_next_turn(before: LoadedMatch, ended_at: int, now: int) -> TurnClock:
    """The clock once a turn has ended, with what it took from its player's reserve."""
    record, seat = before.record, before.match.on_turn
    overtime = _spent_by(record.clock, ended_at) - record.time_control.allowance.turn
    reserves = list(record.clock.reserves)
    reserves[seat] = max(0, reserves[seat] - max(0, overtime))
    return replace(restarted(record, now), reserves=(reserves[LIGHT], reserves[DARK]))


def always_on_board(record: MatchRecord) -> bool:
    """Every board shows the deadline. A relaxed game shows it only from its warning on."""
    cannot_be_warned = record.time_control.is_timed and not record.place.reach.can_speak_unasked
    return record.time_control.can_run_out or cannot_be_warned


def time_up_at(record: MatchRecord, seat: int, now: int) -> int:
    """When the time of `seat`, who is on turn, ends. A stopped clock is taken to resume `now`."""
    clock, allowance = record.clock, record.time_control.allowance
    left = allowance.turn + clock.reserves[seat] - clock.spent
    if clock.shown:
        return clock.since + left
    return now + max(left, min(now - clock.since, allowance.to_come_back))


def deadline(loaded: LoadedMatch, now: int) -> int:
    return time_up_at(loaded.record, loaded.match.on_turn, now)


def has_time_to_spare(loaded: LoadedMatch, now: int) -> bool:
    """More is left than the player would be given to come back after a break."""
    return deadline(loaded, now) - now > loaded.record.time_control.allowance.to_come_back


def awaits_warning(loaded: LoadedMatch) -> bool:
    """Not in a turn that began with less time than a warning promises, or each would add some."""
    record = loaded.record
    warning = record.time_control.allowance.warning
    return 0 < warning < _time_for_turn(loaded) and record.silence < Silence.WARNED


def is_short_of_time(loaded: LoadedMatch) -> bool:
    """They are past warnings, so the turn's ping is all that they will get."""
    return _time_for_turn(loaded) <= loaded.record.time_control.allowance.warning


def _time_for_turn(loaded: LoadedMatch) -> int:
    record = loaded.record
    return record.time_control.allowance.turn + record.clock.reserves[loaded.match.on_turn]


def has_run_out(loaded: LoadedMatch, at: int) -> bool:
    """A press made `at` that time is too late."""
    record = loaded.record
    if not record.time_control.can_run_out or not record.clock.shown or awaits_warning(loaded):
        return False
    if loaded.match.result or loaded.needs_announcing or loaded.bot_to_act:
        return False
    return at > deadline(loaded, at)


def last_known_playable(record: MatchRecord) -> int:
    """Where to stop a clock when nobody knows how long the trouble has lasted."""
    return max(record.clock.since, record.acted_at)


def stopped(record: MatchRecord, since: int) -> MatchRecord:
    """With its clock standing still from that time, until a board is delivered."""
    clock = record.clock
    if not clock.shown:
        return record
    clock = replace(
        clock, since=max(since, clock.since), spent=_spent_by(clock, since), shown=False
    )
    return replace(record, clock=clock, attended_at=None)


def resumed(loaded: LoadedMatch, now: int) -> MatchRecord:
    """With its clock running towards the deadline that a board has just shown."""
    record = loaded.record
    if record.clock.shown:
        return record
    is_pressing = record.silence is Silence.WARNED or record.time_control.is_one_sitting
    if is_pressing and now - record.clock.since > LONG_BREAK:
        record = replace(record, remind_at=now)
    return replace(
        record, clock=_running_until(loaded, deadline(loaded, now), now), attended_at=None
    )


def warned(loaded: LoadedMatch, now: int) -> MatchRecord:
    """However late the warning went out, the player has all the time that it promises."""
    record = loaded.record
    if record.clock.shown:
        record = replace(record, clock=_running_until(loaded, deadline_if_warned(loaded, now), now))
    record = replace(record, silence=Silence.WARNED)
    if always_on_board(record) and not _moves_deadline(loaded, record, now):
        return record
    return stopped(record, now)


def deadline_if_warned(loaded: LoadedMatch, now: int) -> int:
    return max(deadline(loaded, now), now + loaded.record.time_control.allowance.warning)


def after_outage(record: MatchRecord, since: int, now: int, length: int) -> MatchRecord:
    """No press could arrive between those times, which end an outage of that `length` so far."""
    if not record.clock.shown:
        return replace(record, attended_at=None)  # its board is worth trying again
    if record.silence is Silence.CLAIMABLE:
        return record
    if record.time_control.allowance.has_reserve:
        return stopped(record, since)
    if always_on_board(record) or record.silence is Silence.WARNED:
        left = time_up_at(record, LIGHT, now) - since  # either seat: there are no reserves
        can_redraw = record.place.reach.can_speak_unasked
        if left <= length or (can_redraw and length > LONG_BREAK):
            return stopped(record, since)
    # No board shows a deadline that is later than the true one, so it can run on.
    clock = replace(record.clock, since=now, spent=_spent_by(record.clock, since))
    return replace(record, clock=clock)


def _moves_deadline(before: LoadedMatch, after: MatchRecord, now: int) -> bool:
    """By enough that a board which can be redrawn should be."""
    moved_by = time_up_at(after, before.match.on_turn, now) - deadline(before, now)
    return moved_by > LONG_BREAK and after.place.reach.can_speak_unasked


def _running_until(loaded: LoadedMatch, time_up: int, now: int) -> TurnClock:
    spent = _time_for_turn(loaded) - (time_up - now)
    return replace(loaded.record.clock, since=now, spent=spent, shown=True)


def _spent_by(clock: TurnClock, at: int) -> int:
    if not clock.shown:
        return clock.spent
    return clock.spent + max(0, at - clock.since)
