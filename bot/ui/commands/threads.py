"""Private threads for two."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Final

import discord

from bot.store.records import Place, Player
from bot.ui.delivery import errors
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.request import Request
from bot.ui.screens import wording
from engine.errors import Refused

_NEEDED = {
    "view_channel": "View Channel",
    "create_private_threads": "Create Private Threads",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
}
_A_WEEK: Final = 10080  # minutes


def thread_parent(request: Request) -> discord.TextChannel:
    """This channel, or the reason why a private thread can't be made in it."""
    channel, held = request.interaction.channel, request.interaction.app_permissions
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refused("A private thread can only be made in an ordinary text channel. Try there.")
    if missing := [label for name, label in _NEEDED.items() if not getattr(held, name)]:
        raise Refused(
            f"I can't make a private thread here: I lack {' and '.join(missing)}. "
            "Ask an admin, or try another channel."
        )
    return channel


@asynccontextmanager
async def private_thread(request: Request, players: Sequence[Player]) -> AsyncIterator[Place]:
    """A new thread with the players in it. It is put away again if the block fails."""
    parent = thread_parent(request)
    await request.reply.defer()
    name = wording.one_line("Backgammon: " + " vs ".join(player.name for player in players))
    thread = None
    try:
        thread = await parent.create_thread(
            name=name[:100], invitable=False, auto_archive_duration=_A_WEEK
        )
        for player in players:
            await thread.add_user(discord.Object(player.user_id or 0))
        yield Place(parent.guild.id, thread.id, None)
    except Exception as error:
        if thread:
            with suppress(*DELIVERY_ERRORS):
                await thread.edit(archived=True)  # deleting would need Manage Threads
        if isinstance(error, DELIVERY_ERRORS):
            reason = errors.reason(error)
            raise Refused(f"Discord refused the private thread ({reason}). Try again.") from error
        raise
