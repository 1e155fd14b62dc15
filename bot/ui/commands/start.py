"""Starting games: challenges, the computer, one screen and rematches."""

from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.store.records import Player, Reach, Terms
from bot.ui import buttons, visibility
from bot.ui.commands.threads import game_thread, thread_parent
from bot.ui.delivery.errors import DELIVERY_ERRORS, ForcedPrivate
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens import notices, wording
from bot.ui.screens.base import Screen
from engine.errors import Refused

feature = Feature()


@feature.command()
async def play(
    request: Request,
    level: Literal["easy", "medium", "hard"] = "medium",
    points: Range[int, 1, 25] = 1,
) -> None:
    """Play backgammon against the computer.

    Args:
        level: How strong it is. Medium unless you say; start with easy if you are new.
        points: Above 1, a match to that score under club rules.
    """
    await _play_computer(request, level, points)


async def _play_computer(request: Request, level: str, length: int) -> None:
    services = request.services
    await services.opponent.engine_name()  # refuses now if there is no engine
    loaded = await services.games.start_against_computer(
        request.place, request.player, level, length
    )
    await request.play_on_new_board(loaded.id)


@feature.command()
async def hotseat(request: Request) -> None:
    """Two people play on one screen and one account."""
    loaded = await request.services.games.start_on_one_screen(request.place, request.player)
    await request.play_on_new_board(loaded.id)


@feature.command()
@app_commands.allowed_contexts(dms=False)
async def challenge(
    request: Request,
    opponent: discord.User | None = None,
    private: bool = False,
    points: Range[int, 1, 25] = 1,
    rated: bool | None = None,
) -> None:
    """Challenge someone in this channel to backgammon.

    Args:
        opponent: Who to play. Leave it out and anyone may accept.
        private: Play in a private thread for the two of you. Never rated.
        points: Above 1, a match to that score under club rules.
        rated: Whether it counts for this server's ratings. It does unless you say.
    """
    place = request.place
    if place.guild_id is None and place.reach is Reach.CHANNEL:
        raise Refused(
            "Challenges need a server channel, or a DM with your friend. "
            "Here, try `/play` or `/hotseat`."
        )
    if opponent and opponent.id == request.user_id:
        raise Refused("You can't challenge yourself. To play both sides, use `/hotseat`.")
    if opponent and opponent.bot:
        raise Refused("Bots can't accept a challenge. To play the computer, use `/play`.")
    if opponent and not _can_see_channel(request, opponent):
        raise Refused(f"{wording.plain(opponent.display_name)} can't see this channel.")
    if private and rated:
        raise Refused("A private game can't be rated. Leave out `private` or `rated`.")
    if rated and place.reach is Reach.TOKENS:
        raise Refused("A game can be rated only in a server that I am a member of.")
    if private:
        thread_parent(request, private=True)
    if rated is None:
        rated = not private
    rival = Player(opponent.id, opponent.display_name) if opponent else None
    await _issue(request, rival, Terms(points, rated, private))


def _can_see_channel(request: Request, user: discord.User | discord.Member) -> bool:
    """True unless they surely cannot."""
    channel = request.interaction.channel
    if isinstance(channel, discord.DMChannel | discord.GroupChannel):
        return True  # Discord may not say who is in it
    if not isinstance(user, discord.Member):
        return False
    if isinstance(channel, discord.Thread):
        return True  # a mention adds them
    if user.resolved_permissions is not None:
        return user.resolved_permissions.view_channel
    if request.place.reach is Reach.CHANNEL and channel and visibility.is_known(channel):
        return channel.permissions_for(user).view_channel
    return True


async def _issue(request: Request, opponent: Player | None, terms: Terms) -> None:
    challenges, place = request.services.challenges, request.place
    if place.reach is Reach.TOKENS:
        terms = replace(terms, rated=False)
    async with request.parts.locks["issue", request.user_id]:
        issued, replaced = await challenges.issue(place, request.player, opponent, terms)
        try:
            message_id = await request.reply.send(notices.challenge_screen(issued), private=False)
        except ForcedPrivate:
            await challenges.close(issued.id, request.user_id)
            raise
        await challenges.posted(issued.id, message_id)
    if replaced and place.reach is Reach.CHANNEL:
        request.parts.channels.delete(issued.channel_id, replaced)


@feature.button(buttons.AcceptChallenge)
async def accept(request: Request, press: buttons.AcceptChallenge) -> None:
    challenges = request.services.challenges
    async with request.parts.locks["accept", press.challenge_id]:
        wanted = await challenges.acceptable(press.challenge_id, request.user_id)
        private, players = wanted.terms.private, (wanted.challenger, request.player)
        venue = (
            game_thread(request, players, private=True) if private else nullcontext(request.place)
        )
        async with venue as place:
            loaded = await challenges.accept(press.challenge_id, request.player, place)
    with suppress(*DELIVERY_ERRORS):
        await _replace_challenge(request, notices.challenge_accepted(wanted, request.player, place))
    if private:
        await request.play_elsewhere(loaded.id)
        return
    try:
        await request.play_on_new_board(loaded.id)
    except ForcedPrivate:
        await _replace_challenge(request, notices.challenge_unplayable(wanted, request.player))
        raise


@feature.button(buttons.DeclineChallenge)
async def decline(request: Request, press: buttons.DeclineChallenge) -> None:
    await _close(request, press.challenge_id)


@feature.button(buttons.CancelChallenge)
async def cancel(request: Request, press: buttons.CancelChallenge) -> None:
    await _close(request, press.challenge_id)


async def _close(request: Request, challenge_id: int) -> None:
    closed = await request.services.challenges.close(challenge_id, request.user_id)
    await _replace_challenge(request, notices.challenge_closed(closed, request.user_id))


async def _replace_challenge(request: Request, screen: Screen) -> None:
    assert request.interaction.message is not None
    await request.reply.edit(request.interaction.message.id, screen)


@feature.button(buttons.Rematch)
async def rematch(request: Request, press: buttons.Rematch) -> None:
    loaded = await request.services.matches.get(press.match_id)
    record, seat = loaded.record, loaded.seat_for(request.user_id)
    opponent = record.players[1 - seat]
    if record.level:
        await _play_computer(request, record.level, record.length)
    elif record.mode.one_screen:
        await hotseat(request)
    elif opponent.user_id is None:
        raise Refused("That player has left Bearoff. `/challenge` finds you another.")
    else:
        await _issue(request, opponent, Terms(record.length, record.rated))
