"""Seeded matches of random legal play, with no engine."""

from random import Random

from engine import legal_plays
from engine.events import Resigned
from engine.match import Match, Phase
from engine.referee import Habits, Referee


def scripted(length, *rolls, habits=None):
    """A referee whose dice are `rolls`, then 2-1 for ever."""
    dice = iter(rolls)
    referee = Referee(Match(length), lambda _: next(dice, (2, 1)), [habits or Habits()] * 2)
    referee.advance()
    return referee


def rolled_by(random, length):
    """A match that has just opened, with dice from `random`."""
    referee = Referee(
        Match(length), lambda _: (random.randint(1, 6), random.randint(1, 6)), [Habits()] * 2
    )
    referee.advance()
    return referee


def random_match(seed, length=1, resign_chance=0.0, most_turns=None):
    """Money play, which never ends, stops at `most_turns`."""
    random = Random(seed)
    referee = rolled_by(random, length)
    while not (match := referee.match).result:
        seat = match.actor
        if most_turns and match.turn_count >= most_turns:
            referee.record(Resigned(seat, match.game.cube))
            break
        if match.phase is Phase.RESIGNING:
            referee.answer_resignation(seat, accept=True)
        elif match.phase is Phase.DOUBLED:
            referee.answer_double(seat, take=random.random() < 0.7)
        elif random.random() < resign_chance:
            if length == 1:
                referee.resign_match(random.randrange(2))
            else:
                referee.resign_game(random.randrange(2), random.randint(1, 3))
        elif match.phase is Phase.ROLL:
            (referee.double if random.random() < 0.04 else referee.roll)(seat)
        else:
            play = random.choice(legal_plays(match.game.start, match.game.dice))
            referee.move(seat, [step.hop for step in play.steps])
            referee.done(seat)
        referee.advance()
    return referee
