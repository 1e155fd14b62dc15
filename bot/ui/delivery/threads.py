"""Making a thread. Discord has a limit of its own for that, with waits of several minutes."""

from contextlib import suppress
from typing import Final

import discord

from bot.ui.delivery.errors import DELIVERY_ERRORS

_A_WEEK: Final = 10080  # minutes
_LONGEST_NAME = 100


async def create_thread(parent: discord.TextChannel, name: str, *, private: bool) -> discord.Thread:
    kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
    # Only a moderator may add members to a thread that is not invitable, and the bot is none.
    return await parent.create_thread(
        name=name[:_LONGEST_NAME], type=kind, invitable=True, auto_archive_duration=_A_WEEK
    )


async def put_away(thread: discord.Thread) -> None:
    """For one that will not be used. Deleting it would need Manage Threads."""
    with suppress(*DELIVERY_ERRORS):
        await thread.edit(archived=True)
