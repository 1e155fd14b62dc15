"""Keeps track of what is under way, so that a shutdown can wait for it."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")


class TaskTracker:
    """The tasks that a shutdown should let finish."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self.stopping = False

    def start(self, job: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Run `job` in the background. If it fails, that is logged."""
        task = asyncio.create_task(job)
        self._track(task)
        task.add_done_callback(_log_failure)
        return task

    def track_current(self) -> None:
        """Count the calling task, until it ends."""
        task = asyncio.current_task()
        assert task is not None
        self._track(task)

    async def finish(self, patience: float) -> None:
        """Take nothing new, wait for the rest, and cancel what outlasts `patience` seconds."""
        self.stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._tasks:  # a task may start another
                    await asyncio.wait(self._tasks)
        for task in self._tasks:
            task.cancel()

    def _track(self, task: asyncio.Task[Any]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _log_failure(task: asyncio.Task[Any]) -> None:
    if not task.cancelled() and (error := task.exception()):
        log.error("A background job failed", exc_info=error)
