"""The messages of tournaments and questions, which go by the channel."""

import asyncio
import logging

import discord

from bot.store.questions import Question
from bot.store.tournaments import Pairing, Tournament
from bot.ui.delivery import errors
from bot.ui.delivery.channel import ChannelSender
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.delivery.threads import create_thread
from bot.ui.screens import pairing as pairing_screens
from bot.ui.screens import question as question_screens
from bot.ui.screens import tournament as tournament_screens

log = logging.getLogger(__name__)

# A new message gets round each of these.
_POST_INSTEAD = (errors.UNKNOWN_MESSAGE, errors.THREAD_ARCHIVED)


class ChannelClubMessenger:
    """The `ClubMessenger` in Discord. New messages have nonces, so that a crash repeats none."""

    def __init__(self, client: discord.Client, channels: ChannelSender) -> None:
        self._client = client
        self._channels = channels

    async def open_thread(self, tournament: Tournament, pairing: Pairing) -> int | None:
        name = pairing_screens.thread_name(tournament, pairing)
        try:
            parent = self._client.get_channel(tournament.channel_id)
            parent = parent or await self._client.fetch_channel(tournament.channel_id)
            if not isinstance(parent, discord.TextChannel):
                return None
            if pairing.thread_tried:
                for thread in await parent.guild.active_threads():
                    if (thread.parent_id, thread.owner_id, thread.name) == (
                        parent.id,
                        self._own_id,
                        name,
                    ):
                        return thread.id
            return (await create_thread(parent, name, private=False)).id
        except DELIVERY_ERRORS as error:
            log.warning("tournament %d: no thread: %s", tournament.id, errors.reason(error))
            return None

    @property
    def _own_id(self) -> int | None:
        return self._client.user.id if self._client.user else None

    async def call_players(self, tournament: Tournament, pairing: Pairing) -> int | None:
        nonce = f"t{tournament.id}:{pairing.number}:{pairing.calls}"
        call = pairing_screens.call_screen(tournament, pairing)
        if call_id := await self._channels.send(pairing.channel_id or 0, call, nonce):
            return call_id
        if pairing.called:
            return None
        by_dm = pairing_screens.call_by_dm(tournament, pairing)
        for seat, user_id in enumerate(tournament.user_ids(pairing)):
            await self._channels.send_dm(user_id, by_dm, f"{nonce}:{seat}")
        return None

    async def remind_players(self, tournament: Tournament, pairing: Pairing) -> None:
        reminder = pairing_screens.reminder(tournament, pairing)
        nonce = f"t{tournament.id}:{pairing.number}:{pairing.calls}r"
        await self._channels.send(pairing.channel_id or 0, reminder, nonce)

    async def update_call(self, tournament: Tournament, pairing: Pairing) -> None:
        if pairing.channel_id and pairing.call_id:
            call = pairing_screens.call_screen(tournament, pairing)
            await self._channels.edit(pairing.channel_id, pairing.call_id, call)

    async def show_tournament(self, tournament: Tournament) -> int | None:
        screen = await asyncio.to_thread(tournament_screens.standing_screen, tournament)
        if tournament.message_id:
            failure = await self._channels.edit(
                tournament.channel_id, tournament.message_id, screen
            )
            if failure not in _POST_INSTEAD:
                return tournament.message_id if failure is None else None
        nonce = f"t{tournament.id}:r{tournament.revision}"
        return await self._channels.send(tournament.channel_id, screen, nonce)

    async def announce_end(self, tournament: Tournament) -> bool:
        screen, nonce = tournament_screens.end_announcement(tournament), f"t{tournament.id}:end"
        return await self._channels.send(tournament.channel_id, screen, nonce) is not None

    async def ask(self, question: Question, yesterdays: Question | None) -> int | None:
        if self._channels.has_left(question.guild_id or 0):
            return None
        screen = await asyncio.to_thread(question_screens.daily_screen, question, yesterdays)
        return await self._channels.send(question.channel_id, screen, f"q{question.id}")

    async def reveal(self, question: Question, votes: list[tuple[str, int]]) -> bool:
        channel_id, nonce = question.channel_id, f"q{question.id}:answer"
        screen = await asyncio.to_thread(question_screens.revealed_screen, question, votes)
        failure: int | None = errors.UNKNOWN_MESSAGE
        if question.message_id:
            failure = await self._channels.edit(channel_id, question.message_id, screen)
        if failure in _POST_INSTEAD:
            return not votes or await self._channels.send(channel_id, screen, nonce) is not None
        if failure is None and votes and question.day is None:  # no next post will point to it
            await self._channels.send(channel_id, question_screens.answer_is_up(question), nonce)
        return failure in (None, errors.UNKNOWN_CHANNEL)
