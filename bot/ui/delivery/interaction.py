"""Answers one interaction, whatever has been said through it so far."""

import asyncio
import logging
from contextlib import suppress
from enum import Enum, auto

import discord

from bot.service.runtime.discord_time import DiscordTime
from bot.store.records import Reach, Token
from bot.ui.delivery import errors, payloads
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.delivery.press_answer import answer_with_edit
from bot.ui.screens.base import Screen

log = logging.getLogger(__name__)


_TOKEN_LASTS = 15 * 60 - 10  # seconds, less a margin for the request's own time


class _State(Enum):
    """A placeholder is the "thinking…" message that deferring a command leaves."""

    UNANSWERED = auto()
    PRIVATE_PLACEHOLDER = auto()
    PUBLIC_PLACEHOLDER = auto()
    ANSWERED = auto()


class InteractionReply:
    """Speaks through one interaction's token, choosing the request that its state allows.

    `send` and `edit` raise one of `DELIVERY_ERRORS` when Discord fails.
    """

    def __init__(self, interaction: discord.Interaction, time: DiscordTime) -> None:
        self._interaction = interaction
        self._time = time
        self._made_at = interaction.created_at.timestamp()
        self._age_on_arrival = time.arrived(self._made_at)
        self.channel_id = interaction.channel_id
        self._state = _State.UNANSWERED
        self._first_answer = asyncio.Lock()
        self._original_id = interaction.message.id if interaction.message else None

    @property
    def answered(self) -> bool:
        return self._state is not _State.UNANSWERED

    @property
    def reach(self) -> Reach:
        interaction = self._interaction
        if interaction.context.private_channel:  # a DM between people, or a group
            return Reach.TOKENS
        # Discord tells a bot of exactly the servers that its user is in.
        if interaction.guild_id and interaction.client.get_guild(interaction.guild_id) is None:
            return Reach.TOKENS
        return Reach.CHANNEL

    @property
    def asked_at(self) -> int:
        """When Discord took the press or command, however long it then took to get here."""
        return int(self._made_at)

    @property
    def arrived_at(self) -> int:
        return int(self._made_at + self._age_on_arrival)

    @property
    def token(self) -> Token:
        return Token(self._interaction.token, self.asked_at + _TOKEN_LASTS, self._original_id)

    async def defer(self, *, public: bool = False) -> None:
        """Meet the three-second deadline. A press defers silently, a command with a placeholder."""
        async with self._first_answer:
            if self.answered:
                return
            if self._interaction.message:
                self._state = _State.ANSWERED
            else:
                self._state = _State.PUBLIC_PLACEHOLDER if public else _State.PRIVATE_PLACEHOLDER
            try:
                await self._interaction.response.defer(ephemeral=not public)
                self._note_answered()
            except DELIVERY_ERRORS as error:
                log.warning("Could not defer an interaction: %s", errors.reason(error))

    async def finish(self) -> None:
        """Leave nothing hanging when the board went out some other way."""
        await self.defer()
        if self._state is not _State.ANSWERED:
            with suppress(*DELIVERY_ERRORS):
                await self._interaction.delete_original_response()

    async def send(self, screen: Screen, *, private: bool, brand_new: bool = False) -> int:
        """Post a message and return its id. Filling a placeholder is an edit, which neither
        notifies anyone nor gives a new id; `brand_new` rules that out.

        Raises `ForcedPrivate` if Discord hides a message that was not to be `private`.
        """
        async with self._first_answer:
            state, self._state = self._state, _State.ANSWERED
            if state is _State.UNANSWERED:
                return await self._send_first(screen, private)
        if state is _State.ANSWERED:
            return await self._follow_up(screen, private)
        fits = private == (state is _State.PRIVATE_PLACEHOLDER)
        if fits and not brand_new and not any(screen.pings):
            message = await self._interaction.edit_original_response(
                **payloads.edited_message(screen)
            )
            self._original_id = message.id
            return await self._checked(message.id, private, message.flags.ephemeral)
        # Until the placeholder is filled, a follow-up would only fill it.
        await self._interaction.edit_original_response(content="…")
        try:
            return await self._follow_up(screen, private)
        finally:
            with suppress(*DELIVERY_ERRORS):
                await self._interaction.delete_original_response()

    async def delete(self, message_id: int) -> bool:
        """Remove the pressed message after a `defer`, or one that `send` posted."""
        try:
            if message_id == self._original_id:
                await self._interaction.delete_original_response()
            else:
                await self._interaction.followup.delete_message(message_id)
        except DELIVERY_ERRORS:
            return False
        return True

    async def edit(self, message_id: int, screen: Screen) -> None:
        """Change the pressed message, or one that `send` posted."""
        async with self._first_answer:
            if not self.answered:
                self._state = _State.ANSWERED
                try:
                    await answer_with_edit(self._interaction, screen)
                    self._note_answered()
                    return
                except discord.HTTPException as error:
                    if error.code != errors.ALREADY_ANSWERED:
                        self._reopen_if_refused(error)
                        raise
        if message_id == self._original_id:
            await self._interaction.edit_original_response(**payloads.edited_message(screen))
        else:
            await self._interaction.followup.edit_message(
                message_id, **payloads.edited_message(screen)
            )

    async def _send_first(self, screen: Screen, private: bool) -> int:
        try:
            answer = await self._interaction.response.send_message(
                ephemeral=private, **payloads.new_message(screen)
            )
            message_id, hidden = answer.message_id, answer.is_ephemeral()
            self._note_answered()
        except discord.HTTPException as error:
            if error.code != errors.ALREADY_ANSWERED:
                self._reopen_if_refused(error)
                raise
            message_id = None  # an earlier attempt got through, though it was reported failed
        if message_id is None:
            message = await self._interaction.original_response()
            message_id, hidden = message.id, message.flags.ephemeral
        self._original_id = message_id
        return await self._checked(message_id, private, hidden)

    async def _follow_up(self, screen: Screen, private: bool) -> int:
        arguments = payloads.new_message(screen)
        message = await self._interaction.followup.send(wait=True, ephemeral=private, **arguments)
        return await self._checked(message.id, private, message.flags.ephemeral)

    async def _checked(self, message_id: int, meant_private: bool, is_private: bool) -> int:
        if is_private and not meant_private:
            await self.delete(message_id)
            raise errors.ForcedPrivate
        return message_id

    def _note_answered(self) -> None:
        self._age_on_arrival = self._time.answered(self._made_at, self._age_on_arrival)

    def _reopen_if_refused(self, error: discord.HTTPException) -> None:
        """A refused answer does not use the interaction up, unless it came too late."""
        if error.code != errors.UNKNOWN_INTERACTION:
            self._state = _State.UNANSWERED
