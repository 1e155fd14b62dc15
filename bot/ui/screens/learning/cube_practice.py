"""A cube decision to make for practice, and the verdict on it."""

from bot.service.learning import exercises
from bot.service.learning.exercises import CubeExercise
from bot.service.learning.practice import CubeAnswer
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.screens.base import Button, Screen, with_board
from bot.ui.screens.learning import advice, cube
from bot.ui.screens.learning.practice import after_verdict, comes_back
from engine.ai.cube_figures import CubeChoice

_LABELS = {
    CubeChoice.DOUBLE: "Double",
    CubeChoice.NO_DOUBLE: "No double",
    CubeChoice.TAKE: "Take",
    CubeChoice.DROP: "Drop",
}
_WRONG = {
    CubeChoice.DOUBLE: "❌ Doubling is a mistake here.",
    CubeChoice.NO_DOUBLE: "❌ Not doubling is a mistake here.",
    CubeChoice.TAKE: "❌ Taking is a mistake here.",
    CubeChoice.DROP: "❌ Dropping is a mistake here.",
}


def question_screen(exercise: CubeExercise, series: str, settings: Settings) -> Screen:
    setup, source = exercise.setup, exercise.source
    stakes, now = advice.stakes_note(setup), setup.stakes.cube
    if setup.doubled:
        question = f"You are doubled to **{2 * now}**{stakes}. Take, or drop?"
        rule = f"-# Take, and the game is worth {2 * now} points. Drop, and you lose {now} now."
    else:
        question = f"You are about to roll{stakes}. Do you double?"
        rule = f"-# If you double, they take and play for {2 * now} points, or drop and lose {now}."
    choices = [
        Button(_LABELS[choice], buttons.AnswerCube(source, choice, series), "primary")
        for choice in CubeChoice.open_to(is_doubled=setup.doubled)
    ]
    rows = [choices, [Button("Answer", buttons.ShowAnswer(source, series))]]
    lines = [_title(source, is_puzzle=bool(series)), question, rule]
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
        return f"🧩 **Cube puzzle** ({stock.difficulty})."
    return "🧩 **Cube puzzle** from one of your games." if is_puzzle else "**Try again.**"


def _mark(exercise: CubeExercise, answer: CubeAnswer) -> list[str]:
    if answer.choice is None:
        return []
    if answer.choice is answer.figures.best(is_doubled=exercise.setup.doubled):
        return ["✅ **Right!**"]
    if answer.is_right:
        return ["✅ **Good enough:** the two choices are almost equally good."]
    return [_WRONG[answer.choice]]
