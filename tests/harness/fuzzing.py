"""Feeds each parser damaged copies of good input, and lets only its own errors pass."""

from collections import Counter
from random import Random

from engine import MatchFileError, MoveError, Position, parse_play, read_match
from engine.errors import PositionError
from engine.position_ids import read_position
from tests.harness.samples import SAMPLE, START

PIECES = [
    *"0123456789/:-*() \n\t?;,xB",
    "bar",
    "off",
    "25",
    "²",
    "٣",
    "\0",
    "—",
    "%",
    "\ud800",
    "Wins 1",
]
PIECES += [
    "Doubles",
    "Takes",
    "Drops",
    "Resigns",
    " Game 2\n",
    "66:",
    "9" * 5000,
    "\u212a",
    "\u017f",
]
BOARDS = [Position.from_id(each) for each in ("4HPwATDgc/ABMA", "4OfgIDBudgCAXA", "AwAAEAEAAAAAAA")]


def mutated(random, text):
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(text) + 1)
        text = (
            text[:at] + random.choice([*PIECES, ""]) + text[at + random.choice([0, 1, 1, 3, 40]) :]
        )
    return text


def read_move(random, text):
    parse_play(random.choice(BOARDS), random.choice([(3, 1), (5, 3), (4, 2), (2, 2)]), text)


PARSERS = {
    "moves": (read_move, MoveError, ["8/5 6/5", "bar/20 6/3", "5/1 2/off", "13/11(2) 6/4x2"]),
    "ids": (
        lambda _, text: read_position(text),
        PositionError,
        [START, "4HPwATDgc/ABMA:cAkvAAAAAAAA", "11ccccchhhjjjjj:66666888dddddoo:N0N:63:W:R:0:0:7C"],
    ),
    "matches": (
        lambda _, text: read_match(text.encode(errors="surrogatepass")),
        MatchFileError,
        [SAMPLE, SAMPLE.replace("3 point match", "0 point match")],
    ),
}


def fuzz(name, rounds, seed=0):
    read, own_error, samples = PARSERS[name]
    random, outcomes = Random(seed), Counter()
    for _ in range(rounds):
        text = mutated(random, random.choice(samples))
        try:
            read(random, text)
            outcomes["read"] += 1
        except own_error:
            outcomes["refused"] += 1
        except Exception as error:
            error.add_note(repr(text))
            raise
    return outcomes
