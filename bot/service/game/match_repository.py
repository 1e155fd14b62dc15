"""Loading, creating and changing matches."""

import asyncio
import logging
from dataclasses import replace
from functools import partial

from bot.durations import TimeSource
from bot.service.errors import NoSuchGame
from bot.service.game import results
from bot.service.game.dice import SealedDice
from bot.service.game.fold_cache import FoldCache, Folded
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.match_edit import Change, MatchEdit
from bot.service.game.next_deadline import next_deadline
from bot.service.learning import tips
from bot.service.runtime.slow_lane import SlowLane
from bot.service.runtime.uptime import Uptime
from bot.service.tournament import turning_up
from bot.store import events, learning, matches, tournaments
from bot.store.database import Connection, Database
from bot.store.records import MatchRecord
from engine.events import events_setting
from engine.fold import fold
from engine.match import Match, Phase

log = logging.getLogger(__name__)

_QUICK_TO_FOLD = 400  # events; more are folded away from the database's threads


class MatchRepository:
    """The one way in which a match is read or written, so its row never strays from its events.

    Methods that take `db` join the caller's transaction, on a database thread.
    """

    def __init__(
        self,
        database: Database,
        slow_lane: SlowLane,
        uptime: Uptime,
        dice: SealedDice,
        now: TimeSource,
    ) -> None:
        self._database = database
        self._slow_lane = slow_lane
        self._uptime = uptime
        self._dice = dice
        self._now = now
        self._cache = FoldCache()

    async def record(self, match_id: int) -> MatchRecord:
        """The row alone, which is quick however long the match is."""
        return await self._database.read(_record, match_id)

    async def get(self, match_id: int) -> LoadedMatch:
        def read(db: Connection) -> LoadedMatch | tuple[MatchRecord, Folded, str]:
            record = _record(db, match_id)
            start = self._cache.start_for(record)
            if record.event_count - start.event_count <= _QUICK_TO_FOLD:
                return self._load(db, record)
            return record, start, events.text_since(db, match_id, start.event_count)

        found = await self._database.read(read)
        if isinstance(found, LoadedMatch):
            return found
        record, start, stored = found
        job = partial(self._fold, record, start, stored)
        if record.ended_at is None:
            return await asyncio.to_thread(job)  # a live game waits behind no animation
        return await self._slow_lane.run(("match", match_id), job)

    async def commit(self, match_id: int, change: Change) -> LoadedMatch:
        """Load, change and save in one transaction, and one trip to the database's thread."""
        if match_id not in self._cache:
            await self.get(match_id)  # so that no other write waits while it is folded
        return await self._database.write(self.apply, match_id, change)

    def load(self, db: Connection, match_id: int) -> LoadedMatch:
        """Not for a match that this transaction has changed: only committed play may be cached."""
        return self._load(db, _record(db, match_id))

    def create(self, db: Connection, record: MatchRecord) -> LoadedMatch:
        """Store a match in which nothing has happened yet."""
        opening = events_setting(record.rules)
        match = fold(Match(record.length), opening)
        record = self._scheduled(db, LoadedMatch(replace(record, event_count=len(opening)), match))
        match_id = matches.create(db, record, self._dice.new_seed())
        events.append(db, match_id, 0, events.pack(opening))
        [record] = matches.get(db, [match_id])  # which brings the players' settings
        created = "game %d: created (%s, to %d)"
        db.after_commit.append(
            partial(log.info, created, match_id, record.mode.name, record.length)
        )
        return LoadedMatch(record, match)

    def apply(self, db: Connection, match_id: int, change: Change) -> LoadedMatch:
        before = self.load(db, match_id)
        time_control = before.record.time_control
        if time_control.can_run_out and self._uptime.note_before_reading(db, time_control):
            before = self.load(db, match_id)  # its clock was put back
        edit = MatchEdit(db, before, self._dice, self._now())
        change.apply(edit)
        if edit.referee.events:
            events.append(db, match_id, before.record.event_count, events.pack(edit.referee.events))
        record = _with_tips_marked(db, before, edit.finished_record(), edit.match)
        record = self._scheduled(db, LoadedMatch(record, edit.match))
        if edit.match.result and not before.match.result:
            record = results.run_listeners(db, record, edit.match)
            if record.tournament_id:
                db.wake_at(edit.now)
            ending = edit.match.result.ending
            db.after_commit.append(partial(log.info, "game %d: over (%s)", match_id, ending))
        matches.update(db, before.record, record)
        after = LoadedMatch(record, edit.match)
        db.after_commit.append(partial(self._cache.remember, after))
        return after

    def discard_if_unplayed(self, db: Connection, match_id: int) -> None:
        loaded = self.load(db, match_id)
        if loaded.match.rolls:
            return
        tournament_id = loaded.record.tournament_id
        if tournament_id and (tournament := tournaments.get(db, tournament_id)):
            turning_up.lose_match(tournament, match_id, self._now())
            tournaments.save(db, tournament, due_at=self._now())
            db.wake_at(self._now())
        matches.delete(db, match_id)

    def _scheduled(self, db: Connection, loaded: LoadedMatch) -> MatchRecord:
        deadline = next_deadline(loaded)
        if deadline is None:
            return replace(loaded.record, due_at=None)
        if deadline.at == loaded.record.due_at:
            return loaded.record
        db.wake_at(deadline.at)
        return replace(loaded.record, due_at=deadline.at)

    def _load(self, db: Connection, record: MatchRecord) -> LoadedMatch:
        start = self._cache.start_for(record)
        if start.event_count < record.event_count:
            return self._fold(record, start, events.text_since(db, record.id, start.event_count))
        return LoadedMatch(record, start.match)

    def _fold(self, record: MatchRecord, start: Folded, stored: str) -> LoadedMatch:
        loaded = LoadedMatch(record, fold(start.match, events.from_text(stored)))
        self._cache.remember(loaded)
        return loaded


def _record(db: Connection, match_id: int) -> MatchRecord:
    found = matches.get(db, [match_id])
    if not found:
        raise NoSuchGame
    return found[0]


def _with_tips_marked(
    db: Connection, before: LoadedMatch, record: MatchRecord, match: Match
) -> MatchRecord:
    """Whoever has finished a turn has seen that turn's tips."""
    learner = tips.learner(before)
    has_ended_turn = record.turns > before.record.turns or match.phase is Phase.TUTOR
    if learner.user_id is None or not has_ended_turn or not (shown := tips.tips_due(before)):
        return record
    learning.add_tips_seen(db, learner.user_id, shown)
    taught = replace(learner, tips_seen=learner.tips_seen | shown)
    light, dark = (taught if each == learner else each for each in record.players)
    return replace(record, players=(light, dark))
