"""Playing a position for practice: /learn, /puzzle, and Try again in a review."""

from typing import Literal

from bot.service.learning import exercises, polls
from bot.service.learning.exercises import CubeExercise, Difficulty, Exercise
from bot.service.learning.practice import Answer
from bot.store.polls import Poll
from bot.ui import buttons
from bot.ui.commands.learning.daily_puzzle import with_offer
from bot.ui.commands.learning.poll import poll_here, take_vote
from bot.ui.commands.which_game import finished_game
from bot.ui.custom_ids import BrokenButton, Hops
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.failures import in_words
from bot.ui.screens.learning import cube_practice
from bot.ui.screens.learning import practice as screens
from bot.ui.screens.learning.asset_text import asset_text
from engine.ai.cube_figures import CubeChoice
from engine.errors import MoveError
from engine.notation import Steps
from engine.plays import Play, after, dice_left, dice_to_play, follow, next_steps
from engine.reasons import PlayTheme
from engine.typed import parse_steps

feature = Feature()


@feature.command()
async def learn(request: Request) -> None:
    """Learn backgammon by playing a few small positions. It remembers where you stopped."""
    step = await request.services.practice.next_step(request.user_id)
    if step is None:
        has_played = await request.services.games.latest_level(request.user_id) is not None
        await request.show(screens.graduated_screen(has_played=has_played))
    else:
        await practise(request, buttons.Practise(step.exercise.source))


@feature.button(buttons.Learn)
async def press_learn(request: Request, press: buttons.Learn) -> None:
    await learn(request)


@feature.command()
async def puzzle(
    request: Request,
    difficulty: Literal["easy", "medium", "hard"] | None = None,
    theme: Literal["hitting", "points", "safety", "back checkers", "development", "race", "cube"]
    | None = None,
) -> None:
    """Find the best play or cube action: in one of your own past mistakes, or in a new position.

    Args:
        difficulty: Ask for a new position that is this hard.
        theme: Ask for a new position about this.
    """
    await next_puzzle(request, buttons.NextPuzzle(f"{difficulty or ''}.{theme or ''}"))


@feature.button(buttons.NextPuzzle)
async def next_puzzle(request: Request, press: buttons.NextPuzzle) -> None:
    difficulty, _, theme = press.series.partition(".")
    own_first = difficulty == buttons.OWN_FIRST
    if own_first:
        difficulty = ""
    try:
        wanted = Difficulty(difficulty) if difficulty else None, PlayTheme(theme) if theme else None
    except ValueError:
        raise BrokenButton from None
    source = await request.services.practice.next_puzzle(
        request.user_id, *wanted, own_first=own_first
    )
    await practise(request, buttons.Practise(source, series=press.series))


@feature.button(buttons.Practise)
async def practise(request: Request, press: buttons.Practise) -> None:
    if exercises.is_about_cube(press.source):
        await _ask_cube(request, press)
        return
    exercise, _ = await _exercise(request, press.source)
    await _show_board(request, exercise, press)


@feature.button(buttons.TryDecoy)
async def try_decoy(request: Request, press: buttons.TryDecoy) -> None:
    step = exercises.learn_steps().get(press.source)
    if step is None or not 0 <= press.index < len(step.decoys):
        raise BrokenButton
    exercise = step.exercise
    try:
        parse_steps(exercise.setup.position, dice_to_play(exercise.dice), step.decoys[press.index])
    except MoveError as why_not:
        await _show_board(request, exercise, buttons.Practise(press.source), in_words(why_not))


@feature.button(buttons.FinishPractice)
async def finish(request: Request, press: buttons.FinishPractice) -> None:
    exercise, poll = await _exercise(request, press.source)
    practice = request.services.practice
    steps = _steps(exercise, press.hops)
    play = Play(steps, after(exercise.setup.position, steps))
    if next_steps(play.result, dice_left(exercise.dice, steps)):
        raise BrokenButton
    step = exercises.learn_steps().get(press.source)
    if poll:
        await take_vote(request, poll, polls.choice_of(exercise.setup, play))
    elif step is None:
        await request.begin_heavy_work()
        answer = await practice.judge(exercise, play, request.user_id)
        await _show_verdict(request, exercise, answer, press.series)
    elif step.wrong and play.result != exercise.best.result:
        await _show_board(request, exercise, buttons.Practise(press.source), asset_text(step.wrong))
    else:
        await practice.step_done(request.user_id, step)
        settings = await request.settings()
        await request.show(await request.draw(screens.step_done_screen, step, play, settings))


@feature.button(buttons.ShowAnswer)
async def show_answer(request: Request, press: buttons.ShowAnswer) -> None:
    if exercises.is_about_cube(press.source):
        cube_exercise = await _cube_exercise(request, press.source)
        await _show_cube_verdict(request, cube_exercise, None, press.series)
        return
    exercise, poll = await _exercise(request, press.source)
    if poll:
        raise BrokenButton
    await request.services.coach.check_gives_no_edge(exercise.setup, request.user_id)
    await _show_verdict(request, exercise, None, press.series)


@feature.button(buttons.AnswerCube)
async def answer_cube(request: Request, press: buttons.AnswerCube) -> None:
    exercise = await _cube_exercise(request, press.source)
    if press.choice not in CubeChoice.open_to(is_doubled=exercise.setup.doubled):
        raise BrokenButton
    await _show_cube_verdict(request, exercise, CubeChoice(press.choice), press.series)


async def _exercise(request: Request, source: str) -> tuple[Exercise, Poll | None]:
    """With its poll, if it has one whose answer is still a secret."""
    if exercises.is_about_cube(source):
        raise BrokenButton
    if step := exercises.learn_steps().get(source):
        return step.exercise, None
    if stock := exercises.stock_puzzles().get(source):
        return stock.exercise, None
    if poll_id := exercises.read_poll_source(source):
        poll = await poll_here(request, poll_id)
        if not poll.solution.figures:
            return polls.exercise_of(poll), poll if request.services.polls.is_open(poll) else None
    if mistake := exercises.read_mistake_source(source):
        match_id, entry_index = mistake
        loaded = await finished_game(request, match_id)
        return await request.services.practice.mistake(loaded, entry_index), None
    raise BrokenButton


def _steps(exercise: Exercise, hops: Hops) -> Steps:
    steps = follow(exercise.setup.position, dice_to_play(exercise.dice), hops)
    if steps is None:
        raise BrokenButton
    return steps


async def _show_board(
    request: Request, exercise: Exercise, press: buttons.Practise, correction: str | None = None
) -> None:
    steps, settings = _steps(exercise, press.hops), await request.settings()
    await request.show(
        await request.draw(screens.practice_screen, exercise, steps, press, settings, correction)
    )


async def _show_verdict(
    request: Request, exercise: Exercise, answer: Answer | None, series: str
) -> None:
    is_right = answer is not None and answer.is_right
    back_at = await _record(request, exercise.source, series, is_right=is_right)
    settings = await request.settings()
    screen = await request.draw(screens.verdict_screen, exercise, answer, series, back_at, settings)
    await request.show(await with_offer(request, screen) if series and is_right else screen)


async def _record(request: Request, source: str, series: str, *, is_right: bool) -> int | None:
    """Returns when the puzzle comes back."""
    if not series:  # not a puzzle, but Try again with the answer just seen
        return None
    return await request.services.practice.record(request.user_id, source, is_right=is_right)


async def _cube_exercise(request: Request, source: str) -> CubeExercise:
    if stock := exercises.stock_cube_puzzles().get(source):
        return stock.exercise
    mistake = exercises.read_mistake_source(source)
    if mistake is None or not exercises.is_about_cube(source):
        raise BrokenButton
    match_id, entry_index = mistake
    loaded = await finished_game(request, match_id)
    return await request.services.practice.cube_mistake(loaded, entry_index)


async def _ask_cube(request: Request, press: buttons.Practise) -> None:
    exercise, settings = await _cube_exercise(request, press.source), await request.settings()
    await request.show(
        await request.draw(cube_practice.question_screen, exercise, press.series, settings)
    )


async def _show_cube_verdict(
    request: Request, exercise: CubeExercise, choice: CubeChoice | None, series: str
) -> None:
    if exercise.figures is None:
        await request.begin_heavy_work()
    answer = await request.services.practice.judge_cube(exercise, choice, request.user_id)
    back_at = await _record(request, exercise.source, series, is_right=answer.is_right)
    settings = await request.settings()
    screen = await request.draw(
        cube_practice.verdict_screen, exercise, answer, series, back_at, settings
    )
    await request.show(await with_offer(request, screen) if series and answer.is_right else screen)
