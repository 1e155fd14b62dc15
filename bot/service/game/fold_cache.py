"""Matches that have been folded lately, since a long one is slow to fold again."""

import threading
from typing import NamedTuple

from cachetools import LRUCache

from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import MatchRecord
from engine.match import Match

# In turns, each of which takes about a kilobyte.
_ROOM_FOR_LIVE = 50_000
_ROOM_FOR_FINISHED = 12_000
_OVERHEAD = 5


class Folded(NamedTuple):
    """What a match's first `event_count` events fold to."""

    event_count: int
    match: Match
    size: int = 0


class FoldCache:
    """For any thread. Finished matches have their own room, so they cannot push live ones out."""

    def __init__(self) -> None:
        self._live: LRUCache[int, Folded] = LRUCache(_ROOM_FOR_LIVE, lambda each: each.size)
        self._finished: LRUCache[int, Folded] = LRUCache(_ROOM_FOR_FINISHED, lambda each: each.size)
        self._lock = threading.Lock()

    def __contains__(self, match_id: int) -> bool:
        with self._lock:
            return match_id in self._live or match_id in self._finished

    def start_for(self, record: MatchRecord) -> Folded:
        """The furthest known point from which to fold this record's events."""
        with self._lock:
            known = self._live.get(record.id) or self._finished.get(record.id)
        if known is None or known.event_count > record.event_count:  # a read can trail a commit
            return Folded(0, Match(record.length))
        return known

    def remember(self, loaded: LoadedMatch) -> None:
        record = loaded.record
        size = min(record.turns + _OVERHEAD, _ROOM_FOR_FINISHED)
        folded = Folded(record.event_count, loaded.match, size)
        with self._lock:
            if record.ended_at is None:
                self._live[record.id] = folded
            else:
                self._live.pop(record.id, None)
                self._finished[record.id] = folded
