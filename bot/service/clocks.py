"""The players' clocks: how much time a decision has, and what it has cost.

A decision is a turn, an answer to a double, or an answer to an offer to resign. Moves and undos
leave its clock running. An offer only interrupts the turn, which then goes on where it stood.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.service.durations import DAY, HOUR, MINUTE
from bot.service.loaded_match import LoadedMatch
from bot.store.modes import TimeControl
from bot.store.records import MatchRecord, Reach, TurnClock
from engine.events import ResignationOffered
from engine.match import DARK, LIGHT, Match
from engine.position import Position

FREE_SECONDS = 30  # of each decision on a live clock
RESERVE_A_POINT = 3 * MINUTE
RELAXED_TURN = 3 * DAY
# Time enough to come back to a turn that an offer has interrupted.
_MARGIN = {
    TimeControl.LIVE: 15,
    TimeControl.DAILY: HOUR,
    TimeControl.RELAXED: DAY,
    TimeControl.UNTIMED: 0,
}


class Decision(NamedTuple):
    """What a match is waiting for, as a value that moves and undos leave as it is."""

    turn: tuple[int, int, int, Position]
    offer: ResignationOffered | None


def decision_in(match: Match) -> Decision:
    game = match.game
    return Decision((len(match.games), len(game.log), game.seat, game.start), game.resignation)


def first_clock(time_control: TimeControl, length: int, now: int) -> TurnClock:
    reserve = RESERVE_A_POINT * length if time_control is TimeControl.LIVE else 0
    return TurnClock(now, reserves=(reserve, reserve))


def restarted(record: MatchRecord, now: int) -> TurnClock:
    """The clock with none of this decision's time spent."""
    return TurnClock(now, shown=not must_be_shown(record), reserves=record.clock.reserves)


def must_be_shown(record: MatchRecord) -> bool:
    """The board is all that tells of the deadline, so no time runs before it does."""
    if record.time_control is TimeControl.RELAXED:
        return record.place.reach is Reach.TOKENS  # where no warning can be sent
    return record.time_control.can_run_out


def time_up_at(loaded: LoadedMatch, now: int) -> int:
    """When the actor's time ends. A clock that is not running is taken to start `now`."""
    clock = loaded.record.clock
    start = clock.running_since if clock.shown else now
    return start - clock.spent + _allowance(loaded.record, clock, loaded.match.actor)


def has_run_out(loaded: LoadedMatch, at: int) -> bool:
    record = loaded.record
    if not record.time_control.can_run_out or not record.clock.shown:
        return False
    if loaded.match.result or loaded.needs_announcing or loaded.bot_to_act:
        return False
    return at > time_up_at(loaded, at)


def held(clock: TurnClock, since: int) -> TurnClock:
    """The clock, standing still from that time until a board shows it."""
    return replace(clock, spent=_spent_by(clock, since), shown=False)


def paused(clock: TurnClock, since: int, until: int) -> TurnClock:
    """The clock, running again, with that stretch of time charged to no one."""
    return replace(clock, spent=_spent_by(clock, since), running_since=until, shown=True)


def for_next_decision(before: LoadedMatch, after: Match, decided_at: int, now: int) -> TurnClock:
    """The clock once play has gone from one decision to another."""
    record, clock, seat = before.record, before.record.clock, before.match.actor
    spent = _spent_by(clock, decided_at)
    same_turn = decision_in(after).turn == decision_in(before.match).turn
    offer = before.match.game.resignation
    withdrawn = same_turn and offer is not None and after.game.withdrawn
    reserves = list(clock.reserves)
    if record.time_control is TimeControl.LIVE and not withdrawn:
        reserves[seat] = max(0, reserves[seat] - max(0, spent - FREE_SECONDS))
        spent = min(spent, FREE_SECONDS)
    fresh = replace(restarted(record, now), reserves=(reserves[LIGHT], reserves[DARK]))
    if not same_turn:
        return fresh
    if offer is None:  # one has just been made
        return replace(fresh, spent_before_offer=spent)
    # The interrupted turn goes on.
    allowance, margin = _allowance(record, fresh, after.actor), _MARGIN[record.time_control]
    left, waited = allowance - clock.spent_before_offer, _spent_by(clock, decided_at)
    if withdrawn and offer.seat == after.actor:
        left = max(left - waited, min(left, margin))
    else:  # the other player chose the moment, and this one may have gone away
        left = max(left, min(waited, margin))
    return replace(fresh, spent=allowance - left)


def _allowance(record: MatchRecord, clock: TurnClock, seat: int) -> int:
    if record.time_control is TimeControl.LIVE:
        return FREE_SECONDS + clock.reserves[seat]
    if record.time_control is TimeControl.DAILY:
        return DAY
    return RELAXED_TURN


def _spent_by(clock: TurnClock, at: int) -> int:
    if not clock.shown:
        return clock.spent
    return clock.spent + max(0, at - clock.running_since)
