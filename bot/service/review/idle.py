"""Reviewing finished games when nobody has asked, with whatever time the workers have to spare."""

import logging

from bot.durations import HOUR, MINUTE, TimeSource
from bot.service.errors import NoSuchGame
from bot.service.game.match_repository import MatchRepository
from bot.service.learning.notebook import Notebook
from bot.service.review.reviews import Reviews
from bot.store import idle_reviews
from bot.store.database import Connection, Database
from engine.ai import EngineUnavailable

log = logging.getLogger(__name__)

_MOST_FAILURES = 4  # a busy host can starve the worker, but the game itself may be the cause


class IdleReviews:
    """Works through the queue, newest first, and stops as soon as anyone needs a worker."""

    def __init__(
        self,
        database: Database,
        repository: MatchRepository,
        reviews: Reviews,
        notebook: Notebook,
        now: TimeSource,
    ) -> None:
        self._database = database
        self._repository = repository
        self._reviews = reviews
        self._notebook = notebook
        self._now = now
        self._is_running = False

    async def run(self) -> None:
        if self._is_running:
            return
        self._is_running, pause = True, MINUTE
        try:
            while match_id := await self._database.read(idle_reviews.next_in_line):
                if not await self._review(match_id):
                    break
        except EngineUnavailable as error:
            log.warning("Games will wait for their reviews: %s", error)
            pause = 6 * HOUR
        finally:
            self._is_running = False
        await self._database.write(self._come_back, pause)

    async def _review(self, match_id: int) -> bool:
        """False if it had to give way."""
        try:
            loaded = await self._repository.get(match_id)
            if not await self._reviews.review_while_idle(loaded):
                return False
            for user_id in loaded.record.user_ids:
                await self._notebook.catch_up(user_id)
        except NoSuchGame:
            pass
        except EngineUnavailable:
            await self._database.write(idle_reviews.note_failure, match_id, _MOST_FAILURES)
            raise
        await self._database.write(idle_reviews.remove, match_id)
        return True

    def _come_back(self, db: Connection, pause: int) -> None:
        has_more = idle_reviews.next_in_line(db) is not None
        idle_reviews.set_due_at(db, self._now() + pause if has_more else None)
