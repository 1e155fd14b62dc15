"""Zips of matches, and telling that two files hold the same match."""

import struct
import zipfile
from datetime import date

import pytest

from engine import MatchFileError, read_match
from engine.files.batch import LARGEST_ZIP, Batch, is_zip
from engine.files.fingerprint import fingerprint
from engine.files.mat_writer import write_match
from tests.harness.binary_files import (
    bgf_content,
    bgf_fields,
    bgf_file,
    xg_file,
    xg_records,
    zip_file,
)
from tests.harness.matches import random_match
from tests.harness.paths import SHARED
from tests.harness.samples import SAMPLE

REAL = SHARED / "data" / "xg"
MAT = SAMPLE.encode()
MATCH = read_match(MAT).match
INDEX = b"PK\x01\x02"
FLAGS, CHECKSUM, SIZE = 8, 16, 24  # within an entry of the index


def with_first_entry(data, offset, layout, value):
    changed = bytearray(data)
    struct.pack_into(layout, changed, data.index(INDEX) + offset, value)
    return bytes(changed)


def test_the_match_files_are_listed_by_name_and_the_systems_files_are_not():
    files = {"b/2.xg": xg_file(xg_records(MATCH)), "a.mat": MAT, "c": bgf_file(bgf_content(MATCH))}
    added = ["b/", "__MACOSX/b/x", "b/._2.xg", ".DS_Store", "b\\Thumbs.db", "b/Desktop.ini"]
    data = zip_file(files | dict.fromkeys(added, b""), {"c": zipfile.ZIP_STORED})
    batch = Batch(data)
    assert list(batch) == sorted(files.items())
    assert (len(batch), batch[1].name) == (3, "b/2.xg")
    assert [is_zip(each) for each in (data, *files.values(), MAT + data)] == [True] + [False] * 4


def test_a_file_is_unpacked_only_when_it_is_asked_for(monkeypatch):
    unpacked = []
    monkeypatch.setattr(Batch, "_unpacked", lambda _, info: unpacked.append(info.filename))
    next(iter(Batch(zip_file({"a": MAT, "b": MAT}))))
    assert unpacked == ["a"]


def two(first, method=zipfile.ZIP_DEFLATED):
    return zip_file({"a": first, "b": MAT}, {"a": method})


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (with_first_entry(two(MAT), FLAGS, "<H", 1), "password"),
        (two(MAT, zipfile.ZIP_BZIP2), "compressed in a way"),
        (two(zip_file({"inner": MAT})), "zip inside the zip"),
        (two(b"%PDF-1.4"), "a PDF"),
        (with_first_entry(two(MAT * 100), CHECKSUM, "<I", 0), "damaged"),
        (two(MAT).replace(b"PK\x03\x04", b"PK\x03\x04\0", 1)[1:], "damaged"),
        (two(bytes(6_000_000)), "over 5 MB"),
        (with_first_entry(two(bytes(6_000_000)), SIZE, "<I", 100_000), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_reason_and_the_rest_go_on(data, reason):
    (name, error), good = Batch(data)
    assert (name, type(error), good) == ("a", MatchFileError, ("b", MAT))
    assert reason in str(error)


def test_fifty_matches_may_come_with_other_files():
    files = {f"{number}.mat": MAT for number in range(50)}
    assert len(Batch(zip_file(files | {"photo.png": b"\x89PNG"}))) == 51
    with pytest.raises(MatchFileError, match="51 files to read"):
        Batch(zip_file(files | {"more.mat": MAT}))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zip_file({"folder/": b""}), "no files"),
        (lambda: zip_file({"[Content_Types].xml": b"<"}), "office document"),
        (lambda: two(MAT)[:-30], "cut off or damaged"),
        (lambda: zip_file({str(n): b"%PDF" for n in range(201)}), "over 200 files"),
        (lambda: zip_file({f"{n:60000}/": b"" for n in range(5)}), "over 200 files"),
        (lambda: two(MAT).ljust(LARGEST_ZIP + 1), "over 10 MB"),
    ],
)
def test_a_zip_is_refused_whole_before_any_work(make, cause):
    with pytest.raises(MatchFileError, match=cause):
        Batch(make())


def test_the_unpacked_size_of_all_is_limited(monkeypatch):
    monkeypatch.setattr("engine.files.batch.MOST_UNPACKED", 2 * len(MAT) - 1)
    with pytest.raises(MatchFileError, match="unpacks to over"):
        Batch(two(MAT))


@pytest.mark.parametrize(
    ("written", "raw", "name"),
    [
        ("Zoë", "Zoë".encode(), "Zoë"),
        ("#####", "Zoe\u0308".encode(), "Zoë"),  # macOS
        ("###", "Zoë".encode("cp437"), "Zoë"),
        ("é#", b"Zo\x89", "Zoë"),  # wrongly marked as UTF-8
        ("#####", b"a\n\x1b\\b", "a  /b"),
    ],
)
def test_a_name_in_any_encoding_stays_text(written, raw, name):
    data = zip_file({written: MAT}).replace(written.encode(), raw)
    assert list(Batch(data)) == [(name, MAT)]


def with_seats_swapped(match):
    fields = bgf_fields(match)
    fields["finalGreen"], fields["finalRed"] = fields["finalRed"], fields["finalGreen"]
    for game in fields["games"]:
        game["scoreGreen"], game["scoreRed"] = game["scoreRed"], game["scoreGreen"]
        for move in game["moves"]:
            move["player"] *= -1
    return bgf_file(bgf_content(fields))


def test_a_match_has_one_fingerprint_in_any_format_seats_and_names():
    match = random_match(2, 3, most_turns=150).match
    files = write_match(match, ("x", "y"), date(2026, 1, 1)), xg_file(xg_records(match))
    swapped = read_match(with_seats_swapped(match)).match
    assert swapped.score == match.score[::-1] != match.score
    found = [swapped, *(read_match(data).match for data in files)]
    assert set(map(fingerprint, found)) == {fingerprint(match)}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("3 point m", "5 point m"),
        ("24/18 18/13", "24/18 13/8"),
        ("55:", "66:"),
        ("1) 65: 24/18 18/13                31: 8/5 6/5", "1) 65: 24/18 18/13"),
    ],
)
def test_another_length_play_or_roll_is_another_match(old, new):
    assert fingerprint(read_match(SAMPLE.replace(old, new).encode()).match) != fingerprint(MATCH)


def test_a_stored_fingerprint_stays_valid():
    assert fingerprint(MATCH).startswith("2ef28d4a123e2a22")


@pytest.mark.skipif(not REAL.is_dir(), reason="the real match files are not beside this checkout")
def test_one_real_match_in_three_formats_has_one_fingerprint():
    found = [fingerprint(read_match(p.read_bytes()).match) for p in REAL.glob("seven-points.*")]
    assert found == [found[0]] * 3
