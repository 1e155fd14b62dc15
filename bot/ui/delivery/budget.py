"""Keeps the bot far below the 10,000 refusals in ten minutes at which Discord bans an address."""

from collections import Counter, deque
from collections.abc import Hashable
from types import SimpleNamespace

import aiohttp
from cachetools import TTLCache

from bot.durations import HOUR, MINUTE, TimeSource

COUNTED_STATUSES = (401, 403, 429)
_WINDOW = 10 * MINUTE
_TIGHT = 200  # refusals in the window; from here, those who have drawn one must wait
_SPENT = 800  # and from here, so must every channel that is not known to work
_CHANNELS_KEPT = 100_000


class RefusalBudget:
    """Counts refusals for the whole bot, and says which requests must wait.

    An `owner` is whoever is to blame for a refusal, such as a server. Answers to presses and
    commands are counted but never held back.
    """

    def __init__(self, now: TimeSource) -> None:
        self._now = now
        self._refusals: deque[tuple[int, Hashable]] = deque()
        self._by_owner: Counter[Hashable] = Counter()
        self._working: TTLCache[int, bool] = TTLCache(_CHANNELS_KEPT, 6 * HOUR, timer=now)

    def allows(self, owner: Hashable, channel_id: int | None = None) -> bool:
        self._forget_old()
        if len(self._refusals) < _TIGHT or channel_id in self._working:
            return True
        return len(self._refusals) < _SPENT and owner not in self._by_owner

    def note_success(self, channel_id: int) -> None:
        self._working[channel_id] = True

    def note_refusal(self, owner: Hashable, channel_id: int | None = None) -> None:
        self._forget_old()
        self._refusals.append((self._now(), owner))
        self._by_owner[owner] += 1
        if channel_id:
            self._working.pop(channel_id, None)

    def http_trace(self) -> aiohttp.TraceConfig:
        """For what no sender sees: each 429 that discord.py sleeps out, and refused tokens."""

        async def note(
            _session: aiohttp.ClientSession,
            _context: SimpleNamespace,
            ended: aiohttp.TraceRequestEndParams,
        ) -> None:
            status = ended.response.status
            by_token = "Authorization" not in ended.headers
            if status == 429 or (by_token and status in COUNTED_STATUSES):
                self.note_refusal(owner=None)

        trace = aiohttp.TraceConfig()
        trace.on_request_end.append(note)
        return trace

    def _forget_old(self) -> None:
        oldest_counted = self._now() - _WINDOW
        while self._refusals and self._refusals[0][0] < oldest_counted:
            _, owner = self._refusals.popleft()
            self._by_owner[owner] -= 1
            if not self._by_owner[owner]:
                del self._by_owner[owner]
