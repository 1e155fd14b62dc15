"""The messages of tournaments, which go by the channel."""

import asyncio
import zlib
from collections.abc import Awaitable
from dataclasses import replace
from functools import partial

import discord

from bot.language import speaking
from bot.play.tasks import TaskTracker
from bot.service.languages import Languages
from bot.service.tournament.steps import CallDelivery, is_buried
from bot.store.tournament_records import Notice, NoticeKind, Pairing, Tournament
from bot.ui.delivery import errors
from bot.ui.delivery.channel import PATIENCE, Attempt, ChannelSender
from bot.ui.delivery.threads import create_thread, put_away
from bot.ui.screens.base import Screen
from bot.ui.screens.tournament import announcements, standing
from bot.ui.screens.tournament import pairing as pairing_screens

_WORTH_A_DM = (
    NoticeKind.ADDED,
    NoticeKind.CORRECTED,
    NoticeKind.MISSED_TOO_MANY,
    NoticeKind.CHANNEL_LOST,
    NoticeKind.MATCH_STOPPED,
)


class ChannelTournamentMessenger:
    """The `TournamentMessenger` in Discord. Messages have nonces, so that a crash repeats none."""

    def __init__(
        self,
        client: discord.Client,
        channels: ChannelSender,
        languages: Languages,
        tasks: TaskTracker,
    ) -> None:
        self._languages = languages
        self._client = client
        self._channels = channels
        self._tasks = tasks
        self._slow_channels: set[int] = set()  # where Discord is holding up a new thread

    async def open_thread(self, tournament: Tournament, pairing: Pairing) -> int | None:
        channel_id = tournament.channel_id
        if channel_id in self._slow_channels:
            return None
        find_or_make = partial(self._find_or_make_thread, tournament, pairing)
        making = await self._channels.patiently(
            self._channels.request("make a thread", channel_id, find_or_make)
        )
        if not making.done():
            self._slow_channels.add(channel_id)
            self._tasks.start(self._put_away_on_arrival(channel_id, making))
            return None
        thread = making.result().value
        return thread.id if thread else None

    async def _find_or_make_thread(
        self, tournament: Tournament, pairing: Pairing
    ) -> discord.Thread | None:
        with speaking(await self._languages.of_server(tournament.guild_id)):
            name = pairing_screens.thread_name(tournament, pairing)
        parent = self._client.get_channel(tournament.channel_id)
        parent = parent or await self._client.fetch_channel(tournament.channel_id)
        if not isinstance(parent, discord.TextChannel):
            return None
        bot_user = self._client.user  # not `guild.me`, which waits for the gateway
        if pairing.thread_tried and bot_user:
            mark = pairing_screens.thread_mark(tournament, pairing)
            for thread in await parent.guild.active_threads():
                is_ours = (thread.parent_id, thread.owner_id) == (parent.id, bot_user.id)
                if is_ours and thread.name.endswith(mark):
                    return thread
        return await create_thread(parent, name, private=False)

    async def _put_away_on_arrival(
        self, channel_id: int, making: Awaitable[Attempt[discord.Thread | None]]
    ) -> None:
        try:
            if thread := (await making).value:
                await put_away(thread)
        finally:
            self._slow_channels.discard(channel_id)

    async def call_players(self, tournament: Tournament, pairing: Pairing) -> CallDelivery:
        nonce, call_id = f"t{tournament.id}:{pairing.number}:{pairing.calls}", pairing.call_id
        if call_id is None:
            call = await self._call_screen(tournament, pairing)
            channel_id = tournament.channel_of(pairing)
            call_id = (
                await self._channels.post(channel_id, call, nonce, tournament.guild_id)
            ).value
        told_by_dm, reached_all = list(pairing.told_by_dm), True
        for seed in pairing.fixture.players if pairing.match_id else pairing.absent:
            user_id = tournament.entrant(seed).user_id
            if seed in told_by_dm or user_id is None:
                continue
            # A first call is taken to be seen, to save requests. `call_stands` makes sure later.
            if call_id and not (pairing.calls and await self._is_shut_out(tournament, seed)):
                continue
            with speaking(await self._languages.for_ping(tournament.guild_id, [user_id])):
                by_dm = pairing_screens.call_by_dm(tournament, pairing)
            if await self._channels.send_dm(user_id, by_dm, f"{nonce}:{seed}", tournament.guild_id):
                told_by_dm.append(seed)
            else:
                reached_all = False
        return CallDelivery(call_id, told_by_dm, reached_all)

    async def _call_screen(self, tournament: Tournament, pairing: Pairing) -> Screen:
        players = tournament.user_ids(pairing)
        with speaking(await self._languages.for_post(tournament.guild_id, players)):
            return pairing_screens.call_screen(tournament, pairing)

    async def _notice_screen(self, tournament: Tournament, notice: Notice) -> Screen | None:
        with speaking(await self._languages.for_ping(tournament.guild_id, notice.user_ids)):
            return announcements.notice_screen(tournament, notice)

    async def call_stands(self, tournament: Tournament, pairing: Pairing) -> bool:
        seeds = [seed for seed in pairing.absent if seed not in pairing.told_by_dm]
        if not seeds:
            return not self._channels.has_left(tournament.guild_id)
        if pairing.channel_id is None or pairing.call_id is None:
            return False
        posted = await self._channels.custom_ids_on(pairing.channel_id, pairing.call_id)
        if posted.failure not in (None, errors.TOO_MANY_OLD_EDITS):
            return False
        return not any([await self._is_shut_out(tournament, seed) for seed in seeds])

    async def _is_shut_out(self, tournament: Tournament, seed: int) -> bool:
        user_id = tournament.entrant(seed).user_id
        return user_id is not None and await self._channels.is_shut_out(
            tournament.channel_id, user_id
        )

    async def remind_players(self, tournament: Tournament, pairing: Pairing) -> None:
        readers = pairing_screens.reminder(tournament, pairing).pings
        with speaking(await self._languages.for_ping(tournament.guild_id, readers)):
            reminder = pairing_screens.reminder(tournament, pairing)
        nonce = f"t{tournament.id}:{pairing.number}:{pairing.calls}r"
        await self._channels.send(tournament.channel_of(pairing), reminder, nonce)

    async def update_call(self, tournament: Tournament, pairing: Pairing) -> None:
        if pairing.channel_id and pairing.call_id:
            call = await self._call_screen(tournament, pairing)
            await self._channels.edit(pairing.channel_id, pairing.call_id, call)

    async def tell(self, tournament: Tournament, notice: Notice) -> bool:
        if message := notice.message:
            if notice.kind is NoticeKind.OUT_OF_DATE:
                await asyncio.wait(
                    [self._channels.delete(message.channel_id, message.message_id)],
                    timeout=PATIENCE,
                )
            else:
                with speaking(await self._languages.of_server(tournament.guild_id)):
                    off = announcements.call_is_off()
                await self._channels.edit(message.channel_id, message.message_id, off)
            return True
        screen = await self._notice_screen(tournament, notice)
        if screen is None:
            return True
        channel_id, nonce = tournament.channel_id, f"t{tournament.id}:n{notice.number}"
        if notice.kind is NoticeKind.READY and notice.pairing_number is not None:
            channel_id = tournament.channel_of(tournament.pairings[notice.pairing_number])
        posted = await self._channels.post(channel_id, screen, nonce, tournament.guild_id)
        if posted.failure is not None and not posted.may_work_later and notice.kind in _WORTH_A_DM:
            await self._tell_by_dm(tournament, notice, nonce)
        return not posted.may_work_later

    async def _tell_by_dm(self, tournament: Tournament, notice: Notice, nonce: str) -> None:
        for number, user_id in enumerate(notice.user_ids):
            if screen := await self._notice_screen(tournament, replace(notice, user_ids=[user_id])):
                without_buttons = replace(screen, rows=())  # they work only in its server
                await self._channels.send_dm(
                    user_id, without_buttons, f"{nonce}:{number}", tournament.guild_id
                )

    async def show_tournament(self, tournament: Tournament) -> int | None:
        with speaking(await self._languages.of_server(tournament.guild_id)):
            screen = await asyncio.to_thread(standing.standing_screen, tournament)
        channel_id, message_id = tournament.channel_id, tournament.message_id
        # A repeat after a crash must find the same message, whatever has changed since.
        nonce = f"t{tournament.id}:{zlib.crc32(f'{channel_id}:{message_id}'.encode()):x}"
        if is_buried(tournament) or message_id is None:
            posted_id = await self._channels.send(channel_id, screen, nonce)
            if posted_id or message_id is None:
                return posted_id
        failure = await self._channels.edit(channel_id, message_id, screen)
        if failure in errors.NOT_EDITABLE:
            return await self._channels.send(channel_id, screen, nonce)
        return message_id if failure is None else None

    async def announce_end(self, tournament: Tournament) -> int | None:
        with speaking(await self._languages.of_server(tournament.guild_id)):
            screen = announcements.end_announcement(tournament)
        nonce = f"t{tournament.id}:end{tournament.notices_made}"  # a correction can bring another
        return await self._channels.send(tournament.channel_id, screen, nonce)
