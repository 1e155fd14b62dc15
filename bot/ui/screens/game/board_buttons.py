"""The buttons under a board: the choices first, and last the row that never moves."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bot.language import _, ngettext
from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import Silence
from bot.ui import buttons
from bot.ui.custom_ids import Hops, Press
from bot.ui.screens.base import Button, Row
from engine.match import Phase, Turn
from engine.notation import Steps, notation
from engine.offers import MOVES_A_PAGE, offers
from engine.referee import race_can_be_played_out

_PER_ROW = 5
_CHOICE_ROWS = 4
_MANY_TURNS = 3
DOWN = "⬇️"


def live_rows(loaded: LoadedMatch, page: int) -> list[Row]:
    match, game = loaded.match, loaded.match.game
    if loaded.can_play_past_offer:
        return _rows_beside_offer(loaded)
    moving = match.phase is Phase.MOVE and not loaded.bot_to_act
    moves = offers(game.position, game.left, MOVES_A_PAGE) if moving else []
    last_row = _last_row(loaded, moving=moving, can_finish=moving and not moves)
    extras = list(occasional(loaded))
    if len(moves) > MOVES_A_PAGE:
        turn_page = buttons.MoreMoves(loaded.id, match.version, page=0 if page else 1)
        extras.insert(0, Button(_("More moves"), turn_page))
        on_first_page = MOVES_A_PAGE - 1
        moves = moves[on_first_page:] if page else moves[:on_first_page]
    rows = in_rows(_choices(loaded, moves))
    if len(rows) < _CHOICE_ROWS:
        rows.append(extras)
    else:  # what does not fit is under More as well
        rows[-1] += extras[: _PER_ROW - len(rows[-1])]
    return [*rows, last_row]


def _rows_beside_offer(loaded: LoadedMatch) -> list[Row]:
    """The turn keeps its own buttons, as far as they fit, so that an offer costs it no time."""
    turn = replace(loaded, match=loaded.match.without_offer())
    game, moving = turn.match.game, turn.match.phase is Phase.MOVE
    moves = offers(game.position, game.left, MOVES_A_PAGE) if moving else []
    rows_left = _CHOICE_ROWS - 1
    choices = _choices(turn, moves) if len(moves) <= rows_left * _PER_ROW else []
    return [
        [*_choices(loaded, []), *islice(occasional(loaded), _PER_ROW - 2)],
        *in_rows(choices, rows_left),
        _last_row(turn, moving=moving, can_finish=moving and not moves),
    ]


def closing_rows(loaded: LoadedMatch) -> list[Row]:
    if not loaded.match.entry_count:  # there is nothing to look back at
        return [[what_next_button(loaded), more_button(loaded)]]
    return [
        [
            what_next_button(loaded),
            # Translators: a button that opens the analysis of a finished game.
            Button(_("Review"), buttons.Review(loaded.id, page=0), "primary"),
        ],
        [*_way_up(loaded), *_step_through(loaded)],
        # Translators: a button that opens the list of a game's moves.
        [Button(_("Moves"), buttons.Moves(loaded.id, page=0)), more_button(loaded)],
    ]


def _way_up(loaded: LoadedMatch) -> list[Button]:
    """From Easy, where /learn leaves a beginner."""
    return [play_even()] if loaded.record.level == "easy" else []


def play_even() -> Button:
    return Button(_("Play Even, at your strength"), buttons.PlayEven())


def what_next_button(loaded: LoadedMatch) -> Button:
    if tournament_id := loaded.record.tournament_id:
        return Button(_("Tournament"), buttons.ShowTournament(tournament_id, page=-1), "success")
    return Button(_("Rematch"), buttons.Rematch(loaded.id), "success")


def more_button(loaded: LoadedMatch) -> Button:
    # Translators: Undo, Done, Hint and More share one row on a phone. Keep it short.
    return Button(_("More"), buttons.More(loaded.id))


def occasional(loaded: LoadedMatch) -> Iterator[Button]:
    """What can be done only now and then."""
    match, game = loaded.match, loaded.match.game
    at = loaded.id, match.version
    if loaded.record.silence == Silence.CLAIMABLE:
        yield Button(_("Claim the win"), buttons.Claim(loaded.id), "danger")
    if game.racing:
        yield Button(_("Stop race"), buttons.StopRace(loaded.id))
    if loaded.engine_to_act:
        yield Button(_("Refresh"), buttons.Refresh(loaded.id))
    if loaded.bot_to_act:
        return
    if game.resignation and loaded.record.mode.two_accounts:
        yield Button(_("Withdraw offer"), buttons.WithdrawResignation(*at))
    if race_can_be_played_out(match) and not game.moves:
        yield Button(_("Play out race"), buttons.StartRace(*at))
    if not game.moves:
        yield from _step_through(loaded)
    if match.phase is Phase.MOVE and len(game.moves) > 1:
        # Translators: a button: take back every move of this turn.
        yield Button(_("Reset"), buttons.Reset(*at))


def _step_through(loaded: LoadedMatch) -> Iterator[Button]:
    """When several turns have gone by at once."""
    missed = sum(isinstance(entry, Turn) for entry in loaded.unseen_entries())
    if missed >= _MANY_TURNS:
        last = loaded.record.turns - 1
        first = last - missed + 1
        label = ngettext("See {n} turn", "See {n} turns", missed)
        yield Button(label, buttons.Recap(loaded.id, first, last, first))


def _last_row(loaded: LoadedMatch, *, moving: bool, can_finish: bool) -> list[Button]:
    """Four short buttons at most, so that it fits a phone. Undo and Done are disabled and not
    removed between turns, so that a double tap finds the same button."""
    match, at = loaded.match, (loaded.id, loaded.match.version)
    row = []
    if moving or loaded.bot_to_act:
        # Translators: Undo, Done, Hint and More share one row on a phone. Keep it short.
        row.append(Button(_("Undo"), buttons.Undo(*at), enabled=moving and bool(match.game.moves)))
        # Translators: Undo, Done, Hint and More share one row on a phone. Keep it short.
        row.append(Button(_("Done"), buttons.Done(*at), "success", enabled=can_finish))
    if loaded.record.mode.allows_hints:
        can_hint = not loaded.bot_to_act and match.phase is not Phase.RESIGNING
        # Translators: Undo, Done, Hint and More share one row on a phone. Keep it short.
        row.append(Button(_("Hint"), buttons.Hint(loaded.id), enabled=can_hint))
    else:
        row.append(Button(DOWN, buttons.BringBoardDown(loaded.id)))
    return [*row, more_button(loaded)]


def _choices(loaded: LoadedMatch, moves: list[Steps]) -> list[Button]:
    """The buttons for the decision in hand."""
    match, at = loaded.match, (loaded.id, loaded.match.version)
    if loaded.bot_to_act:
        return []
    if match.phase is Phase.ROLL:
        # Translators: a button: roll the dice.
        choices = [Button(_("Roll"), buttons.Roll(*at), "primary")]
        if match.stakes(match.actor).can_double:
            # Translators: a button: offer the doubling cube.
            choices.append(Button(_("Double"), buttons.Double(*at)))
        return choices
    if match.phase is Phase.DOUBLED:
        return [
            # Translators: a button: accept a double.
            Button(_("Take"), buttons.AnswerDouble(*at, take=True), "primary"),
            # Translators: a button: refuse a double, and lose the game.
            Button(_("Drop"), buttons.AnswerDouble(*at, take=False)),
        ]
    if match.phase is Phase.RESIGNING:
        return [
            Button(_("Accept"), buttons.AnswerResignation(*at, accept=True), "primary"),
            # Translators: a button: refuse an offer to resign.
            Button(_("Play on"), buttons.AnswerResignation(*at, accept=False)),
        ]
    return [move_button(move, buttons.Move(*at, hops_of(move))) for move in moves]


def hops_of(steps: Steps) -> Hops:
    return tuple(step.hop for step in steps)


def move_button(move: Steps, press: Press) -> Button:
    return Button(notation(move), press, "primary")


def in_rows(choices: list[Button], most_rows: int = _CHOICE_ROWS) -> list[list[Button]]:
    """As few to a row as the rows allow, since a phone wraps a long row."""
    widest = max((len(button.label) for button in choices), default=0)
    if widest <= 5:
        fits_a_phone = 4
    elif widest <= 8:
        fits_a_phone = 3
    else:
        fits_a_phone = 2
    per_row = max(fits_a_phone, math.ceil(len(choices) / most_rows))
    return [choices[start : start + per_row] for start in range(0, len(choices), per_row)]
