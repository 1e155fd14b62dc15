"""Judging a match on every idle worker at once."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncGenerator
from itertools import islice

from bot.service.runtime.engines import EnginePool
from engine.ai.judge import Verdict, judge
from engine.match import CubeAction, Game, Match, Turn

_AHEAD_FOR_EACH_WORKER = 8  # so that one slow turn leaves no other worker idle


class Judges:
    """Keeps a pool's workers busy and its queue empty, so a hint waits for one turn at most.

    While the `lender` has no work of its own, all its workers but one are borrowed too, a turn at
    a time. More workers of our own would do the same, but each takes 52 MB.
    """

    def __init__(self, own: EnginePool, lender: EnginePool | None = None) -> None:
        self._own = own
        self._lender = lender
        self._most_borrowed = lender.size - 1 if lender else 0
        self._running: Counter[EnginePool] = Counter()
        self._one_finished = asyncio.Event()

    async def verdicts(self, match: Match, first_entry: int = 0) -> AsyncGenerator[Verdict, None]:
        """In the order of play. Close the generator to stop the work."""
        entries = islice(match.entries(), first_entry, None)
        most_ahead = _AHEAD_FOR_EACH_WORKER * (self._own.size + self._most_borrowed)
        started: deque[asyncio.Task[Verdict]] = deque()
        try:
            for game, entry in entries:
                started.append(asyncio.create_task(self._judge(match, game, entry)))
                if len(started) == most_ahead:
                    yield await started.popleft()
            while started:
                yield await started.popleft()
        finally:
            for task in started:
                task.cancel()
            await asyncio.gather(*started, return_exceptions=True)

    @property
    def is_idle(self) -> bool:
        """No hint, review or move of the computer's is being worked out."""
        return not self._own.jobs and not (self._lender and self._lender.jobs)

    async def verdicts_while_idle(
        self, match: Match, first_entry: int
    ) -> AsyncGenerator[Verdict, None]:
        """One at a time, and on no borrowed worker. It ends early when there is other work."""
        for game, entry in islice(match.entries(), first_entry, None):
            if not self.is_idle:
                return
            yield await self._judge(match, game, entry)

    async def _judge(self, match: Match, game: Game, entry: Turn | CubeAction) -> Verdict:
        while (pool := self._pool_with_room()) is None:
            self._one_finished.clear()
            await self._one_finished.wait()
        self._running[pool] += 1
        try:
            return await pool.run(lambda evaluator: judge(evaluator, match, game, entry))
        finally:
            self._running[pool] -= 1
            self._one_finished.set()

    def _pool_with_room(self) -> EnginePool | None:
        if self._running[self._own] < self._own.size:
            return self._own
        if self._lender is None:
            return None
        borrowed = self._running[self._lender]
        has_work_of_its_own = self._lender.jobs > borrowed
        if has_work_of_its_own or borrowed >= self._most_borrowed:
            return None
        return self._lender
