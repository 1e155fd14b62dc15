"""Takes every command and press to its handler, answers in time, and answers every error."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.durations import DAY
from bot.language import _, language_of, speaking
from bot.play.protocols import Undelivered
from bot.play.tasks import TaskTracker
from bot.store.database import StorageError
from bot.ui import buttons, custom_ids
from bot.ui.custom_ids import FromHistory, Press, Share
from bot.ui.delivery import errors
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.feature import Feature, PressHandler, Suggester
from bot.ui.parts import BotParts
from bot.ui.request import Request
from bot.ui.screens import failures
from bot.ui.screens.base import Screen
from engine.ai import EngineUnavailable
from engine.errors import Refused

log = logging.getLogger(__name__)

# With more boards than this on their way, about a second's worth, defer before anything else.
# Doing so sooner would add a request to each press just when the bot is busiest.
_BEHIND = 128
_DEFER_AFTER = 1.0  # seconds; Discord allows 3
_SHARES_KEPT = 10_000
_MOST_CHOICES = 25
_LONGEST_CHOICE = 100


class Router:
    """The door through which every interaction comes."""

    def __init__(self, features: Sequence[Feature], parts: BotParts, tasks: TaskTracker) -> None:
        self._parts = parts
        self._tasks = tasks
        # Share buttons that have been pressed, by message, so that a second tap posts nothing.
        self._shared: TTLCache[tuple[int, str], bool] = TTLCache(_SHARES_KEPT, DAY)
        self._press_handlers: dict[type[Press], PressHandler[Any]] = {}
        for feature in features:
            for kind, handler in feature.buttons:
                if kind in self._press_handlers:
                    raise TypeError(f"{kind.__name__} has two handlers.")
                self._press_handlers[kind] = handler

    async def press(self, interaction: discord.Interaction) -> None:
        await self.handle(interaction, self._dispatch_press)

    async def _dispatch_press(self, request: Request) -> None:
        data: Any = request.interaction.data
        press = custom_ids.decode(data["custom_id"], data.get("values", []))
        if isinstance(press, Share):
            await self._share(request, press)
            return
        if isinstance(press, FromHistory):
            request.came_from, press = buttons.History(press.player_id, press.page), press.press
        await self._press_handlers[type(press)](request, press)

    async def _share(self, request: Request, share: Share) -> None:
        assert request.interaction.message is not None
        tap = request.interaction.message.id, share.custom_id
        if tap in self._shared:
            raise Refused(_("You have shared that already."))
        self._shared[tap] = True
        request.share(share.press)
        try:
            with speaking(await request.language_for_post()):
                await self._press_handlers[type(share.press)](request, share.press)
        except Exception:
            self._shared.pop(tap, None)
            raise

    async def handle(
        self, interaction: discord.Interaction, handler: Callable[[Request], Awaitable[None]]
    ) -> None:
        request = Request(interaction, self._parts)
        reply = request.reply

        def defer_if_unanswered() -> None:
            if not reply.answered:
                self._tasks.start(reply.defer())

        watchdog = asyncio.get_running_loop().call_later(_DEFER_AFTER, defer_if_unanswered)
        self._tasks.track_current()
        try:
            if self._parts.runner.backlog > _BEHIND:
                await reply.defer()
            with speaking(await self._language_of(interaction)):
                await self._answer(request, handler)
        finally:
            watchdog.cancel()

    async def _language_of(self, interaction: discord.Interaction) -> str:
        language = language_of(interaction.locale.value)
        if not self._tasks.stopping:
            with suppress(StorageError):  # the handler will meet that too, and say so
                accounts = self._parts.services.accounts
                return await accounts.language_now(interaction.user.id, language)
        return language

    async def _answer(
        self, request: Request, handler: Callable[[Request], Awaitable[None]]
    ) -> None:
        try:
            if self._tasks.stopping:
                raise Refused(failures.RESTARTING)
            await handler(request)
            await request.reply.finish()
            await self._parts.time.store_if_changed(self._parts.services.database)
        except Exception as error:
            try:
                await request.reply.send(_explain(request, error), private=True)
            except DELIVERY_ERRORS as failure:
                log.warning("Could not tell a user of an error: %s", errors.reason(failure))

    async def suggest(
        self, interaction: discord.Interaction, suggester: Suggester, typed: str
    ) -> list[app_commands.Choice[str]]:
        try:
            with speaking(await self._language_of(interaction)):
                found = await suggester(Request(interaction, self._parts), typed)
        except (Refused, StorageError):
            return []
        return [
            app_commands.Choice(name=label[:_LONGEST_CHOICE], value=value[:_LONGEST_CHOICE])
            for label, value in found[:_MOST_CHOICES]
        ]


def _explain(request: Request, error: Exception) -> Screen:
    """What to tell the user. Whatever is not their doing is logged as well."""
    data: Any = request.interaction.data
    asked = data.get("custom_id") or f"/{data.get('name')}"  # a board's ids start with its game
    match error:
        case Refused():
            return failures.refusal(error, request.user_id)
        case EngineUnavailable():
            log.error("%s: %s", asked, error)
            return failures.engine_failed(error)
        case StorageError():
            log.error("%s: %s", asked, error)
            return failures.storage_failed(error)
        case Undelivered():
            return failures.board_not_shown()
        case _ if isinstance(error, DELIVERY_ERRORS):
            log.warning("%s: Discord failed: %s", asked, errors.reason(error))
            return failures.discord_failed()
        case _:
            log.error("%s failed", asked, exc_info=error)
            return failures.surprise()
