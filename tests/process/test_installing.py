"""What the Makefile installs and refuses, and what Compose passes on."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.paths import ROOT


def write_program(path, body):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def make(*arguments):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, name)
    environment = os.environ | {"MAKEFLAGS": ""}  # not those of a `make test` around us
    return subprocess.run(["make", *arguments], env=environment, capture_output=True, text=True)


def calls_of_make_run():
    """With a pip and a bearoff that only note their arguments."""
    write_program(".venv/bin/python", f'exec "{sys.executable}" "$@"')
    for name in ("pip", "bearoff"):
        write_program(f".venv/bin/{name}", f'echo {name} "$@" >> calls')
    done = make("run")
    assert (done.returncode, done.stderr) == (0, "")
    return Path("calls").read_text().splitlines()


@pytest.mark.parametrize(
    "saved",
    [
        b"DISCORD_TOKEN=a.b.c",
        b'# mine\nexport DISCORD_TOKEN = "a.b.c"\n',
        "DISCORD_TOKEN=a.b.c\r\n".encode("utf-8-sig"),
        "DISCORD_TOKEN=a.b.c\r\n".encode("utf-16"),
        None,
    ],
    ids=["plain", "shell", "notepad", "powershell", "environment"],
)
def test_with_a_token_make_run_installs_no_demo(monkeypatch, saved):
    if saved:
        Path(".env").write_bytes(saved)
    else:
        monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    install, start = calls_of_make_run()
    assert install.endswith("-e .")
    assert "--only-binary :all:" in install
    assert start == "bearoff run"


@pytest.mark.parametrize("saved", ["", "DISCORD_TOKEN=\n", "# DISCORD_TOKEN=a.b.c\n"])
def test_with_no_token_make_run_installs_and_starts_the_demo(saved):
    Path(".env").write_text(saved)
    *_, install, start = calls_of_make_run()
    assert install.endswith("-e .[demo]")
    assert start == "bearoff demo"


@pytest.mark.parametrize(
    ("pretence", "said"),
    [
        ("sys.version_info = (3, 10, 0)", "3.11 to 3.14, and this is 3.10"),
        ("sys.version_info = (3, 15, 0)", "3.11 to 3.14, and this is 3.15"),
        ("sys.maxsize = 2**31 - 1", "this Python is 32-bit"),
    ],
)
def test_a_python_that_lacks_wheels_is_refused_before_anything_is_installed(pretence, said):
    write_program("python", f'exec "{sys.executable}" -c "import sys; {pretence}; $2"')
    done = make("run", "PYTHON=./python")
    assert done.returncode
    assert said in done.stderr
    assert not Path(".venv").exists()


@pytest.mark.skipif(not shutil.which("docker-compose"), reason="docker-compose is not installed")
def test_compose_passes_on_the_settings_but_keeps_the_database_on_its_volume():
    shutil.copy(ROOT / "compose.yaml", ".")
    Path(".env").write_text("DISCORD_TOKEN=a.b.c\nBEAROFF_WORKERS=3\nBEAROFF_DB=~/games.db\n")
    config = json.loads(subprocess.check_output(["docker-compose", "config", "--format", "json"]))
    assert config["services"]["bearoff"]["environment"] == {
        "DISCORD_TOKEN": "a.b.c",
        "BEAROFF_WORKERS": "3",
        "BEAROFF_DB": "/data/bearoff.db",
    }


def test_compose_names_the_env_file_and_the_volumes_database():
    lines = [line.strip() for line in (ROOT / "compose.yaml").read_text().splitlines()]
    assert {"env_file: .env", "BEAROFF_DB: /data/bearoff.db", "- data:/data"} <= set(lines)
