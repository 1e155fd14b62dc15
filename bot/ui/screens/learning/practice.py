"""A position to play for practice, with the buttons of a real board, and the verdict on it.

The moves so far are in the buttons' ids, so nothing is stored and no game is touched.
"""

from dataclasses import replace

from bot.language import _, pgettext, translated
from bot.render.scene import Scene
from bot.render.words import roll_text
from bot.service.learning import exercises
from bot.service.learning.exercises import Difficulty, Exercise, LearnStep
from bot.service.learning.practice import Answer
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.screens.base import Button, Screen, with_board
from bot.ui.screens.game.board import turn_status
from bot.ui.screens.game.board_buttons import hops_of, in_rows, move_button
from bot.ui.screens.learning import advice, reasons
from bot.ui.screens.learning.asset_text import asset_text
from engine.ai.evaluator import Value
from engine.notation import Steps
from engine.offers import MOVES_A_PAGE, offers
from engine.plays import Play, after, dice_left, next_steps
from engine.reasons import Choice, merit
from engine.text import ptext, text

DIFFICULTIES = {
    Difficulty.EASY: ptext("puzzle difficulty", "easy"),
    Difficulty.MEDIUM: ptext("puzzle difficulty", "medium"),
    Difficulty.HARD: ptext("puzzle difficulty", "hard"),
}
_GRADUATION = text(
    "**You know enough to play.** The tutor warns you before a big mistake, and says why. "
    "It stays on until you switch it off in Settings."
)


def practice_screen(
    exercise: Exercise,
    steps: Steps,
    press: buttons.Practise,
    settings: Settings,
    correction: str | None = None,
) -> Screen:
    start, source = exercise.setup.position, exercise.source
    position, left, hops = after(start, steps), dice_left(exercise.dice, steps), hops_of(steps)
    moves = offers(position, left, MOVES_A_PAGE)
    choices = [
        move_button(move, replace(press, hops=hops + hops_of(move), latest=len(move)))
        for move in _those_that_fit(moves, exercise)
    ]
    step = exercises.learn_steps().get(source)
    if step and not steps:
        for index, decoy in enumerate(step.decoys):
            choices.append(Button(decoy, buttons.TryDecoy(source, index), "primary"))
        choices.sort(key=lambda button: button.label)  # or the decoys would always be last
    undo = replace(press, hops=hops[: -max(1, press.latest)], latest=0)
    last_row = [
        Button(_("Undo"), undo, enabled=bool(steps)),
        Button(_("Done"), buttons.FinishPractice(source, hops, press.series), "success", not moves),
    ]
    if not step and not exercises.read_poll_source(source):
        last_row.append(show_answer_button(source, press.series))
    lines = _introduction(exercise, step, is_puzzle=bool(press.series))
    if correction:
        lines.append(f"❌ {correction}")
    lines.append(
        turn_status(
            _("You have **{roll}**", roll=roll_text(exercise.dice)), start, exercise.dice, steps
        )
    )
    movable = frozenset(each.source for each in next_steps(position, left))
    scene = replace(_scene(exercise), steps=steps, left=left, movable=movable)
    return with_board(lines, [*in_rows(choices), last_row], scene, settings)


def step_done_screen(step: LearnStep, play: Play, settings: Settings) -> Screen:
    following = list(exercises.learn_steps().values())[step.index + 1 :]
    lines = [_step_heading(step), f"✅ {asset_text(step.right)}"]
    if following:
        row = [Button(_("Next"), buttons.Practise(following[0].exercise.source), "success")]
    else:
        lines.append(translated(_GRADUATION))
        row = [_play_easy_button()]
    scene = replace(_scene(step.exercise), steps=play.steps, left=())
    return with_board(lines, [row], scene, settings)


def graduated_screen(*, has_played: bool) -> Screen:
    first = next(iter(exercises.learn_steps()))
    again = [Button(_("Start again"), buttons.Practise(first))]
    done = _("You have done every step.")
    if has_played:
        # Translators: Even is a level of the computer.
        what_next = _(
            "Next, try **Even**: between games it moves to your strength, so that you win about "
            "half."
        )
        even = Button(_("Play Even, at your strength"), buttons.PlayEven(), "success")
        return Screen(f"{done} {what_next}", [[even], [_play_easy_button()], again])
    return Screen(f"{done} {translated(_GRADUATION)}", [[_play_easy_button()], again])


def _play_easy_button() -> Button:
    # Translators: Easy is a level of the computer.
    return Button(_("Play Easy with the tutor"), buttons.PlayEasy(with_tutor=True), "success")


def show_answer_button(source: str, series: str) -> Button:
    # Translators: A noun: it shows the solution. It shares a row with Undo and Done.
    return Button(pgettext("solution", "Answer"), buttons.ShowAnswer(source, series))


def verdict_screen(
    exercise: Exercise, answer: Answer | None, series: str, back_at: int | None, settings: Settings
) -> Screen:
    """With no `answer`, the player gave up."""
    lines = _verdict(exercise, answer)
    lines += reasons.meanings(lines)
    lines += comes_back(back_at)
    differs = answer is not None and answer.play.result != exercise.best.result
    played = answer.play.steps if answer and differs else ()
    scene = replace(_scene(exercise), suggested=exercise.best.steps, played=played)
    return with_board(lines, [after_verdict(exercise.source, series)], scene, settings)


def comes_back(back_at: int | None) -> list[str]:
    if not back_at:
        return []
    # Translators: {when} is such as "in 3 days".
    return ["-# " + _("This puzzle comes back {when}.", when=f"<t:{back_at}:R>")]


def after_verdict(source: str, series: str) -> list[Button]:
    row = [Button(_("Try again"), buttons.Practise(source, series=series))]
    if series:
        row.insert(0, Button(_("Next puzzle"), buttons.NextPuzzle(series), "success"))
    elif mistake := exercises.read_mistake_source(source):
        match_id, _entry_index = mistake
        row.append(Button(_("Review"), buttons.Review(match_id, page=0), "primary"))
    return row


def _verdict(exercise: Exercise, answer: Answer | None) -> list[str]:
    setup, best = exercise.setup, exercise.best
    if answer is None or answer.value is None or answer.best_value is None:
        if answer:
            opening = "✅ " + _("**Right!** `{play}` is the best play.", play=best)
        else:
            opening = _("The best play is `{play}`.", play=best)
        return [f"{opening} {_what_it_does(exercise)}".strip()]
    yours = _worth_of_yours(answer.play, answer.value, setup.length)
    bests = _worth_of_best(best, answer.best_value, setup.length)
    if answer.is_right:
        return ["✅ " + _("**Good enough:** that is about as good as the best play."), yours, bests]
    choice = Choice(setup.position, best.result, answer.play.result, setup.stakes.gammons_can_cost)
    return ["❌ " + _("**There is a better play.**"), yours, f"{bests} {reasons.explain(choice)}"]


def _worth_of_yours(play: Play, value: Value, length: int) -> str:
    if length == 1:
        return _("Your `{play}` wins **{win}**.", play=play, win=f"{value.win:.1%}")
    return _("Your `{play}` has equity **{equity}**.", play=play, equity=f"{value.equity:+.3f}")


def _worth_of_best(play: Play, value: Value, length: int) -> str:
    if length == 1:
        return _("`{play}` wins **{win}**.", play=play, win=f"{value.win:.1%}")
    return _("`{play}` has equity **{equity}**.", play=play, equity=f"{value.equity:+.3f}")


def _what_it_does(exercise: Exercise) -> str:
    setup = exercise.setup
    if exercise.runner_up:
        gammons = setup.stakes.gammons_can_cost
        choice = Choice(setup.position, exercise.best.result, exercise.runner_up.result, gammons)
        return "\n" + _(
            "**Why it beats `{play}`:** {reasons}",
            play=exercise.runner_up,
            reasons=reasons.explain(choice),
        )
    gain = merit(setup.position, exercise.best.result)
    return reasons.sentence(gain) if gain else ""


def _introduction(exercise: Exercise, step: LearnStep | None, *, is_puzzle: bool) -> list[str]:
    if step:
        return [_step_heading(step), asset_text(step.text)]
    task = _("Find the best play.")
    if stock := exercises.stock_puzzles().get(exercise.source):
        title = _("**Puzzle** ({difficulty}).", difficulty=DIFFICULTIES[stock.difficulty])
        return [f"🧩 {title} {task}"]
    task = advice.with_stakes(task, exercise.setup)
    if exercises.read_poll_source(exercise.source):
        return [f"🧩 {task}"]
    title = "🧩 " + _("**Puzzle** from one of your games.") if is_puzzle else _("**Try again.**")
    return [f"{title} {task}"]


def _step_heading(step: LearnStep) -> str:
    return _(
        "**{step} of {steps}: {title}**",
        step=step.index + 1,
        steps=len(exercises.learn_steps()),
        title=asset_text(step.title),
    )


def _scene(exercise: Exercise) -> Scene:
    return advice.setup_scene(exercise.setup, exercise.seat)


def _those_that_fit(moves: list[Steps], exercise: Exercise) -> list[Steps]:
    """With more single steps than buttons, those that the best play needs are never left out."""
    if len(moves) <= MOVES_A_PAGE:
        return moves
    needed = [move for move in moves if move[0] in exercise.best.steps]
    others = [move for move in moves if move not in needed][: MOVES_A_PAGE - len(needed)]
    return [move for move in moves if move in needed or move in others]
