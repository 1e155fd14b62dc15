"""Ending a live game early: resigning, claiming, and a moderator's word."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.language import _
from bot.play.protocols import Undelivered
from bot.service.errors import NoSuchGame, OutcomeChanged
from bot.service.game import changes
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.match_edit import Change
from bot.store.records import MatchRecord
from bot.ui import buttons, visibility
from bot.ui.commands.game.finding import opponent_is_moving
from bot.ui.commands.which_game import chosen_live_game, number_in, own_live_game, suggest_live
from bot.ui.custom_ids import BrokenButton
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.feature import Feature, server_only
from bot.ui.request import Request
from bot.ui.screens import wording
from bot.ui.screens.base import Screen
from bot.ui.screens.game import confirmations, notices
from engine.errors import Refused

feature = Feature()


@feature.command(game=suggest_live)
async def resign(request: Request, game: str | None = None) -> None:
    """Give up. You are asked first.

    Args:
        game: One of your games in another channel.
    """
    await request.show(await _resign_question(request, await chosen_live_game(request, game)))


async def _resign_question(request: Request, loaded: LoadedMatch) -> Screen:
    seat = loaded.seat_for(request.user_id)
    cost = await request.services.games.cost_of_resigning(loaded, seat)
    return confirmations.ask_resign(loaded, seat, cost)


@feature.button(buttons.AskResign)
async def press_ask_resign(request: Request, press: buttons.AskResign) -> None:
    await resign(request, game=str(press.match_id))


@feature.button(buttons.Resign)
async def press_resign(request: Request, press: buttons.Resign) -> None:
    if not 0 <= press.size <= 3:
        raise BrokenButton
    place = (await own_live_game(request, press.match_id)).record.place
    if press.size and not place.reach.can_speak_unasked and place.channel_id != request.channel_id:
        raise Refused(_("I can show your opponent that offer only from the game's own chat."))
    change = changes.Resign(
        request.user_id, press.size, press.game_number, press.cube, press.seat, press.cost
    )
    try:
        # Committed apart from the board, so that the question is answered first.
        loaded = await request.services.matches.commit(
            press.match_id, changes.Asked(change, request.reply.asked_at, request.user_id)
        )
    except OutcomeChanged:
        question = await _resign_question(request, await own_live_game(request, press.match_id))
        await request.show(confirmations.asked_again(question))
        return
    with suppress(*DELIVERY_ERRORS):
        await request.show(notices.resigned(loaded.match))
    if opponent_is_moving(request, loaded):
        await request.play.redraw(loaded.id)
    else:
        await _change_from_anywhere(request, loaded.record, None)


@feature.button(buttons.Dismiss)
async def press_dismiss(request: Request, press: buttons.Dismiss) -> None:
    await request.show(notices.nothing_changed())


@feature.command(game=suggest_live)
async def claim(request: Request, game: str | None = None) -> None:
    """Take the win when your opponent has taken three days over a turn.

    Args:
        game: One of your games in another channel.
    """
    record = (await chosen_live_game(request, game)).record
    change = changes.Claim(request.user_id)
    await _change_from_anywhere(request, record, change, notices.claimed(record))


@feature.button(buttons.Claim)
async def press_claim(request: Request, press: buttons.Claim) -> None:
    await request.play.in_place(press.match_id, changes.Claim(request.user_id))


@feature.command()
@server_only
@app_commands.default_permissions(manage_messages=True)
async def end(
    request: Request,
    player: discord.User | None = None,
    game: str | None = None,
    winner: discord.User | None = None,
) -> None:
    """For moderators: end a game in this server, with or without a winner.

    Args:
        player: End this player's game in this channel or its threads.
        game: Or give the number of any game in this server.
        winner: Who wins it. Leave it out for no result.
    """
    guild_id = request.interaction.guild_id
    if guild_id is None or not request.interaction.permissions.manage_messages:
        raise Refused(
            _("Only a server's moderators (Manage Messages) can end a game. Try `/resign`.")
        )
    match_id = number_in(game) if game else await _game_to_end(request, player or winner)
    record = await request.services.matches.record(match_id)
    if record.place.guild_id != guild_id:
        raise NoSuchGame
    if not _moderates(request, record):
        raise Refused(_("You are not a moderator in that game's channel."))
    seat = record.seat_of(winner.id) if winner else None
    if winner and seat is None:
        name = wording.plain(winner.display_name)
        raise Refused(_("{player} is not playing in that game.", player=name))
    change = changes.ModeratorEnd(request.user_id, seat)
    await _change_from_anywhere(request, record, change, notices.ended_by_moderator(record, seat))


async def _game_to_end(request: Request, player: discord.User | None) -> int:
    games, here = request.services.games, request.channel_id
    found = []
    if player:
        live = await games.live_of(player.id)
        found = [each for each in live if each.place.channel_id == here]
        found = found or [each for each in live if each.place.audience_id == here]
    elif isinstance(request.interaction.channel, discord.Thread):
        found = await games.live_in(here)
    if len(found) != 1:
        raise Refused(
            _(
                "I can't tell which game. Name a `player` who has just one in this channel and its "
                "threads, or give a `game` number."
            )
        )
    return found[0].id


def _moderates(request: Request, record: MatchRecord) -> bool:
    """Manage Messages can be granted for one channel alone."""
    member = request.interaction.user
    assert isinstance(member, discord.Member)
    place = record.place
    if request.channel_id in (place.channel_id, place.audience_id):
        return True
    channel = member.guild.get_channel(place.audience_id) if place.audience_id else None
    if not place.reach.is_member or (channel and not visibility.is_known(channel)):
        if member.guild_permissions.administrator:
            return True
        raise Refused(_("I can't see who moderates that game's channel. Use `/end` there."))
    if channel:
        return channel.permissions_for(member).manage_messages
    return member.guild_permissions.manage_messages


async def _change_from_anywhere(
    request: Request, record: MatchRecord, change: Change | None, receipt: Screen | None = None
) -> None:
    """Show the change in the game's own channel. A user who is elsewhere gets the `receipt`."""
    if record.place.channel_id == request.channel_id:
        await request.play.on_new_board(record.id, change)
        return
    with suppress(Undelivered):
        await request.play.elsewhere(record.id, change)
    if receipt:
        await request.show(receipt)
