"""Keeps each game's board message in step with the game, and lets the bot take its turns."""

import asyncio
import logging
from collections.abc import Awaitable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from discord.ext import tasks

from bot.service import limits
from bot.service.engines import decide
from bot.service.services import Services
from bot.service.table import Table
from bot.store.database import StorageError
from bot.ui.outlet import Outlet, Undelivered
from bot.ui.post import Post
from bot.ui.screens import notices
from bot.ui.screens.board import board_screen
from bot.ui.work import Work
from engine.ai import EngineUnavailable
from engine.errors import Refused
from engine.referee import races_by_itself

log = logging.getLogger(__name__)

RACE_PAUSE = 1.5  # seconds between turns that are played out, so that a player can stop them
_PATIENCE = 1.5  # seconds of thinking after which the board says so


class Boards:
    def __init__(self, services: Services, post: Post, work: Work) -> None:
        self._services = services
        self._games = services.games
        self._post = post
        self._work = work
        # Pillow and the encoder let go of the interpreter, so a thread for them frees the loop.
        self._painter = ThreadPoolExecutor(1, "painter")
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._thinking: set[int] = set()
        self._racing: dict[int, tasks.Loop[Any]] = {}
        self._outlets: dict[int, Outlet] = {}  # the newest, while the bot is taking turns

    def lock(self, match_id: int) -> asyncio.Lock:
        """Held from a change until it is shown, so that edits go out in order."""
        return self._locks.setdefault(match_id, asyncio.Lock())

    def is_busy(self, match_id: int) -> bool:
        return match_id in self._thinking or match_id in self._racing

    async def play(
        self,
        match_id: int,
        outlet: Outlet | None,
        change: Awaitable[Table] | None = None,
        page: int = 0,
    ) -> Table:
        """Make `change`, which commits; let the bot answer it; show the result."""
        try:
            async with self.lock(match_id):
                outlet = outlet or self._outlets.get(match_id) or Outlet(self._post)
                table = await (change or self._games.table(match_id))
                if table.record.announcement_id is None and not table.match.result:
                    table = await self._announce(table, outlet)
                self._outlets[match_id] = outlet
                if not table.engine_to_act or match_id in self._thinking:
                    return await self.show(table, outlet, page)
                self._thinking.add(match_id)
            return await self._think(table, outlet)
        finally:
            if not self.is_busy(match_id):
                self._outlets.pop(match_id, None)

    async def play_unattended(self, match_id: int, change: Awaitable[Table] | None = None) -> None:
        """For steps that nobody is waiting on, where a failure can only be logged."""
        try:
            await self.play(match_id, None, change)
        except Undelivered:
            log.warning("game %d: its board could not be shown", match_id)
        except (EngineUnavailable, StorageError, Refused) as error:
            log.warning("game %d: %s", match_id, error)

    async def show(self, table: Table, outlet: Outlet, page: int = 0) -> Table:
        """Call with the game's lock held."""
        record = table.record
        if races_by_itself(table.match):
            self._pace_race(table.id)
        seed = (await self._services.archive.seed(table))[1] if table.match.result else None
        draw = partial(board_screen, table, page, seed)
        screen = await asyncio.get_running_loop().run_in_executor(self._painter, draw)
        message_id = await outlet.show(record, screen)
        if message_id != record.board_id:
            table = await self._games.board_posted(table.id, message_id)
            if record.board_id:
                await self._post.delete(record.channel_id, record.board_id)
        if record.notice_id and record.notice_version != table.match.version:
            await self._post.delete(record.channel_id, record.notice_id)
            await self._services.deadlines.notice_removed(table.id)
        return table

    def stop(self) -> None:
        for race in self._racing.values():
            race.cancel()
        self._painter.shutdown(wait=False)

    async def _announce(self, table: Table, outlet: Outlet) -> Table:
        screen = notices.announcement(table.record, await self._games.commitment(table.id))
        try:
            message_id = await outlet.announce(table.record, screen)
        except Undelivered:
            await self._games.discard_unstarted(table.id)
            raise Refused("I couldn't post the game, so it was not started. Try again.") from None
        return await self._games.announced(table.id, message_id)

    async def _think(self, table: Table, outlet: Outlet) -> Table:
        """The engine works outside the lock, so the player can still resign meanwhile."""
        match_id, level = table.id, table.record.level or ""
        still_thinking = True
        try:
            await outlet.hold()
            while still_thinking:
                job = partial(decide, match=table.match, level=level)
                decision = asyncio.ensure_future(self._services.opponent.run(job))
                await asyncio.wait([decision], timeout=_PATIENCE)
                if outlet.is_awaited and (not decision.done() or decision.exception()):
                    await self._say_thinking(match_id)
                action = await decision
                async with self.lock(match_id):
                    table = await self._games.decided(match_id, table.match.version, action)
                    if not (still_thinking := table.engine_to_act):
                        self._thinking.discard(match_id)
                        table = await self.show(table, self._outlets[match_id])
            return table
        finally:
            if still_thinking:
                self._thinking.discard(match_id)
                self._services.ledger.on_deadline(self._services.now() + limits.MINUTE)

    async def _say_thinking(self, match_id: int) -> None:
        async with self.lock(match_id):
            try:
                await self.show(await self._games.table(match_id), self._outlets[match_id])
            except Undelivered:
                log.warning("game %d: could not say that the computer is thinking", match_id)

    def _pace_race(self, match_id: int) -> None:
        if match_id in self._racing or self._work.stopping:
            return
        version = None

        async def tick() -> None:
            nonlocal version
            if not race.current_loop:
                return  # a loop runs once straight away
            going_on = False
            try:
                with self._work.under_way():
                    await self.play_unattended(match_id, self._games.race_on(match_id))
                    match = (await self._games.table(match_id)).match
                going_on = races_by_itself(match) and match.version != version
                version = match.version
            except (StorageError, Refused) as error:
                log.warning("game %d: %s", match_id, error)
            finally:
                if not going_on or self._work.stopping:
                    race.stop()
                    del self._racing[match_id]
                    if not self.is_busy(match_id):
                        self._outlets.pop(match_id, None)

        race = self._racing[match_id] = tasks.loop(seconds=RACE_PAUSE)(tick)
        race.start()
