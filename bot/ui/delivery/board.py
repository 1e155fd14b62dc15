"""A game's board message: drawn off the event loop, sent by token if possible, else by channel."""

import asyncio
import logging
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from discord.utils import snowflake_time, utcnow

from bot.play.protocols import Undelivered
from bot.service.bookkeeping import BoardPosted, NoticeRemoved
from bot.service.loaded_match import LoadedMatch
from bot.service.services import Services
from bot.store.records import MatchRecord, Reach
from bot.ui.delivery import errors
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.delivery.interaction import InteractionReply
from bot.ui.delivery.place import PlaceSender
from bot.ui.screens import notices
from bot.ui.screens.base import Screen
from bot.ui.screens.board import board_screen

log = logging.getLogger(__name__)

# A new message gets round each of these.
_POST_INSTEAD = (
    errors.UNKNOWN_MESSAGE,
    errors.THREAD_ARCHIVED,
    errors.TOO_MANY_OLD_EDITS,
    errors.NO_ANSWER_YET,
)
# Discord allows few edits of a message over an hour old, and a race can go on for minutes.
_TOO_OLD_FOR_A_RACE = timedelta(minutes=50)


@dataclass(frozen=True, slots=True)
class BoardPresenters:
    """Makes a `BoardPresenter` for each of the three ways in which a board can be asked for."""

    services: Services
    places: PlaceSender
    painter: Executor  # for live boards alone, so that no chart or animation holds one up
    invite_link: str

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
        self._places = shared.places
        self._painter = shared.painter
        self._invite_link = shared.invite_link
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
        place = loaded.record.place
        lacks_bot = place.guild_id and place.reach is Reach.TOKENS
        screen = notices.announcement(loaded, commitment, self._invite_link if lacks_bot else None)
        if self._reply:
            try:
                return await self._reply.send(screen, private=False, brand_new=True)
            except DELIVERY_ERRORS as error:
                self._token_failed(loaded.record, error)
        return await self._post(loaded.record, screen)

    async def show(self, loaded: LoadedMatch) -> LoadedMatch:
        before = loaded.record
        screen = await self._draw(loaded)
        await self._check_same_channel(before)
        given_up = await self._give_up_if_unfit(loaded)
        loaded = await self._record_board(loaded, await self._deliver(before, screen))
        await self._delete_old_boards(before, given_up, loaded.record.board_id)
        if before.notice_id and before.notice_version != loaded.match.version:
            self._places.delete(before, before.notice_id)
            loaded = await self._services.matches.commit(loaded.id, NoticeRemoved())
        return loaded

    async def _draw(self, loaded: LoadedMatch) -> Screen:
        page, self._page = self._page, 0  # it was asked for on one board only
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._painter, board_screen, loaded, page)

    async def _check_same_channel(self, record: MatchRecord) -> None:
        if self._reply and self._reply.channel_id != record.place.channel_id:
            reply, self._reply, self._wants_new = self._reply, None, False
            self._message_id = None
            with suppress(*DELIVERY_ERRORS):
                await reply.send(notices.game_has_moved(record), private=True)

    async def _give_up_if_unfit(self, loaded: LoadedMatch) -> int | None:
        """Ask for a new message if the one in use must not be edited. Returns the one given up."""
        in_use = self._message_id or loaded.record.board_id
        if in_use is None or self._wants_new:
            return None
        is_old = utcnow() - snowflake_time(in_use) > _TOO_OLD_FOR_A_RACE
        is_racing = loaded.bot_to_act and loaded.match.game.racing
        if not (is_old and is_racing) and not self._places.channels.is_being_edited(in_use):
            return None
        await self.acknowledge()  # first, so that the token can still delete what was pressed
        self._message_id, self._wants_new = None, True
        return in_use

    async def _deliver(self, record: MatchRecord, screen: Screen) -> int:
        """Returns the id of the message that is now the board."""
        wants_new, self._wants_new = self._wants_new, False
        if self._reply:
            try:
                self._message_id = await self._by_token(self._reply, screen)
                return self._message_id
            except DELIVERY_ERRORS as error:
                self._token_failed(record, error)
        if record.board_id and not wants_new:
            failure = await self._places.edit(record, record.board_id, screen)
            if failure is None:
                return record.board_id
            if failure not in _POST_INSTEAD:
                raise Undelivered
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
        message_id = await self._places.send_board(record, screen)
        if message_id is None:
            raise Undelivered
        return message_id

    async def _record_board(self, loaded: LoadedMatch, message_id: int) -> LoadedMatch:
        record = loaded.record
        reach, token = record.place.reach, record.token
        if self._reply:
            reach, token = self._reply.reach, self._reply.token
        if reach is Reach.CHANNEL or loaded.match.result:
            token = None
        if (message_id, reach, token) == (record.board_id, record.place.reach, record.token):
            return loaded
        return await self._services.matches.commit(loaded.id, BoardPosted(message_id, reach, token))

    async def _delete_old_boards(
        self, before: MatchRecord, given_up: int | None, board_id: int | None
    ) -> None:
        old_ids = {before.board_id, given_up} - {board_id}
        if given_up and self._reply and await self._reply.delete(given_up):
            old_ids.discard(given_up)
        for message_id in old_ids:
            self._places.delete(before, message_id)

    def _token_failed(self, record: MatchRecord, error: BaseException) -> None:
        why = errors.reason(error)
        log.warning("game %d: the token failed (%s); trying another way", record.id, why)
        self._reply = self._message_id = None
