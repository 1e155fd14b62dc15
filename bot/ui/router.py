"""Takes every command and press to its handler, answers in time, and words every error."""

import asyncio
import functools
import inspect
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.service.ledger import AlreadyPlaying
from bot.service.services import Services
from bot.store.database import StorageError
from bot.ui import wire
from bot.ui.boards import Boards
from bot.ui.outlet import Undelivered
from bot.ui.post import Post
from bot.ui.reply import Reply
from bot.ui.request import Request
from bot.ui.screens import wording
from bot.ui.screens.base import ID_FORMAT, Screen
from bot.ui.work import Work
from engine.ai import EngineUnavailable
from engine.errors import MatchFileError, Refused

log = logging.getLogger(__name__)

Handler = Callable[..., Coroutine[Any, Any, None]]
Suggester = Callable[[Request, str], Awaitable[Sequence[tuple[str, str]]]]
H = TypeVar("H", bound=Handler)

_BEHIND = 32  # with more than this under way, defer before doing anything else
_DEFER_AFTER = 1.0  # seconds; Discord allows 3
_MOST_CHOICES = 25
_LARGEST_ID = 2**63 - 1


class BrokenButton(Refused):
    def __init__(self) -> None:
        super().__init__("I don't know that button. `/board` or `/help` gets you a fresh one.")


class Feature:
    """A module's commands and buttons. A command's docstring is its text in Discord."""

    def __init__(self) -> None:
        self.commands: list[tuple[Handler, dict[str, Suggester]]] = []
        self.buttons: dict[str, Handler] = {}

    def command(self, **autocomplete: Suggester) -> Callable[[H], H]:
        def register(handler: H) -> H:
            self.commands.append((handler, autocomplete))
            return handler

        return register

    def button(self, kind: str) -> Callable[[H], H]:
        """The id's arguments reach the handler converted by its annotations."""

        def register(handler: H) -> H:
            self.buttons[kind] = handler
            return handler

        return register


class Router:
    def __init__(
        self,
        features: Sequence[Feature],
        services: Services,
        boards: Boards,
        post: Post,
        work: Work,
    ) -> None:
        self._features = features
        self._buttons = {kind: h for feature in features for kind, h in feature.buttons.items()}
        self._context = services, boards, post
        self._work = work

    def slash_commands(self) -> list[app_commands.Command[Any, ..., None]]:
        return [self._slash(*each) for feature in self._features for each in feature.commands]

    async def press(self, interaction: discord.Interaction) -> None:
        await self._handle(interaction, self._dispatch)

    def _slash(
        self, handler: Handler, autocomplete: dict[str, Suggester]
    ) -> app_commands.Command[Any, ..., None]:
        @functools.wraps(handler)
        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            await self._handle(interaction, functools.partial(handler, **options))

        callback.__qualname__ = name = handler.__name__
        command: app_commands.Command[Any, ..., None] = app_commands.command(name=name)(callback)
        for option, suggest in autocomplete.items():
            command.autocomplete(option)(self._autocomplete(suggest))
        return command

    def _autocomplete(self, suggest: Suggester) -> Any:
        async def complete(interaction: discord.Interaction, typed: str) -> Any:
            try:
                found = await suggest(self._request(interaction), typed)
            except (Refused, StorageError):
                return []
            return [
                app_commands.Choice(name=name[:100], value=value[:100])
                for name, value in found[:_MOST_CHOICES]
            ]

        return complete

    def _request(self, interaction: discord.Interaction) -> Request:
        return Request(interaction, *self._context, Reply(interaction))

    async def _dispatch(self, request: Request) -> None:
        data: Any = request.interaction.data
        version, *words = str(data["custom_id"]).split(":")
        words += data.get("values", [])
        request.sharing = words[:1] == ["share"]
        kind, *words = words[request.sharing :] or [""]
        if version != ID_FORMAT or kind not in self._buttons:
            raise BrokenButton
        handler = self._buttons[kind]
        await handler(request, *_converted(handler, words))

    async def _handle(
        self, interaction: discord.Interaction, handler: Callable[[Request], Awaitable[None]]
    ) -> None:
        request = self._request(interaction)
        reply = request.reply
        watchdog = asyncio.get_running_loop().call_later(
            _DEFER_AFTER, lambda: None if reply.answered else self._work.spawn(reply.defer())
        )
        with self._work.under_way():
            try:
                if self._work.stopping:
                    raise Refused(
                        "The bot is restarting. Your game is safe: try again in a minute."
                    )
                if len(self._work) > _BEHIND:
                    await reply.defer()
                await handler(request)
                await reply.finish()
            except Exception as error:
                try:
                    await reply.send(Screen(_explain(request, error)), private=True)
                except wire.DELIVERY_ERRORS as failure:
                    log.warning("Could not tell a user of an error: %s", wire.reason(failure))
            finally:
                watchdog.cancel()


@functools.cache
def _parameters(handler: Handler) -> list[inspect.Parameter]:
    return list(inspect.signature(handler).parameters.values())[1:]


def _converted(handler: Handler, words: list[str]) -> list[object]:
    parameters = _parameters(handler)
    if not sum(p.default is p.empty for p in parameters) <= len(words) <= len(parameters):
        raise BrokenButton
    try:
        values = [p.annotation(word) for p, word in zip(parameters, words, strict=False)]
    except ValueError:
        raise BrokenButton from None
    if any(isinstance(value, int) and abs(value) > _LARGEST_ID for value in values):
        raise BrokenButton
    return values


def _explain(request: Request, error: Exception) -> str:
    data: Any = request.interaction.data
    asked = data.get("custom_id") or f"/{data.get('name')}"  # a board's ids start with its game
    match error:
        case AlreadyPlaying(player=player) if player.user_id == request.user_id:
            return (
                "You already have a game in this channel. `/board` shows it and `/resign` ends it; "
                "or start another in a different channel."
            )
        case AlreadyPlaying(player=player):
            return (
                f"{wording.plain(player.name)} is already playing in this channel. "
                "Wait for that game to end, or use another channel or a `private` challenge."
            )
        case MatchFileError():
            return f"I can't read that match. {error}"
        case Refused():
            return str(error)
        case EngineUnavailable():
            log.error("%s: %s", asked, error)
            return f"{error} Games in progress are safe, and games between people still work."
        case StorageError():
            log.error("%s: %s", asked, error)
            return (
                f"I couldn't do that because {error}. Every move shown so far is safe. "
                "Try again in a moment, and tell the bot's host if it keeps happening."
            )
        case Undelivered():
            return "That is saved, but I couldn't show the board. Use `/board` to see it."
        case _ if isinstance(error, wire.DELIVERY_ERRORS):
            log.warning("%s: Discord failed: %s", asked, wire.reason(error))
            return "Discord didn't take my answer. Nothing is lost: please try again."
        case _:
            log.error("%s failed", asked, exc_info=error)
            return "Something went wrong on my side. Your games are safe: `/board` shows yours."
