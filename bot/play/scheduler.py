"""Sleeps until the next deadline of any kind, and sees to it."""

import logging
import math

from bot.durations import DAY, TimeSource
from bot.play.errands import Errands
from bot.play.protocols import Alarm, Messenger
from bot.play.tasks import TaskTracker
from bot.play.timekeeper import Timekeeper
from bot.service.accounts import Accounts
from bot.service.errors import NoSuchGame
from bot.service.game.next_deadline import RETRY_AFTER
from bot.service.runtime.due import DueWork
from bot.store.database import StorageError

log = logging.getLogger(__name__)

_AT_ONCE = 10  # each takes a few of Discord's 50 requests a second
_HELD_UP_AFTER = 10  # seconds; Discord is making it wait, so another may take its place


class WakeUp:
    """The earliest deadline that anyone has mentioned since the scheduler last woke."""

    def __init__(self, alarm: Alarm, now: TimeSource) -> None:
        self._alarm = alarm
        self._now = now
        self._at = math.inf

    def expect(self, deadline: int) -> None:
        if deadline < self._at:
            self._at = deadline
            self._alarm.ring()

    async def wait(self) -> None:
        while (remaining := self._at - self._now()) > 0:
            await self._alarm.sleep(min(remaining, DAY))
        self._at = math.inf


class Scheduler:
    """Starts the work for each deadline when its time comes."""

    def __init__(
        self,
        due_work: DueWork,
        accounts: Accounts,
        now: TimeSource,
        timekeeper: Timekeeper,
        messenger: Messenger,
        errands: Errands,
        tasks: TaskTracker,
        wake_up: WakeUp,
    ) -> None:
        self._due_work = due_work
        self._accounts = accounts
        self._now = now
        self._timekeeper = timekeeper
        self._messenger = messenger
        self._errands = errands
        self._tasks = tasks
        self._wake_up = wake_up
        self._attending: dict[int, int] = {}  # since when, by match
        self._due_again: set[int] = set()  # while still being attended to

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            try:
                await self._start_what_is_due()
            except Exception as error:
                surprise = not isinstance(error, StorageError)
                log.error("Deadlines will wait a minute: %s", error, exc_info=surprise)
                self._wake_up.expect(self._now() + RETRY_AFTER)
            await self._wake_up.wait()

    async def _start_what_is_due(self) -> None:
        if self._tasks.stopping:
            return
        busy = sum(self._now() < since + _HELD_UP_AFTER for since in self._attending.values())
        due = await self._due_work.take_due(_AT_ONCE - busy)
        self._errands.start(due)
        for challenge in due.expired_challenges:
            self._tasks.start(self._messenger.challenge_expired(challenge))
        for match_id in due.match_ids:
            if match_id in self._attending:
                self._due_again.add(match_id)
            else:
                self._attending[match_id] = self._now()
                self._tasks.start(self._attend(match_id))
        if due.scrub:
            self._tasks.start(self._accounts.scrub())
        if due.next_at is not None:
            self._wake_up.expect(max(due.next_at, self._now() + 1))

    async def _attend(self, match_id: int) -> None:
        try:
            try:
                await self._timekeeper.attend(match_id)
            finally:
                del self._attending[match_id]
                is_due_again = match_id in self._due_again
                self._due_again.discard(match_id)
            if is_due_again:  # `take_due` has put that deadline off for a minute
                await self._timekeeper.reschedule(match_id)
        except (NoSuchGame, StorageError) as error:
            log.warning("game %d: its deadline was not met: %s", match_id, error)
