"""A long fuzz of the parsers, how their time grows with hostile input, and their memory.

With the argument `memory`, only that is measured. It needs Linux.
"""

import subprocess
import sys
import tempfile
import timeit
import zipfile
from contextlib import suppress
from datetime import date
from pathlib import Path

from bot.service.limits import UPLOAD_TURNS
from engine import parse_play, read_match
from engine.errors import Refused
from engine.files.mat_writer import write_match
from engine.match import Match
from engine.position import OPENING
from engine.position_ids import read_position
from tests.harness.binary_files import (
    bgf_content,
    bgf_file,
    xg_file,
    xg_records,
    zip_file,
)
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
_XG_START = list(xg_records(random_match(1).match))[:3]
LARGEST = {
    "1 MB of cells": (HEAD + "1) 31:\n" * 149_000).encode(),
    "the most SGF nodes": b"(;GM[6]" + b";" * 199_000 + b")",
    "an .xg bomb": xg_file([bytes(200_000_000)]),
    "the most .xg moves": xg_file(_XG_START[:2] + _XG_START[2:] * 10_600),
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


def costliest_files():
    """`LARGEST`, files that stop just short of each limit, and the longest real ones."""
    emoji, smile = "\U0001f3b2".encode(), b":)\n\0"
    long_match = random_match(1, length=0, most_turns=UPLOAD_TURNS - 10).match
    mat = write_match(long_match, ("a", "b"), date(2026, 1, 1))
    wide = b"(;GM[6]C[" + emoji + b"\r\n\xc2\xa0" * 1_300_000 + b"])"
    return LARGEST | {
        "the most cells": (HEAD + "1) 31: 8/5 6/5 8/5 6/5 8/5 6/5 8/5 6/5\n" * 24_900).encode(),
        "1 MB of short lines": HEAD.encode() + b"ab\n" * 340_000,
        "1 MB in one line": HEAD.encode() + emoji + b"ab " * 340_000,
        "5 MB with an emoji": wide,
        "5 MB of Cyrillic": b"(;GM[6]C[" + "нарды ".encode("cp1251") * 870_000,
        "5 MB of SGF escapes": b"(;GM[6]C[" + b"\\a" * 2_600_000 + b"])",
        "the most SGF turns": b"(;GM[6]" + b";W[31hefe]" * 14_900 + b")",
        "the most SGF set-ups": b"(;GM[6]" + b";AW[a]" * 14_900 + b"C[" + b"a" * 5_000_000 + b"])",
        "8 MB of unread .bgf fields": bgf_file(smile + b"\xfa" + b"\x80a\xc2" * 2_700_000),
        "the most .bgf objects": bgf_file(
            smile + b"\xf8" + b"\xfa\x81to\xf8\xf9\xfb" * 49_000 + b"\xf9" + bytes(8_000_000)
        ),
        "an endless .bgf number": bgf_file(smile + b"\x24" + b"\x7f" * 8_300_000),
        "the longest .mat": mat,
        "the longest .xg": xg_file(xg_records(long_match)),
        "the longest .bgf": bgf_file(bgf_content(long_match)),
        "a zip of 60,000 names": zip_file({str(n): b"" for n in range(60_000)}),
        "a zip of bzip2 bombs": zip_file({"a": bytes(50_000_000)}, {"a": zipfile.ZIP_BZIP2}),
        "a zip of three 5 MB files": zip_file(dict.fromkeys("abc", wide)),
    }


# Run in a new process, which has no freed memory to hide the cost in.
_COST_OF_READING = """
import re, sys, time
from pathlib import Path
from engine import MatchFileError, read_match
from engine.files.batch import Batch, is_zip

def megabytes(field):
    return int(re.search(field + r":\\s*(\\d+)", Path("/proc/self/status").read_text())[1]) / 1024

def outcome(data):
    try:
        if is_zip(data):
            return [outcome(each) for _, each in Batch(data) if isinstance(each, bytes)]
        return f"{read_match(data, most_turns=int(sys.argv[2])).match.turn_count} turns"
    except MatchFileError as refusal:
        return str(refusal)[:40]

outcome("Zoë, Renée".encode("cp1252"))  # chardet loads its models once
Path("/proc/self/clear_refs").write_text("5")  # forget the peak so far
before, started = megabytes("VmRSS"), time.process_time()
said = outcome(Path(sys.argv[1]).read_bytes())
added, cpu = megabytes("VmHWM") - before, time.process_time() - started
print(f"{added:.0f} MB, {cpu:.2f} s of CPU ({said})")
"""


def memory():
    """The resident memory that reading each file adds at its peak, with the file's own bytes."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        for name, data in costliest_files().items():
            path.write_bytes(data)
            print(f"{name}: ", end="", flush=True)
            subprocess.run(
                [sys.executable, "-c", _COST_OF_READING, path, str(UPLOAD_TURNS)], check=True
            )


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
    memory()


if __name__ == "__main__":
    if sys.argv[1:] == ["memory"]:
        memory()
    else:
        main()
