"""One thread for all the work that takes seconds."""

import asyncio
import contextvars
import sys
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from bot.service import limits
from bot.service.runtime.locks import KeyedLocks
from bot.service.runtime.memory import return_gaps
from engine.errors import Refused
from engine.text import text

T = TypeVar("T")

# Seconds that a busy thread may keep Python to itself. A press changes threads dozens of times, and
# would wait 5 ms each time. It is set only during a slow job, since it costs CPU under load.
_SWITCH_INTERVAL = 0.0002


class SlowLane:
    """Runs animations, uploads and very long matches one at a time.

    That bounds their memory, and leaves presses only one busy thread to share Python with.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "slow")
        self._owners = KeyedLocks()
        self._waiting: list[Hashable] = []  # the owner of each job

    async def run(self, owner: Hashable, job: Callable[[], T]) -> T:
        """Each `owner` has one place in the queue, so nobody waits behind another's pile."""
        if self._waiting.count(owner) >= limits.SLOW_JOBS_WAITING_EACH:
            raise Refused(
                text("I am still working on your earlier requests. Try again in a moment.")
            )
        if len(self._waiting) >= limits.SLOW_JOBS_WAITING:
            raise Refused(text("I am busy with other long requests. Try again in a minute."))
        self._waiting.append(owner)
        try:
            async with self._owners[owner]:
                return await self.run_when_free(job)
        finally:
            self._waiting.remove(owner)

    async def run_when_free(self, job: Callable[[], T]) -> T:
        """However long the queue is, for a caller that has its own limit of one job at a time."""
        run = partial(contextvars.copy_context().run, _yielding, job)  # with the reader's language
        return await asyncio.get_running_loop().run_in_executor(self._thread, run)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


def _yielding(job: Callable[[], T]) -> T:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_INTERVAL)
    try:
        return job()
    finally:
        sys.setswitchinterval(usual)
        return_gaps()
