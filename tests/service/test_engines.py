"""The pool of engine workers, and its setting."""

import asyncio
import os
import threading
from contextlib import closing

import pytest

from bot.config import Config, ConfigError
from bot.service.engines import EnginePool


async def test_jobs_run_side_by_side_but_a_second_worker_starts_only_when_needed():
    with closing(EnginePool("auto", size=2, niceness=0, timeout=10)) as pool:
        assert len({await pool.run(id) for _ in range(5)}) == 1
        both_running = threading.Barrier(2, timeout=30)

        def meet(evaluator):
            both_running.wait()
            return id(evaluator)

        assert len(set(await asyncio.gather(pool.run(meet), pool.run(meet)))) == 2


def test_there_is_a_worker_for_each_core_unless_the_host_says_otherwise(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1, 2}, raising=False)
    assert Config.from_environment().workers == 3
    monkeypatch.setenv("BEAROFF_WORKERS", " 12 ")
    assert Config.from_environment().workers == 12


@pytest.mark.parametrize("setting", ["0", "-1", "two", "1.5", "999"])
def test_a_bad_number_of_workers_is_named(monkeypatch, setting):
    monkeypatch.setenv("BEAROFF_WORKERS", setting)
    with pytest.raises(ConfigError, match="BEAROFF_WORKERS"):
        Config.from_environment()
