"""Making a thread."""

from typing import Final

import discord

_A_WEEK: Final = 10080  # minutes
_LONGEST_NAME = 100


async def create_thread(parent: discord.TextChannel, name: str, *, private: bool) -> discord.Thread:
    kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
    return await parent.create_thread(
        name=name[:_LONGEST_NAME], type=kind, invitable=not private, auto_archive_duration=_A_WEEK
    )
