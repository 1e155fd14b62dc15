import asyncio
import os
import re
import sqlite3
import subprocess
import sys
import urllib.request
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.cli import demo, main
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


def test_the_terminal_shows_a_files_notes(capsys):
    Path("match.mat").write_text(SAMPLE[: SAMPLE.index(" Game 2")], "utf-8")
    assert main(["review", "match.mat"]) == 0
    assert "\nNote: The match is unfinished" in capsys.readouterr().out


def test_the_demo_serves_on_loopback_and_leaves_the_real_database_alone(tmp_path):
    command = [Path(sys.executable).with_name("bearoff"), "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(address) as page:
                assert b"<html" in page.read()
        finally:
            process.terminate()
    assert not (tmp_path / "bearoff.db").exists()


async def test_a_press_in_the_demo_waits_while_the_clock_moves(monkeypatch):
    monkeypatch.setattr(demo, "_TICK", 0.01)
    overlaps, moving = [], False

    async def advance_time(_seconds):
        nonlocal moving
        moving = True
        await asyncio.sleep(0.02)
        moving = False

    async def press():
        overlaps.append(moving)

    preview = SimpleNamespace(_action=press)
    env = SimpleNamespace(advance_time=advance_time, http_requests=[])
    clock = asyncio.create_task(demo._keep_time(env, preview))
    for _ in range(20):
        await asyncio.sleep(0.007)
        await preview._action()
    clock.cancel()
    assert overlaps == [False] * 20
