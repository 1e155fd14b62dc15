"""Messages that nobody asked for: reminders, expired challenges and lost channels."""

import logging

from bot.service.loaded_match import LoadedMatch
from bot.service.services import Services
from bot.service.timing import Duty
from bot.store.records import Challenge, Reach
from bot.ui.delivery.board import BoardPresenter, BoardPresenters
from bot.ui.delivery.place import PlaceSender
from bot.ui.screens import notices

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
        nonce = f"{loaded.id}:{loaded.match.version}:{record.silence}"
        notice_id = await self._places.send_notice(record, screen, nonce)
        by_dm_instead = duty is not Duty.PING and record.place.reach is Reach.CHANNEL
        if notice_id is None and by_dm_instead and screen.ping:
            await self._channels.send_dm(screen.ping, screen, nonce)
        self._places.delete(record, record.notice_id)
        return notice_id

    async def challenge_expired(self, challenge: Challenge) -> None:
        if challenge.message_id and challenge.reach is Reach.CHANNEL:
            screen = notices.challenge_expired(challenge)
            await self._channels.edit(challenge.channel_id, challenge.message_id, screen)

    async def channel_deleted(self, channel_id: int) -> None:
        for record in await self._services.games.live_in(channel_id):
            log.info("game %d: its channel was deleted", record.id)
            for user_id in record.user_ids:
                await self._channels.send_dm(user_id, notices.stranded(record))
