"""Taking a turn. Each action has a button and a command that make the same change."""

from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Literal

from bot.service.game import changes
from bot.service.game.changes import Action
from bot.service.game.loaded_match import LoadedMatch
from bot.ui import buttons
from bot.ui.commands.which_game import game_here
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.feature import Feature, Suggestion
from bot.ui.request import Request
from bot.ui.screens.game.my_games import next_game_screen
from engine.errors import MoveError
from engine.match import Phase
from engine.notation import Steps, notation
from engine.offers import MOVES_A_PAGE, board_order, offers
from engine.plays import Left, after, completions
from engine.position import OFF, Position
from engine.referee import Referee
from engine.typed import parse_steps

feature = Feature()

_PLAYS_SEARCHED = 300
_PLAIN_PRESSES: dict[type[buttons.TurnPress], Action] = {
    buttons.Undo: Referee.undo,
    buttons.Reset: partial(Referee.undo, whole_turn=True),
    buttons.Done: Referee.done,
    buttons.Roll: Referee.roll,
    buttons.Double: Referee.double,
    buttons.StartRace: Referee.start_race,
    buttons.WithdrawResignation: Referee.withdraw_resignation,
}
_MATCH_ACTIONS: dict[str, Action] = {
    "double": Referee.double,
    "take": partial(Referee.answer_double, take=True),
    "drop": partial(Referee.answer_double, take=False),
    "accept resignation": partial(Referee.answer_resignation, accept=True),
    "play on": partial(Referee.answer_resignation, accept=False),
    "withdraw resignation": Referee.withdraw_resignation,
}


@feature.button(buttons.Move)
async def press_move(request: Request, press: buttons.Move) -> None:
    change = changes.Move(request.user_id, press.hops, press.version)
    await _point_to_next_game(request, await request.play.in_place(press.match_id, change))


@feature.button(*_PLAIN_PRESSES)
async def press_plain(request: Request, press: buttons.TurnPress) -> None:
    await _pressed(request, press, _PLAIN_PRESSES[type(press)])


@feature.button(buttons.AnswerDouble)
async def press_cube(request: Request, press: buttons.AnswerDouble) -> None:
    await _pressed(request, press, partial(Referee.answer_double, take=press.take))


@feature.button(buttons.AnswerResignation)
async def press_offer(request: Request, press: buttons.AnswerResignation) -> None:
    change = changes.AnswerOffer(request.user_id, press.accept, press.version)
    await _point_to_next_game(request, await request.play.in_place(press.match_id, change))


@feature.button(buttons.MoreMoves)
async def press_more(request: Request, press: buttons.MoreMoves) -> None:
    await _pressed(request, press, Referee.check_turn, press.page)


@feature.button(buttons.Refresh)
async def press_refresh(request: Request, press: buttons.Refresh) -> None:
    nothing = changes.Act(request.user_id, lambda _referee, _seat: None)
    await request.play.in_place(press.match_id, nothing)


@feature.button(buttons.StopRace)
async def press_stop(request: Request, press: buttons.StopRace) -> None:
    await request.play.in_place(press.match_id, changes.StopRace(request.user_id))


async def _pressed(
    request: Request, press: buttons.TurnPress, action: Action, page: int = 0
) -> None:
    change = changes.Act(request.user_id, action, press.version)
    await _point_to_next_game(request, await request.play.in_place(press.match_id, change, page))


async def _typed(request: Request, action: Action) -> None:
    change = changes.Act(request.user_id, action)
    loaded = await request.play.on_new_board(await game_here(request), change)
    await _point_to_next_game(request, loaded)


async def _point_to_next_game(request: Request, loaded: LoadedMatch) -> None:
    """When a turn has just ended in a slow game, and someone waits in another."""
    record, user_id = loaded.record, request.user_id
    if not record.time_control.is_timed or record.time_control.is_one_sitting:
        return
    if record.acted_at < request.reply.asked_at or user_id not in record.user_ids:
        return  # a stale press, which changed nothing
    if loaded.waits_for(user_id):
        return
    others = await request.services.games.by_urgency(user_id, but_not=loaded.id)
    waiting = [each for each in others if each.record.mode.two_accounts and each.waits_for(user_id)]
    if waiting:
        with suppress(*DELIVERY_ERRORS):
            await request.reply.send(next_game_screen(waiting, user_id), private=True)


async def suggest_plays(request: Request, typed: str) -> list[Suggestion]:
    """What was typed, if it is a move; then the buttons' moves and whole plays that fit it."""
    loaded = await request.services.matches.get(await game_here(request))
    match, game = loaded.match, loaded.match.game
    if match.phase is not Phase.MOVE or loaded.seat_for(request.user_id) != match.actor:
        return []  # never shown: the router offers no suggestions
    position, left = game.position, game.left
    moves, words = [], typed.lower().replace("-", "/").replace(",", " ").split()
    with suppress(MoveError):
        moves.append(parse_steps(position, left, typed))
    whole = (play.steps for play in islice(completions(position, left), _PLAYS_SEARCHED))
    for steps in [
        *offers(position, left, MOVES_A_PAGE),
        *sorted(whole, key=board_order, reverse=True),
    ]:
        parts = notation(steps).split()
        if all(any(part.startswith(word) for part in parts) for word in words):
            moves.append(steps)
    labels = dict.fromkeys(notation(each) for each in moves if _reads_back(position, left, each))
    return [Suggestion(label, label) for label in labels]


def _reads_back(position: Position, left: Left, steps: Steps) -> bool:
    """`6/off` can be one die or two, so it is offered only as what /move would make of it."""
    if steps[-1].target != OFF:
        return True
    return after(position, parse_steps(position, left, notation(steps))) == after(position, steps)


@feature.command(play=suggest_plays)
async def move(request: Request, play: str) -> None:
    """Move your checkers: a whole play or part of one.

    Args:
        play: From and to, such as 13/8 24/23, bar/22 or 6/off.
    """
    await _typed(request, partial(Referee.move_typed, text=play))


@feature.command()
async def undo(request: Request, whole_turn: bool = False) -> None:
    """Take back your last move of this turn.

    Args:
        whole_turn: Take back every move of this turn.
    """
    await _typed(request, partial(Referee.undo, whole_turn=whole_turn))


@feature.command()
async def done(request: Request) -> None:
    """End your turn."""
    await _typed(request, Referee.done)


@feature.command()
async def roll(request: Request) -> None:
    """Roll the dice, when they are waiting for you."""
    await _typed(request, Referee.roll)


@feature.command()
async def race(request: Request, action: Literal["start", "stop"] = "start") -> None:
    """Have your race played out by a rule of thumb, once no more hits are possible.

    Args:
        action: Start, or stop and play on by hand.
    """
    if action == "start":
        await _typed(request, Referee.start_race)
    else:
        await request.play.on_new_board(await game_here(request), changes.StopRace(request.user_id))


@feature.command()
async def match(
    request: Request,
    action: Literal[
        "double", "take", "drop", "accept resignation", "play on", "withdraw resignation"
    ],
) -> None:
    """Make a decision that only comes up in a match of several points.

    Args:
        action: What to do.
    """
    await _typed(request, _MATCH_ACTIONS[action])
