"""Messages that nobody asked for: reminders, expired challenges and lost channels."""

import logging

from bot.service.loaded_match import LoadedMatch
from bot.service.services import Services
from bot.service.timing import Duty
from bot.store.records import Challenge
from bot.ui.delivery.board import BoardPresenter, BoardPresenters
from bot.ui.delivery.channel import ChannelSender
from bot.ui.screens import notices

log = logging.getLogger(__name__)


class ChannelMessenger:
    """The scheduler's `Messenger` in Discord."""

    def __init__(
        self, services: Services, channels: ChannelSender, presenters: BoardPresenters
    ) -> None:
        self._services = services
        self._channels = channels
        self._presenters = presenters

    def presenter(self) -> BoardPresenter:
        return self._presenters.by_channel()

    async def remind(self, loaded: LoadedMatch, duty: Duty) -> int | None:
        record, channel_id = loaded.record, loaded.record.place.channel_id
        if duty is Duty.PING:
            if not loaded.settings(loaded.match.actor).pings:
                return None
            screen = notices.ping(loaded)
        elif duty is Duty.WARN:
            screen = notices.warning(loaded, self._services.now())
        else:
            screen = notices.may_claim(loaded)
        # Sent before it is recorded; after a crash between the two, the nonce stops a repeat.
        nonce = f"{loaded.id}:{loaded.match.version}:{record.silence}"
        notice_id = await self._channels.send(channel_id, screen, nonce)
        if notice_id is None and duty is not Duty.PING and screen.ping:
            await self._channels.send_dm(screen.ping, screen, nonce)
        if record.notice_id:
            await self._channels.delete(channel_id, record.notice_id)
        return notice_id

    async def challenge_expired(self, challenge: Challenge) -> None:
        if challenge.message_id:
            screen = notices.challenge_expired(challenge)
            await self._channels.edit(challenge.channel_id, challenge.message_id, screen)

    async def channel_deleted(self, channel_id: int) -> None:
        for record in await self._services.games.live_in(channel_id):
            log.info("game %d: its channel was deleted", record.id)
            for user_id in record.user_ids:
                await self._channels.send_dm(user_id, notices.stranded(record))
