"""Who can view a channel, as far as the bot can know.

Discord hides the permissions of a channel that the bot cannot view: it seems closed to everyone.
"""

import discord

from bot.store.records import Place, Reach, Viewer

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


def place_of(interaction: discord.Interaction, reach: Reach) -> Place:
    channel, guild = interaction.channel, interaction.guild
    assert interaction.channel_id is not None
    if interaction.guild_id is None:
        audience_id = None
    elif isinstance(channel, discord.Thread):
        audience_id = None if channel.is_private() else channel.parent_id
    else:
        audience_id = interaction.channel_id
    audience = guild.get_channel(audience_id) if guild and audience_id else None
    return Place(
        interaction.guild_id,
        interaction.channel_id,
        audience_id,
        reach,
        is_public(audience),
        is_one_to_one=isinstance(channel, discord.DMChannel),
    )


def viewer_at(
    place: Place, who: discord.User | discord.Member | discord.Role | None, user_id: int | None
) -> Viewer:
    can_view = set[int]()
    if place.reach.is_member and isinstance(who, discord.Member | discord.Role):
        can_view = viewable_by(who)
    if place.audience_id:  # whoever is here can view it, even if the bot cannot
        can_view.add(place.audience_id)
    return Viewer(user_id, place.guild_id, place.channel_id, frozenset(can_view))
