"""Messages that nobody asked for: reminders, expired challenges and lost channels."""

import logging
from dataclasses import replace

from bot.service.loaded_match import LoadedMatch
from bot.service.services import Services
from bot.service.timing import Duty
from bot.store.records import Challenge, Reach
from bot.ui import buttons
from bot.ui.delivery.board import BoardPresenter, BoardPresenters
from bot.ui.delivery.place import PlaceSender
from bot.ui.screens import challenges, notices
from bot.ui.screens.base import Screen

log = logging.getLogger(__name__)


class ChannelMessenger:
    """The scheduler's `Messenger` in Discord."""

    def __init__(
        self, services: Services, places: PlaceSender, presenters: BoardPresenters
    ) -> None:
        self._services = services
        self._places = places
        self._channels = places.channels
        self._presenters = presenters

    def presenter(self) -> BoardPresenter:
        return self._presenters.by_channel()

    def has_left_server_of(self, loaded: LoadedMatch) -> bool:
        place = loaded.record.place
        if place.guild_id is None or place.reach is Reach.TOKENS:
            return False
        return self._channels.has_left(place.guild_id)

    async def board_is_current(self, loaded: LoadedMatch) -> bool:
        record = loaded.record
        if record.board_id is None or record.place.reach is Reach.TOKENS:
            return False
        posted = await self._channels.custom_ids_on(record.place.channel_id, record.board_id)
        return buttons.Done(loaded.id, loaded.match.version).custom_id in posted

    async def remind(self, loaded: LoadedMatch, duty: Duty) -> int | None:
        record = loaded.record
        if duty is Duty.PING:
            if not loaded.settings(loaded.match.actor).pings:
                return None
            screen = notices.ping(loaded)
        elif duty is Duty.WARN:
            screen = notices.warning(loaded, self._services.now())
        else:
            screen = notices.may_claim(loaded)
        # Sent before it is recorded; after a crash between the two, the nonce stops a repeat.
        nonce = (
            f"{loaded.id}:{loaded.match.version}:{record.silence}:{(record.notice_id or 0) % 997}"
        )
        self._places.delete(record, record.notice_id)
        recipient = record.players[record.seat_of(screen.pings[0]) or 0]
        if recipient.settings.pings_by_dm:
            arrived = await self._send_dm(screen, nonce)
            if arrived and duty is Duty.PING:
                return None
            return await self._places.send_notice(record, screen, nonce)
        notice_id = await self._places.send_notice(record, screen, nonce)
        if notice_id is None and duty is not Duty.PING and record.place.reach is Reach.CHANNEL:
            await self._send_dm(screen, nonce)
        return notice_id

    async def _send_dm(self, notice: Screen, nonce: str) -> bool:
        """Without its button, since the board is not there."""
        return await self._channels.send_dm(
            notice.pings[0] or 0, replace(notice, rows=()), f"d{nonce}"
        )

    async def challenge_expired(self, challenge: Challenge) -> None:
        if challenge.message_id and challenge.reach is Reach.CHANNEL:
            screen = challenges.challenge_expired(challenge)
            await self._channels.edit(challenge.channel_id, challenge.message_id, screen)

    async def channel_deleted(self, channel_id: int) -> None:
        for record in await self._services.games.live_in(channel_id):
            log.info("game %d: its channel was deleted", record.id)
            if record.tournament_id and record.place.audience_id != channel_id:
                continue  # it gets a new thread
            for user_id in record.user_ids:
                await self._channels.send_dm(user_id, notices.stranded(record))
        await self.channel_is_gone(channel_id)

    async def channel_is_gone(self, channel_id: int) -> None:
        """However the bot has found out."""
        await self._services.tournaments.lose_channel(channel_id)
        await self._services.servers.lose_channel(channel_id)
