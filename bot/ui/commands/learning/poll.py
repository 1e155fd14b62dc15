"""Answering the position of the day, or a shared one. Its moves are made in `practice.py`."""

from bot.service.learning import polls
from bot.store.polls import Question
from bot.ui import buttons
from bot.ui.custom_ids import BrokenButton
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.learning import poll as screens
from bot.ui.screens.learning.practice import practice_screen
from engine.position_ids import read_position

feature = Feature()


async def question_here(request: Request, question_id: int) -> Question:
    """Only those who see its channel can have a say."""
    question = await request.services.questions.get(question_id)
    if question.channel_id != request.channel_id:
        raise BrokenButton
    return question


async def take_vote(request: Request, question: Question, choice: str) -> None:
    await request.services.questions.vote(question, request.user_id, choice)
    await request.show(screens.voted_screen(question, choice))


@feature.button(buttons.AnswerQuestion)
async def answer(request: Request, press: buttons.AnswerQuestion) -> None:
    question = await question_here(request, press.question_id)
    settings, earlier = await request.settings(), None
    if request.services.questions.is_open(question) and not press.anew:
        earlier = await request.services.questions.vote_of(question, request.user_id)
    if earlier:
        await request.show(screens.voted_screen(question, earlier))
    elif read_position(question.xgid).dice:
        exercise = polls.exercise_of(question)
        start = buttons.Practise(exercise.source)
        await request.show(await request.draw(practice_screen, exercise, (), start, settings))
    else:
        await request.show(await request.draw(screens.cube_question_screen, question, settings))


@feature.button(buttons.AnswerCubeQuestion)
async def answer_cube(request: Request, press: buttons.AnswerCubeQuestion) -> None:
    question = await question_here(request, press.question_id)
    setup = read_position(question.xgid)
    if setup.dice or press.choice not in polls.cube_choices(setup):
        raise BrokenButton
    if request.services.questions.is_open(question):
        await take_vote(request, question, press.choice)
        return
    await request.services.coach.check_gives_no_edge(setup, request.user_id)
    settings = await request.settings()
    await request.show(
        await request.draw(screens.cube_verdict_screen, question, press.choice, settings)
    )
