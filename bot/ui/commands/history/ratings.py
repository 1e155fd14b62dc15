"""Ratings and statistics."""

import discord

from bot.ui import buttons
from bot.ui.feature import Feature, server_only
from bot.ui.request import Request
from bot.ui.screens.history.history import with_scope_note
from bot.ui.screens.history.ratings import leaderboard_screen, stats_screen
from engine.errors import Refused

feature = Feature()


@feature.command()
@server_only
async def leaderboard(request: Request) -> None:
    """See this server's ratings."""
    await show_leaders(request, buttons.Leaderboard(page=0))


@feature.button(buttons.Leaderboard)
async def show_leaders(request: Request, press: buttons.Leaderboard) -> None:
    guild_id = request.interaction.guild_id
    if guild_id is None:
        raise Refused(
            "Each server has its own ratings. Use `/leaderboard` in one, or `/stats` here."
        )
    user_id = None if request.sharing else request.user_id
    board = await request.services.history.leaderboard(guild_id, user_id, press.page)
    await request.show(leaderboard_screen(board))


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
    await request.services.practice.note_mistakes(press.player_id)
    audience = request.audience
    found = await request.services.history.stats(audience, press.player_id)
    screen = await request.draw(stats_screen, found, request.user_id)
    await request.show(with_scope_note(screen, audience, press.player_id))
