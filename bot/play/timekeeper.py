"""Reminds silent players, and is the only part of the bot that ends a match on time."""

import logging
from contextlib import suppress

from bot.durations import TimeSource
from bot.play.protocols import Hindrance, Messenger, Undelivered
from bot.play.runner import GameRunner
from bot.play.showing import show
from bot.play.tasks import TaskTracker
from bot.service.errors import NoSuchGame
from bot.service.game import clocks
from bot.service.game.changes import CallTime, End
from bot.service.game.games import Games
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.match_repository import MatchRepository
from bot.service.game.message_changes import (
    BotLeft,
    Interrupted,
    OldBoardCleared,
    Reminded,
    Reschedule,
    Resumed,
    Stranded,
    Told,
)
from bot.service.game.next_deadline import Deadline, Duty, next_deadline
from bot.store.records import Silence
from engine.events import Ending

log = logging.getLogger(__name__)

_SILENCE_AFTER = {
    Duty.PING: Silence.PINGED,
    Duty.WARN: Silence.WARNED,
    Duty.OFFER_CLAIM: Silence.CLAIMABLE,
}


class Timekeeper:
    """Does what `next_deadline` says for one match. Before each step that counts against a
    player, it makes sure that they could have moved, and otherwise stops their clock."""

    def __init__(
        self,
        matches: MatchRepository,
        games: Games,
        now: TimeSource,
        runner: GameRunner,
        messenger: Messenger,
        tasks: TaskTracker,
    ) -> None:
        self._games = games
        self._matches = matches
        self._now = now
        self._runner = runner
        self._messenger = messenger
        self._tasks = tasks

    async def attend(self, match_id: int) -> None:
        """If this changes nothing, the match is due again in a minute."""
        await self._do_duty(match_id)
        await self._clear_old_board(match_id)

    async def reschedule(self, match_id: int) -> None:
        await self._matches.commit(match_id, Reschedule())

    async def _clear_old_board(self, match_id: int) -> None:
        record = await self._matches.record(match_id)
        if record.old_board_id:
            await self._messenger.delete_old_board(record)
            await self._matches.commit(match_id, OldBoardCleared(record.old_board_id))

    async def _do_duty(self, match_id: int) -> None:
        loaded = await self._matches.get(match_id)
        expected = next_deadline(loaded)
        # Outside the game's lock, which a press that is still on its way will need.
        if expected and not await self._has_all_presses(loaded, expected):
            return
        async with self._runner.locks[match_id]:
            loaded = await self._matches.get(match_id)
            deadline = next_deadline(loaded)
            if deadline is None or deadline != expected or deadline.at > self._now():
                await self.reschedule(match_id)  # someone has acted since
                return
            if deadline.duty is Duty.CLEAR_OLD_BOARD:
                return  # `attend` does that after any duty
            if deadline.duty is Duty.RESUME:
                await self._resume(loaded)
                return
            if deadline.duty is Duty.CLOSE:
                await self._redraw(await self._matches.commit(match_id, End(Ending.IDLE)))
                return
            if not await self._could_move(loaded):
                return
            if deadline.duty is Duty.CALL_TIME:
                await self._redraw(await self._matches.commit(match_id, CallTime()))
                return
        # Outside the lock too, since Discord can hold a message up for a minute.
        await self._remind(loaded, deadline.duty)

    async def channel_is_gone(self, channel_id: int, since: int | None) -> None:
        """`since` is None if the bot has only now found out."""
        for record in await self._games.live_in_or_under(channel_id):
            if not record.stranded:
                log.info("game %d: its channel was deleted", record.id)
                gets_new_thread = record.tournament_id and record.place.audience_id != channel_id
                with suppress(NoSuchGame):  # one that could not be posted is discarded
                    deleted = Stranded(since, is_deleted=True)
                    await self._strand(record.id, deleted, tell=not gets_new_thread)

    async def permissions_changed(self, channel_id: int) -> None:
        """Stop the clock of a player who has just been shut out, or let it run again."""
        for record in await self._games.live_in_or_under(channel_id):
            if record.time_control.is_timed:
                with suppress(NoSuchGame):  # one that could not be posted is discarded
                    await self._check_access(await self._matches.get(record.id))

    async def _check_access(self, loaded: LoadedMatch) -> None:
        if await self._messenger.is_shut_out(loaded):
            await self._strand(loaded.id, Stranded(since=self._now()))
        elif not loaded.record.clock.shown:
            await self._runner.run_unattended(loaded.id, None, self._messenger.presenter())

    async def _has_all_presses(self, loaded: LoadedMatch, deadline: Deadline) -> bool:
        if deadline.duty not in (Duty.CALL_TIME, Duty.OFFER_CLAIM) or deadline.at > self._now():
            return True
        return await self._messenger.has_all_presses(loaded.record.place.guild_id, deadline.at)

    async def _could_move(self, loaded: LoadedMatch) -> bool:
        """If the player on turn could not, this stops their clock and tries to mend that."""
        if self._messenger.has_left_server_of(loaded):
            await self._matches.commit(loaded.id, BotLeft())
            return False
        hindrance = await self._messenger.hindrance(loaded)
        if hindrance is Hindrance.DISCORD and clocks.has_time_to_spare(loaded, self._now()):
            return False  # a reminder can simply be tried again
        if hindrance is Hindrance.CHANNEL:
            await self._strand(loaded.id, Stranded(since=None))
        elif hindrance:
            await self._redraw(await self._matches.commit(loaded.id, Interrupted()))
        return hindrance is None

    async def _strand(self, match_id: int, change: Stranded, *, tell: bool = True) -> None:
        loaded = await self._matches.commit(match_id, change)
        if change.is_news and tell:
            self._tasks.start(self._messenger.tell_stranded(loaded))

    async def _resume(self, loaded: LoadedMatch) -> None:
        if self._messenger.has_left_server_of(loaded):
            await self._matches.commit(loaded.id, BotLeft())
        await self._matches.commit(loaded.id, Resumed())
        if loaded.record.untold and loaded.record.attended_at:  # its board has failed twice
            reached = await self._messenger.tell_ending_by_dm(loaded)
            await self._matches.commit(loaded.id, Told(reached))
        if loaded.record.stranded and await self._messenger.is_shut_out(loaded):
            return  # a board would start the clock of a player who can't see it
        if not self._runner.bot_is_playing(loaded.id):
            presenter = self._messenger.presenter()
            self._tasks.start(self._runner.run_unattended(loaded.id, None, presenter))

    async def _remind(self, loaded: LoadedMatch, duty: Duty) -> None:
        try:
            sent = await self._messenger.remind(loaded, duty)
        except Undelivered:
            return
        reminded = Reminded(_SILENCE_AFTER[duty], sent, loaded)
        async with self._runner.locks[loaded.id]:
            after = await self._matches.commit(loaded.id, reminded)
            is_board_owed = not after.record.clock.shown
            is_out_of_date = after.match.version != loaded.match.version
            has_notice = sent.notice_id or sent.dm
            if is_board_owed or (has_notice and (duty is Duty.OFFER_CLAIM or is_out_of_date)):
                await self._redraw(after)

    async def _redraw(self, loaded: LoadedMatch) -> None:
        with suppress(Undelivered):
            await show(self._matches, loaded, self._messenger.presenter())
