"""Who can view a channel, as far as the bot can know.

Discord hides the permissions of a channel that the bot cannot view: it seems closed to everyone.
"""

import discord

AnyChannel = discord.abc.GuildChannel | discord.Thread


def is_known(channel: AnyChannel) -> bool:
    """The bot can view it, so what its permissions say is true."""
    bot = channel.guild.me
    if bot is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return False
    return channel.permissions_for(bot).view_channel


def viewable_by(who: discord.Member | discord.Role) -> set[int]:
    """The channels that they can surely view."""
    return {
        channel.id for channel in who.guild.channels if channel.permissions_for(who).view_channel
    }


def is_hidden_from_bot(channel: AnyChannel) -> bool:
    """Surely so, which makes any request there a certain refusal."""
    is_orphan = isinstance(channel, discord.Thread) and channel.parent is None
    return channel.guild.me is not None and not is_orphan and not is_known(channel)


def is_public(channel: discord.abc.GuildChannel | None) -> bool:
    """Everyone in the server can surely view it."""
    return channel is not None and channel.permissions_for(channel.guild.default_role).view_channel


def can_play(channel: AnyChannel, member: discord.Member) -> bool:
    """A member who is timed out sees the board, but can't press its buttons."""
    return channel.permissions_for(member).view_channel and not member.is_timed_out()
