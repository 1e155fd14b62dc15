"""A position that a channel is asked about: the poll, a private answer, and the result."""

from dataclasses import replace

from bot.language import _, ngettext, translated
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
from engine.text import ptext

_CHOICES_LISTED = 5
# By the vote as it is stored.
_CUBE_VOTES = {
    "Take": ptext("cube action", "Take"),
    "Drop": ptext("cube action", "Drop"),
    # Translators: Roll the dice, instead of doubling.
    "Roll": ptext("cube action", "Roll"),
    "Double": ptext("cube action", "Double"),
}


def answer_button(poll: Poll) -> Button:
    return Button(_("Try it"), buttons.AnswerPoll(poll.id), "success")


def how_to_answer(poll: Poll) -> str:
    # Translators: {when} is such as "in 5 hours".
    return _(
        "Press **Try it** to answer in private. The best answer and how everyone voted appear "
        "here {when}.",
        when=f"<t:{poll.reveal_at}:R>",
    )


def daily_screen(poll: Poll, yesterdays: Poll | None) -> Screen:
    setup = read_position(poll.xgid)
    lines = [_heading(poll), _problem(setup), how_to_answer(poll)]
    if yesterdays and yesterdays.message_id:
        lines.append("-# " + _("[Yesterday's answer](<{link}>)", link=_link(yesterdays)))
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
        solution = advice.advice_lines(polls.advice_of(poll), advice.light_wins)
    total = sum(count for _choice, count in votes)
    tally = [
        f"{'✅' if choice == best else '▫️'} `{_vote(choice)}` {count} ({count / total:.0%})"
        for choice, count in votes[:_CHOICES_LISTED]
    ]
    if others := sum(count for _choice, count in votes[_CHOICES_LISTED:]):
        right = dict(votes[_CHOICES_LISTED:]).get(best, 0)
        tally.append(
            "▫️ "
            + ngettext(
                "Other answers: {others}, of which {n} right",
                "Other answers: {others}, of which {n} right",
                right,
                others=others,
            )
        )
    lines = [
        _heading(poll),
        _problem(setup),
        ngettext("**{n} answer**", "**{n} answers**", total) if total else _("Nobody answered."),
        *tally,
        *solution,
        advice.id_line(setup),
    ]
    return with_board(lines, [[answer_button(poll)]], scene, Settings())


def _best_play_lines(poll: Poll) -> list[str]:
    exercise = polls.exercise_of(poll)
    setup, best = exercise.setup, exercise.best
    lines = [_("**The best play is** `{play}`.", play=best)]
    if other := exercise.runner_up:
        choice = Choice(setup.position, best.result, other.result, setup.stakes.gammons_can_cost)
        lines.append(
            _("**Why it beats `{play}`:** {reasons}", play=other, reasons=reasons.explain(choice))
        )
    else:
        lines.append(_("Other plays are almost as good."))
    return [*lines, *reasons.meanings(lines)]


def answer_is_up(poll: Poll) -> Screen:
    return Screen(
        "🧩 " + _("[Yesterday's shared position](<{link}>) now shows its answer.", link=_link(poll))
    )


def cube_poll_screen(poll: Poll, settings: Settings) -> Screen:
    setup = read_position(poll.xgid)
    choices = polls.cube_choices(setup)
    row = [
        Button(_vote(each), buttons.AnswerCubePoll(poll.id, each), "primary") for each in choices
    ]
    return with_board([_problem(setup)], [row], advice.setup_scene(setup, LIGHT), settings)


def cube_verdict_screen(poll: Poll, choice: str, settings: Settings) -> Screen:
    found = polls.advice_of(poll)
    verdict = (
        "✅ " + _("**Right!**") if choice == poll.solution.best else "❌ " + _("**Not this time.**")
    )
    lines = [verdict, *advice.advice_lines(found, advice.you_win)]
    return with_board(lines, [], advice.setup_scene(found.setup, LIGHT), settings)


def voted_screen(poll: Poll, choice: str) -> Screen:
    lines = [
        _("Your answer is `{answer}`. Nobody else sees that it is yours.", answer=_vote(choice)),
        # Translators: The best answer. {when} is such as "in 5 hours".
        _(
            "The best one appears on [the post](<{link}>) {when}.",
            link=_link(poll),
            when=f"<t:{poll.reveal_at}:R>",
        ),
    ]
    change = Button(_("Change it"), buttons.AnswerPoll(poll.id, anew=True))
    return Screen("\n".join(lines), [[change]])


def _heading(poll: Poll) -> str:
    return "🧩 " + (_("**Position of the day**") if poll.day else _("**A shared position**"))


def _vote(choice: str) -> str:
    """A play is in notation, which every language shares."""
    return translated(_CUBE_VOTES.get(choice, choice))


def _problem(setup: Setup) -> str:
    if setup.doubled:
        situation = _("Light is doubled to **{cube}**.", cube=2 * setup.stakes.cube)
        question = _("Take, or drop?")
    elif setup.dice:
        situation = _("Light to play **{roll}**.", roll=roll_text(setup.dice))
        question = _("What is best?")
    else:
        situation = _("Light is on roll.")
        question = _("Roll, or double?")
    return f"⚪ {advice.with_stakes(situation, setup)} {question}"


def _link(poll: Poll) -> str:
    return wording.message_link(poll.guild_id, poll.channel_id, poll.message_id)
