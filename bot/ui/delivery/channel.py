"""Speaking without an interaction. Each request is tried once, beyond discord.py's own retries."""

import asyncio
import logging

import discord

from bot.ui.delivery import errors, payloads
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.screens.base import Screen

log = logging.getLogger(__name__)

_EDIT_PATIENCE = 20  # seconds; longer than discord.py's retries after server errors


class ChannelSender:
    """Posts, edits and deletes as the bot user. A failure is logged and returned, not raised."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def send(self, channel_id: int, screen: Screen, nonce: str | None = None) -> int | None:
        """The new message's id, or None. For some minutes Discord posts one `nonce` only once."""
        channel = self._client.get_partial_messageable(channel_id)
        arguments = payloads.new_message(screen)
        if nonce:
            arguments["nonce"] = nonce
        try:
            return (await channel.send(**arguments)).id
        except DELIVERY_ERRORS as error:
            log.warning("Could not post in channel %d: %s", channel_id, errors.reason(error))
            return None

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> int | None:
        """Returns None on success, and otherwise Discord's error code, or 0."""
        try:
            async with asyncio.timeout(_EDIT_PATIENCE):
                await self._message(channel_id, message_id).edit(**payloads.edited_message(screen))
        except TimeoutError:  # discord.py sleeps out a 429, however long
            return errors.TOO_MANY_OLD_EDITS
        except DELIVERY_ERRORS as error:
            log.warning("Could not edit in channel %d: %s", channel_id, errors.reason(error))
            return errors.code_of(error) or 0
        return None

    async def delete(self, channel_id: int, message_id: int) -> None:
        try:
            await self._message(channel_id, message_id).delete()
        except DELIVERY_ERRORS as error:
            log.debug("Could not delete in channel %d: %s", channel_id, errors.reason(error))

    async def send_dm(self, user_id: int, screen: Screen, nonce: str | None = None) -> bool:
        try:
            channel = await self._client.create_dm(discord.Object(user_id))
        except DELIVERY_ERRORS as error:
            log.warning("Could not open a DM: %s", errors.reason(error))
            return False
        return await self.send(channel.id, screen, nonce) is not None

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
