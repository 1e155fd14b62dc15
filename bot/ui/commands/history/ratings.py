"""Ratings and statistics."""

import asyncio
from collections.abc import Sequence
from itertools import compress

import discord

from bot.language import _
from bot.store.ratings import Standing
from bot.ui import buttons
from bot.ui.feature import Feature, server_only
from bot.ui.request import Request
from bot.ui.screens.history.history import with_scope_note
from bot.ui.screens.history.ratings import leaderboard_download, leaderboard_screen, stats_screen
from engine.errors import Refused

feature = Feature()

_PAGES_CHECKED = 3  # for members who have left, as others move up into their places


@feature.command()
@server_only
async def leaderboard(request: Request) -> None:
    """See this server's ratings."""
    await show_leaders(request, buttons.Leaderboard(page=0))


@feature.button(buttons.Leaderboard)
async def show_leaders(request: Request, press: buttons.Leaderboard) -> None:
    guild_id, history = _server_of(request), request.services.history
    user_id = None if request.sharing else request.user_id
    await history.note_membership(guild_id, request.user_id, has_left=False)
    board = await history.leaderboard(guild_id, user_id, press.page)
    for _attempt in range(_PAGES_CHECKED):
        if not await _drop_those_who_left(request, guild_id, board.standings):
            break
        board = await history.leaderboard(guild_id, user_id, press.page)
    await request.show(leaderboard_screen(board))


async def _drop_those_who_left(
    request: Request, guild_id: int, standings: Sequence[Standing]
) -> bool:
    """True if there were any."""
    user_ids = [each.user_id for each in standings]
    have_left = await asyncio.gather(
        *(request.parts.channels.member_has_left(guild_id, each) for each in user_ids)
    )
    for user_id in compress(user_ids, have_left):
        await request.services.history.note_membership(guild_id, user_id, has_left=True)
    return any(have_left)


@feature.button(buttons.DownloadLeaderboard)
async def download_leaders(request: Request, press: buttons.DownloadLeaderboard) -> None:
    await request.begin_heavy_work()
    standings = await request.services.history.whole_leaderboard(_server_of(request))
    await request.show(await request.draw(leaderboard_download, standings))


def _server_of(request: Request) -> int:
    if request.interaction.guild_id is None:
        raise Refused(
            _("Each server has its own ratings. Use `/leaderboard` in one, or `/stats` here.")
        )
    return request.interaction.guild_id


@feature.command()
async def stats(request: Request, player: discord.User | None = None) -> None:
    """See a player's record, rating and progress.

    Args:
        player: Whose statistics. Yours unless you say.
    """
    await show_stats(request, buttons.Stats(player.id if player else request.user_id))


@feature.button(buttons.Stats)
async def show_stats(request: Request, press: buttons.Stats) -> None:
    await request.begin_heavy_work()
    await request.services.notebook.catch_up(press.player_id)
    audience = request.audience
    found = await request.services.history.stats(audience, press.player_id)
    screen = await request.draw(stats_screen, found, request.user_id)
    await request.show(with_scope_note(screen, audience, press.player_id))
