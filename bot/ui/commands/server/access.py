"""What a server's set-up means for someone who asks for something there."""

from dataclasses import replace

import discord

from bot.language import _
from bot.store.servers import ServerSetup
from bot.ui.feature import Group
from bot.ui.request import Request
from bot.ui.screens.rules import RulesName
from bot.ui.screens.server.setup import channel_list
from engine.errors import Refused
from engine.rules import BY_NAME, Rules

SERVER = Group(
    "server", "For those who manage this server.", discord.Permissions(manage_guild=True)
)


def managed_server(request: Request) -> int:
    """This server's id, if the user manages it."""
    guild_id = request.interaction.guild_id
    if guild_id is None or not request.interaction.permissions.manage_guild:
        raise Refused(_("Only those with the Manage Server permission can use `/server`."))
    return guild_id


def member_server(request: Request) -> discord.Guild:
    """This server, if the bot user is in it."""
    guild = request.interaction.guild
    if guild is None or not request.place.reach.is_member:
        raise Refused(
            _("That needs a server that I am a member of. `/server check` says how to add me.")
        )
    return guild


async def setup_here(request: Request) -> ServerSetup:
    """Without any channel or role that has since been deleted."""
    guild = request.interaction.guild
    if guild is None or not request.place.reach.is_member:
        return ServerSetup()
    setup = await request.services.servers.setup(guild.id)
    role, daily = setup.organiser_role, setup.daily_channel
    return replace(
        setup,
        game_channels=tuple(filter(guild.get_channel, setup.game_channels)),
        organiser_role=role if role and guild.get_role(role) else None,
        daily_channel=daily if daily and guild.get_channel(daily) else None,
    )


async def rules_here(request: Request, chosen: RulesName | None) -> Rules:
    return BY_NAME[chosen] if chosen else (await setup_here(request)).rules


async def check_games_allowed(request: Request) -> None:
    allowed, channel = (await setup_here(request)).game_channels, request.interaction.channel
    here = channel.parent_id if isinstance(channel, discord.Thread) else request.channel_id
    if allowed and here not in allowed:
        raise Refused(
            _(
                "In this server, games are played in {channels}. See you there!",
                channels=channel_list(allowed),
            )
        )


def is_organiser(request: Request, setup: ServerSetup) -> bool:
    """Of every tournament in the server."""
    user = request.interaction.user
    if request.interaction.permissions.manage_guild:
        return True
    if not setup.organiser_role or not isinstance(user, discord.Member):
        return False
    is_everyone = setup.organiser_role == user.guild.id
    return is_everyone or user.get_role(setup.organiser_role) is not None
