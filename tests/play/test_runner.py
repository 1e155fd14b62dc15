"""The runner, with presenters that only take notes."""

import asyncio
import threading
from functools import partial

import pytest

from bot.play.protocols import Delivered, Undelivered
from bot.play.runner import GameRunner
from bot.play.tasks import TaskTracker
from bot.service.errors import NoSuchGame
from bot.service.game import changes
from engine import Position
from engine.errors import Refused
from engine.match import LIGHT
from engine.referee import Referee
from tests.harness.positions import StartFrom
from tests.harness.process import until
from tests.harness.services import ANN, BOB, CAT, OTHER_CHANNEL


class Notes:
    """A presenter. `shown` has each board when it arrives, which is once `arrives` is set."""

    is_awaited = True

    def __init__(self, shown=None, fails=False):
        self.shown, self.fails = [] if shown is None else shown, fails
        self.sending, self.arrives, self.acknowledged = asyncio.Event(), asyncio.Event(), False
        self.arrives.set()

    async def acknowledge(self):
        self.acknowledged = True

    async def announce(self, loaded, commitment):
        raise Undelivered

    async def show(self, loaded):
        self.sending.set()
        await self.arrives.wait()
        if self.fails:
            raise Undelivered
        self.shown.append(loaded)
        return Delivered(None, partial(asyncio.sleep, 0))


class NoPause:
    async def sleep(self, seconds):
        pass


@pytest.fixture
def tasks():
    return TaskTracker()


@pytest.fixture
def runner(core, tasks):
    return GameRunner(
        core.services.matches, core.services.games, core.services.opponent, tasks, NoPause
    )


@pytest.fixture
async def engine_may_go(core):
    """The one engine worker is kept busy until this is set."""
    may_go = threading.Event()
    busy = asyncio.create_task(core.services.opponent.run(lambda _: may_go.wait(60)))
    yield may_go
    may_go.set()
    await busy


def typed(player, text):
    return changes.Act(player.user_id, lambda referee, seat: referee.move_typed(seat, text))


async def test_a_slow_board_is_not_overtaken_by_the_next_and_holds_up_no_other_game(core, runner):
    game, other_game = await core.duel(), await core.duel(CAT, BOB, OTHER_CHANNEL)
    shown = []
    slow, quick = Notes(shown), Notes(shown)
    slow.arrives.clear()
    first = asyncio.create_task(runner.run(game.id, typed(ANN, "8/5"), slow))
    await slow.sending.wait()
    second = asyncio.create_task(runner.run(game.id, typed(ANN, "6/5"), quick))
    # Writes take turns, so with no lock the second press would be through before this one.
    await asyncio.sleep(0)
    await runner.run(other_game.id, typed(CAT, "8/5"), Notes())
    assert runner.backlog == 2
    slow.arrives.set()
    await asyncio.gather(first, second)
    assert [len(each.match.game.moves) for each in shown] == [1, 2]


async def test_a_board_is_sent_only_after_its_commit(core, runner):
    game, presenter = await core.duel(), Notes()
    presenter.arrives.clear()
    running = asyncio.create_task(runner.run(game.id, typed(ANN, "8/5"), presenter))
    await presenter.sending.wait()
    assert await core.sql("SELECT kind FROM events ORDER BY seq") == [("opened",), ("moved",)]
    presenter.arrives.set()
    await running


async def test_a_game_that_cannot_be_announced_is_not_started(core, runner):
    created = await core.accepted()
    with pytest.raises(Refused, match="not started"):
        await runner.run(created.id, None, Notes())
    with pytest.raises(NoSuchGame):
        await core.get(created.id)


async def test_done_is_answered_by_one_board_after_the_computers_turn(core, runner):
    game, presenter = await core.against_computer(), Notes()
    presenter.is_awaited = False  # so that a slow machine adds no "is thinking"
    core.dice += [(6, 5), (4, 2)]
    await core.act(game, ANN, Referee.move_typed, text="8/5 6/5")
    await runner.run(game.id, changes.Act(ANN.user_id, Referee.done), presenter)
    [board] = presenter.shown
    assert presenter.acknowledged
    assert (board.record.turns, board.match.actor) == (2, LIGHT)


async def test_while_the_computer_thinks_it_is_in_nobodys_way(core, runner, engine_may_go):
    game = await core.play_turn(await core.against_computer(), ANN, "8/5 6/5")
    first, newest = Notes(), Notes()
    thinking = asyncio.create_task(runner.run(game.id, None, first))
    await until(lambda: first.acknowledged)
    assert (runner.backlog, runner.bot_is_playing(game.id)) == (0, True)
    await runner.run(game.id, changes.Act(ANN.user_id, Referee.resign_match), newest)
    engine_may_go.set()
    assert (await thinking).record.turns == 1  # its move came too late to count
    assert not any(each.match.result for each in first.shown)
    assert len(newest.shown) >= 2
    assert not runner.bot_is_playing(game.id)


async def test_a_race_is_played_to_its_end_even_if_no_board_can_be_shown(core, runner):
    game = await core.duel()
    await core.commit(game.id, StartFrom(Position.of({6: 9}, {6: 9}), LIGHT))
    await core.act(game, ANN, Referee.start_race)
    start = changes.Act(BOB.user_id, Referee.start_race)
    await runner.run_unattended(game.id, start, Notes(fails=True))
    async with asyncio.timeout(30):
        while not (loaded := await core.get(game.id)).match.result:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert loaded.record.turns >= 5


async def test_a_shutdown_waits_for_work_and_what_it_starts_but_not_for_ever(tasks):
    finished = []

    async def second():
        await asyncio.sleep(0.01)
        finished.append("second")

    async def first():
        await asyncio.sleep(0.01)
        tasks.start(second())

    async def stuck():
        try:
            await asyncio.Event().wait()
        finally:
            finished.append("cancelled")

    tasks.start(first())
    await tasks.finish(patience=30)
    assert finished == ["second"]
    tasks.start(stuck())
    await tasks.finish(patience=0.01)
    await until(lambda: "cancelled" in finished)
