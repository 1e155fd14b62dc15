"""Acts on deadlines. They are all in the database, so a restart forgets none."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from discord.ext import tasks

from bot.service import limits
from bot.service.deadlines import Chore
from bot.service.ledger import NoSuchGame
from bot.service.services import Services
from bot.service.table import Table
from bot.store.database import StorageError
from bot.ui.boards import Boards
from bot.ui.outlet import Outlet, Undelivered
from bot.ui.post import Post
from bot.ui.screens import notices
from bot.ui.work import Work

log = logging.getLogger(__name__)

_AT_ONCE = 10  # each takes a few of Discord's 50 requests a second
_PAST_THE_SECOND = 0.01  # deadlines are whole seconds, and a timer may ring a little early


class Clockwork:
    def __init__(self, services: Services, boards: Boards, post: Post, work: Work) -> None:
        self._services = services
        self._deadlines = services.deadlines
        self._boards = boards
        self._post = post
        self._work = work
        self._wake_at = 0
        self._attending: set[int] = set()
        self._loop = tasks.loop(seconds=limits.DAY)(self._tick)
        services.ledger.on_deadline = self.expect

    def start(self, on_stop: Callable[[], Coroutine[Any, Any, None]]) -> asyncio.Task[None]:
        """Runs until the task is cancelled, asleep between deadlines."""
        self._loop.after_loop(on_stop)
        return self._loop.start()

    def expect(self, deadline: int) -> None:
        if deadline < self._wake_at:
            self._set_alarm(deadline)

    def _set_alarm(self, deadline: int) -> None:
        self._wake_at = deadline
        if planned := self._loop.next_iteration:
            later_by = deadline + _PAST_THE_SECOND - planned.timestamp()
            self._loop.change_interval(seconds=max(0, (self._loop.seconds or 0) + later_by))

    async def _tick(self) -> None:
        now = self._services.now
        self._set_alarm(now() + limits.DAY)
        if self._work.stopping:
            return
        try:
            with self._work.under_way():
                await self._do_what_is_due()
        except Exception as error:
            surprise = not isinstance(error, StorageError)
            log.error("Deadlines will wait a minute: %s", error, exc_info=surprise)
            self.expect(now() + limits.MINUTE)

    async def _do_what_is_due(self) -> None:
        for challenge in await self._services.challenges.expire():
            if challenge.message_id:
                screen = notices.challenge_closed(challenge, "expired")
                self._work.spawn(
                    self._post.edit(challenge.channel_id, challenge.message_id, screen)
                )
        lease, due = await self._deadlines.lease(_AT_ONCE - len(self._attending))
        for match_id in set(due) - self._attending:
            self._attending.add(match_id)
            self._work.spawn(self._attend(match_id, lease))
        if (deadline := await self._deadlines.next_due()) is not None:
            self.expect(max(deadline, self._services.now() + 1))

    async def _attend(self, match_id: int, lease: int) -> None:
        try:
            async with self._boards.lock(match_id):
                table = await self._services.games.table(match_id)
                if table.record.due_at == lease:  # or else someone has acted since
                    await self._do(self._deadlines.chore(table), table)
        except (NoSuchGame, StorageError) as error:
            log.warning("game %d: its deadline was not met: %s", match_id, error)
        finally:
            self._attending.discard(match_id)

    async def _do(self, chore: Chore, table: Table) -> None:
        if chore is Chore.RESUME:
            await self._deadlines.postpone(table.id)
            if not self._boards.is_busy(table.id):
                self._work.spawn(self._boards.play_unattended(table.id))
        elif chore is Chore.CLOSE:
            await self._redraw(await self._deadlines.close(table.id))
        else:
            await self._remind(await self._redraw(table), chore)

    async def _remind(self, table: Table, chore: Chore) -> None:
        """Follows a redraw, so that its link leads to a board, and a current one."""
        record = table.record
        if chore is Chore.PING and not table.settings(table.match.actor).pings:
            await self._deadlines.reminded(table.id, None)
            return
        screen = {
            Chore.PING: notices.ping(table),
            Chore.WARN: notices.warning(table, self._services.now()),
            Chore.OFFER_CLAIM: notices.may_claim(table),
        }[chore]
        # Sent before it is recorded; after a crash between the two, the nonce stops a repeat.
        nonce = f"{table.id}:{table.match.version}:{record.silence}"
        notice_id = await self._post.send(record.channel_id, screen, nonce)
        if notice_id is None and chore is not Chore.PING and screen.ping:
            await self._post.direct(screen.ping, screen, nonce)
        if record.notice_id:
            await self._post.delete(record.channel_id, record.notice_id)
        table = await self._deadlines.reminded(table.id, notice_id)
        if chore is Chore.OFFER_CLAIM and notice_id:
            await self._redraw(table)  # it gains a Claim button

    async def _redraw(self, table: Table) -> Table:
        with suppress(Undelivered):
            return await self._boards.show(table, Outlet(self._post))
        return table
