"""A match while it is being changed, and the shape of a change."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from bot.service.game import clocks, next_deadline
from bot.service.game.dice import SealedDice
from bot.service.game.loaded_match import LoadedMatch
from bot.store import seeds
from bot.store.database import Connection
from bot.store.records import MatchRecord, Silence
from engine.match import LIGHT, SEATS, Match
from engine.position import Dice
from engine.referee import Referee, races_by_itself


class Change(Protocol):
    """Something to be done to one match, as a value. `changes.py` has them."""

    def apply(self, edit: "MatchEdit") -> None:
        """Runs inside the transaction. Raising `Refused` leaves the match as it was."""


class MatchEdit:
    """One match inside a write transaction. A change calls `play`, or replaces `record`."""

    def __init__(self, db: Connection, before: LoadedMatch, dice: SealedDice, now: int) -> None:
        self.db = db
        self.before = before
        self.now = now
        self.asked_at = now  # when the player pressed, which is what their clock goes by
        self.record = before.record
        self.referee = Referee(before.match, self._roll, [before.habits(seat) for seat in SEATS])
        self._dice = dice

    @property
    def match(self) -> Match:
        return self.referee.match

    def play(self, action: Callable[[Referee], None]) -> None:
        """Do `action`, then all that follows without a decision."""
        action(self.referee)
        if self.record.announcement_id is None:
            return  # no dice before the seed's hash is out
        self.referee.advance()
        while self._person_waits_on_race():
            self.referee.race_turn()
            self.referee.advance()

    def take_turn(self, action: Callable[[Referee], None]) -> None:
        """`play`, for an action that may need dice. It is dropped while they are not sealed."""
        if self.record.announcement_id is not None or self.match.result:
            self.play(action)

    def note_seen(self, seat: int) -> None:
        """That player has just pressed or typed."""
        light, dark = self.record.seen_at
        seen_at = (self.now, dark) if seat == LIGHT else (light, self.now)
        self.record = replace(self.record, seen_at=seen_at)

    def restart_turn_time(self) -> None:
        self.record = replace(
            self.record,
            clock=clocks.restarted(self.record, self.now),
            acted_at=self.now,
            attended_at=None,
            silence=Silence.FRESH,
            remind_at=None,
        )

    def finished_record(self) -> MatchRecord:
        """The record, brought in step with what was played."""
        if not self.referee.events:
            return self.record
        record = summarised(self.record, self.match, len(self.referee.events))
        earlier = self.before.match
        if self.match.version == earlier.version:
            return record  # a hint, say, which is no sign of play
        is_new_turn = clocks.turn_of(earlier) != clocks.turn_of(self.match)
        if self.match.result:
            clock = replace(record.clock, since=self.now, shown=False)  # its last board is owed
            ended_at = record.ended_at or self.now  # an organiser can overrule a result later
            record = replace(record, ended_at=ended_at, clock=clock, silence=Silence.FRESH)
        elif self.before.needs_announcing:
            record = replace(
                record, clock=clocks.restarted(record, self.now), silence=Silence.FRESH
            )
        elif is_new_turn:
            clock = clocks.for_next_turn(self.before, self.asked_at, self.now)
            record = replace(record, clock=clock, silence=Silence.FRESH)
        elif record.silence < Silence.WARNED:  # a warning stands until the turn is over
            # A player who has just acted needs no ping. One who is now asked about an offer does.
            has_passed_over = self.match.actor != earlier.actor
            record = replace(record, silence=Silence.FRESH if has_passed_over else Silence.PINGED)
        return replace(
            record,
            acted_at=self.now,
            attended_at=None,
            remind_at=next_deadline.done_reminder_at(LoadedMatch(record, self.match), self.now),
            endings_unshown=record.endings_unshown + len(self.match.games) - len(earlier.games),
        )

    def _person_waits_on_race(self) -> bool:
        """Races are paced to be watched, but not while a person on the other side is waiting."""
        if self.record.mode.computer_plays:
            return False
        return races_by_itself(self.match) and len(self.match.game.racing) == 1

    def _roll(self, number: int) -> Dice:
        announcement_id = self.record.announcement_id
        assert announcement_id is not None
        return self._dice.roll(seeds.current(self.db, self.record.id), announcement_id, number)


def summarised(record: MatchRecord, match: Match, new_events: int) -> MatchRecord:
    """The record with the columns that are copied from the events."""
    return replace(
        record,
        rules=match.rules,
        event_count=record.event_count + new_events,
        winner=match.result.winner if match.result else None,
        score=match.score,
        turns=match.turn_count,
        hinted=match.hinted,
        protected_positions=_protected_positions(record, match),
    )


def _protected_positions(record: MatchRecord, match: Match) -> tuple[str, ...]:
    """What is on the board of a live game between two accounts, from either side."""
    if not record.mode.two_accounts or match.result:
        return ()
    current = {match.game.start, match.game.position} - {match.rules.start}
    return tuple(sorted(side.id for each in current for side in (each, each.flipped())))
