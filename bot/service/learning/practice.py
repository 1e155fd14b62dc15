"""Where a player is in /learn, which puzzle comes next, and how an answer is judged."""

from dataclasses import dataclass, replace
from functools import partial
from random import Random

from bot.durations import DAY, MINUTE, TimeSource
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.match_repository import MatchRepository
from bot.service.learning import exercises
from bot.service.learning.coach import Coach
from bot.service.learning.exercises import (
    CubeExercise,
    Difficulty,
    Exercise,
    LearnStep,
    StockCubePuzzle,
    StockPuzzle,
)
from bot.service.learning.notebook import Notebook
from bot.service.review.reviews import Reviews
from bot.service.runtime.engines import EnginePool
from bot.store import daily_puzzles, learning
from bot.store.database import Connection, Database
from engine.ai.cube_figures import CubeChoice, CubeFigures
from engine.ai.evaluator import Evaluator, Value
from engine.ai.search import FULL_DEPTH, points_lost, rank
from engine.errors import Refused
from engine.match import Turn
from engine.plays import Play, after
from engine.position_ids import setup_before
from engine.reasons import PlayTheme
from engine.text import text

GOOD_ENOUGH = 1.0  # points of winning chances; a play this close to the best is right
AGAIN_AFTER_WRONG = 10 * MINUTE
AGAIN_AFTER_RIGHT = (DAY, 7 * DAY)  # after the first and second in a row; a third ends it
_SOLVED_BEFORE = {Difficulty.HARD: 40, Difficulty.MEDIUM: 10, Difficulty.EASY: 0}


@dataclass(frozen=True, slots=True)
class Answer:
    """A play for an exercise, beside the best one. There are no values if it is the best."""

    play: Play
    value: Value | None = None
    best_value: Value | None = None

    @property
    def loss(self) -> float:
        if self.value is None or self.best_value is None:
            return 0.0
        return points_lost(self.best_value.equity, self.value.equity)

    @property
    def is_right(self) -> bool:
        return self.loss < GOOD_ENOUGH


@dataclass(frozen=True, slots=True)
class CubeAnswer:
    """A choice for a cube exercise, with the figures that judge it. None means giving up."""

    choice: CubeChoice | None
    figures: CubeFigures

    @property
    def is_right(self) -> bool:
        return self.choice is not None and self.figures.loss(self.choice) < GOOD_ENOUGH


class Practice:
    """Everything that a player does for practice. None of it touches a match."""

    def __init__(
        self,
        database: Database,
        repository: MatchRepository,
        reviews: Reviews,
        notebook: Notebook,
        coach: Coach,
        engine: EnginePool,
        now: TimeSource,
    ) -> None:
        self._database = database
        self._repository = repository
        self._reviews = reviews
        self._notebook = notebook
        self._coach = coach
        self._engine = engine
        self._now = now

    async def next_step(self, user_id: int) -> LearnStep | None:
        """None once /learn is finished."""
        done = await self._database.read(learning.exercises_done, user_id)
        return next((each for each in exercises.learn_steps().values() if each.index == done), None)

    async def step_done(self, user_id: int, step: LearnStep) -> None:
        await self._database.write(learning.set_exercises_done, user_id, step.index + 1)

    async def mistake(self, loaded: LoadedMatch, entry_index: int) -> Exercise:
        """One turn of a reviewed match."""
        verdicts = await self._reviews.stored(loaded.id) or []
        if entry_index < len(verdicts):
            place, best = loaded.match.entry_at(entry_index), verdicts[entry_index].best
            if isinstance(turn := place.entry, Turn) and best:
                setup = setup_before(loaded.match, place.game, turn)
                source = exercises.mistake_source(loaded.id, entry_index)
                best_play = Play(best, after(turn.before, best))
                made = turn.play if turn.result != best_play.result else None
                return Exercise(source, setup, best_play, made, turn.seat)
        raise Refused(text("That turn has not been reviewed, so there is nothing to try."))

    async def cube_mistake(self, loaded: LoadedMatch, entry_index: int) -> CubeExercise:
        """One cube decision of a reviewed match."""
        verdicts = await self._reviews.stored(loaded.id) or []
        if entry_index >= len(verdicts) or verdicts[entry_index].cube_loss is None:
            raise Refused(text("No cube decision was reviewed there, so there is nothing to try."))
        place = loaded.match.entry_at(entry_index)
        setup = replace(setup_before(loaded.match, place.game, place.entry), dice=None)
        source = exercises.mistake_source(loaded.id, entry_index, with_cube=True)
        return CubeExercise(source, setup, seat=place.entry.seat)

    async def next_puzzle(
        self,
        user_id: int,
        difficulty: Difficulty | None = None,
        theme: PlayTheme | None = None,
        *,
        own_first: bool = False,
        skip: int = 0,
    ) -> str:
        """The source of what is due, or else of a new stock puzzle. A choice means a stock one,
        unless it is `own_first`. The first `skip` are passed over."""
        if own_first or (difficulty is None and theme is None):
            await self._notebook.catch_up(user_id)
            due = await self._database.read(learning.due_puzzle, user_id, self._now(), theme, skip)
            if due:
                return due
        answered = await self._database.read(learning.stock_answered, user_id)
        stock: list[StockPuzzle | StockCubePuzzle] = [*exercises.stock_puzzles().values()]
        if theme is PlayTheme.CUBE or await self._database.read(learning.knows_cube, user_id):
            stock += exercises.stock_cube_puzzles().values()
        wanted = [
            puzzle
            for puzzle in stock
            if difficulty in (None, puzzle.difficulty) and theme in (None, puzzle.theme)
        ]
        return _new_stock_puzzle(user_id, answered, wanted, skip).source

    async def puzzle(self, source: str) -> Exercise | CubeExercise:
        """For a source that `next_puzzle` gave, so that the user is known to have a right to it."""
        if mistake := exercises.read_mistake_source(source):
            match_id, entry_index = mistake
            find = self.cube_mistake if exercises.is_about_cube(source) else self.mistake
            return await find(await self._repository.get(match_id), entry_index)
        if exercises.is_about_cube(source):
            return exercises.stock_cube_puzzles()[source].exercise
        return exercises.stock_puzzles()[source].exercise

    async def judge(self, exercise: Exercise, play: Play, user_id: int) -> Answer:
        await self._coach.check_gives_no_edge(exercise.setup, user_id)
        if play.result == exercise.best.result:
            return Answer(play)
        return await self._engine.run(partial(_compare, exercise=exercise, play=play))

    async def judge_cube(
        self, exercise: CubeExercise, choice: CubeChoice | None, user_id: int
    ) -> CubeAnswer:
        if exercise.figures is None:
            return CubeAnswer(choice, await self._coach.cube(exercise.setup, user_id))
        await self._coach.check_gives_no_edge(exercise.setup, user_id)
        return CubeAnswer(choice, exercise.figures)

    async def record(self, user_id: int, source: str, *, is_right: bool) -> int | None:
        """Returns when the puzzle comes back. Only the first answer after it fell due counts."""

        def save(db: Connection) -> int | None:
            daily_puzzles.note_answered(db, user_id)
            now, known = self._now(), learning.progress(db, user_id, source)
            if known and (known.due_at is None or known.due_at > now):
                return known.due_at
            if known is None and not exercises.is_stock(source):
                return None
            streak, due_at = 0, None
            if not is_right:
                due_at = now + AGAIN_AFTER_WRONG
            else:
                streak = known.streak + 1 if known else 1
                if known and streak <= len(AGAIN_AFTER_RIGHT):  # a new one, known at once, is done
                    due_at = now + AGAIN_AFTER_RIGHT[streak - 1]
            learning.set_progress(db, user_id, source, streak, due_at)
            return due_at

        return await self._database.write(save)


def _compare(evaluator: Evaluator, exercise: Exercise, play: Play) -> Answer:
    values = dict(rank(evaluator, [play, exercise.best], exercise.setup.stakes, FULL_DEPTH))
    return Answer(play, values[play], values[exercise.best])


def _new_stock_puzzle(
    user_id: int, answered: dict[str, int], wanted: list[StockPuzzle | StockCubePuzzle], skip: int
) -> StockPuzzle | StockCubePuzzle:
    """In an order of the player's own, and harder as they solve more."""
    fresh = [puzzle for puzzle in wanted if puzzle.source not in answered]
    if not fresh:
        raise Refused(
            text("You have answered every puzzle of that sort. Try another, or `/review` a game.")
        )
    Random(f"{user_id}:{len(answered)}").shuffle(fresh)
    solved = sum(streak > 0 for streak in answered.values())
    level = next(level for level, needed in _SOLVED_BEFORE.items() if solved >= needed)
    fresh.sort(key=lambda puzzle: puzzle.difficulty is not level)
    return fresh[skip % len(fresh)]
