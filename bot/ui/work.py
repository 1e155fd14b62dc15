"""Keeps count of what is under way, so that a shutdown can wait for it."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

log = logging.getLogger(__name__)


class Work:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self.stopping = False

    def __len__(self) -> int:
        return len(self._tasks)

    @contextmanager
    def under_way(self) -> Iterator[None]:
        """Count the calling task until the block ends."""
        task = asyncio.current_task()
        assert task is not None
        self._tasks.add(task)
        try:
            yield
        finally:
            self._tasks.discard(task)

    def spawn(self, job: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def finish(self, patience: float) -> None:
        """Take nothing new, wait for the rest, and cancel what outlasts `patience` seconds."""
        self.stopping = True
        for _ in range(round(patience * 10)):
            if not self._tasks:
                return
            await asyncio.sleep(0.1)
        for task in self._tasks:
            task.cancel()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background job failed", exc_info=error)
