"""A cube decision to make for practice, and the verdict on it."""

from bot.language import _, translated
from bot.service.learning import exercises
from bot.service.learning.exercises import CubeExercise
from bot.service.learning.practice import CubeAnswer
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.screens.base import Button, Screen, with_board
from bot.ui.screens.learning import advice, cube
from bot.ui.screens.learning.practice import (
    DIFFICULTIES,
    after_verdict,
    comes_back,
    show_answer_button,
)
from engine.ai.cube_figures import CubeChoice
from engine.text import ptext, text

_LABELS = {
    CubeChoice.DOUBLE: ptext("cube action", "Double"),
    CubeChoice.NO_DOUBLE: ptext("cube action", "No double"),
    CubeChoice.TAKE: ptext("cube action", "Take"),
    CubeChoice.DROP: ptext("cube action", "Drop"),
}
_WRONG = {
    CubeChoice.DOUBLE: text("Doubling is a mistake here."),
    CubeChoice.NO_DOUBLE: text("Not doubling is a mistake here."),
    CubeChoice.TAKE: text("Taking is a mistake here."),
    CubeChoice.DROP: text("Dropping is a mistake here."),
}


def question_screen(exercise: CubeExercise, series: str, settings: Settings) -> Screen:
    setup, source = exercise.setup, exercise.source
    now = setup.stakes.cube
    if setup.doubled:
        situation = _("You are doubled to **{cube}**.", cube=2 * now)
        question = _("Take, or drop?")
        rule = _(
            "Take, and the game is worth {doubled} points. Drop, and you lose {stake} now.",
            doubled=2 * now,
            stake=now,
        )
    else:
        situation = _("You are about to roll.")
        question = _("Do you double?")
        rule = _(
            "If you double, they take and play for {doubled} points, or drop and lose {stake}.",
            doubled=2 * now,
            stake=now,
        )
    choices = [
        Button(translated(_LABELS[choice]), buttons.AnswerCube(source, choice, series), "primary")
        for choice in CubeChoice.open_to(is_doubled=setup.doubled)
    ]
    rows = [choices, [show_answer_button(source, series)]]
    lines = [
        _title(source, is_puzzle=bool(series)),
        f"{advice.with_stakes(situation, setup)} {question}",
        f"-# {rule}",
    ]
    return with_board(lines, rows, advice.setup_scene(setup, exercise.seat), settings)


def verdict_screen(
    exercise: CubeExercise, answer: CubeAnswer, series: str, back_at: int | None, settings: Settings
) -> Screen:
    lines = [*_mark(exercise, answer), *cube.lesson(exercise.setup, answer.figures)]
    lines += [*cube.few_meanings(lines), *comes_back(back_at)]
    scene = advice.setup_scene(exercise.setup, exercise.seat)
    return with_board(lines, [after_verdict(exercise.source, series)], scene, settings)


def _title(source: str, *, is_puzzle: bool) -> str:
    if stock := exercises.stock_cube_puzzles().get(source):
        return "🧩 " + _(
            "**Cube puzzle** ({difficulty}).", difficulty=DIFFICULTIES[stock.difficulty]
        )
    if is_puzzle:
        return "🧩 " + _("**Cube puzzle** from one of your games.")
    return _("**Try again.**")


def _mark(exercise: CubeExercise, answer: CubeAnswer) -> list[str]:
    if answer.choice is None:
        return []
    if answer.choice is answer.figures.best(is_doubled=exercise.setup.doubled):
        return ["✅ " + _("**Right!**")]
    if answer.is_right:
        return ["✅ " + _("**Good enough:** the two choices are almost equally good.")]
    return ["❌ " + translated(_WRONG[answer.choice])]
