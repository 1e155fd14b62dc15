"""A position that a channel is asked about: the question, a private answer, and the result."""

from dataclasses import replace

from bot.render.words import roll_text
from bot.service.learning import polls
from bot.store.polls import Question
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Screen, with_board
from bot.ui.screens.learning import advice, reasons
from engine.match import LIGHT
from engine.position_ids import Setup, read_position
from engine.reasons import Choice

_CHOICES_LISTED = 5
_DAILY = "🧩 **Position of the day**"


def answer_button(question: Question) -> Button:
    return Button("Try it", buttons.AnswerQuestion(question.id), "success")


def how_to_answer(question: Question) -> str:
    return (
        f"Press **Try it** to answer in private. The best answer and how everyone voted appear "
        f"here <t:{question.reveal_at}:R>."
    )


def daily_screen(question: Question, yesterdays: Question | None) -> Screen:
    setup = read_position(question.xgid)
    lines = [_DAILY, _problem(setup), how_to_answer(question)]
    if yesterdays and yesterdays.message_id:
        lines.append(f"-# [Yesterday's answer](<{_link(yesterdays)}>)")
    scene = advice.setup_scene(setup, LIGHT)
    return with_board(lines, [[answer_button(question)]], scene, Settings())


def revealed_screen(question: Question, votes: list[tuple[str, int]]) -> Screen:
    setup, best = read_position(question.xgid), question.solution.best
    scene = advice.setup_scene(setup, LIGHT)
    if setup.dice:
        play = polls.exercise_of(question).best
        best, solution = polls.choice_of(setup, play), _best_play_lines(question)
        scene = replace(scene, suggested=play.steps)
    else:
        solution = advice.advice_lines(polls.advice_of(question), "Light wins")
    total = sum(count for _, count in votes)
    tally = [
        f"{'✅' if choice == best else '▫️'} `{choice}` {count} ({count / total:.0%})"
        for choice, count in votes[:_CHOICES_LISTED]
    ]
    if others := sum(count for _, count in votes[_CHOICES_LISTED:]):
        right = dict(votes[_CHOICES_LISTED:]).get(best, 0)
        tally.append(f"▫️ Other answers: {others}, of which {right} right")
    lines = [
        _DAILY if question.day else "🧩 **A shared position**",
        _problem(setup),
        f"**{wording.count(total, 'answer')}**" if total else "Nobody answered.",
        *tally,
        *solution,
        advice.id_line(setup),
    ]
    return with_board(lines, [[answer_button(question)]], scene, Settings())


def _best_play_lines(question: Question) -> list[str]:
    exercise = polls.exercise_of(question)
    setup, best = exercise.setup, exercise.best
    lines = [f"**The best play is** `{best}`."]
    if other := exercise.runner_up:
        choice = Choice(setup.position, best.result, other.result, setup.stakes.gammons_can_cost)
        lines.append(f"**Why it beats `{other}`:** {reasons.explain(choice)}")
    else:
        lines.append("Other plays are almost as good.")
    return [*lines, *reasons.meanings(lines)]


def answer_is_up(question: Question) -> Screen:
    return Screen(f"🧩 [Yesterday's shared position](<{_link(question)}>) now shows its answer.")


def cube_question_screen(question: Question, settings: Settings) -> Screen:
    setup = read_position(question.xgid)
    choices = polls.cube_choices(setup)
    row = [
        Button(each, buttons.AnswerCubeQuestion(question.id, each), "primary") for each in choices
    ]
    return with_board([_problem(setup)], [row], advice.setup_scene(setup, LIGHT), settings)


def cube_verdict_screen(question: Question, choice: str, settings: Settings) -> Screen:
    found = polls.advice_of(question)
    verdict = "✅ **Right!**" if choice == question.solution.best else "❌ **Not this time.**"
    lines = [verdict, *advice.advice_lines(found, "You win")]
    return with_board(lines, [], advice.setup_scene(found.setup, LIGHT), settings)


def voted_screen(question: Question, choice: str) -> Screen:
    return Screen(
        f"Your answer is `{choice}`. Nobody else sees that it is yours.\n"
        f"The best one appears on [the post](<{_link(question)}>) <t:{question.reveal_at}:R>.",
        [[Button("Change it", buttons.AnswerQuestion(question.id, anew=True))]],
    )


def _problem(setup: Setup) -> str:
    stakes = advice.stakes_note(setup)
    if setup.doubled:
        return f"⚪ Light is doubled to **{2 * setup.stakes.cube}**{stakes}. Take, or drop?"
    if setup.dice:
        return f"⚪ Light to play **{roll_text(setup.dice)}**{stakes}. What is best?"
    return f"⚪ Light is on roll{stakes}. Roll, or double?"


def _link(question: Question) -> str:
    return wording.message_link(question.guild_id, question.channel_id, question.message_id)
