"""Feeds each parser damaged copies of good input, and lets only its own errors pass."""

import json
from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

from bot.store import events
from engine import MatchFileError, MoveError, Position, parse_play, read_match
from engine.errors import PositionError
from engine.files.batch import Batch
from engine.files.one_position import OnePosition
from engine.fold import fold
from engine.match import Match
from engine.position_ids import read_position
from tests.harness.binary_files import bgf_content, bgf_file, xg_file, xg_records, zip_file
from tests.harness.paths import IMPORTS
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
    *"[]AW",
    "Beavers",
    "Raccoons",
    "Losses 2 point",
    "Illegal play",
    "0/0",
    "; Set Pos=-A----------------------a-/1\n",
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


def read_text(_, text):
    """Whatever is read must also survive being stored."""
    found = read_match(text.encode(errors="surrogatepass"))
    stored = [events.decode(*each) for each in json.loads(events.pack(found.events))]
    assert fold(Match(found.match.length), stored) == found.match


@cache
def _bytes_in_use(content):
    return [index for index, byte in enumerate(content) if byte]


def read_one_position(data):
    with suppress(OnePosition):
        read_match(data)


def read_zip(data):
    for member in Batch(data):
        assert member.name.isprintable()


def read_binary(pack, read_file=read_match):
    """The damage is done inside the compression, where it reaches the decoder."""

    def read(random, content):
        damaged, used = bytearray(content), _bytes_in_use(content)
        for _ in range(random.randint(1, 3)):
            damaged[random.choice(used)] = random.choice([0, 1, 2, 254, 255, random.randrange(256)])
        read_file(pack(bytes(damaged[: random.choice([None, None, random.choice(used)])])))

    return read


IMPERFECT = [path.read_text() for path in sorted(IMPORTS.glob("*.mat"))]
SGF_CASES = [path.read_text() for path in sorted(IMPORTS.glob("*.sgf"))]
SHORT = read_match((IMPORTS / "games-missing.mat").read_bytes()).match
SET_UP_SGF = (
    "(;GM[6]MI[length:0]RU[Jacoby]RE[W+8R];CP[w];CV[2];PL[W]AE[a:y]AW[a][b][b][y]AB[w][w][v][v]"
    ";W[double];B[double];W[take];PL[W]DI[21];PL[W]AE[a:y]AW[a][b][b][t]AB[w][w][v][v];B[43vzvz])"
)
PARSERS = {
    "moves": (read_move, MoveError, ["8/5 6/5", "bar/20 6/3", "5/1 2/off", "13/11(2) 6/4x2"]),
    "ids": (
        lambda _, text: read_position(text),
        PositionError,
        [START, "4HPwATDgc/ABMA:cAkvAAAAAAAA", "11ccccchhhjjjjj:66666888dddddoo:N0N:63:W:R:0:0:7C"],
    ),
    "matches": (
        read_text,
        MatchFileError,
        [SAMPLE, SAMPLE.replace("3 point", "0 point"), *IMPERFECT],
    ),
    "sgf": (read_text, MatchFileError, [*SGF_CASES, SET_UP_SGF]),
    "xg": (
        read_binary(lambda data: xg_file([data])),
        MatchFileError,
        [b"".join(xg_records(SHORT))],
    ),
    "bgf": (read_binary(bgf_file), MatchFileError, [bgf_content(SHORT)]),
    "xgp": (
        read_binary(lambda data: xg_file([data]), read_one_position),
        MatchFileError,
        [b"".join(list(xg_records(SHORT))[:3])],
    ),
    "zip": (
        read_binary(bytes, read_zip),
        MatchFileError,
        [zip_file({"a.mat": SAMPLE, "é/b.mat": SAMPLE})],
    ),
}


def fuzz(name, rounds, seed=0):
    read, own_error, samples = PARSERS[name]
    random, outcomes = Random(seed), Counter()
    for _ in range(rounds):
        text = random.choice(samples)
        if isinstance(text, str):
            text = mutated(random, text)
        try:
            read(random, text)
            outcomes["read"] += 1
        except own_error:
            outcomes["refused"] += 1
        except Exception as error:
            error.add_note(repr(text))
            raise
    return outcomes
