"""Speaking without an interaction. Each request is tried once, beyond discord.py's own retries."""

import asyncio
import logging
from collections.abc import Awaitable, Coroutine
from typing import Any, TypeVar

import discord

from bot.play.tasks import TaskTracker
from bot.ui.delivery import errors, payloads
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.screens.base import Screen

log = logging.getLogger(__name__)
T = TypeVar("T")

_PATIENCE = 5  # seconds that a game waits for its board; discord.py sleeps out any 429


class ChannelSender:
    """Posts, edits and deletes as the bot user. A failure is logged and returned, not raised.

    No request is ever cancelled: during a global 429, that would block discord.py for good.
    One that is held up is left to finish in the background.
    """

    def __init__(self, client: discord.Client, tasks: TaskTracker) -> None:
        self._client = client
        self._tasks = tasks
        self._edits_under_way: set[int] = set()

    async def send(self, channel_id: int, screen: Screen, nonce: str | None = None) -> int | None:
        """The new message's id, or None. For some minutes Discord posts one `nonce` only once."""
        channel = self._client.get_partial_messageable(channel_id)
        arguments = payloads.new_message(screen)
        if nonce:
            arguments["nonce"] = nonce
        try:
            return (await channel.send(**arguments)).id
        except DELIVERY_ERRORS as error:
            self._note_failure("post", channel_id, error)
            return None

    async def send_promptly(self, channel_id: int, screen: Screen) -> int | None:
        """Like `send`, but gives up soon. If the message arrives after that, it is deleted."""
        sending = await self._patiently(self.send(channel_id, screen))
        if sending.done():
            return sending.result()
        self._tasks.start(self._delete_on_arrival(channel_id, sending))
        return None

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> int | None:
        """Returns None on success, and otherwise one of the codes in `errors`, or 0."""
        if self.is_being_edited(message_id):
            return errors.NO_ANSWER_YET
        self._edits_under_way.add(message_id)
        editing = await self._patiently(self._edit(channel_id, message_id, screen))
        return editing.result() if editing.done() else errors.NO_ANSWER_YET

    async def custom_ids_on(self, channel_id: int, message_id: int) -> list[str]:
        """A message's buttons, or none if it is gone or Discord is slow."""
        asking = await self._patiently(self._custom_ids_on(channel_id, message_id))
        return asking.result() if asking.done() else []

    def has_left(self, guild_id: int) -> bool:
        return self._client.is_ready() and self._client.get_guild(guild_id) is None

    def is_being_edited(self, message_id: int) -> bool:
        """An edit may yet land on this message, over anything newer that is put there."""
        return message_id in self._edits_under_way

    def delete(self, channel_id: int, message_id: int) -> asyncio.Task[bool]:
        """In the background. The task says whether the message is gone."""
        return self._tasks.start(self._delete(channel_id, message_id))

    async def send_dm(self, user_id: int, screen: Screen, nonce: str | None = None) -> bool:
        try:
            channel = await self._client.create_dm(discord.Object(user_id))
        except DELIVERY_ERRORS as error:
            log.warning("Could not open a DM: %s", errors.reason(error))
            return False
        return await self.send(channel.id, screen, nonce) is not None

    async def _patiently(self, request: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """The request's task, once it is done or has been waited for long enough."""
        task = self._tasks.start(request)
        await asyncio.wait([task], timeout=_PATIENCE)
        return task

    async def _edit(self, channel_id: int, message_id: int, screen: Screen) -> int | None:
        try:
            await self._message(channel_id, message_id).edit(**payloads.edited_message(screen))
        except DELIVERY_ERRORS as error:
            self._note_failure("edit", channel_id, error)
            return errors.code_of(error) or 0
        finally:
            self._edits_under_way.discard(message_id)
        return None

    async def _custom_ids_on(self, channel_id: int, message_id: int) -> list[str]:
        try:  # an edit that changes nothing, since fetching would need Read Message History
            message = await self._message(channel_id, message_id).edit()
        except DELIVERY_ERRORS:
            return []
        rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
        return [button.custom_id for row in rows for button in row.children if button.custom_id]

    async def _delete(self, channel_id: int, message_id: int) -> bool:
        try:
            await self._message(channel_id, message_id).delete()
        except DELIVERY_ERRORS as error:
            log.debug("Could not delete in channel %d: %s", channel_id, errors.reason(error))
            return False
        return True

    async def _delete_on_arrival(self, channel_id: int, sending: Awaitable[int | None]) -> None:
        if message_id := await sending:
            await self._delete(channel_id, message_id)

    def _note_failure(self, action: str, channel_id: int, error: BaseException) -> None:
        log.warning("Could not %s in channel %d: %s", action, channel_id, errors.reason(error))
        if errors.code_of(error) == errors.UNKNOWN_CHANNEL:  # deleted while the bot was away
            self._client.dispatch("channel_found_missing", channel_id)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
