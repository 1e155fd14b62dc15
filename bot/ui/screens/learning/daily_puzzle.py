"""The puzzle that comes by DM each day, and turning it on and off."""

from dataclasses import replace

from bot.service.learning.daily_puzzles import MOST_UNANSWERED
from bot.service.learning.exercises import CubeExercise, Exercise
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.screens.base import Button, Screen
from bot.ui.screens.learning import cube_practice
from bot.ui.screens.learning.practice import practice_screen

OFFER = Button("One a day, by DM", buttons.DailyPuzzle(on=True))
_STOP = Button("Stop these", buttons.DailyPuzzle(on=False))
_SERIES = buttons.NextPuzzle().series

TURNED_OFF = Screen("No more daily puzzles. `/puzzle` has one whenever you like.")


def turned_on(first_at: int) -> Screen:
    return Screen(
        f"I will send you a puzzle each day at about <t:{first_at}:t>, if your DMs are open to me. "
        "It stops after a week with no answer.",
        [[Button("Next puzzle", buttons.NextPuzzle(), "success"), _STOP]],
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
        text += "\n-# This is the last daily puzzle, unless you answer one."
    return replace(screen, text=text, rows=[*rows, [*last_row, _STOP]])
