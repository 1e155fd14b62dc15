"""Starts the work that tournaments and polls are due for, at a pace that Discord allows."""

import logging

from bot.play.director import Director
from bot.play.pace import Pace
from bot.play.pollster import Pollster
from bot.play.tasks import TaskTracker
from bot.service.runtime.due import Due
from bot.store.database import StorageError
from engine.errors import Refused

log = logging.getLogger(__name__)


class Errands:
    """One task at a time for each tournament and each poll."""

    def __init__(
        self, director: Director, pollster: Pollster, pace: Pace, tasks: TaskTracker
    ) -> None:
        self._director = director
        self._pollster = pollster
        self._pace = pace
        self._tasks = tasks
        self._directing: set[int] = set()
        self._asking: set[int] = set()

    def start(self, due: Due) -> None:
        for tournament_id in set(due.tournament_ids) - self._directing:
            self._directing.add(tournament_id)
            self._tasks.start(self._direct(tournament_id))
        for poll_id in set(due.poll_ids) - self._asking:
            self._asking.add(poll_id)
            self._tasks.start(self._ask(poll_id))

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

    async def _ask(self, poll_id: int) -> None:
        try:
            await self._pace.wait("polls")
            await self._pollster.attend(poll_id)
        except (Refused, StorageError) as error:
            log.warning("poll %d: its deadline was not met: %s", poll_id, error)
        finally:
            self._asking.discard(poll_id)
