"""A long fuzz of the parsers, and how their time grows with hostile input."""

import timeit
import tracemalloc
from contextlib import suppress
from datetime import date

from engine import parse_play, read_match
from engine.errors import Refused
from engine.files.mat_writer import write_match
from engine.match import Match
from engine.position import OPENING
from engine.position_ids import read_position
from tests.harness.binary_files import bgf_file, xg_file, xg_records
from tests.harness.fuzzing import PARSERS, fuzz
from tests.harness.matches import random_match

HEAD = " 0 point match\n Game 1\n a : 0   b : 0\n"
UNITS = [" ", "1", ":", "-", "a", "?", "\n", "8/5 ", "66: ", "a : 1 ", '[a "', "Wins ", "; x\n"]
UNITS += [" " * 399 + "\n", "?" * 399 + "\n", "1) 31: 8/5 6/5\n", " Game 1\n", "4HPwATDgc/ABMA "]
UNITS += [
    ";W[31hefe]",
    "[a]",
    ")(;",
    "[\\\\",
    "1) 3) Losses ",
    "A ",
    "\u0301\u0316",
    " Game 1\n" + ": 1 " * 149 + "x\n",
    "1) Illegal play (;1;",
]
LARGEST = {
    "1 MB of cells": (HEAD + "1) 31:\n" * 149_000).encode(),
    "the most SGF nodes": b"(;GM[6]" + b";" * 199_000 + b")",
    "an .xg bomb": xg_file([bytes(200_000_000)]),
    "the most .xg moves": xg_file(list(xg_records(random_match(1).match))[:3] * 3500),
    "8 MB of .bgf numbers": bgf_file(b":)\n\0\xf8" + b"\xc2" * 8_300_000),
}


def seconds(read, text):
    def attempt():
        with suppress(Refused):
            read(text)

    return min(timeit.repeat(attempt, number=1, repeat=5))


def long_session(games):
    """The same real game over and over, which is the most work that a byte can cause."""
    match = random_match(1).match
    _, rows = write_match(match, ("a", "b"), date(2026, 1, 1)).decode().split("b : 0\n")
    rows = rows.replace(" and the match", "")
    scores = [[n * (match.result.winner == seat) for seat in (0, 1)] for n in range(games)]
    sheets = (f" Game 1\n a : {a}   b : {b}\n{rows}" for a, b in scores)
    return ('; [Jacoby "On"]\n 0 point match\n' + "".join(sheets)).encode()


def main():
    for name in PARSERS:
        print(f"{name}: {dict(fuzz(name, 100_000, seed=1))}")
    readers = {
        "moves": (lambda text: parse_play(OPENING, (1, 1), text), 200),
        "ids": (read_position, 2000),
        "match headers": (lambda text: read_match(text.encode()), 1_000_000),
        "match bodies": (lambda text: read_match((HEAD + text).encode()), 1_000_000),
    }
    readers["sgf"] = (lambda text: read_match(f"(;GM[6]{text}".encode()), 5_000_000)
    for name, (read, limit) in readers.items():
        pairs = [
            [seconds(read, (unit * size)[:size] + "!") for size in (limit // 10 - 1, limit - 1)]
            for unit in UNITS
        ]
        small, large = max(pairs, key=lambda pair: pair[1])
        print(f"{name}: slowest {1000 * large:.1f} ms at the limit, {large / small:.1f}x a tenth")
    assert len(read_match(long_session(2)).games) == 2
    small, large = (seconds(read_match, long_session(games)) for games in (20, 200))
    print(f"legal games: {1000 * large:.0f} ms for 200, {large / small:.1f}x a tenth")
    game = list(xg_records(random_match(1).match))
    header = list(xg_records(Match(0)))[:1]
    small, large = (seconds(read_match, xg_file(header + game[1:] * n)) for n in (10, 100))
    print(f"legal games in .xg: {1000 * large:.0f} ms for 100, {large / small:.1f}x a tenth")
    tracemalloc.start()
    for name, data in LARGEST.items():
        tracemalloc.reset_peak()
        with suppress(Refused):
            read_match(data)
        print(f"{name}: {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB at its peak")


if __name__ == "__main__":
    main()
