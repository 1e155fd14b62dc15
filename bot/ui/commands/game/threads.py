"""Threads for one game: public, or private to its two players."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

import discord

from bot.language import _, speaking
from bot.store.records import Place, Player
from bot.ui import installing
from bot.ui.delivery import errors
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.delivery.threads import create_thread, put_away
from bot.ui.request import Request
from bot.ui.screens import wording
from bot.ui.screens.game import notices
from engine.errors import Refused

_SLOW = 3  # seconds


def permissions_for_thread(*, private: bool) -> tuple[str, ...]:
    creating = "create_private_threads" if private else "create_public_threads"
    return "view_channel", creating, "send_messages_in_threads", "attach_files"


def thread_parent(request: Request, *, private: bool) -> discord.TextChannel:
    """This channel, or the reason why a thread can't be made in it."""
    channel = request.interaction.channel
    if not request.place.reach.is_member:
        if private:
            raise Refused(_("I can make a private thread only in a server that I am a member of."))
        raise Refused(_("I can make a thread only in a server that I am a member of."))
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        if private:
            raise Refused(
                _("A private thread can only be made in an ordinary text channel. Try there.")
            )
        raise Refused(_("A thread can only be made in an ordinary text channel. Try there."))
    held = request.interaction.app_permissions
    if missing := installing.lacking(held, *permissions_for_thread(private=private)):
        trouble = (
            _("I can't make a private thread here.")
            if private
            else _("I can't make a thread here.")
        )
        raise Refused(f"{trouble} {notices.how_to_grant(missing)}")
    return channel


@asynccontextmanager
async def game_thread(
    request: Request, players: Sequence[Player], *, private: bool
) -> AsyncIterator[Place]:
    """A new thread with the players in it. It is put away again if the block fails."""
    parent = thread_parent(request, private=private)
    await request.reply.defer()
    with speaking(await request.language_for_post(*(each.user_id for each in players))):
        first, second = (
            wording.one_line(wording.stored_name(each.name, each.user_id)) for each in players
        )
        # Translators: the name of a game's thread.
        name = _("Backgammon: {first} vs {second}", first=first, second=second)
    try:
        async with saying_if_slow(request):
            thread = await create_thread(parent, name, private=private)
    except DELIVERY_ERRORS as error:
        reason = wording.plain(errors.reason(error))
        raise Refused(
            _("Discord refused to make the thread ({reason}). Try again.", reason=reason)
        ) from error
    try:
        for player in players:
            await _bring_in(request, thread, player)
        if private:
            yield Place(parent.guild.id, thread.id, None)
        else:
            yield replace(request.place, channel_id=thread.id)
    except Exception:
        await put_away(thread)
        raise


@asynccontextmanager
async def saying_if_slow(request: Request) -> AsyncIterator[None]:
    """Tells the user if the block is kept waiting for a thread. It is never cut short."""

    def say() -> None:
        request.parts.tasks.start(_say_waiting(request))

    timer = asyncio.get_running_loop().call_later(_SLOW, say)
    try:
        yield
    finally:
        timer.cancel()


async def _say_waiting(request: Request) -> None:
    with suppress(*DELIVERY_ERRORS):
        await request.reply.send(notices.waiting_for_thread(), private=True)


async def _bring_in(request: Request, thread: discord.Thread, player: Player) -> None:
    """Or refuse, so that no game starts where one of its players can't go."""
    assert player.user_id is not None
    name = wording.plain(player.name)
    if await request.parts.channels.is_shut_out(thread.parent_id, player.user_id):
        raise Refused(
            _(
                "{player} can't play in this channel, so there is no game in its thread.",
                player=name,
            )
        )
    try:
        await thread.add_user(discord.Object(player.user_id))
    except DELIVERY_ERRORS as error:
        if thread.is_private() or errors.failure_of(error) != errors.TRY_LATER:
            reason = wording.plain(errors.reason(error))
            raise Refused(
                _(
                    "Discord would not let me add {player} to the thread ({reason}), so there is "
                    "no game in it. Try again, or play without a thread.",
                    player=name,
                    reason=reason,
                )
            ) from error
        with speaking(await request.services.languages.for_ping(thread.guild.id, [player.user_id])):
            notice = notices.game_is_here(player.user_id)
        await request.parts.channels.send(thread.id, notice)
