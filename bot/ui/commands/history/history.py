"""History, and what can be done with one finished game."""

import discord

from bot.ui import buttons
from bot.ui.commands import which_game
from bot.ui.commands.which_game import (
    finished_game,
    past_game_id,
    reading_of,
    side_for,
    suggest_finished,
)
from bot.ui.feature import Feature, Suggestion
from bot.ui.request import Request
from bot.ui.screens.history.dice import dice_screen
from bot.ui.screens.history.history import history_screen, with_scope_note
from bot.ui.screens.history.moves import export_screen, moves_screen
from bot.ui.screens.history.replay import (
    animation_screen,
    recap_screen,
    replay_screen,
    replay_screen_at_turn,
)

feature = Feature()


@feature.command()
async def history(request: Request, player: discord.User | None = None) -> None:
    """Look back at your games, or someone else's.

    Args:
        player: Whose games. Yours unless you say.
    """
    await show_history(request, buttons.History(player.id if player else request.user_id, page=0))


@feature.button(buttons.History)
async def show_history(request: Request, press: buttons.History) -> None:
    audience = request.audience
    found = await request.services.history.history(audience, press.player_id, press.page)
    await request.show(with_scope_note(history_screen(found), audience, press.player_id))


@feature.button(buttons.OpenGame)
async def open_game(request: Request, press: buttons.OpenGame) -> None:
    request.came_from = buttons.History(press.player_id, press.page)
    await show_moves(request, buttons.Moves(press.match_id, page=0))


@feature.button(buttons.Moves)
async def show_moves(request: Request, press: buttons.Moves) -> None:
    reading = await reading_of(request, await finished_game(request, press.match_id))
    back = request.came_from or buttons.History(request.user_id, page=0)
    await request.show(await request.draw(moves_screen, reading, press, back))


@feature.command(game=suggest_finished)
async def replay(request: Request, game: str | None = None, animated: bool = False) -> None:
    """Step through a finished game, or watch it as an animation.

    Args:
        game: Which game. Your latest unless you say.
        animated: Make one moving picture instead of buttons.
    """
    match_id = await past_game_id(request, game)
    if animated:
        await show_animation(request, buttons.Animate(match_id, game_index=0))
    else:
        await show_replay(request, buttons.Replay(match_id, turn_index=0))


@feature.button(buttons.Replay)
async def show_replay(request: Request, press: buttons.Replay) -> None:
    reading = await reading_of(request, await finished_game(request, press.match_id))
    await request.show(await request.draw(replay_screen_at_turn, reading, press.turn_index))


@feature.button(buttons.ReplayAt)
async def show_replay_at(request: Request, press: buttons.ReplayAt) -> None:
    reading = await reading_of(request, await finished_game(request, press.match_id))
    await request.show(await request.draw(replay_screen, reading, press.entry_index))


@feature.button(buttons.Recap)
async def show_recap(request: Request, press: buttons.Recap) -> None:
    loaded = await which_game.visible_game(request, press.match_id)
    seat, settings = side_for(request, loaded.record), await request.settings()
    await request.show(await request.draw(recap_screen, loaded, seat, press, settings))


@feature.button(buttons.Animate)
async def show_animation(request: Request, press: buttons.Animate) -> None:
    loaded = await finished_game(request, press.match_id)
    await request.begin_slow_work()
    seat, settings = side_for(request, loaded.record), await request.settings()
    screen = await request.draw(animation_screen, loaded, seat, press.game_index, settings)
    await request.show(screen)


@feature.command(game=suggest_finished)
async def export(request: Request, game: str | None = None) -> None:
    """Get a finished game as a .mat file for other backgammon programs.

    Args:
        game: Which game. Your latest unless you say.
    """
    await show_export(request, buttons.Export(await past_game_id(request, game)))


@feature.button(buttons.Export)
async def show_export(request: Request, press: buttons.Export) -> None:
    loaded = await finished_game(request, press.match_id)
    await request.show(await request.draw(export_screen, loaded))


async def _suggest_any(request: Request, typed: str) -> list[Suggestion]:
    return await which_game.suggest_live(request, typed) + await suggest_finished(request, typed)


@feature.command(game=_suggest_any)
async def dice(request: Request, game: str | None = None) -> None:
    """See how a game's dice compare with chance, and how to check them.

    Args:
        game: Which game. The one you are playing here, or your latest, unless you say.
    """
    match_id = None
    if not game:
        match_id = await request.services.games.live_id(request.user_id, request.channel_id)
    await show_dice(request, buttons.Dice(match_id or await past_game_id(request, game)))


@feature.button(buttons.Dice)
async def show_dice(request: Request, press: buttons.Dice) -> None:
    loaded = await which_game.visible_game(request, press.match_id)
    seals = await request.services.history.seals(loaded)
    await request.show(await request.draw(dice_screen, loaded, seals))
