"""Speaking through the stored token of an earlier interaction."""

import asyncio
import logging
from typing import cast

import discord

from bot.durations import TimeSource
from bot.play.tasks import TaskTracker
from bot.store.records import Token
from bot.ui.delivery import errors, payloads
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.screens.base import Screen

log = logging.getLogger(__name__)

_ORIGINAL = cast(int, "@original")  # Discord's name for the pressed message or the first answer


class TokenSender:
    """Like `ChannelSender`, for as long as a token lasts. Without a good one, it sends nothing."""

    def __init__(self, client: discord.Client, tasks: TaskTracker, now: TimeSource) -> None:
        self._client = client
        self._tasks = tasks
        self._now = now

    async def send(self, token: Token | None, screen: Screen) -> int | None:
        """The new message's id, or None."""
        if not (webhook := self._webhook(token)):
            return None
        try:
            message = await webhook.send(wait=True, **payloads.new_message(screen))
        except DELIVERY_ERRORS as error:
            log.warning("Could not post by a stored token: %s", errors.reason(error))
            return None
        if message.flags.ephemeral:  # Discord's doing; the others would never see it
            self.delete(token, message.id)
            return None
        return message.id

    async def edit(self, token: Token | None, message_id: int, screen: Screen) -> int | None:
        """Returns None on success, and otherwise one of the codes in `errors`, or 0."""
        if not (webhook := self._webhook(token)):
            return 0
        try:
            await webhook.edit_message(_named(token, message_id), **payloads.edited_message(screen))
        except DELIVERY_ERRORS as error:
            log.warning("Could not edit by a stored token: %s", errors.reason(error))
            return errors.failure_of(error)
        return None

    def delete(self, token: Token | None, message_id: int) -> asyncio.Task[bool]:
        return self._tasks.start(self._delete(token, message_id))

    async def _delete(self, token: Token | None, message_id: int) -> bool:
        if not (webhook := self._webhook(token)):
            return False
        try:
            await webhook.delete_message(_named(token, message_id))
        except DELIVERY_ERRORS as error:
            log.debug("Could not delete by a stored token: %s", errors.reason(error))
            return False
        return True

    def _webhook(self, token: Token | None) -> discord.Webhook | None:
        """None unless the token is still good."""
        application_id = self._client.application_id
        if token is None or application_id is None or self._now() >= token.expires_at:
            return None
        return discord.Webhook.partial(application_id, token.secret, client=self._client)


def _named(token: Token | None, message_id: int) -> int:
    return _ORIGINAL if token and message_id == token.message_id else message_id
