"""Keeps what nobody is waiting for to a share of Discord's rate limit."""

import asyncio
from collections.abc import Hashable

from bot.service.runtime.locks import KeyedLocks

# In seconds. A step is about three requests, and the whole bot may make 50 a second.
_BETWEEN_STEPS = 0.1


class Pace:
    """Shared by all tournaments and polls, since many start on the same hour."""

    def __init__(self) -> None:
        self._next_step_at = 0.0
        self._owners = KeyedLocks()

    async def wait(self, owner: Hashable) -> None:
        """Each `owner` has one place in the queue, so a busy server holds up no other."""
        async with self._owners[owner]:
            now = asyncio.get_running_loop().time()
            at = max(now, self._next_step_at)
            self._next_step_at = at + _BETWEEN_STEPS
            await asyncio.sleep(at - now)
