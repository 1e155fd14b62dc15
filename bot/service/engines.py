"""The evaluators, each behind a thread of its own so that the event loop never waits."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot.service.games import Action
from engine import events as ev
from engine.ai import Computer
from engine.ai.evaluator import Evaluator
from engine.ai.review import BLUNDER
from engine.ai.search import analyse, points_lost, survey
from engine.match import Match, Phase
from engine.referee import Referee

T = TypeVar("T")


class Engine:
    """A queue for one worker. Under load it takes longer; it never thinks less."""

    def __init__(self, engine: str, niceness: int, timeout: float) -> None:
        self.evaluator = Evaluator(engine, niceness=niceness, timeout=timeout)
        self._thread = ThreadPoolExecutor(1, "engine")

    async def run(self, job: Callable[[Evaluator], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job, self.evaluator)

    def close(self) -> None:
        self.evaluator.close()
        self._thread.shutdown(cancel_futures=True)


def decide(evaluator: Evaluator, match: Match, level: str) -> Action:
    """The computer's next action, or the tutor's word. A `Match` holds no seed."""
    computer, seat, game = Computer(level, evaluator=evaluator), match.actor, match.game
    position, stakes = game.seen_by(seat), match.stakes(seat)
    if match.phase is Phase.TUTOR:
        verdict = _tutor(evaluator, match)
        return lambda referee, _: referee.record(verdict)
    if game.resignation:
        start = game.start if game.seat == seat else game.start.flipped()
        size = game.resignation.size
        accept = computer.accepts_resignation(start, stakes, size, on_roll=game.seat == seat)
        return lambda referee, seat: referee.answer_resignation(seat, accept=accept)
    if match.phase is Phase.DOUBLED:
        take = computer.takes(position, stakes)
        return lambda referee, seat: referee.answer_double(seat, take=take)
    if game.dice is None:
        return Referee.double if computer.doubles(position, stakes) else Referee.roll
    hops = [step[:2] for step in computer.choose(position, game.dice, stakes).steps]

    def play(referee: Referee, seat: int) -> None:
        referee.move(seat, hops)
        referee.done(seat)

    return play


def _tutor(evaluator: Evaluator, match: Match) -> ev.Warned | ev.TurnEnded:
    game = match.game
    assert game.dice is not None
    stakes = match.stakes(game.seat)
    plays = survey(evaluator, game.start, game.dice, stakes)
    ranked = analyse(evaluator, plays, stakes, including=game.position)
    played = next(each for each in ranked if each.play.result == game.position)
    loss = points_lost(ranked[0].value.equity, played.value.equity)
    return ev.Warned(round(loss, 1)) if loss >= BLUNDER else ev.TurnEnded()
