"""The turns that the bot takes itself: the computer's, and those of played-out races.

Both classes keep the newest presenter of each game in hand, since the player may have asked for
a new board meanwhile.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.play.protocols import Alarm, Presenter, Undelivered
from bot.play.showing import show
from bot.play.tasks import TaskTracker
from bot.service.game import computer
from bot.service.game.changes import EngineDecision, RaceTurn
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.match_edit import Change
from bot.service.game.match_repository import MatchRepository
from bot.service.runtime.engines import EnginePool
from bot.service.runtime.locks import KeyedLocks
from engine.referee import races_by_itself

log = logging.getLogger(__name__)

RACE_PAUSE = 1.5  # seconds between turns that are played out, so that a player can stop them
_THINKING_PATIENCE = 1.5  # seconds after which the board says that the computer is thinking


class ComputerTurns:
    """The games in which the engine is working out the computer's turn, or the tutor's word."""

    def __init__(self, matches: MatchRepository, engine: EnginePool, locks: KeyedLocks) -> None:
        self._engine = engine
        self._matches = matches
        self._locks = locks
        self._presenters: dict[int, Presenter] = {}

    def __len__(self) -> int:
        return len(self._presenters)

    def __contains__(self, match_id: int) -> bool:
        return match_id in self._presenters

    def take_turn(self, loaded: LoadedMatch, presenter: Presenter) -> bool:
        """True if the engine is to act and is not yet at it. The caller must then `decide`."""
        already_thinking = loaded.id in self._presenters
        if already_thinking or loaded.engine_to_act:
            self._presenters[loaded.id] = presenter
        return loaded.engine_to_act and not already_thinking

    async def decide(self, loaded: LoadedMatch) -> tuple[EngineDecision, Presenter]:
        """The engine's decision, and the presenter to show it with."""
        level, strength = loaded.record.level, loaded.record.strength
        assert level is not None
        job = partial(computer.decide, match=loaded.match, level=level, strength=strength)
        thinking = asyncio.create_task(self._engine.run(job))
        try:
            presenter = self._presenters[loaded.id]
            await presenter.acknowledge()
            await asyncio.wait([thinking], timeout=_THINKING_PATIENCE)
            if presenter.is_awaited and (not thinking.done() or thinking.exception()):
                await self._say_thinking(loaded.id)
            decision = EngineDecision(await thinking, loaded.match.version)
            return decision, self._presenters[loaded.id]
        finally:
            thinking.cancel()
            del self._presenters[loaded.id]

    async def _say_thinking(self, match_id: int) -> None:
        async with self._locks[match_id]:
            try:
                loaded = await self._matches.get(match_id)
                await show(self._matches, loaded, self._presenters[match_id])
            except Undelivered:
                log.warning("game %d: could not say that the computer is thinking", match_id)


class RacePacer:
    """The games whose next turn of a played-out race comes after a pause."""

    def __init__(
        self,
        tasks: TaskTracker,
        new_alarm: Callable[[], Alarm],
        run: Callable[[int, Change, Presenter], Awaitable[None]],
    ) -> None:
        self._tasks = tasks
        self._new_alarm = new_alarm
        self._run = run
        self._presenters: dict[int, Presenter] = {}

    def __contains__(self, match_id: int) -> bool:
        return match_id in self._presenters

    def follow(self, loaded: LoadedMatch, presenter: Presenter) -> None:
        """If the turn in hand is to be played out, see that it will be."""
        if self._tasks.stopping:
            return  # the scheduler resumes it after the restart
        if not races_by_itself(loaded.match):
            return
        if loaded.id not in self._presenters:
            self._tasks.start(self._play_after_pause(loaded.id))
        self._presenters[loaded.id] = presenter

    async def _play_after_pause(self, match_id: int) -> None:
        await self._new_alarm().sleep(RACE_PAUSE)
        await self._run(match_id, RaceTurn(), self._presenters.pop(match_id))
