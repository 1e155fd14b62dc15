"""Engine workers, each behind a thread of its own so that the event loop never waits."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from queue import LifoQueue
from typing import TypeVar

from engine.ai.evaluator import Evaluator

T = TypeVar("T")


class EnginePool:
    """A queue for up to `size` workers. Under load it takes longer; it never thinks less."""

    def __init__(self, engine: str, *, size: int, niceness: int, timeout: float) -> None:
        self.size = size
        self.jobs = 0  # running or waiting
        self._evaluators = [
            Evaluator(engine, niceness=niceness, timeout=timeout) for _ in range(size)
        ]
        # Last in, first out, so that another worker is started only when all before it are busy.
        self._idle: LifoQueue[Evaluator] = LifoQueue()
        for evaluator in self._evaluators:
            self._idle.put(evaluator)
        self._threads = ThreadPoolExecutor(size, "engine")
        self._engine_name: str | None = None
        self._probing = asyncio.Lock()

    async def run(self, job: Callable[[Evaluator], T]) -> T:
        self.jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, self._run, job)
        finally:
            self.jobs -= 1

    async def engine_name(self) -> str:
        """The engine that runs here. Raises `EngineUnavailable` if there is none."""
        async with self._probing:  # or each caller would start a worker
            if self._engine_name is None:
                self._engine_name = await self.run(Evaluator.probe)
        return self._engine_name

    def close(self) -> None:
        for evaluator in self._evaluators:
            evaluator.close()
        self._threads.shutdown(cancel_futures=True)

    def _run(self, job: Callable[[Evaluator], T]) -> T:
        evaluator = self._idle.get()
        try:
            return job(evaluator)
        finally:
            self._idle.put(evaluator)
