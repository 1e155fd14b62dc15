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
