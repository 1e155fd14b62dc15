"""What each decision may take, and who is charged for what."""

from functools import partial

import pytest

from bot.service import changes, clocks
from bot.service.bookkeeping import BoardPosted, Reminded
from bot.service.durations import DAY, HOUR
from bot.service.timing import Duty, next_deadline
from bot.store.modes import TimeControl
from bot.store.records import Silence
from engine.errors import Refused
from engine.events import Ending
from engine.referee import Referee
from tests.harness.services import ANN, BOB, START

LIVE, DAILY, RELAXED = TimeControl.LIVE, TimeControl.DAILY, TimeControl.RELAXED


class Table:
    """A match to 5 with Ann to play 3-1, on a bot that is up and shows each board at once."""

    def __init__(self, club):
        self.club = club

    async def begin(self, time_control):
        self.loaded = await self.club.duel(length=5, time_control=time_control)
        self.club.dice += [(6, 5), (4, 2)]
        return self

    async def wait(self, seconds):
        """The bot's notes are due at most every 5 seconds, and are all made on time."""
        self.club.time += seconds
        await self.club.sql("UPDATE meta SET value = ? WHERE name LIKE '%_at'", self.club.time)

    async def commit(self, change, at=None):
        await self.club.commit(self.loaded.id, changes.Asked(change, at or self.club.time))
        self.loaded = await self.club.commit(self.loaded.id, BoardPosted(101))

    async def act(self, player, action, at=None, **arguments):
        await self.commit(changes.Act(player.user_id, partial(action, **arguments)), at)

    async def offer(self, player, size=1):
        seat = self.loaded.seat_for(player.user_id)
        await self.commit(changes.Resign(player.user_id, size, 1, 1, seat))

    async def play(self, player, text, at=None):
        await self.act(player, Referee.move_typed, at, text=text)
        await self.act(player, Referee.done, at)

    @property
    def left(self):
        return clocks.time_up_at(self.loaded, self.club.time) - self.club.time


@pytest.mark.parametrize(
    ("time_control", "allowed"), [(LIVE, 30 + 5 * 180), (DAILY, DAY), (RELAXED, 3 * DAY)]
)
async def test_moves_and_undos_leave_the_clock_running(club, time_control, allowed):
    table = await Table(club).begin(time_control)
    await table.wait(100)
    await table.act(ANN, Referee.move_typed, text="8/5")
    await table.wait(100)
    await table.act(ANN, Referee.undo)
    assert table.left == allowed - 200
    await table.play(ANN, "8/5 6/5")
    assert table.left == allowed


async def test_a_live_turn_takes_from_the_reserve_only_after_30_seconds(club):
    table = await Table(club).begin(LIVE)
    await table.wait(100)
    await table.play(ANN, "8/5 6/5")
    await table.wait(29)
    await table.act(BOB, Referee.double)
    await table.wait(40)
    await table.act(ANN, Referee.answer_double, take=True)
    assert table.loaded.record.clock.reserves == (900 - 70 - 10, 900)


@pytest.mark.parametrize(("late_by", "counts"), [(0, True), (1, False)])
async def test_a_press_goes_by_when_it_was_made_and_not_when_it_arrives(club, late_by, counts):
    table = await Table(club).begin(DAILY)
    await table.act(ANN, Referee.move_typed, text="8/5 6/5")
    await table.wait(DAY + 4)
    await table.act(ANN, Referee.done, at=START + DAY + late_by)
    result = table.loaded.match.result
    assert result is None if counts else (result.winner, result.ending) == (1, Ending.TIME)


async def test_no_time_runs_until_the_board_is_shown_nor_while_it_is_late(club):
    table = await Table(club).begin(LIVE)
    await table.act(ANN, Referee.move_typed, text="8/5 6/5")
    done = await club.act(table.loaded, ANN, Referee.done)
    assert next_deadline(done).duty is Duty.RESUME
    await table.wait(DAY)
    await table.commit(None)
    assert table.left == 930
    await table.wait(60)
    table.loaded = await club.commit(done.id, BoardPosted(101, late_since=club.time - 50))
    assert table.left == 920


@pytest.mark.parametrize("time_control", [LIVE, DAILY, RELAXED])
async def test_time_that_the_bot_was_down_is_charged_to_no_one(club, time_control):
    table = await Table(club).begin(time_control)
    await table.wait(20)
    await club.services.deadlines.take_due(0, 0)
    left = table.left
    club.time += 10 * DAY  # with no notes
    if time_control is RELAXED:
        await club.services.deadlines.take_due(0, 0)
    await table.act(ANN, Referee.move_typed, text="8/5")
    assert table.left == left


async def test_an_offer_is_on_the_answerers_clock_and_the_turn_then_goes_on_as_it_stood(club):
    table = await Table(club).begin(DAILY)
    await table.wait(20 * HOUR)
    await table.offer(ANN)
    assert (table.loaded.match.actor, table.left) == (1, DAY)
    await table.wait(10 * HOUR)
    await table.act(BOB, Referee.answer_resignation, accept=False)
    assert table.left == 4 * HOUR


async def test_a_withdrawn_offer_is_charged_to_its_maker_and_cannot_be_made_again(club):
    table = await Table(club).begin(DAILY)
    await table.offer(ANN)
    await table.wait(10 * HOUR)
    with pytest.raises(Refused, match="no offer"):
        await table.act(BOB, Referee.withdraw_resignation)
    await table.act(ANN, Referee.withdraw_resignation)
    assert table.left == 14 * HOUR
    with pytest.raises(Refused, match="already"):
        await table.offer(ANN)
    await table.offer(ANN, size=2)
    await table.wait(20 * HOUR)
    await table.act(ANN, Referee.withdraw_resignation)
    assert table.left == HOUR


async def test_an_offer_to_the_player_on_turn_takes_none_of_their_time(club):
    table = await Table(club).begin(LIVE)
    await table.wait(100)
    await table.offer(BOB)
    await table.wait(500)
    await table.act(BOB, Referee.withdraw_resignation)
    assert table.left == 830


async def test_a_warned_player_cannot_stall_with_an_offer(club):
    table = await Table(club).begin(RELAXED)
    await club.commit(table.loaded.id, Reminded(Silence.WARNED, 9, table.loaded.match))
    with pytest.raises(Refused, match="overdue"):
        await table.offer(ANN)
    await table.offer(ANN, size=3)
    assert table.loaded.match.score == (0, 3)


async def test_the_opponent_cannot_spring_a_nearly_spent_clock_on_a_player(club):
    table = await Table(club).begin(DAILY)
    await table.wait(DAY - 600)
    await table.offer(BOB)
    await table.wait(5 * HOUR)
    await table.act(BOB, Referee.withdraw_resignation)
    assert table.left == HOUR


async def test_an_outage_is_discounted_whole_though_the_scheduler_keeps_waking(club):
    table = await Table(club).begin(LIVE)
    await club.services.uptime.going_away()
    for _ in range(100):
        club.time += 2
        await club.services.deadlines.take_due(0, 0)
        await club.commit(table.loaded.id, BoardPosted(101))
    await club.services.uptime.back()
    await table.commit(None)
    assert table.left == 930
