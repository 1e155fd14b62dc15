import logging
from collections import deque
from random import Random

import discord
import pytest
import simcord
from hypothesis import HealthCheck, settings
from simcord.http import router

from bot.app import create_bot
from bot.service import ledger
from engine import dice
from engine.ai.evaluator import EngineUnavailable, Evaluator, find_gnubg
from tests.harness.strict import Strict
from tests.harness.world import World

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _isolated(monkeypatch, tmp_path):
    monkeypatch.setenv("BEAROFF_DB", str(tmp_path / "bearoff.db"))
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setattr(discord.http.Route, "BASE", "http://127.0.0.1:9/api/v10")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def random():
    return Random(1)


@pytest.fixture
def gnubg():
    if not find_gnubg():
        pytest.skip("GNU Backgammon is not installed (apt install gnubg)")


@pytest.fixture(scope="session", params=["sage", "gnubg"])
def evaluator(request):
    with Evaluator(request.param) as evaluator:
        try:
            evaluator.probe()
        except EngineUnavailable:
            pytest.skip(f"{request.param} does not run on this machine")
        yield evaluator


@pytest.fixture
async def world(monkeypatch, caplog):
    """The real bot in simcord. Rolls come from `world.dice` first, then from a seeded seed."""
    strict, script, fair = Strict(), deque(), dice.roll
    monkeypatch.setattr(router, "dispatch", strict)
    monkeypatch.setattr(dice, "roll", lambda *args: script.popleft() if script else fair(*args))
    monkeypatch.setattr(ledger, "token_bytes", Random(1).randbytes)
    # Not `simcord.run`: a fixture ends in another context than it began in.
    env = simcord.Env(create_bot(), settle_timeout=60)
    await env.start()
    yield World(env, strict, script)
    await env.shutdown()
    env.raise_errors()
    assert all(each.responded for each in env.backend.interactions.values())
    assert not strict.breaches
    crashes = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]
    assert not crashes, crashes[0].exc_info
