"""Gets a game's messages on screen: by an interaction's token if it can, else by the channel."""

import logging
from contextlib import suppress

from bot.store.records import Record
from bot.ui import wire
from bot.ui.post import Post
from bot.ui.reply import Reply
from bot.ui.screens.base import Screen
from bot.ui.screens.wording import link

log = logging.getLogger(__name__)

# A new message gets round these: a deleted board, an archived thread, the cap on old edits.
_POST_INSTEAD = (wire.UNKNOWN_MESSAGE, wire.THREAD_ARCHIVED, wire.TOO_MANY_OLD_EDITS)


class Undelivered(Exception):
    """The game is saved, but nothing could be shown in its channel."""


class Outlet:
    """With `pressed`, redraws that message. With only a reply, posts a new board."""

    def __init__(self, post: Post, reply: Reply | None = None, pressed: int | None = None) -> None:
        self._post = post
        self._reply = reply
        self._message_id = pressed
        self._wants_new = reply is not None and pressed is None

    @property
    def is_awaited(self) -> bool:
        """Someone has pressed or typed, and is waiting for the answer."""
        return self._reply is not None

    async def hold(self) -> None:
        if self._reply:
            await self._reply.defer(public=True)

    async def announce(self, record: Record, screen: Screen) -> int:
        if self._reply:
            try:
                return await self._reply.send(screen, private=False, brand_new=True)
            except wire.DELIVERY_ERRORS as error:
                self._token_failed(record, error)
        return await self._send(record, screen)

    async def show(self, record: Record, screen: Screen) -> int:
        """Returns the id of the message that is now the board."""
        if self._reply and self._reply.channel_id != record.channel_id:
            reply, self._reply, self._wants_new = self._reply, None, False
            with suppress(*wire.DELIVERY_ERRORS):
                await reply.send(Screen(f"That game has moved: {link(record)}"), private=True)
        if self._reply:
            try:
                self._message_id = await self._by_token(self._reply, screen)
                self._wants_new = False
                return self._message_id
            except wire.DELIVERY_ERRORS as error:
                self._token_failed(record, error)
        if record.board_id and not self._wants_new:
            failure = await self._post.edit(record.channel_id, record.board_id, screen)
            if failure is None:
                return record.board_id
            if failure not in _POST_INSTEAD:
                raise Undelivered
        self._wants_new = False
        return await self._send(record, screen)

    async def _by_token(self, reply: Reply, screen: Screen) -> int:
        if self._message_id:
            try:
                await reply.edit(self._message_id, screen)
                return self._message_id
            except wire.DELIVERY_ERRORS as error:
                if wire.code_of(error) not in _POST_INSTEAD:
                    raise
        return await reply.send(screen, private=False)

    async def _send(self, record: Record, screen: Screen) -> int:
        message_id = await self._post.send(record.channel_id, screen)
        if message_id is None:
            raise Undelivered
        return message_id

    def _token_failed(self, record: Record, error: BaseException) -> None:
        log.warning(
            "game %d: the token failed (%s); trying the channel", record.id, wire.reason(error)
        )
        self._reply = None
