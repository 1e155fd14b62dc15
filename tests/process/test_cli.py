import io
import os
import re
import sqlite3
import subprocess
import sys
import urllib.request
import zipfile
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from bot.cli import main
from bot.store.database import migrations
from engine.files.mat_writer import write_match
from tests.harness.binary_files import xgp_file
from tests.harness.matches import random_match
from tests.harness.samples import SAMPLE


def test_doctor_checks_settings_database_and_engine(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("os.environ", dict(os.environ))
    assert main(["doctor"]) == 1
    assert "FAIL  token" in capsys.readouterr().out
    Path(".env").write_text("DISCORD_TOKEN=secret.to.ken\r\n", "utf-8-sig")
    assert main(["doctor"]) == 0
    assert "secret" not in capsys.readouterr().out
    (tmp_path / "bearoff.db").write_text("not a database, " * 20)
    assert main(["doctor"]) == 1
    assert "FAIL  database" in capsys.readouterr().out


def test_another_programs_database_is_left_alone(capsys, tmp_path):
    with closing(sqlite3.connect(tmp_path / "bearoff.db")) as db:
        db.execute("CREATE TABLE theirs (x)")
    assert main(["doctor"]) == 1
    assert "another program" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["backup"], "no database at"),
        (["backup", "cut.mat"], "already exists"),
        (["review", "absent.mat"], "No such file"),
        (["review", "cut.mat"], "Line 7: "),
        (["review", "\x1b[2Ja\nb.mat"], "\\x1b[2Ja\\nb.mat"),
        (["restore", "\x1b[2J.db"], "\\x1b[2J.db"),
    ],
)
def test_bad_input_gets_one_clear_line(capsys, arguments, cause):
    Path("cut.mat").write_text(SAMPLE[: SAMPLE.index("3/10")], "utf-8")
    assert main(arguments) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_review_in_a_terminal(capsys):
    Path("match.mat").write_text(SAMPLE, "cp1252")
    assert main(["review", "match.mat"]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("Zoë Ann 3, Bob 2 (match to 3)")
    assert len(re.findall(r"PR [0-9.]+", printed)) == 2
    assert "%" not in printed


def test_the_terminal_shows_a_files_notes(capsys, quick_engine):
    Path("match.mat").write_text(SAMPLE[: SAMPLE.index(" Game 2")], "utf-8")
    assert main(["review", "match.mat"]) == 0
    assert "\nNote: The match is unfinished" in capsys.readouterr().out


@pytest.mark.parametrize("command", [["run"], ["doctor"], ["backup"], ["restore", "copy.db"]])
def test_an_old_sqlite_is_refused_in_one_line(capsys, monkeypatch, command):
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    assert main(command) == 1
    said = "".join(capsys.readouterr())
    assert "This Python has SQLite 3.31.1. Bearoff needs SQLite 3.34.0 or later" in said


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_that_lacks_a_character_has_it_spelt_out(monkeypatch, quick_engine, encoding):
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    monkeypatch.setenv("BEAROFF_DB", "Юра.db")
    Path("match.mat").write_text(SAMPLE[: SAMPLE.index(" Game 2")].replace("Bob", "Юра"), "utf-8")
    with closing(sqlite3.connect("Юра.db")) as db:
        db.executescript("".join(migrations()))
    for command in (["doctor"], ["backup", "Ю"], ["restore", "Ю"], ["review", "match.mat"]):
        terminal = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
        monkeypatch.setattr(sys, "stdout", terminal)
        assert main(command) == 0
        assert rb"\u042e" in terminal.buffer.getvalue()


def test_the_demo_serves_on_loopback_and_leaves_the_real_database_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [Path(sys.executable).with_name("bearoff"), "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert "Ctrl-C stops it" in process.stdout.readline()
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(address) as page:
                assert b"<html" in page.read()
        finally:
            process.terminate()
    assert not (tmp_path / "bearoff.db").exists()


def test_review_of_files_a_folder_and_a_zip(capsys, quick_engine):
    def match_file(seed, *names):
        return write_match(random_match(seed, most_turns=30).match, names, date(2025, 5, 1))

    Path("may/__MACOSX").mkdir(parents=True)
    Path("may/__MACOSX/a.mat").write_text("not a match")
    Path("may/notes.txt").write_text("not a match")
    Path("may/a.mat").write_bytes(match_file(1, "Me", "Ann"))
    with zipfile.ZipFile("june.zip", "w") as archive:
        archive.writestr("b.mat", match_file(2, "Bob", "Me"))
        archive.writestr("c.mat", match_file(1, "Me", "Ann"))
    assert main(["review", "may", "june.zip", "absent.mat"]) == 0
    said = capsys.readouterr().out
    assert re.findall(r"Not read: (\S+):", said) == ["may/notes.txt", "absent.mat"]
    assert "june.zip/c.mat is the same match as may/a.mat" in said
    assert re.search(r"Me, over 2 of 2 matches: PR [\d.]+ \(checker play", said)
    assert said.count("XGID=") == 10


def test_review_of_one_position(capsys, quick_engine):
    Path("opening.xgp").write_bytes(xgp_file())
    assert main(["review", "opening.xgp"]) == 0
    assert capsys.readouterr().out.startswith("One position")
