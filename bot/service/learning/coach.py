"""Hints, and analysis of pasted positions."""

from dataclasses import dataclass
from functools import partial

from cachetools import LRUCache

from bot.service.game.changes import MarkHinted
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.match_repository import MatchRepository
from bot.service.runtime.engines import EnginePool
from bot.store import matches
from bot.store.database import Database
from engine.ai.cube_figures import CubeFigures, Payoffs, cube_figures
from engine.ai.evaluator import CubeValues, Evaluator, Value
from engine.ai.search import FULL_DEPTH, Ranked, analyse, survey
from engine.errors import Refused
from engine.match import LogPlace, Match, Phase, Turn
from engine.notation import Steps
from engine.plays import after
from engine.position_ids import Setup, setup_before
from engine.text import text

_PLAYS_SHOWN = 3
PLAYS_IN_A_STUDY = 5
_CUBES_REMEMBERED = 500


@dataclass(frozen=True, slots=True)
class Advice:
    """With dice, the best plays. Without, the chances, and the cube if it can be turned."""

    setup: Setup
    plays: list[Ranked]
    value: Value | None = None
    cube: CubeValues | None = None
    payoffs: Payoffs | None = None

    @classmethod
    def on_cube(cls, setup: Setup, figures: CubeFigures) -> "Advice":
        return cls(setup, [], figures.value, figures.cube, figures.payoffs)

    @property
    def cube_figures(self) -> CubeFigures | None:
        if self.value is None or self.cube is None:
            return None
        return CubeFigures(self.value, self.cube, self.payoffs)


def advise(evaluator: Evaluator, setup: Setup, most: int = _PLAYS_SHOWN) -> Advice:
    position, stakes = setup.position, setup.stakes
    if setup.dice:
        plays = survey(evaluator, position, setup.dice, stakes)
        ranked = analyse(evaluator, plays, stakes, at_least=most)
        return Advice(setup, ranked[:most])
    if stakes.can_double:
        return Advice.on_cube(setup, cube_figures(evaluator, position, stakes))
    [value] = evaluator.before_roll([position], stakes, FULL_DEPTH)
    return Advice(setup, [], value)


def study(evaluator: Evaluator, match: Match, place: LogPlace, also: Steps) -> Advice:
    """One past decision: the cube, if it was one, and the best five plays. The play that was made
    is among them, or else follows them. `also` is another that must be weighed."""
    entry, setup = place.entry, setup_before(match, place.game, place.entry)
    if not isinstance(entry, Turn):
        return advise(evaluator, setup)
    plays = survey(evaluator, entry.before, entry.dice, setup.stakes)
    weighed = entry.result, after(entry.before, also)
    ranked = analyse(evaluator, plays, setup.stakes, at_least=PLAYS_IN_A_STUDY, including=weighed)
    made = [each for each in ranked[PLAYS_IN_A_STUDY:] if each.play.result == entry.result]
    cube = None
    if setup.stakes.can_double and not place.game.is_opening_turn(entry):
        cube = evaluator.cube(entry.before, setup.stakes, FULL_DEPTH)
    return Advice(setup, ranked[:PLAYS_IN_A_STUDY] + made, cube=cube)


class Coach:
    """Advises on one position, where that gives no one an edge over another person."""

    def __init__(self, database: Database, repository: MatchRepository, engine: EnginePool) -> None:
        self._database = database
        self._repository = repository
        self._engine = engine
        self._cubes: LRUCache[Setup, CubeFigures] = LRUCache(_CUBES_REMEMBERED)

    async def hint(self, match_id: int, user_id: int) -> tuple[LoadedMatch, Advice]:
        loaded = await self._repository.get(match_id)
        seat, match = loaded.seat_for(user_id), loaded.match
        if not loaded.record.mode.allows_hints:
            raise Refused(
                text(
                    "There are no hints in a game between two accounts. "
                    "`/review` it when it is over."
                )
            )
        if seat != match.actor or match.phase not in (Phase.MOVE, Phase.ROLL, Phase.DOUBLED):
            raise Refused(text("A hint needs a live game with you to play."))
        game = match.game
        setup = Setup(game.start, game.dice, match.stakes(game.seat), match.length, game.doubled)
        advice = await self._engine.run(partial(advise, setup=setup))
        await self._repository.commit(match_id, MarkHinted())
        return loaded, advice

    async def analyse(self, setup: Setup, user_id: int, shared_in: int | None = None) -> Advice:
        """`shared_in` is the channel that will see the answer, if it is not private."""
        await self.check_gives_no_edge(setup, user_id, shared_in)
        most = _PLAYS_SHOWN if setup.is_single_game else PLAYS_IN_A_STUDY
        return await self._engine.run(partial(advise, setup=setup, most=most))

    async def study(
        self, match: Match, place: LogPlace, also: Steps, user_id: int, shared_in: int | None
    ) -> Advice:
        setup = setup_before(match, place.game, place.entry)
        await self.check_gives_no_edge(setup, user_id, shared_in)
        return await self._engine.run(partial(study, match=match, place=place, also=also))

    async def cube(self, setup: Setup, user_id: int, shared_in: int | None = None) -> CubeFigures:
        """For a cube mistake, which is opened, tried again and asked as a puzzle."""
        await self.check_gives_no_edge(setup, user_id, shared_in)
        figures = self._cubes.get(setup)
        if figures is None:
            work = partial(cube_figures, position=setup.position, stakes=setup.stakes)
            figures = self._cubes[setup] = await self._engine.run(work)
        return figures

    async def check_gives_no_edge(
        self, setup: Setup, user_id: int, shared_in: int | None = None
    ) -> None:
        games = await self._database.read(matches.live_of, user_id)
        if shared_in:
            games += await self._database.read(matches.live_in, shared_in)
        for record in games:
            if setup.position.id in record.protected_positions:
                if user_id in record.user_ids:
                    raise Refused(
                        text(
                            "That position is on the board in your live game between two people, "
                            "so I won't analyse it until play has moved on."
                        )
                    )
                raise Refused(
                    text(
                        "That position is on the board in this channel's live game between two "
                        "people, so I won't analyse it until play has moved on."
                    )
                )
