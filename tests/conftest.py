import asyncio
import gc
import logging
import os
import threading
import traceback
from contextlib import closing
from random import Random
from types import SimpleNamespace

import discord
import pytest
from discord import app_commands
from hypothesis import HealthCheck, settings
from PIL import Image
from simcord.http import router

from bot.app import Bearoff
from bot.config import Config
from engine.ai import evaluator as evaluator_module
from engine.ai.evaluator import EngineUnavailable, Evaluator, find_gnubg
from tests.harness import ordering, set_up_once
from tests.harness.dice import ScriptedDice
from tests.harness.engines import KeptWorkers
from tests.harness.services import opened_core
from tests.harness.strict import Strict
from tests.harness.world import QuickEnv, World, forget_command_ids

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(trylast=True)  # after `-m` has left some out
def pytest_collection_modifyitems(items):
    if workers := int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 0)):
        items[:] = ordering.shared_out(items, workers)


def pytest_collection_finish():
    gc.freeze()  # or every collection would walk all the modules and tests
    gc.set_threshold(100_000)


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


@pytest.fixture(scope="session")
def _workers():
    with closing(KeptWorkers()) as workers:
        yield workers


@pytest.fixture
def kept_workers(monkeypatch, _workers):
    monkeypatch.setattr("bot.service.runtime.engines.Evaluator", _workers)


@pytest.fixture
def quick_engine(monkeypatch):
    """No search looks ahead. For tests that need verdicts, but not the right ones."""
    request = evaluator_module._request

    def at_a_glance(ask, positions, stakes, depth, **more):
        return request(ask, positions, stakes, 0, **more)

    monkeypatch.setattr(evaluator_module, "_request", at_a_glance)


@pytest.fixture(scope="session")
def _empty_database(tmp_path_factory):
    return set_up_once.empty_database(tmp_path_factory.mktemp("empty") / "bearoff.db")


@pytest.fixture
def _migrated(_empty_database):
    """Saves running the migrations, unless the test has brought a database of its own."""
    path = Config.from_environment().database
    if path.parent.is_dir() and not path.exists():
        path.touch(0o600)
        path.write_bytes(_empty_database)


@pytest.fixture
async def core(tmp_path, kept_workers, _migrated):
    async with opened_core(tmp_path / "bearoff.db") as core:
        yield core


@pytest.fixture
def host_clock(monkeypatch):
    """Set its `ahead` to the seconds by which the host's clock is wrong."""
    clock = SimpleNamespace(ahead=0)
    monkeypatch.setattr(
        "bot.app._host_time", lambda: discord.utils.utcnow().timestamp() + clock.ahead
    )
    return clock


@pytest.fixture
def drawn_on_the_loop(monkeypatch):
    """The functions of `bot.render` that made an image on the event loop's thread."""
    culprits, make = set(), Image.Image.__init__

    def watched(image):
        if threading.current_thread() is threading.main_thread():
            stack = (frame for frame, _ in traceback.walk_stack(None))
            culprits.update(
                frame.f_code.co_name
                for frame in stack
                if frame.f_globals["__name__"].startswith("bot.render")
            )
        make(image)

    monkeypatch.setattr(Image.Image, "__init__", watched)
    return culprits


@pytest.fixture
async def world(monkeypatch, caplog, drawn_on_the_loop, kept_workers, _migrated):
    """The real bot in simcord. Rolls come from `world.dice` first, then from a seeded seed."""
    strict, dice = Strict(), ScriptedDice()
    monkeypatch.setattr(router, "dispatch", strict)
    monkeypatch.setattr("bot.play.pace._BETWEEN_STEPS", 0)  # simcord has no rate limit
    monkeypatch.setattr(
        "discord.app_commands.commands._extract_parameters_from_callback", set_up_once.options_of
    )
    for kind in (app_commands.Command, app_commands.Group):
        translate = set_up_once.translated_once(kind.get_translated_payload)
        monkeypatch.setattr(kind, "get_translated_payload", translate)
    # Not `simcord.run`: a fixture ends in another context than it began in.
    env = QuickEnv(Bearoff(Config.from_environment(), dice), settle_timeout=60)
    strict.places.attach(env.backend)
    await env.start()
    forget_command_ids(env.backend)
    yield World(env, strict, dice)
    await env.shutdown()
    env.raise_errors()
    assert all(each.responded for each in env.backend.interactions.values())
    assert not strict.breaches
    assert not strict.places.refused
    assert not drawn_on_the_loop
    crashes = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]
    assert not crashes, crashes[0].exc_info


@pytest.fixture
def slow_threads(monkeypatch):
    """Discord makes each new thread wait 205 seconds, as it does past its limit."""
    create = discord.TextChannel.create_thread

    async def held_up(channel, **options):
        await asyncio.sleep(205)
        return await create(channel, **options)

    monkeypatch.setattr(discord.TextChannel, "create_thread", held_up)
