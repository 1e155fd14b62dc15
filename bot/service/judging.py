"""Judging a match on every worker of a pool at once."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator
from itertools import islice

from bot.service.engines import EnginePool
from engine.ai.judge import Verdict, judge
from engine.match import CubeAction, Game, Match, Turn

_AHEAD_FOR_EACH_WORKER = 8  # so that one slow turn leaves no other worker idle


class Judges:
    """Keeps a pool's workers busy and its queue empty, so a hint waits for one turn at most."""

    def __init__(self, engine: EnginePool) -> None:
        self._engine = engine
        self._free_workers = asyncio.Semaphore(engine.size)

    async def verdicts(self, match: Match, first_entry: int = 0) -> AsyncGenerator[Verdict, None]:
        """In the order of play. Close the generator to stop the work."""
        entries = islice(match.entries(), first_entry, None)
        most_ahead = _AHEAD_FOR_EACH_WORKER * self._engine.size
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

    async def _judge(self, match: Match, game: Game, entry: Turn | CubeAction) -> Verdict:
        async with self._free_workers:
            return await self._engine.run(lambda evaluator: judge(evaluator, match, game, entry))
