"""Finding a board, watching one, and keeping up with many games."""

from bot.service.game.loaded_match import LoadedMatch
from bot.ui import buttons
from bot.ui.commands import which_game
from bot.ui.commands.game import relocate
from bot.ui.custom_ids import BrokenButton
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.game.board import watch_screen
from bot.ui.screens.game.more import more_screen
from bot.ui.screens.game.my_games import my_games_screen
from engine.match import LIGHT, SEATS

feature = Feature()


@feature.command(game=which_game.suggest_live_or_watchable)
async def board(request: Request, game: str | None = None) -> None:
    """Post your board again at the bottom of the channel, or watch someone else's.

    Args:
        game: A game to watch, or one of yours whose channel is gone, to carry on with here.
    """
    match_id = which_game.number_in(game) if game else await which_game.game_here(request)
    record = await request.services.history.record(request.viewer, match_id)
    if request.user_id not in record.user_ids:
        await watch(request, buttons.Watch(match_id, LIGHT))
        return
    which_game.check_is_own_and_live(request, record)
    loaded = await request.services.matches.get(match_id)
    if record.place.channel_id != request.channel_id:
        await relocate.bring_here(request, loaded)
    elif opponent_is_moving(request, loaded):
        await _show_in_private(request, loaded)
    else:
        await request.play.on_new_board(match_id)


@feature.button(buttons.BringBoardDown)
async def bring_down(request: Request, press: buttons.BringBoardDown) -> None:
    record = await request.services.matches.record(press.match_id)
    if request.user_id not in record.user_ids:
        await watch(request, buttons.Watch(press.match_id, LIGHT))
        return
    loaded = await request.services.matches.get(press.match_id)
    if opponent_is_moving(request, loaded):
        await _show_in_private(request, loaded)
    else:
        await request.play.replacing_pressed(press.match_id, None)


def opponent_is_moving(request: Request, loaded: LoadedMatch) -> bool:
    """Then the board must stay where it is."""
    seat = loaded.record.seat_of(request.user_id)
    if seat is None or not loaded.record.mode.two_accounts:
        return False
    return loaded.is_busy_with_turn(1 - seat, request.services.now())


async def _show_in_private(request: Request, loaded: LoadedMatch) -> None:
    await request.play.redraw(loaded.id)  # which posts it again if it was deleted
    await watch(request, buttons.Watch(loaded.id, loaded.record.own_seat(request.user_id)))


@feature.button(buttons.Watch)
async def watch(request: Request, press: buttons.Watch) -> None:
    if press.seat not in SEATS:
        raise BrokenButton
    loaded = await which_game.visible_game(request, press.match_id)
    settings, now = await request.settings(), request.services.now()
    await request.show(await request.draw(watch_screen, loaded, press.seat, settings, now))


@feature.button(buttons.More)
async def more(request: Request, press: buttons.More) -> None:
    loaded = await which_game.visible_game(request, press.match_id)
    message = request.interaction.message
    is_board = message is not None and message.id == loaded.record.board_id
    if is_board and not request.place.reach.can_speak_unasked:
        # With no token, the board may have fallen behind. This also keeps one to replace it with.
        loaded = await request.play.in_place(loaded.id, None)
    await request.show(more_screen(loaded, request.user_id, request.services.now()))


@feature.command()
async def games(request: Request) -> None:
    """List your live games, those where it is your move first."""
    await show_games(request, buttons.MyGames(page=0))


@feature.button(buttons.MyGames)
async def show_games(request: Request, press: buttons.MyGames) -> None:
    if request.sharing:
        raise BrokenButton
    services, user_id = request.services, request.user_id
    live = await services.games.by_urgency(user_id)
    challenges = await services.challenges.open_for(user_id)
    tournaments = await services.tournaments.unfinished_with(user_id)
    await request.show(
        my_games_screen(live, challenges, tournaments, user_id, press.page, services.now())
    )
