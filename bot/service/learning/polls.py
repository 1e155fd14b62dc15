"""Asking a channel about a position: each day, or when someone shares one."""

from dataclasses import replace
from random import Random

from bot.durations import DAY, TimeSource
from bot.service.learning import exercises
from bot.service.learning.coach import Advice, Coach
from bot.service.learning.exercises import Exercise
from bot.service.servers import next_at_hour
from bot.store import polls, servers
from bot.store.database import Connection, Database
from bot.store.polls import Poll, Solution
from bot.store.records import Place
from engine.ai.cube_figures import CubeFigures
from engine.errors import Refused
from engine.plays import Play, legal_plays
from engine.position_ids import Setup, read_position, xgid
from engine.text import text
from engine.typed import parse_play

OPEN_FOR = DAY
_WORTH_EXPLAINING = 0.02  # equity between the best play and another


def cube_choices(setup: Setup) -> tuple[str, str]:
    return ("Take", "Drop") if setup.doubled else ("Roll", "Double")


def choice_of(setup: Setup, play: Play) -> str:
    """One spelling for all the ways to reach a position, so that their votes add up."""
    assert setup.dice is not None
    return next(str(p) for p in legal_plays(setup.position, setup.dice) if p.result == play.result)


def exercise_of(poll: Poll) -> Exercise:
    """For a poll with dice."""
    setup, solution = read_position(poll.xgid), poll.solution
    assert setup.dice is not None
    best = parse_play(setup.position, setup.dice, solution.best)
    runner_up = None
    if solution.runner_up:
        runner_up = parse_play(setup.position, setup.dice, solution.runner_up)
    return Exercise(exercises.poll_source(poll.id), setup, best, runner_up)


def advice_of(poll: Poll) -> Advice:
    """For a poll about the cube."""
    return Advice.on_cube(read_position(poll.xgid), CubeFigures.from_numbers(poll.solution.figures))


class Polls:
    """Keeps each poll, its answers, and how far its message has got."""

    def __init__(self, database: Database, coach: Coach, now: TimeSource) -> None:
        self._database = database
        self._coach = coach
        self._now = now

    async def get(self, poll_id: int) -> Poll:
        poll = await self._database.read(polls.get, poll_id)
        if poll is None:
            raise Refused(text("I no longer have that position. `/puzzle` has others."))
        return poll

    async def of_day_before(self, poll: Poll) -> Poll | None:
        return await self._database.read(polls.of_day_before, poll)

    def is_open(self, poll: Poll) -> bool:
        return self._now() < poll.reveal_at

    async def ask(
        self, setup: Setup, place: Place, user_id: int, *, is_secret: bool
    ) -> Poll | None:
        """For a position that is being shared. None if there is nothing to decide in it.

        Answers are votes only while the solution `is_secret`, and the bot can come back to tell it.
        """
        if not setup.fits_an_id or (not setup.dice and not setup.stakes.can_double):
            return None
        solution = _solution(await self._coach.analyse(setup, user_id, place.channel_id))
        if solution is None:
            return None
        takes_votes = is_secret and place.guild_id and place.reach.can_speak_unasked
        poll = Poll(
            guild_id=place.guild_id,
            channel_id=place.channel_id,
            sharer_id=user_id,
            xgid=xgid(setup),
            solution=solution,
            reveal_at=self._now() + OPEN_FOR if takes_votes else 0,
        )
        poll = replace(poll, due_at=poll.reveal_at or None)
        poll_id = await self._database.write(polls.create, poll)
        assert poll_id is not None  # only a second one for the same day is refused
        return replace(poll, id=poll_id)

    async def vote(self, poll: Poll, user_id: int, choice: str) -> None:
        await self._database.write(polls.vote, poll.id, user_id, choice)

    async def vote_of(self, poll: Poll, user_id: int) -> str | None:
        return await self._database.read(polls.vote_of, poll.id, user_id)

    async def tally(self, poll: Poll) -> list[tuple[str, int]]:
        return await self._database.read(polls.tally, poll.id)

    async def save_progress(self, poll: Poll) -> None:
        """With nothing left due, its votes have been counted, and are deleted."""

        def save(db: Connection) -> None:
            polls.save_progress(db, poll)
            if poll.due_at is None:
                polls.delete_votes(db, poll.id)
            else:
                db.wake_at(poll.due_at)

        await self._database.write(save)


def set_daily_polls(db: Connection, now: int) -> None:
    """One for each server whose hour has come. Days that the bot missed are not made up."""
    for guild_id in servers.with_daily_due(db, now):
        setup = servers.get(db, guild_id)
        assert setup.daily_channel is not None  # or nothing would be due
        next_at = next_at_hour(setup.daily_hour, now)
        servers.put(db, guild_id, replace(setup, daily_due_at=next_at))
        day = next_at // DAY - 1
        stock = list(exercises.stock_puzzles().values())
        Random(guild_id).shuffle(stock)  # so none comes again until all have
        puzzle = stock[day % len(stock)]
        poll = Poll(
            guild_id=guild_id,
            channel_id=setup.daily_channel,
            day=day,
            xgid=xgid(puzzle.exercise.setup),
            solution=Solution(puzzle.best, puzzle.runner_up),
            reveal_at=next_at,
            due_at=now,
        )
        polls.create(db, poll)


def _solution(advice: Advice) -> Solution | None:
    if figures := advice.cube_figures:
        first, second = cube_choices(advice.setup)
        is_first = (
            figures.cube.should_take if advice.setup.doubled else not figures.cube.should_double
        )
        return Solution(first if is_first else second, figures=figures.numbers)
    if len(advice.plays) < 2:
        return None
    best, *others = advice.plays
    worse = (e.play for e in others if best.value.equity - e.value.equity >= _WORTH_EXPLAINING)
    return Solution(str(best.play), next(map(str, worse), None))
