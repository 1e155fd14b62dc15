"""Starts the work that tournaments and questions are due for, at a pace that Discord allows."""

import logging

from bot.play.director import Director
from bot.play.pace import Pace
from bot.play.pollster import Quizmaster
from bot.play.protocols import ClubMessenger, Messenger
from bot.play.runner import GameRunner
from bot.play.tasks import TaskTracker
from bot.service.runtime.due import Due
from bot.service.services import Services
from bot.store.database import StorageError
from engine.errors import Refused

log = logging.getLogger(__name__)


class ClubDuties:
    """One task at a time for each tournament and each question."""

    def __init__(
        self,
        services: Services,
        runner: GameRunner,
        boards: Messenger,
        messenger: ClubMessenger,
        tasks: TaskTracker,
    ) -> None:
        self._tournaments = services.tournaments
        self._tasks = tasks
        self._pace = Pace()
        self._director = Director(services, runner, boards, messenger, self._pace)
        self._quizmaster = Quizmaster(services, messenger)
        self._directing: set[int] = set()
        self._asking: set[int] = set()

    def start(self, due: Due) -> None:
        for tournament_id in set(due.tournament_ids) - self._directing:
            self._directing.add(tournament_id)
            self._tasks.start(self._direct(tournament_id))
        for question_id in set(due.question_ids) - self._asking:
            self._asking.add(question_id)
            self._tasks.start(self._ask(question_id))

    async def _direct(self, tournament_id: int) -> None:
        try:
            try:
                while not self._tasks.stopping and await self._director.attend(tournament_id):
                    pass
            finally:
                self._directing.discard(tournament_id)
            # The scheduler may have put it off while this task had it.
            await self._tournaments.reschedule(tournament_id)
        except (Refused, StorageError) as error:
            log.warning("tournament %d: its deadline was not met: %s", tournament_id, error)

    async def _ask(self, question_id: int) -> None:
        try:
            await self._pace.wait("questions")
            await self._quizmaster.attend(question_id)
        except (Refused, StorageError) as error:
            log.warning("question %d: its deadline was not met: %s", question_id, error)
        finally:
            self._asking.discard(question_id)
