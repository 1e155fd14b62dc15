"""Carrying a live game to another channel."""

from collections.abc import Sequence

import discord

from bot.language import _, speaking
from bot.service.game.changes import Relocate
from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import MatchRecord
from bot.ui import visibility
from bot.ui.commands.game.threads import game_thread
from bot.ui.commands.server.access import check_games_allowed
from bot.ui.request import Request
from bot.ui.screens import wording
from bot.ui.screens.game import notices
from engine.errors import Refused


async def bring_here(request: Request, loaded: LoadedMatch) -> None:
    record = loaded.record
    if record.mode.two_accounts:
        await _move_shared_game(request, loaded)
    else:
        await check_games_allowed(request)
        await request.play.on_new_board(loaded.id, Relocate(request.place))
    request.parts.places.delete(record, record.board_id)


async def _move_shared_game(request: Request, loaded: LoadedMatch) -> None:
    record = loaded.record
    await _check_may_move(request, loaded)
    if _would_come_into_view(request, record):
        # Or one player alone could bring a hidden game into view.
        async with game_thread(request, record.players, private=True) as place:
            await request.services.matches.commit(loaded.id, Relocate(place))
        await request.play.elsewhere(loaded.id)
        await request.show(notices.goes_on_in(place))
    else:
        place = request.place
        await request.play.on_new_board(loaded.id, Relocate(place))
    mover = loaded.seat_for(request.user_id)
    reader = record.players[1 - mover].user_id
    with speaking(await request.services.languages.for_ping(place.guild_id, [reader])):
        notice = notices.relocated(record, mover)
    await request.parts.channels.send(place.channel_id, notice)


def _would_come_into_view(request: Request, record: MatchRecord) -> bool:
    has_same_audience = record.place.audience_id == request.place.audience_id
    return not has_same_audience and not request.is_public(record.place)


async def _check_may_move(request: Request, loaded: LoadedMatch) -> None:
    """Otherwise a player could hide the game from the other, and claim it."""
    record, guild, here = loaded.record, request.interaction.guild, request.interaction.channel
    if not record.place.reach.is_member or not request.place.reach.is_member:
        raise Refused(_("I can't bring that game here. It is at {link}", link=wording.link(record)))
    if guild is None or guild.id != record.place.guild_id:
        raise Refused(_("A game between two people stays in its server. `/resign` works anywhere."))
    if not isinstance(here, discord.abc.GuildChannel):
        raise Refused(_("Bring the game to an ordinary channel, not a thread."))
    opponent_id = record.players[1 - loaded.seat_for(request.user_id)].user_id
    has_left = not opponent_id or await request.parts.channels.member_has_left(
        guild.id, opponent_id
    )
    # Leaving the server stops no clock, so the game goes on for whoever has stayed.
    members = [request.user_id] if has_left else record.user_ids
    if await _channel_works(guild, record, members):
        raise Refused(
            _("That game's channel still works, so it stays: {link}", link=wording.link(record))
        )
    if not visibility.is_known(here):
        raise Refused(
            _("I can't see who may view this channel. Try one that I have been added to.")
        )
    if has_left and _would_come_into_view(request, record):
        raise Refused(
            _(
                "Your opponent has left this server, and that game was hidden, so it can't be "
                "moved. Left alone, it closes with no winner."
            )
        )
    if not has_left and not await can_play(here, opponent_id):
        raise Refused(_("Your opponent can't see this channel. Try another."))


async def _channel_works(
    guild: discord.Guild, record: MatchRecord, user_ids: Sequence[int]
) -> bool:
    """Presses work in a channel that the bot cannot view, so what is unknown counts as working."""
    channel_id = record.place.channel_id
    try:
        old = guild.get_channel(channel_id) or await guild.fetch_channel(channel_id)
    except discord.NotFound:
        return False
    except discord.Forbidden:
        return True
    if not visibility.is_known(old):
        return True
    if isinstance(old, discord.Thread) and old.locked:
        return False
    return all([await can_play(old, user_id) for user_id in user_ids])


async def can_play(channel: discord.abc.GuildChannel | discord.Thread, user: int | None) -> bool:
    if user is None:
        return False
    try:
        member = await channel.guild.fetch_member(user)
    except discord.NotFound:
        return False
    return visibility.can_play(channel, member)
