"""One thread for all the work that takes seconds."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot.service.locks import KeyedLocks

T = TypeVar("T")


class SlowLane:
    """Runs animations, uploads and very long matches one at a time.

    That bounds their memory, and leaves presses only one busy thread to share Python with.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "slow")
        self._owners = KeyedLocks()

    async def run(self, owner: Hashable, job: Callable[[], T]) -> T:
        """Each `owner` has one place in the queue, so nobody waits behind another's pile."""
        async with self._owners[owner]:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
