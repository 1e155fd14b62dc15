"""A position that a channel is asked about: the poll, a private answer, and the result."""

from dataclasses import replace

from bot.render.words import roll_text
from bot.service.learning import polls
from bot.store.polls import Poll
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


def answer_button(poll: Poll) -> Button:
    return Button("Try it", buttons.AnswerPoll(poll.id), "success")


def how_to_answer(poll: Poll) -> str:
    return (
        f"Press **Try it** to answer in private. The best answer and how everyone voted appear "
        f"here <t:{poll.reveal_at}:R>."
    )


def daily_screen(poll: Poll, yesterdays: Poll | None) -> Screen:
    setup = read_position(poll.xgid)
    lines = [_DAILY, _problem(setup), how_to_answer(poll)]
    if yesterdays and yesterdays.message_id:
        lines.append(f"-# [Yesterday's answer](<{_link(yesterdays)}>)")
    scene = advice.setup_scene(setup, LIGHT)
    return with_board(lines, [[answer_button(poll)]], scene, Settings())


def revealed_screen(poll: Poll, votes: list[tuple[str, int]]) -> Screen:
    setup, best = read_position(poll.xgid), poll.solution.best
    scene = advice.setup_scene(setup, LIGHT)
    if setup.dice:
        play = polls.exercise_of(poll).best
        best, solution = polls.choice_of(setup, play), _best_play_lines(poll)
        scene = replace(scene, suggested=play.steps)
    else:
        solution = advice.advice_lines(polls.advice_of(poll), "Light wins")
    total = sum(count for _, count in votes)
    tally = [
        f"{'✅' if choice == best else '▫️'} `{choice}` {count} ({count / total:.0%})"
        for choice, count in votes[:_CHOICES_LISTED]
    ]
    if others := sum(count for _, count in votes[_CHOICES_LISTED:]):
        right = dict(votes[_CHOICES_LISTED:]).get(best, 0)
        tally.append(f"▫️ Other answers: {others}, of which {right} right")
    lines = [
        _DAILY if poll.day else "🧩 **A shared position**",
        _problem(setup),
        f"**{wording.count(total, 'answer')}**" if total else "Nobody answered.",
        *tally,
        *solution,
        advice.id_line(setup),
    ]
    return with_board(lines, [[answer_button(poll)]], scene, Settings())


def _best_play_lines(poll: Poll) -> list[str]:
    exercise = polls.exercise_of(poll)
    setup, best = exercise.setup, exercise.best
    lines = [f"**The best play is** `{best}`."]
    if other := exercise.runner_up:
        choice = Choice(setup.position, best.result, other.result, setup.stakes.gammons_can_cost)
        lines.append(f"**Why it beats `{other}`:** {reasons.explain(choice)}")
    else:
        lines.append("Other plays are almost as good.")
    return [*lines, *reasons.meanings(lines)]


def answer_is_up(poll: Poll) -> Screen:
    return Screen(f"🧩 [Yesterday's shared position](<{_link(poll)}>) now shows its answer.")


def cube_poll_screen(poll: Poll, settings: Settings) -> Screen:
    setup = read_position(poll.xgid)
    choices = polls.cube_choices(setup)
    row = [Button(each, buttons.AnswerCubePoll(poll.id, each), "primary") for each in choices]
    return with_board([_problem(setup)], [row], advice.setup_scene(setup, LIGHT), settings)


def cube_verdict_screen(poll: Poll, choice: str, settings: Settings) -> Screen:
    found = polls.advice_of(poll)
    verdict = "✅ **Right!**" if choice == poll.solution.best else "❌ **Not this time.**"
    lines = [verdict, *advice.advice_lines(found, "You win")]
    return with_board(lines, [], advice.setup_scene(found.setup, LIGHT), settings)


def voted_screen(poll: Poll, choice: str) -> Screen:
    return Screen(
        f"Your answer is `{choice}`. Nobody else sees that it is yours.\n"
        f"The best one appears on [the post](<{_link(poll)}>) <t:{poll.reveal_at}:R>.",
        [[Button("Change it", buttons.AnswerPoll(poll.id, anew=True))]],
    )


def _problem(setup: Setup) -> str:
    stakes = advice.stakes_note(setup)
    if setup.doubled:
        return f"⚪ Light is doubled to **{2 * setup.stakes.cube}**{stakes}. Take, or drop?"
    if setup.dice:
        return f"⚪ Light to play **{roll_text(setup.dice)}**{stakes}. What is best?"
    return f"⚪ Light is on roll{stakes}. Roll, or double?"


def _link(poll: Poll) -> str:
    return wording.message_link(poll.guild_id, poll.channel_id, poll.message_id)
