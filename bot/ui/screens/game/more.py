"""The panel behind a board's More button. With it, a player needs no commands."""

from bot.language import _
from bot.service.game.loaded_match import LoadedMatch
from bot.ui import buttons
from bot.ui.screens import result_words, wording
from bot.ui.screens.base import Button, Screen
from bot.ui.screens.game import board_buttons
from bot.ui.screens.game.clocks import clock_in_full
from engine.match import LIGHT
from engine.rules import STANDARD

_A_ROW = 2  # so that none wraps on a phone
_ROWS = 5


def more_screen(loaded: LoadedMatch, user_id: int, now: int) -> Screen:
    record = loaded.record
    is_player = record.seat_of(user_id) is not None
    lines = [wording.heading(record)]
    if loaded.match.result:
        lines.append(result_words.outcome(record, loaded.match))
        choices = _after_the_end(loaded, is_player=is_player)
    elif is_player:
        lines += clock_in_full(loaded, now)
        choices = _while_playing(loaded, user_id)
    else:
        choices = [Button(_("Watch from one side"), buttons.Watch(loaded.id, LIGHT), "primary")]
    help_page = "start" if record.rules == STANDARD else record.rules.name
    choices += [
        Button(_("My games"), buttons.MyGames(page=0)),
        Button(_("Settings"), buttons.OpenSettings()),
        Button(_("Help"), buttons.Lesson(help_page)),
        Button(_("My data"), buttons.AskForget()),
    ]
    a_row = _A_ROW if len(choices) <= _A_ROW * _ROWS else _A_ROW + 1
    rows = [choices[start : start + a_row] for start in range(0, len(choices), a_row)]
    return Screen("\n".join(lines), rows)


def _while_playing(loaded: LoadedMatch, user_id: int) -> list[Button]:
    seat = loaded.seat_for(user_id)
    return [
        # Translators: a button: post the board again at the bottom of the channel.
        Button(_("Bring board down"), buttons.BringBoardDown(loaded.id), "primary"),
        Button(_("Resign"), buttons.AskResign(loaded.id), "danger"),
        *(each for each in board_buttons.occasional(loaded) if _is_for(each, loaded, seat)),
        Button(_("Check the dice"), buttons.Dice(loaded.id)),
    ]


def _is_for(button: Button, loaded: LoadedMatch, seat: int) -> bool:
    match button.press:
        case buttons.StopRace():
            return True
        case buttons.Claim():
            return seat != loaded.match.on_turn
        case buttons.WithdrawResignation():
            return seat != loaded.match.actor
        case _:
            return seat == loaded.match.actor and not loaded.bot_to_act


def _after_the_end(loaded: LoadedMatch, *, is_player: bool) -> list[Button]:
    choices = [
        Button(_("Review"), buttons.Review(loaded.id, page=0), "primary"),
        Button(_("Replay"), buttons.Replay(loaded.id, turn_index=0)),
        Button(_("Check the dice"), buttons.Dice(loaded.id)),
    ]
    if is_player:
        choices.insert(0, board_buttons.what_next_button(loaded))
    return choices
