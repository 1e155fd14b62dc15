"""The pool of engine workers, and its setting."""

import asyncio
import os
import threading
from contextlib import closing

import pytest

from bot.config import Config, ConfigError
from bot.service.review.judging import Judges
from bot.service.runtime.engines import EnginePool
from tests.harness.matches import random_match


async def test_jobs_run_side_by_side_but_a_second_worker_starts_only_when_needed():
    with closing(EnginePool("auto", size=2, niceness=0, timeout=10)) as pool:
        assert len({await pool.run(id) for _ in range(5)}) == 1
        both_running = threading.Barrier(2, timeout=30)

        def meet(evaluator):
            both_running.wait()
            return id(evaluator)

        both = asyncio.gather(pool.run(meet), pool.run(meet))
        await asyncio.sleep(0)
        assert pool.jobs == 2
        assert len(set(await both)) == 2
        assert pool.jobs == 0


class CountingPool:
    """Runs nothing, and notes the most jobs that it had at once."""

    def __init__(self, size, jobs=0):
        self.size, self.jobs, self.most_jobs = size, jobs, jobs

    async def run(self, job):
        self.jobs += 1
        self.most_jobs = max(self.most_jobs, self.jobs)
        await asyncio.sleep(0)
        self.jobs -= 1


@pytest.mark.parametrize(("live_moves", "most_lent"), [(0, 3), (1, 0)])
async def test_a_review_borrows_idle_workers_but_never_the_last_nor_beside_a_live_move(
    live_moves, most_lent
):
    own, lender = CountingPool(1), CountingPool(4, jobs=live_moves)
    match = random_match(1).match
    verdicts = [each async for each in Judges(own, lender).verdicts(match)]
    assert len(verdicts) == match.entry_count
    assert (own.most_jobs, lender.most_jobs - live_moves) == (1, most_lent)


@pytest.mark.parametrize(("hints", "live_moves"), [(0, 0), (1, 0), (0, 1)])
async def test_an_idle_review_judges_nothing_beside_a_hint_or_a_live_move(hints, live_moves):
    judges = Judges(CountingPool(2, jobs=hints), CountingPool(2, jobs=live_moves))
    match = random_match(1).match
    verdicts = [each async for each in judges.verdicts_while_idle(match, 0)]
    assert len(verdicts) == (0 if hints or live_moves else match.entry_count)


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
