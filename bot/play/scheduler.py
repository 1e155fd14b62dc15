"""Sleeps until the next deadline of any kind, and sees to it."""

import logging
import math
from contextlib import suppress

from bot.play.club import ClubDuties
from bot.play.protocols import Alarm, Messenger, Undelivered
from bot.play.runner import GameRunner
from bot.play.tasks import TaskTracker
from bot.service.bookkeeping import BotLeft, Reminded, Reschedule, Resumed
from bot.service.changes import Asked, End
from bot.service.durations import DAY, Clock
from bot.service.errors import NoSuchGame
from bot.service.loaded_match import LoadedMatch
from bot.service.services import Services
from bot.service.timing import RETRY_AFTER, Duty, next_deadline
from bot.store.database import StorageError
from bot.store.records import Silence
from engine.events import Ending

log = logging.getLogger(__name__)

_AT_ONCE = 10  # each takes a few of Discord's 50 requests a second
_SILENCE_AFTER = {
    Duty.PING: Silence.PINGED,
    Duty.WARN: Silence.WARNED,
    Duty.OFFER_CLAIM: Silence.CLAIMABLE,
}


class NextDeadline:
    """The earliest deadline that anyone has mentioned since the scheduler last woke."""

    def __init__(self, alarm: Alarm, now: Clock) -> None:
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
    """Does what `timing.next_deadline` says when its time comes, and starts the rest."""

    def __init__(
        self,
        services: Services,
        runner: GameRunner,
        messenger: Messenger,
        club: ClubDuties,
        tasks: TaskTracker,
        next_deadline: NextDeadline,
    ) -> None:
        self._deadlines = services.deadlines
        self._matches = services.matches
        self._accounts = services.accounts
        self._now = services.now
        self._runner = runner
        self._messenger = messenger
        self._club = club
        self._tasks = tasks
        self._next_deadline = next_deadline
        self._attending: set[int] = set()

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            try:
                await self._start_what_is_due()
            except Exception as error:
                surprise = not isinstance(error, StorageError)
                log.error("Deadlines will wait a minute: %s", error, exc_info=surprise)
                self._next_deadline.expect(self._now() + RETRY_AFTER)
            await self._next_deadline.wait()

    async def _start_what_is_due(self) -> None:
        if self._tasks.stopping:
            return
        due = await self._deadlines.take_due(_AT_ONCE - len(self._attending), self._club.room)
        self._club.start(due)
        for challenge in due.expired_challenges:
            self._tasks.start(self._messenger.challenge_expired(challenge))
        for match_id in set(due.match_ids) - self._attending:
            self._attending.add(match_id)
            self._tasks.start(self._attend(match_id))
        if due.scrub:
            self._tasks.start(self._accounts.scrub())
        if due.next_at is not None:
            self._next_deadline.expect(max(due.next_at, self._now() + 1))

    async def _attend(self, match_id: int) -> None:
        try:
            async with self._runner.locks[match_id]:
                loaded = await self._matches.get(match_id)
                deadline = next_deadline(loaded)
                if deadline is None or deadline.at > self._now():  # someone has acted since
                    await self._matches.commit(match_id, Reschedule())
                    return
                if deadline.duty is Duty.RESUME:
                    await self._resume(match_id)
                    return
                if deadline.duty is Duty.CLOSE:
                    await self._redraw(await self._matches.commit(match_id, End(Ending.IDLE)))
                    return
                if deadline.duty is Duty.FORFEIT:
                    forfeit = End(Ending.TIME, winner=1 - loaded.match.actor)
                    await self._redraw(await self._matches.commit(match_id, forfeit))
                    return
                if deadline.duty is Duty.CALL_TIME:
                    await self._redraw(
                        await self._matches.commit(match_id, Asked(None, self._now()))
                    )
                    return
                if self._messenger.has_left_server_of(loaded):
                    await self._matches.commit(match_id, BotLeft())
                    return
                if not await self._messenger.board_is_current(loaded):
                    loaded = await self._redraw(loaded)  # the reminder links to it
            await self._remind(loaded, deadline.duty)
        except (NoSuchGame, StorageError) as error:
            log.warning("game %d: its deadline was not met: %s", match_id, error)
        finally:
            self._attending.discard(match_id)

    async def _resume(self, match_id: int) -> None:
        await self._matches.commit(match_id, Resumed())
        if not self._runner.bot_is_playing(match_id):
            presenter = self._messenger.presenter()
            self._tasks.start(self._runner.run_unattended(match_id, None, presenter))

    async def _remind(self, loaded: LoadedMatch, duty: Duty) -> None:
        # Outside the game's lock, since Discord can hold a message up for a minute.
        notice_id = await self._messenger.remind(loaded, duty)
        reminded = Reminded(_SILENCE_AFTER[duty], notice_id, loaded.match)
        async with self._runner.locks[loaded.id]:
            after = await self._matches.commit(loaded.id, reminded)
            # The board gains a word on the claim, or the notice is already out of date.
            tells_of_claim = duty is not Duty.PING and not after.record.time_control.can_run_out
            if notice_id and (tells_of_claim or after.match.version != loaded.match.version):
                await self._redraw(after)

    async def _redraw(self, loaded: LoadedMatch) -> LoadedMatch:
        with suppress(Undelivered):
            return await self._messenger.presenter().show(loaded)
        return loaded
