"""Taking a turn. Each action has a button and a command that reach the same use case."""

from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Literal

from bot.service.games import Action
from bot.ui.commands.choosing import game_here
from bot.ui.request import Request
from bot.ui.router import BrokenButton, Feature
from bot.ui.screens.board import MOVES_A_PAGE, decode_hops
from engine.errors import MoveError, Refused
from engine.match import Phase
from engine.notation import notation
from engine.offers import board_order, offers
from engine.plays import after, completions
from engine.referee import Referee
from engine.typed import parse_steps

feature = Feature()

_RESET: Action = partial(Referee.undo, whole_turn=True)
_MATCH_ACTIONS: dict[str, Action] = {
    "double": Referee.double,
    "take": partial(Referee.answer_double, take=True),
    "drop": partial(Referee.answer_double, take=False),
    "accept resignation": partial(Referee.answer_resignation, accept=True),
    "play on": partial(Referee.answer_resignation, accept=False),
}
_PLAYS_SEARCHED = 300


async def _typed(request: Request, action: Action) -> None:
    match_id = await game_here(request)
    await request.repost(match_id, request.services.games.act(match_id, request.user_id, action))


async def _pressed(request: Request, match_id: int, version: int, *, action: Action) -> None:
    change = request.services.games.act(match_id, request.user_id, action, version)
    await request.redraw(match_id, change)


def _on_press(kind: str, action: Action) -> None:
    @feature.button(kind)
    async def press(request: Request, match_id: int, version: int) -> None:
        await _pressed(request, match_id, version, action=action)


_on_press("undo", Referee.undo)
_on_press("reset", _RESET)
_on_press("done", Referee.done)
_on_press("roll", Referee.roll)
_on_press("double", Referee.double)
_on_press("race", Referee.start_race)


@feature.button("cube")
async def press_cube(request: Request, match_id: int, version: int, take: int) -> None:
    await _pressed(request, match_id, version, action=_MATCH_ACTIONS["take" if take else "drop"])


@feature.button("offer")
async def press_offer(request: Request, match_id: int, version: int, accept: int) -> None:
    action = _MATCH_ACTIONS["accept resignation" if accept else "play on"]
    await _pressed(request, match_id, version, action=action)


@feature.button("move")
async def press_move(request: Request, match_id: int, version: int, hops: str) -> None:
    try:
        decoded = decode_hops(hops)
    except ValueError:
        raise BrokenButton from None
    change = request.services.games.press_move(match_id, request.user_id, version, decoded)
    await request.redraw(match_id, change)


@feature.button("more")
async def press_more(request: Request, match_id: int, version: int, page: int) -> None:
    change = request.services.games.act(match_id, request.user_id, Referee.check_turn, version)
    await request.redraw(match_id, change, page)


@feature.button("refresh")
async def press_refresh(request: Request, match_id: int) -> None:
    change = request.services.games.act(match_id, request.user_id, lambda _referee, _seat: None)
    await request.redraw(match_id, change)


@feature.button("stop")
async def press_stop(request: Request, match_id: int) -> None:
    await request.redraw(match_id, request.services.games.stop_race(match_id, request.user_id))


async def suggest_plays(request: Request, typed: str) -> list[tuple[str, str]]:
    """What was typed, if it is a move; then the buttons' moves and whole plays that fit it."""
    table = await request.services.games.table(await game_here(request))
    match, game = table.match, table.match.game
    if match.phase is not Phase.MOVE or table.seat_for(request.user_id) != match.actor:
        raise Refused("Not their move.")
    position, left = game.position, game.left
    moves, words = [], typed.lower().replace("-", "/").replace(",", " ").split()
    with suppress(MoveError):
        moves.append(parse_steps(position, left, typed))
    whole = (play.steps for play in islice(completions(position, left), _PLAYS_SEARCHED))
    for steps in offers(position, left, MOVES_A_PAGE) + sorted(whole, key=board_order)[::-1]:
        parts = notation(steps).split()
        if all(any(part.startswith(word) for part in parts) for word in words):
            moves.append(steps)
    # `6/off` can be one die or two; offer it only as what /move would make of it.
    labels = dict.fromkeys(
        notation(steps)
        for steps in moves
        if steps[-1].target
        or after(position, parse_steps(position, left, notation(steps))) == after(position, steps)
    )
    return [(label, label) for label in labels]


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
    await _typed(request, _RESET if whole_turn else Referee.undo)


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
        match_id = await game_here(request)
        await request.repost(match_id, request.services.games.stop_race(match_id, request.user_id))


@feature.command()
async def match(
    request: Request, action: Literal["double", "take", "drop", "accept resignation", "play on"]
) -> None:
    """Make a decision that only comes up in a match of several points.

    Args:
        action: What to do.
    """
    await _typed(request, _MATCH_ACTIONS[action])
