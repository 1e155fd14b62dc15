"""`.xg`, `.sgf` and `.bgf` give the same plays as `.mat`, and other formats are named."""

import gzip
import tracemalloc
import zlib
from datetime import date
from pathlib import Path

import pytest

from engine import MatchFileError, read_match
from engine.files.mat_writer import write_match
from tests.harness.binary_files import (
    BGF_HEADER,
    XG_HEADER,
    bgf_content,
    bgf_file,
    xg_file,
    xg_records,
)
from tests.harness.gnubg import in_gnubg
from tests.harness.matches import random_match
from tests.harness.paths import IMPORTS, SHARED

REAL = SHARED / "data" / "xg"
SGF = (IMPORTS / "sgf.sgf").read_bytes()


def plays(match):
    entries = [
        (each.seat, each.before, each.cube, getattr(each, "kind", None) or each.result)
        for _, each in match.entries()
    ]
    return entries, match.score, [game.crawford for game in match.games]


@pytest.mark.skipif(not REAL.is_dir(), reason="the real match files are not beside this checkout")
def test_one_real_match_in_three_formats_gives_the_same_plays():
    files = [read_match(path.read_bytes()) for path in REAL.glob("seven-points.*")]
    assert [(each.names, each.notes) for each in files] == [(("charlot1", "charlot2"), ())] * 3
    assert plays(files[0].match) == plays(files[1].match) == plays(files[2].match)
    assert files[0].match.turn_count == 189


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "write",
    [lambda m: xg_file(xg_records(m)), lambda m: bgf_file(bgf_content(m))],
    ids=["xg", "bgf"],
)
@pytest.mark.slow
def test_a_binary_file_with_no_analysis_reads_whole(write, seed):
    match = random_match(seed, 5).match
    found = read_match(write(match))
    assert (found.names, found.notes) == (("Ada", "Ben"), ())
    assert plays(found.match) == plays(match)


@pytest.mark.parametrize("name", ["illegal-play-stood.mat", "set-position.mat", "beaver.mat"])
def test_an_xg_file_is_checked_by_our_rules_like_any_other(name):
    expected = read_match((IMPORTS / name).read_bytes())
    found = read_match(xg_file(xg_records(expected.match)))
    assert plays(found.match) == plays(expected.match)
    assert len(found.notes) == len(expected.notes)


@pytest.mark.slow
def test_gnu_backgammons_own_sgf_files_are_read(gnubg, tmp_path):
    made = [
        write_match(random_match(n, 5, 0.004).match, ("a", "b"), date.today()) for n in range(4)
    ]
    made += [(IMPORTS / name).read_bytes() for name in ("beaver.mat", "unfinished-mid-game.mat")]
    made.append((IMPORTS / "set-position.mat").read_bytes())
    paths = [tmp_path / f"{index}.mat" for index in range(len(made))]
    for path, data in zip(paths, made, strict=True):
        path.write_bytes(data)
    script = """
for result in given:
    gnubg.command(f"import mat {result}")
    gnubg.command(f"save match {result}.sgf")
"""
    in_gnubg(script, list(map(str, paths)))
    for path, data in zip(paths, made, strict=True):
        found = read_match(Path(f"{path}.sgf").read_bytes())
        assert plays(found.match) == plays(read_match(data).match)


def test_a_damaged_or_cut_sgf_keeps_its_sound_games():
    damaged = read_match(SGF.replace(b"52lqac", b"52lqbd"))
    assert [len(game.turns) for game in damaged.games] == [0, 2]
    assert damaged.notes[0].startswith("Game 1 is not reviewed. Turn 2: `52: 13/8 23/21`")
    assert "cut off or damaged after game 1" in read_match(SGF[:-9]).notes[-1]


def test_an_analysed_file_of_two_megabytes_is_read():
    analysis = b"A" + b"[lpab E ver 3 0.496365 0.140890 0.006297 0.135264 0.005951 2C 0 1]" * 32_000
    assert read_match(SGF.replace(b"[31hefe]", b"[31hefe]" + analysis)).score == (2, 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (XG_HEADER + zlib.compress(bytes(30_000_000)), "unpacks to over 26 MB"),
        (BGF_HEADER + gzip.compress(bytes(30_000_000)), "unpacks to over 8 MB"),
        (bgf_file(gzip.compress(b":)\n\0")), "damaged"),
        (bgf_file(b":)\n\0\xf8" + b"\xf8\xf9" * 300_000), "far more"),
        (bgf_file(b":)\n\0\xe4" + b"a" * 200_000 + b"\xfc"), "far more"),
        (bgf_file(b":)\n\0\xfa\x80a\x24" + b"\x7f" * 11 + b"\x80\xfb"), "can't decode"),
        (xg_file(list(xg_records(random_match(1).match))[:2] * 201), "up to 200 games"),
        (b" 0 point match\n Game 1\n a : 0  b : 0\n" + b"1) 31:  31:\n" * 13_000, "far more"),
        (bgf_file(b":)\n\0" + b"\xf8" * 5000), "can't decode"),
        (b"(" + b";" * 300_000, "far more"),
        (b"(;GM[6]" + b"A" + b"[]" * 300_000, "far more"),
        (b"RGMH\0\0", ".xg file is cut off"),
        (b"(;FF[4]GM[1];B[dd])", "another game"),
        (b"The score (after 0 games) is: a 0, b 0", "GNU Backgammon's text report.*File → Save"),
        (b"bgammon-replay 00000024\ni 1702 a b 1 0 0 1 1 0\n", "bgammon.org"),
        (b"XGID=-b----E-C---eE---c-e----B-:0:0:1:63:0:0:0:1:10", "/position"),
        (b"\x89PNG", "picture"),
        (b"", "no games"),
        (b" " * 1_100_000, "over 1 MB of text"),
        (b" " * 5_300_000, "over 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_read_is_named(data, cause):
    with pytest.raises(MatchFileError, match=cause):
        read_match(data)


@pytest.mark.slow
def test_the_refusal_of_a_bgf_does_not_keep_what_was_decoded():
    numbers = bgf_file(b":)\n\0\xf8" + b"\xc2" * 200_000)
    tracemalloc.start()
    try:
        with pytest.raises(MatchFileError) as refusal:
            read_match(numbers)
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert "far more" in str(refusal.value)
    assert kept < 500_000  # the numbers alone take 800,000
