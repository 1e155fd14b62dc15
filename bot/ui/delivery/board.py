"""A game's board message: drawn off the event loop, sent by token if possible, else by channel."""

import asyncio
import logging
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass

from bot.play.protocols import Undelivered
from bot.service.bookkeeping import BoardPosted, NoticeRemoved
from bot.service.loaded_match import LoadedMatch
from bot.service.services import Services
from bot.store.records import MatchRecord
from bot.ui.delivery import errors
from bot.ui.delivery.channel import ChannelSender
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.delivery.interaction import InteractionReply
from bot.ui.screens import notices
from bot.ui.screens.base import Screen
from bot.ui.screens.board import board_screen

log = logging.getLogger(__name__)

# A new message gets round these: a deleted board, an archived thread, the cap on old edits.
_POST_INSTEAD = (errors.UNKNOWN_MESSAGE, errors.THREAD_ARCHIVED, errors.TOO_MANY_OLD_EDITS)


@dataclass(frozen=True, slots=True)
class BoardPresenters:
    """Makes a `BoardPresenter` for each of the three ways in which a board can be asked for."""

    services: Services
    channels: ChannelSender
    painter: Executor  # for live boards alone, so that no chart or animation holds one up

    def in_place(self, reply: InteractionReply, pressed: int, page: int = 0) -> "BoardPresenter":
        """Redraws the message that was pressed."""
        return BoardPresenter(self, reply, pressed, page)

    def anew(self, reply: InteractionReply) -> "BoardPresenter":
        """Answers with a new board, and deletes the old one."""
        return BoardPresenter(self, reply)

    def by_channel(self) -> "BoardPresenter":
        """Redraws the game's board where it is, with no interaction."""
        return BoardPresenter(self, None)


class BoardPresenter:
    """The runner's `Presenter` in Discord. It keeps one message as the game's board."""

    def __init__(
        self,
        shared: BoardPresenters,
        reply: InteractionReply | None,
        pressed: int | None = None,
        page: int = 0,
    ) -> None:
        self._services = shared.services
        self._channels = shared.channels
        self._painter = shared.painter
        self._reply = reply
        self._message_id = pressed
        self._page = page
        self._wants_new = reply is not None and pressed is None

    @property
    def is_awaited(self) -> bool:
        return self._reply is not None

    async def acknowledge(self) -> None:
        if self._reply:
            await self._reply.defer(public=True)

    async def announce(self, loaded: LoadedMatch, commitment: str) -> int:
        screen = notices.announcement(loaded.record, commitment)
        if self._reply:
            try:
                return await self._reply.send(screen, private=False, brand_new=True)
            except DELIVERY_ERRORS as error:
                self._token_failed(loaded.record, error)
        return await self._post(loaded.record, screen)

    async def show(self, loaded: LoadedMatch) -> LoadedMatch:
        record, channel_id = loaded.record, loaded.record.place.channel_id
        message_id = await self._deliver(record, await self._draw(loaded))
        if message_id != record.board_id:
            loaded = await self._services.matches.commit(loaded.id, BoardPosted(message_id))
            if record.board_id:
                await self._channels.delete(channel_id, record.board_id)
        if record.notice_id and record.notice_version != loaded.match.version:
            await self._channels.delete(channel_id, record.notice_id)
            loaded = await self._services.matches.commit(loaded.id, NoticeRemoved())
        return loaded

    async def _draw(self, loaded: LoadedMatch) -> Screen:
        seed = await self._services.archive.revealed_seed(loaded.record)
        page, self._page = self._page, 0  # it was asked for on one board only
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._painter, board_screen, loaded, page, seed)

    async def _deliver(self, record: MatchRecord, screen: Screen) -> int:
        """Returns the id of the message that is now the board."""
        channel_id = record.place.channel_id
        if self._reply and self._reply.channel_id != channel_id:
            reply, self._reply, self._wants_new = self._reply, None, False
            with suppress(*DELIVERY_ERRORS):
                await reply.send(notices.game_has_moved(record), private=True)
        if self._reply:
            try:
                self._message_id = await self._by_token(self._reply, screen)
                self._wants_new = False
                return self._message_id
            except DELIVERY_ERRORS as error:
                self._token_failed(record, error)
        if record.board_id and not self._wants_new:
            failure = await self._channels.edit(channel_id, record.board_id, screen)
            if failure is None:
                return record.board_id
            if failure not in _POST_INSTEAD:
                raise Undelivered
        self._wants_new = False
        return await self._post(record, screen)

    async def _by_token(self, reply: InteractionReply, screen: Screen) -> int:
        if self._message_id:
            try:
                await reply.edit(self._message_id, screen)
                return self._message_id
            except DELIVERY_ERRORS as error:
                if errors.code_of(error) not in _POST_INSTEAD:
                    raise
        return await reply.send(screen, private=False)

    async def _post(self, record: MatchRecord, screen: Screen) -> int:
        message_id = await self._channels.send(record.place.channel_id, screen)
        if message_id is None:
            raise Undelivered
        return message_id

    def _token_failed(self, record: MatchRecord, error: BaseException) -> None:
        why = errors.reason(error)
        log.warning("game %d: the token failed (%s); trying the channel", record.id, why)
        self._reply = None
