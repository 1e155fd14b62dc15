"""Answering the position of the day, or a shared one. Its moves are made in `practice.py`."""

from bot.service.learning import polls
from bot.store.polls import Poll
from bot.ui import buttons
from bot.ui.custom_ids import BrokenButton
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.learning import poll as screens
from bot.ui.screens.learning.practice import practice_screen
from engine.position_ids import read_position

feature = Feature()


async def poll_here(request: Request, poll_id: int) -> Poll:
    """Only those who see its channel can have a say."""
    poll = await request.services.polls.get(poll_id)
    if poll.channel_id != request.channel_id:
        raise BrokenButton
    return poll


async def take_vote(request: Request, poll: Poll, choice: str) -> None:
    await request.services.polls.vote(poll, request.user_id, choice)
    await request.show(screens.voted_screen(poll, choice))


@feature.button(buttons.AnswerPoll)
async def answer(request: Request, press: buttons.AnswerPoll) -> None:
    poll = await poll_here(request, press.poll_id)
    settings, earlier = await request.settings(), None
    if request.services.polls.is_open(poll) and not press.anew:
        earlier = await request.services.polls.vote_of(poll, request.user_id)
    if earlier:
        await request.show(screens.voted_screen(poll, earlier))
    elif read_position(poll.xgid).dice:
        exercise = polls.exercise_of(poll)
        start = buttons.Practise(exercise.source)
        await request.show(await request.draw(practice_screen, exercise, (), start, settings))
    else:
        await request.show(await request.draw(screens.cube_poll_screen, poll, settings))


@feature.button(buttons.AnswerCubePoll)
async def answer_cube(request: Request, press: buttons.AnswerCubePoll) -> None:
    poll = await poll_here(request, press.poll_id)
    setup = read_position(poll.xgid)
    if setup.dice or press.choice not in polls.cube_choices(setup):
        raise BrokenButton
    if request.services.polls.is_open(poll):
        await take_vote(request, poll, press.choice)
        return
    await request.services.coach.check_gives_no_edge(setup, request.user_id)
    settings = await request.settings()
    await request.show(
        await request.draw(screens.cube_verdict_screen, poll, press.choice, settings)
    )
