"""What the computer and the tutor decide. They get a `Match`, which holds no seed."""

from bot.service.game.changes import Action
from engine import events as ev
from engine.ai import Computer
from engine.ai.evaluator import Evaluator
from engine.ai.review import BLUNDER
from engine.ai.search import compare, points_lost, survey
from engine.match import Match, Phase
from engine.referee import Referee


def decide(evaluator: Evaluator, match: Match, level: str, strength: int | None = None) -> Action:
    """The computer's next action, or the tutor's word. Blocks while the engine thinks."""
    if match.phase is Phase.TUTOR:
        verdict = _tutor(evaluator, match)
        return lambda referee, _: referee.record(verdict)
    computer = Computer(level, evaluator=evaluator, strength=strength)
    seat, game = match.actor, match.game
    position, stakes = game.seen_by(seat), match.stakes(seat)
    if game.resignation:
        on_roll = game.seat == seat
        start = game.start if on_roll else game.start.flipped()
        accept = computer.accepts_resignation(start, stakes, game.resignation.size, on_roll=on_roll)
        return lambda referee, seat: referee.answer_resignation(seat, accept=accept)
    if match.phase is Phase.DOUBLED:
        take = computer.takes(position, stakes)
        return lambda referee, seat: referee.answer_double(seat, take=take)
    if game.dice is None:
        return Referee.double if computer.doubles(position, stakes) else Referee.roll
    hops = [step.hop for step in computer.choose(position, game.dice, stakes).steps]

    def play(referee: Referee, seat: int) -> None:
        referee.move(seat, hops)
        referee.done(seat)

    return play


def _tutor(evaluator: Evaluator, match: Match) -> ev.Warned | ev.TurnEnded:
    game = match.game
    assert game.dice is not None
    stakes = match.stakes(game.seat)
    plays = survey(evaluator, game.start, game.dice, stakes)
    best, played = compare(evaluator, plays, stakes, game.position)
    loss = points_lost(best.value.equity, played.value.equity)
    if loss >= BLUNDER:
        return ev.Warned(round(loss, 1), best.play.steps)
    return ev.TurnEnded()
