"""Loading, creating and changing matches."""

import logging
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from bot.service import results
from bot.service.dice import SealedDice
from bot.service.errors import NoSuchGame
from bot.service.loaded_match import LoadedMatch
from bot.service.match_edit import Change, MatchEdit
from bot.service.timing import Clock, next_deadline
from bot.store import events, matches
from bot.store.database import Connection, Database
from bot.store.records import MatchRecord
from engine.fold import fold
from engine.match import Match

log = logging.getLogger(__name__)

_MATCHES_KEPT = 1500


class _Folded(NamedTuple):
    event_count: int
    match: Match


class MatchRepository:
    """The one way in which a match is read or written, so its row never strays from its events.

    Methods that take `db` join the caller's transaction, on a database thread.
    """

    def __init__(
        self, database: Database, dice: SealedDice, now: Clock, on_deadline: Callable[[int], None]
    ) -> None:
        self._database = database
        self._dice = dice
        self._now = now
        self._on_deadline = on_deadline
        # Live matches, since a long one is slow to fold again.
        self._folded: LRUCache[int, _Folded] = LRUCache(_MATCHES_KEPT)
        self._folded_lock = threading.Lock()

    async def get(self, match_id: int) -> LoadedMatch:
        return await self._database.read(self.load, match_id)

    async def commit(self, match_id: int, change: Change) -> LoadedMatch:
        """Load, change and save in one transaction, and one trip to the database's thread."""
        return await self._database.write(self.apply, match_id, change)

    def load(self, db: Connection, match_id: int) -> LoadedMatch:
        """Not for a match that this transaction has changed: only committed play may be cached."""
        found = matches.get(db, [match_id])
        if not found:
            raise NoSuchGame
        [record] = found
        with self._folded_lock:
            known = self._folded.get(match_id)
        if known and known.event_count == record.event_count:
            return LoadedMatch(record, known.match)
        if known is None or known.event_count > record.event_count:  # a read can trail a commit
            known = _Folded(0, Match(record.length))
        match = fold(known.match, events.since(db, match_id, known.event_count))
        loaded = LoadedMatch(record, match)
        self._remember(loaded)
        return loaded

    def create(self, db: Connection, record: MatchRecord) -> LoadedMatch:
        """Store a match in which nothing has happened yet."""
        match = Match(record.length)
        record = self._scheduled(db, LoadedMatch(record, match))
        match_id = matches.create(db, record, self._dice.new_seed())
        [record] = matches.get(db, [match_id])  # which brings the players' settings
        created = "game %d: created (%s, to %d)"
        db.after_commit.append(
            partial(log.info, created, match_id, record.mode.name, record.length)
        )
        return LoadedMatch(record, match)

    def apply(self, db: Connection, match_id: int, change: Change) -> LoadedMatch:
        before = self.load(db, match_id)
        edit = MatchEdit(db, before, self._dice, self._now())
        change.apply(edit)
        if edit.referee.events:
            events.append(db, match_id, before.record.event_count, edit.referee.events)
        record = self._scheduled(db, LoadedMatch(edit.finished_record(), edit.match))
        matches.update(db, before.record, record)
        if edit.match.result and not before.match.result:
            record = results.run_listeners(db, record)
            ending = edit.match.result.ending
            db.after_commit.append(partial(log.info, "game %d: over (%s)", match_id, ending))
        after = LoadedMatch(record, edit.match)
        db.after_commit.append(partial(self._remember, after))
        return after

    def _scheduled(self, db: Connection, loaded: LoadedMatch) -> MatchRecord:
        deadline = next_deadline(loaded)
        if deadline is None:
            return replace(loaded.record, due_at=None)
        if deadline.at == loaded.record.due_at:
            return loaded.record
        db.after_commit.append(partial(self._on_deadline, deadline.at))
        return replace(loaded.record, due_at=deadline.at)

    def _remember(self, loaded: LoadedMatch) -> None:
        with self._folded_lock:
            if loaded.record.ended_at is None:
                self._folded[loaded.id] = _Folded(loaded.record.event_count, loaded.match)
            else:
                self._folded.pop(loaded.id, None)
