"""The puzzle that comes by DM each day, and turning it on and off."""

from dataclasses import replace

from bot.language import _
from bot.service.learning.daily_puzzles import MOST_UNANSWERED
from bot.service.learning.exercises import CubeExercise, Exercise
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.screens.base import Button, Screen
from bot.ui.screens.learning import cube_practice
from bot.ui.screens.learning.practice import practice_screen

_SERIES = buttons.NextPuzzle().series


def offer_button() -> Button:
    # Translators: Asks for a puzzle each day.
    return Button(_("One a day, by DM"), buttons.DailyPuzzle(on=True))


def _stop_button() -> Button:
    # Translators: Stops the daily puzzles.
    return Button(_("Stop these"), buttons.DailyPuzzle(on=False))


def turned_off() -> Screen:
    return Screen(_("No more daily puzzles. `/puzzle` has one whenever you like."))


def turned_on(first_at: int) -> Screen:
    return Screen(
        _(
            "I will send you a puzzle each day at about {time}, if your DMs are open to me. "
            "It stops after a week with no answer.",
            time=f"<t:{first_at}:t>",
        ),
        [[Button(_("Next puzzle"), buttons.NextPuzzle(), "success"), _stop_button()]],
    )


def daily_screen(puzzle: Exercise | CubeExercise, settings: Settings, unanswered: int) -> Screen:
    if isinstance(puzzle, CubeExercise):
        screen = cube_practice.question_screen(puzzle, _SERIES, settings)
    else:
        start = buttons.Practise(puzzle.source, series=_SERIES)
        screen = practice_screen(puzzle, (), start, settings)
    *rows, last_row = screen.rows
    assert isinstance(last_row, list)
    text = screen.text
    if unanswered + 1 >= MOST_UNANSWERED:
        text += "\n-# " + _("This is the last daily puzzle, unless you answer one.")
    return replace(screen, text=text, rows=[*rows, [*last_row, _stop_button()]])
