"""For those who manage a server: its set-up, its live games and its ratings."""

from dataclasses import replace
from typing import Any

import discord
from discord.app_commands import Range

from bot.language import LANGUAGES, speaking
from bot.store.servers import ServerSetup
from bot.store.time_controls import CLOCKS
from bot.ui import buttons, installing
from bot.ui.commands import which_game
from bot.ui.commands.game.threads import permissions_for_thread
from bot.ui.commands.server.access import SERVER, managed_server, member_server, setup_here
from bot.ui.custom_ids import BrokenButton
from bot.ui.feature import Feature, Suggestion
from bot.ui.request import Request
from bot.ui.screens.game import notices
from bot.ui.screens.history.history import day
from bot.ui.screens.server import setup as screens
from engine.rules import PLAYABLE

feature = Feature(SERVER)

_GAMES_LISTED = 600
_RESULTS_SEARCHED = 100


@feature.command()
async def setup(request: Request) -> None:
    """Choose where games are played, their defaults, the organisers and a position of the day."""
    managed_server(request)
    guild, chosen = member_server(request), await setup_here(request)
    await request.show(screens.setup_screen(chosen, _warnings(guild, chosen)))


@feature.button(buttons.SetUpServer)
async def change_setup(request: Request, press: buttons.SetUpServer) -> None:
    guild_id, guild = managed_server(request), member_server(request)
    try:
        changes = _changes(guild, press.setting, press.value)
    except (ValueError, KeyError):
        raise BrokenButton from None
    await request.services.servers.change_setup(guild_id, lambda now: replace(now, **changes))
    await setup(request)


def _changes(guild: discord.Guild, setting: str, value: str) -> dict[str, Any]:
    if setting == "clock":
        return {"time_control": {str(each): each for each in CLOCKS}[value]}
    if setting == "rules":
        return {"rules": {each.name: each for each in PLAYABLE}[value]}
    if setting == "language":
        if value and value not in LANGUAGES:
            raise ValueError(value)
        return {"language": value or None}
    numbers = [int(each) for each in value.split()]
    channels = [each for each in numbers if guild.get_channel(each)]
    match setting, numbers:
        case "games", _:
            return {"game_channels": tuple(channels[: screens.MOST_GAME_CHANNELS])}
        case "daily", _:
            return {"daily_channel": next(iter(channels), None)}
        case "role", _:
            return {"organiser_role": next(filter(guild.get_role, numbers), None)}
        case "threads", [on]:
            return {"threads": bool(on)}
        case "length", [length] if length in screens.LENGTHS:
            return {"length": length}
        case "hour", [hour] if 0 <= hour < 24:
            return {"daily_hour": hour}
    raise ValueError(setting)


def _warnings(guild: discord.Guild, chosen: ServerSetup) -> list[str]:
    """For what is chosen and can't work yet."""
    needs: list[tuple[int, tuple[str, ...]]] = []
    if chosen.daily_channel:
        needs.append((chosen.daily_channel, ("view_channel", "send_messages", "attach_files")))
    if chosen.threads:
        needs += [(each, permissions_for_thread(private=False)) for each in chosen.game_channels]
    for channel_id, needed in needs:
        channel = guild.get_channel(channel_id)
        if channel and (missing := installing.lacking(channel.permissions_for(guild.me), *needed)):
            return [f"<#{channel_id}>: {notices.how_to_grant(missing)}"]
    return []


@feature.command()
async def games(request: Request) -> None:
    """List this server's live games, in the channels that you can see."""
    await show_games(request, buttons.ServerGames(page=0))


@feature.button(buttons.ServerGames)
async def show_games(request: Request, press: buttons.ServerGames) -> None:
    records = await request.services.history.watchable(request.audience, _GAMES_LISTED)
    await request.show(screens.live_games_screen(records, press.page))


async def _suggest_rated(request: Request, typed: str) -> list[Suggestion]:
    labels = {}
    for record in await request.services.history.rated_results(request.viewer, _RESULTS_SEARCHED):
        labels[record.id] = (
            f"{record.id}: {screens.rated_result(record)} · {day(record.finished_at)}"
        )
    return which_game.matching(labels, typed)


@feature.command(game=_suggest_rated)
async def void(request: Request, game: str, reason: Range[str, 1, 300]) -> None:
    """Take a result out of the ratings. The channel is told, with your reason.

    Args:
        game: The rated game.
        reason: Why, for everyone to read.
    """
    guild_id = managed_server(request)
    record = await request.services.servers.void(
        guild_id, which_game.number_in(game), request.user_id
    )
    own_notice = screens.voided_screen(record, request.user_id, reason)
    with speaking(await request.language_for_post()):
        notice = screens.voided_screen(record, request.user_id, reason)
    played_in = record.place.audience_id
    is_here = played_in is not None and played_in == request.place.audience_id
    is_hidden = not is_here and not request.is_public(record.place)
    await request.reply.send(own_notice if is_hidden else notice, private=is_hidden)
    if not is_here:
        await request.parts.channels.send(played_in or record.place.channel_id, notice)
