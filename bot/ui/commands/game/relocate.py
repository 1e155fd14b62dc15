"""Carrying a live game to another channel."""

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
    has_same_audience = record.place.audience_id == request.place.audience_id
    if not has_same_audience and not request.is_public(record.place):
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


async def _check_may_move(request: Request, loaded: LoadedMatch) -> None:
    """Otherwise a player could hide the game from the other, and claim it."""
    record, guild, here = loaded.record, request.interaction.guild, request.interaction.channel
    if not record.place.reach.is_member or not request.place.reach.is_member:
        raise Refused(_("I can't bring that game here. It is at {link}", link=wording.link(record)))
    if guild is None or guild.id != record.place.guild_id:
        raise Refused(_("A game between two people stays in its server. `/resign` works anywhere."))
    if not isinstance(here, discord.abc.GuildChannel):
        raise Refused(_("Bring the game to an ordinary channel, not a thread."))
    if await _channel_works(guild, record):
        raise Refused(
            _("That game's channel still works, so it stays: {link}", link=wording.link(record))
        )
    if not visibility.is_known(here):
        raise Refused(
            _("I can't see who may view this channel. Try one that I have been added to.")
        )
    if not await can_play(here, record.players[1 - loaded.seat_for(request.user_id)].user_id):
        raise Refused(
            _(
                "Your opponent can't see this channel. Try another; or, if they have left, "
                "use `/claim game:{number}` after three silent days.",
                number=record.id,
            )
        )


async def _channel_works(guild: discord.Guild, record: MatchRecord) -> bool:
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
    return all([await can_play(old, player.user_id) for player in record.players])


async def can_play(channel: discord.abc.GuildChannel | discord.Thread, user: int | None) -> bool:
    if user is None:
        return False
    try:
        member = await channel.guild.fetch_member(user)
    except discord.NotFound:
        return False
    return visibility.can_play(channel, member)
