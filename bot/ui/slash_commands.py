"""The features' commands as discord.py's, and telling Discord of them when they have changed."""

import functools
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Any, Protocol

import discord
from discord import app_commands

from bot.config import ConfigError
from bot.language import LANGUAGES, catalogue, language_of
from bot.store import meta
from bot.store.database import Database
from bot.ui.delivery import errors
from bot.ui.feature import Feature, Group, SlashCommand, Suggester
from bot.ui.request import Request

log = logging.getLogger(__name__)

Tree = app_commands.CommandTree[Any]
_LONGEST_DESCRIPTION = 100
_DESCRIPTIONS = (
    app_commands.TranslationContextLocation.command_description,
    app_commands.TranslationContextLocation.group_description,
    app_commands.TranslationContextLocation.parameter_description,
)


class Answerer(Protocol):
    """What runs a command, and fills in its options. The router is one."""

    async def handle(
        self, interaction: discord.Interaction, handler: Callable[[Request], Awaitable[None]]
    ) -> None: ...

    async def suggest(
        self, interaction: discord.Interaction, suggester: Suggester, typed: str
    ) -> list[app_commands.Choice[str]]: ...


def install_types(application: discord.AppInfo | None) -> app_commands.AppInstallationType:
    """Those that are switched on in the developer portal. A command may name no other."""
    to_servers = application is not None and application.guild_integration_config is not None
    to_users = application is not None and application.user_integration_config is not None
    if not to_servers and not to_users:  # not stated; a new application has both
        to_servers = to_users = True
    return app_commands.AppInstallationType(guild=to_servers, user=to_users)


def fill_tree(tree: Tree, features: Sequence[Feature], answerer: Answerer) -> None:
    installs = tree.allowed_installs = install_types(tree.client.application)
    tree.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=installs.user
    )
    tree.clear_commands(guild=None)
    groups: dict[Group, app_commands.Group] = {}
    for feature in features:
        for declared in feature.commands:
            command = _command(declared, answerer)
            if declared.group is None:
                tree.add_command(command)
                continue
            if declared.group not in groups:
                groups[declared.group] = _group(declared.group)
                tree.add_command(groups[declared.group])
            groups[declared.group].add_command(command)
    if not installs.guild:
        for each in tree.get_commands():
            if each.allowed_installs and not each.allowed_installs.user:
                tree.remove_command(each.name)


async def sync_if_changed(tree: Tree, database: Database) -> dict[str, int]:
    """Returns the commands' ids, by name."""
    commands = tree.get_commands()
    translations = [
        _description_in(language, english)
        for language in LANGUAGES
        for english in descriptions(tree)
    ]
    described = [
        tree.client.application_id,
        [each.to_dict(tree) for each in commands],
        translations,
    ]
    digest = hashlib.sha256(json.dumps(described).encode()).hexdigest()
    unchanged = await database.read(meta.get, "commands") == digest
    # The hash alone would miss commands that were removed at Discord's end.
    if unchanged and not unsynced(tree, at_discord := await tree.fetch_commands()):
        return {command.name: command.id for command in at_discord}
    try:
        at_discord = await _sync(tree)
    except discord.DiscordServerError:
        raise
    except discord.HTTPException as error:
        raise ConfigError(f"Discord refused the commands ({errors.reason(error)}).") from None
    await database.write(meta.put, "commands", digest)
    log.info("Synced %d commands", len(commands))
    return {command.name: command.id for command in at_discord}


async def _sync(tree: Tree) -> list[app_commands.AppCommand]:
    """One bad translation fails the whole request, so English alone is tried after that."""
    await tree.set_translator(_Descriptions())
    try:
        return await tree.sync()
    except discord.HTTPException as error:
        if error.code != errors.INVALID_BODY:
            raise
        log.warning("Trying the commands without translations, after: %s", errors.reason(error))
    await tree.set_translator(None)
    return await tree.sync()


def descriptions(tree: Tree) -> Iterator[str]:
    """Of every command and option, in English."""
    for command in tree.walk_commands():
        yield command.description
        if isinstance(command, app_commands.Command):
            yield from (option.description for option in command.parameters)


class _Descriptions(app_commands.Translator):
    """Names stay English, so that friends can tell each other what to type."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location not in _DESCRIPTIONS:
            return None
        return _description_in(language_of(locale.value), string.message)


def _description_in(language: str, english: str) -> str | None:
    description = catalogue(language).gettext(english)
    fits = len(description.strip()) > 0 and len(description) <= _LONGEST_DESCRIPTION
    return description if fits and description != english else None


def unsynced(tree: Tree, at_discord: Sequence[app_commands.AppCommand]) -> list[str]:
    """The commands that only one of us and Discord has, or has with other options."""
    ours = {
        (each.name, *(option["name"] for option in each.to_dict(tree).get("options", [])))
        for each in tree.get_commands()
    }
    theirs = {(each.name, *(option.name for option in each.options)) for each in at_discord}
    return sorted({name for name, *_options in ours ^ theirs})


def _group(group: Group) -> app_commands.Group:
    return app_commands.Group(
        name=group.name,
        description=group.description,
        default_permissions=group.permissions,
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        ),
    )


def _command(declared: SlashCommand, answerer: Answerer) -> app_commands.Command[Any, ..., None]:
    handler = declared.handler

    @functools.wraps(handler)
    async def callback(interaction: discord.Interaction, **options: Any) -> None:
        await answerer.handle(interaction, functools.partial(handler, **options))

    callback.__qualname__ = name = handler.__name__
    command: app_commands.Command[Any, ..., None] = app_commands.command(name=name)(callback)
    for option, suggester in declared.autocomplete.items():
        command.autocomplete(option)(_autocomplete(suggester, answerer))
    return command


def _autocomplete(suggester: Suggester, answerer: Answerer) -> Any:
    async def complete(interaction: discord.Interaction, typed: str) -> Any:
        return await answerer.suggest(interaction, suggester, typed)

    return complete
