"""How many deadlines the scheduler sees to at once."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.durations import DAY
from bot.play.scheduler import Scheduler
from bot.store.records import Player


class HeldUp:
    """The scheduler's surroundings. Work on a match begins and never ends."""

    def __init__(self, core):
        self.stopping, self.started = False, 0
        self._scheduler = Scheduler(
            core.services.due_work,
            core.services.accounts,
            core.services.now,
            timekeeper=None,
            messenger=None,
            errands=SimpleNamespace(start=lambda due: None),
            tasks=self,
            wake_up=self,
        )

    def start(self, work):
        work.close()
        self.started += 1

    def expect(self, deadline):
        pass

    async def wait(self):
        raise asyncio.CancelledError

    async def wake_scheduler(self):
        with pytest.raises(asyncio.CancelledError):
            await self._scheduler.run()
        return self.started


@pytest.fixture
async def held_up(core):
    """With twelve matches due."""
    for number in range(100, 112):
        await core.duel(Player(number, "Light"), Player(number + 100, "Dark"))
    core.time += 10 * DAY
    return HeldUp(core)


async def test_ten_are_attended_at_once_until_discord_has_held_them_up(core, held_up):
    assert [await held_up.wake_scheduler() for _ in range(2)] == [10, 10]
    core.time += 10
    assert await held_up.wake_scheduler() == 12


async def test_nothing_is_begun_during_a_shutdown(held_up):
    held_up.stopping = True
    assert await held_up.wake_scheduler() == 0
