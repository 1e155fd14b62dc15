"""History, and what can be done with one finished game."""

import discord

from bot.ui.commands import choosing
from bot.ui.commands.choosing import finished_game, past_game_id, side_for, suggest_finished
from bot.ui.request import Request
from bot.ui.router import Feature
from bot.ui.screens.base import custom_id
from bot.ui.screens.dice import dice_screen
from bot.ui.screens.history import export_screen, game_screen, history_screen
from bot.ui.screens.replay import animation_screen, replay_screen

feature = Feature()


@feature.command()
async def history(request: Request, player: discord.User | None = None) -> None:
    """Look back at your games, or someone else's.

    Args:
        player: Whose games. Yours unless you say.
    """
    await show_history(request, player.id if player else request.user_id, 0)


@feature.button("history")
async def show_history(request: Request, player_id: int, page: int) -> None:
    audience = request.audience
    screen = history_screen(await request.services.archive.history(audience, player_id, page))
    await request.show(choosing.with_scope_note(screen, audience, player_id))


@feature.button("open")
async def open_game(request: Request, player_id: int, page: int, match_id: int) -> None:
    await _show_game(request, match_id, 0, custom_id("history", player_id, page))


@feature.button("game")
async def show_game(request: Request, match_id: int, page: int) -> None:
    await _show_game(request, match_id, page, custom_id("history", request.user_id, 0))


async def _show_game(request: Request, match_id: int, page: int, back: str) -> None:
    table = await finished_game(request, match_id)
    seat = side_for(request, table.record)
    await request.show(game_screen(table, seat, page, await request.settings(), back))


@feature.command(game=suggest_finished)
async def replay(request: Request, game: str | None = None, animated: bool = False) -> None:
    """Step through a finished game, or watch it as an animation.

    Args:
        game: Which game. Your latest unless you say.
        animated: Make one moving picture instead of buttons.
    """
    await (show_animation if animated else show_replay)(
        request, await past_game_id(request, game), 0
    )


@feature.button("replay")
async def show_replay(request: Request, match_id: int, index: int) -> None:
    table = await finished_game(request, match_id)
    seat = side_for(request, table.record)
    await request.show(replay_screen(table, seat, index, await request.settings()))


@feature.button("animate")
async def show_animation(request: Request, match_id: int, index: int) -> None:
    table = await finished_game(request, match_id)
    await request.heavy()
    seat, settings = side_for(request, table.record), await request.settings()
    await request.show(await request.draw(animation_screen, table, seat, index, settings))


@feature.command(game=suggest_finished)
async def export(request: Request, game: str | None = None) -> None:
    """Get a finished game as a .mat file for other backgammon programs.

    Args:
        game: Which game. Your latest unless you say.
    """
    await show_export(request, await past_game_id(request, game))


@feature.button("export")
async def show_export(request: Request, match_id: int) -> None:
    await request.show(export_screen(await finished_game(request, match_id)))


async def _suggest_any(request: Request, typed: str) -> list[tuple[str, str]]:
    return await choosing.suggest_live(request, typed) + await suggest_finished(request, typed)


@feature.command(game=_suggest_any)
async def dice(request: Request, game: str | None = None) -> None:
    """See how a game's dice compare with chance, and how to check them.

    Args:
        game: Which game. The one you are playing here, or your latest, unless you say.
    """
    live = (
        None if game else await request.services.games.live_id(request.user_id, request.channel_id)
    )
    await show_dice(request, live or await past_game_id(request, game))


@feature.button("dice")
async def show_dice(request: Request, match_id: int) -> None:
    table = await request.services.archive.game(request.viewer, match_id)
    await choosing.check_shareable(request, table.record)
    await request.show(dice_screen(table, *await request.services.archive.seed(table)))
