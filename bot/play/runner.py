"""The one way through for everything that changes a live game."""

import logging
from collections.abc import Callable

from bot.play.autoplay import ComputerTurns, RacePacer
from bot.play.protocols import Alarm, Presenter, Undelivered
from bot.play.showing import show
from bot.play.tasks import TaskTracker
from bot.service.game.games import Games
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.match_edit import Change
from bot.service.game.match_repository import MatchRepository
from bot.service.game.message_changes import Announced
from bot.service.runtime.engines import EnginePool
from bot.service.runtime.locks import KeyedLocks
from bot.store.database import StorageError
from engine.ai import EngineUnavailable
from engine.errors import Refused
from engine.text import text

log = logging.getLogger(__name__)


class GameRunner:
    """Commits each change to a game and shows it, one at a time, and lets the bot answer."""

    def __init__(
        self,
        matches: MatchRepository,
        games: Games,
        engine: EnginePool,
        tasks: TaskTracker,
        new_alarm: Callable[[], Alarm],
    ) -> None:
        self._matches = matches
        self._games = games
        # Held from a change until it is shown, so that a game's boards go out in order.
        self.locks = KeyedLocks()
        self._computer = ComputerTurns(matches, engine, self.locks)
        self._races = RacePacer(tasks, new_alarm, self.run_unattended)
        self._running = 0

    async def run(self, match_id: int, change: Change | None, presenter: Presenter) -> LoadedMatch:
        """Lock, apply and commit, draw and deliver; then the same for the computer's answer.

        With no `change`, the game is only shown.
        """
        self._running += 1
        try:
            while True:
                async with self.locks[match_id]:
                    if change is None:
                        loaded = await self._matches.get(match_id)
                    else:
                        loaded = await self._matches.commit(match_id, change)
                    if loaded.needs_announcing:
                        loaded = await self._announce(loaded, presenter)
                    self._races.follow(loaded, presenter)
                    if not self._computer.take_turn(loaded, presenter):
                        return await show(self._matches, loaded, presenter)
                # Outside the lock, so that the player can still resign while the engine thinks.
                change, presenter = await self._computer.decide(loaded)
        finally:
            self._running -= 1

    async def run_unattended(
        self, match_id: int, change: Change | None, presenter: Presenter
    ) -> None:
        """`run`, for steps that nobody is waiting on, where a failure can only be logged."""
        try:
            await self.run(match_id, change, presenter)
        except Undelivered:
            log.warning("game %d: its board could not be shown", match_id)
        except (EngineUnavailable, StorageError, Refused) as error:
            log.warning("game %d: %s", match_id, error)

    @property
    def backlog(self) -> int:
        """How many changes are on their way to a board. Those that wait for the engine are in
        nobody's way, and do not count."""
        return self._running - len(self._computer)

    def bot_is_playing(self, match_id: int) -> bool:
        return match_id in self._computer or match_id in self._races

    async def _announce(self, loaded: LoadedMatch, presenter: Presenter) -> LoadedMatch:
        try:
            message_id = await presenter.announce(loaded, await self._games.commitment(loaded.id))
        except (Undelivered, Refused) as error:
            if loaded.match.rolls:
                raise  # a restored game, which waits for its new seal
            await self._games.discard_if_unplayed(loaded.id)
            if isinstance(error, Refused):
                raise
            why = text("I couldn't post the game, so it was not started. Try again.")
            raise Refused(why) from None
        return await self._matches.commit(loaded.id, Announced(message_id))
