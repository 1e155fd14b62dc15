"""Threads for one game: public, or private to its two players."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import discord

from bot.store.records import Place, Player, Reach
from bot.ui import installing
from bot.ui.delivery import errors
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.delivery.threads import create_thread
from bot.ui.request import Request
from bot.ui.screens import notices, wording
from engine.errors import Refused


def permissions_for_thread(*, private: bool) -> tuple[str, ...]:
    creating = "create_private_threads" if private else "create_public_threads"
    return "view_channel", creating, "send_messages_in_threads", "attach_files"


def thread_parent(request: Request, *, private: bool) -> discord.TextChannel:
    """This channel, or the reason why a thread can't be made in it."""
    channel, kind = request.interaction.channel, "private thread" if private else "thread"
    if request.place.reach is Reach.TOKENS:
        raise Refused(f"I can make a {kind} only in a server that I am a member of.")
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refused(f"A {kind} can only be made in an ordinary text channel. Try there.")
    held = request.interaction.app_permissions
    if missing := installing.lacking(held, *permissions_for_thread(private=private)):
        raise Refused(f"I can't make a {kind} here. {notices.how_to_grant(missing)}")
    return channel


async def add_member(thread: discord.Thread, user_id: int) -> None:
    """Discord may refuse while the thread is closed to invitations, so it is opened briefly."""
    try:
        await thread.add_user(discord.Object(user_id))
    except discord.Forbidden:
        if not thread.is_private():
            raise
        await thread.edit(invitable=True)
        try:
            await thread.add_user(discord.Object(user_id))
        finally:
            with suppress(*DELIVERY_ERRORS):
                await thread.edit(invitable=False)


@asynccontextmanager
async def game_thread(
    request: Request, players: Sequence[Player], *, private: bool
) -> AsyncIterator[Place]:
    """A new thread with the players in it. It is put away again if the block fails."""
    parent = thread_parent(request, private=private)
    await request.reply.defer()
    name = "Backgammon: " + " vs ".join(wording.one_line(player.name) for player in players)
    try:
        thread = await create_thread(parent, name, private=private)
    except DELIVERY_ERRORS as error:
        reason = wording.plain(errors.reason(error))
        raise Refused(f"Discord refused to make the thread ({reason}). Try again.") from error
    try:
        for player in players:
            await _bring_in(request, thread, player.user_id or 0)
        yield Place(parent.guild.id, thread.id, None if private else parent.id)
    except Exception:
        with suppress(*DELIVERY_ERRORS):
            await thread.edit(archived=True)  # deleting would need Manage Threads
        raise


async def _bring_in(request: Request, thread: discord.Thread, user_id: int) -> None:
    try:
        await add_member(thread, user_id)
    except DELIVERY_ERRORS:  # a mention brings them in too
        await request.parts.channels.send(thread.id, notices.game_is_here(user_id))
