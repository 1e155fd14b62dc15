"""Asking a channel about a position: each day, or when someone shares one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from bot.durations import DAY, Clock
from bot.service.learning import exercises
from bot.service.learning.coach import Advice, Coach
from bot.service.learning.exercises import Exercise
from bot.service.servers import next_at_hour
from bot.store import polls, servers
from bot.store.database import Connection, Database
from bot.store.polls import Question, Solution
from bot.store.records import Place, Reach
from engine.ai.evaluator import CubeValues, Value
from engine.errors import Refused
from engine.plays import Play, legal_plays
from engine.position_ids import Setup, read_position, xgid
from engine.typed import parse_play

OPEN_FOR = DAY
_WORTH_EXPLAINING = 0.02  # equity between the best play and another


def cube_choices(setup: Setup) -> tuple[str, str]:
    return ("Take", "Drop") if setup.doubled else ("Roll", "Double")


def choice_of(setup: Setup, play: Play) -> str:
    """One spelling for all the ways to reach a position, so that their votes add up."""
    assert setup.dice is not None
    return next(str(p) for p in legal_plays(setup.position, setup.dice) if p.result == play.result)


def exercise_of(question: Question) -> Exercise:
    """For a question with dice."""
    setup, solution = read_position(question.xgid), question.solution
    assert setup.dice is not None
    best = parse_play(setup.position, setup.dice, solution.best)
    runner_up = None
    if solution.runner_up:
        runner_up = parse_play(setup.position, setup.dice, solution.runner_up)
    return Exercise(exercises.question_source(question.id), setup, best, runner_up)


def advice_of(question: Question) -> Advice:
    """For a question about the cube."""
    no_double, take, *value = question.solution.figures
    return Advice(read_position(question.xgid), [], Value(*value), CubeValues(no_double, take))


class Questions:
    """Keeps each question, its answers, and how far its message has got."""

    def __init__(
        self, database: Database, coach: Coach, now: Clock, on_deadline: Callable[[int], None]
    ) -> None:
        self._database = database
        self._coach = coach
        self._now = now
        self._on_deadline = on_deadline

    async def get(self, question_id: int) -> Question:
        question = await self._database.read(polls.get, question_id)
        if question is None:
            raise Refused("I no longer have that position. `/puzzle` has others.")
        return question

    async def of_day_before(self, question: Question) -> Question | None:
        return await self._database.read(polls.of_day_before, question)

    def is_open(self, question: Question) -> bool:
        return self._now() < question.reveal_at

    async def ask(
        self, setup: Setup, place: Place, user_id: int, *, is_secret: bool
    ) -> Question | None:
        """For a position that is being shared. None if there is nothing to decide in it.

        Answers are votes only while the solution `is_secret`, and the bot can come back to tell it.
        """
        if not setup.dice and not setup.stakes.can_double:
            return None
        solution = _solution(await self._coach.analyse(setup, user_id, place.channel_id))
        if solution is None:
            return None
        takes_votes = is_secret and place.guild_id and place.reach is Reach.CHANNEL
        question = Question(
            guild_id=place.guild_id,
            channel_id=place.channel_id,
            sharer_id=user_id,
            xgid=xgid(setup),
            solution=solution,
            reveal_at=self._now() + OPEN_FOR if takes_votes else 0,
        )
        question = replace(question, due_at=question.reveal_at or None)
        question_id = await self._database.write(polls.create, question)
        return replace(question, id=question_id or 0)

    async def vote(self, question: Question, user_id: int, choice: str) -> None:
        await self._database.write(polls.vote, question.id, user_id, choice)

    async def vote_of(self, question: Question, user_id: int) -> str | None:
        return await self._database.read(polls.vote_of, question.id, user_id)

    async def tally(self, question: Question) -> list[tuple[str, int]]:
        return await self._database.read(polls.tally, question.id)

    async def save_progress(self, question: Question) -> None:
        """With nothing left due, its votes have been counted, and are deleted."""

        def save(db: Connection) -> None:
            polls.save_progress(db, question)
            if question.due_at is None:
                polls.delete_votes(db, question.id)
            else:
                db.after_commit.append(partial(self._on_deadline, question.due_at))

        await self._database.write(save)


def set_daily_questions(db: Connection, now: int) -> None:
    """One for each server whose hour has come. Days that the bot missed are not made up."""
    for guild_id in servers.with_daily_due(db, now):
        setup = servers.get(db, guild_id)
        next_at = next_at_hour(setup.daily_hour, now)
        servers.put(db, guild_id, replace(setup, daily_due_at=next_at))
        day = next_at // DAY - 1
        stock = list(exercises.stock_puzzles().values())
        Random(guild_id).shuffle(stock)  # so none comes again until all have
        puzzle = stock[day % len(stock)]
        question = Question(
            guild_id=guild_id,
            channel_id=setup.daily_channel or 0,
            day=day,
            xgid=xgid(puzzle.exercise.setup),
            solution=Solution(puzzle.best, puzzle.runner_up),
            reveal_at=next_at,
            due_at=now,
        )
        polls.create(db, question)


def _solution(advice: Advice) -> Solution | None:
    if advice.cube and advice.value:
        first, second = cube_choices(advice.setup)
        is_first = (
            advice.cube.should_take if advice.setup.doubled else not advice.cube.should_double
        )
        return Solution(first if is_first else second, figures=(*advice.cube, *advice.value))
    if len(advice.plays) < 2:
        return None
    best, *others = advice.plays
    worse = (e.play for e in others if best.value.equity - e.value.equity >= _WORTH_EXPLAINING)
    return Solution(str(best.play), next(map(str, worse), None))
