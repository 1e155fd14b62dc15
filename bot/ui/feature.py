"""How a module in `commands/` declares its commands and buttons."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, NamedTuple, TypeVar

import discord
from discord import app_commands

from bot.ui.custom_ids import Press
from bot.ui.request import Request

PressType = TypeVar("PressType", bound=Press)

CommandHandler = Callable[..., Coroutine[Any, Any, None]]
PressHandler = Callable[[Request, PressType], Coroutine[Any, Any, None]]
CommandHandlerType = TypeVar("CommandHandlerType", bound=CommandHandler)


class Suggestion(NamedTuple):
    """One line of an option's autocomplete."""

    label: str
    value: str


Suggester = Callable[[Request, str], Awaitable[Sequence[Suggestion]]]


class SlashCommand(NamedTuple):
    """The handler's name, docstring and parameters are the command's in Discord."""

    handler: CommandHandler
    autocomplete: dict[str, Suggester]  # by option
    group: "Group | None"


class Group(NamedTuple):
    """A command with subcommands, for members of a server who have any `permissions`."""

    name: str
    description: str
    permissions: discord.Permissions | None = None


class Feature:
    """One module's commands and buttons, collected by its decorators."""

    def __init__(self, group: Group | None = None) -> None:
        self._group = group
        self.commands: list[SlashCommand] = []
        self.buttons: list[tuple[type[Press], PressHandler[Any]]] = []

    def command(
        self, **autocomplete: Suggester
    ) -> Callable[[CommandHandlerType], CommandHandlerType]:
        def register(handler: CommandHandlerType) -> CommandHandlerType:
            self.commands.append(SlashCommand(handler, autocomplete, self._group))
            return handler

        return register

    def button(
        self, *kinds: type[PressType]
    ) -> Callable[[PressHandler[PressType]], PressHandler[PressType]]:
        def register(handler: PressHandler[PressType]) -> PressHandler[PressType]:
            self.buttons += [(kind, handler) for kind in kinds]
            return handler

        return register


def server_only(handler: CommandHandlerType) -> CommandHandlerType:
    """Offers a command only in servers that have installed the app."""
    app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(handler)
    app_commands.allowed_installs(guilds=True, users=False)(handler)
    return handler
