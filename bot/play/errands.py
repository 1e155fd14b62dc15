"""Starts the work that nobody is waiting for, at a pace that Discord allows."""

import logging
from collections.abc import Awaitable, Callable, Iterable

from bot.play.director import Director
from bot.play.pace import Pace
from bot.play.pollster import Pollster
from bot.play.puzzle_post import PuzzlePost
from bot.play.tasks import TaskTracker
from bot.service.review.idle import IdleReviews
from bot.service.runtime.due import Due
from bot.store.database import StorageError
from engine.errors import Refused

log = logging.getLogger(__name__)


class Errands:
    """One task at a time for each tournament, poll and daily puzzle, and one for idle reviews."""

    def __init__(
        self,
        director: Director,
        pollster: Pollster,
        puzzle_post: PuzzlePost,
        idle_reviews: IdleReviews,
        pace: Pace,
        tasks: TaskTracker,
    ) -> None:
        self._director = director
        self._pollster = pollster
        self._puzzle_post = puzzle_post
        self._idle_reviews = idle_reviews
        self._pace = pace
        self._tasks = tasks
        self._directing: set[int] = set()
        self._sending: set[tuple[str, int]] = set()

    def start(self, due: Due) -> None:
        for tournament_id in set(due.tournament_ids) - self._directing:
            self._directing.add(tournament_id)
            self._tasks.start(self._direct(tournament_id))
        self._start_each("poll", due.poll_ids, self._pollster.attend)
        self._start_each("daily puzzle", due.puzzle_user_ids, self._puzzle_post.attend)
        if due.idle_reviews:
            self._tasks.start(self._idle_reviews.run())

    async def _direct(self, tournament_id: int) -> None:
        try:
            try:
                while not self._tasks.stopping and await self._director.attend(tournament_id):
                    pass
            finally:
                self._directing.discard(tournament_id)
            await self._director.put_down(tournament_id)
        except (Refused, StorageError) as error:
            log.warning("tournament %d: its deadline was not met: %s", tournament_id, error)

    def _start_each(
        self, kind: str, ids: Iterable[int], attend: Callable[[int], Awaitable[None]]
    ) -> None:
        for each in ids:
            if (kind, each) not in self._sending:
                self._sending.add((kind, each))
                self._tasks.start(self._send(kind, each, attend))

    async def _send(self, kind: str, number: int, attend: Callable[[int], Awaitable[None]]) -> None:
        try:
            await self._pace.wait(kind)
            if not self._tasks.stopping:
                await attend(number)
        except (Refused, StorageError) as error:
            log.warning("%s %d: its deadline was not met: %s", kind, number, error)
        finally:
            self._sending.discard((kind, number))
