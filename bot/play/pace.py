"""Keeps what nobody is waiting for to a share of Discord's rate limit."""

import asyncio

# In seconds. A step is up to three requests, and the whole bot may make 50 a second.
_BETWEEN_STEPS = 0.1


class Pace:
    """Shared by all tournaments and questions, since many start on the same hour."""

    def __init__(self) -> None:
        self._next_step_at = 0.0

    async def wait(self) -> None:
        now = asyncio.get_running_loop().time()
        at = max(now, self._next_step_at)
        self._next_step_at = at + _BETWEEN_STEPS
        await asyncio.sleep(at - now)
