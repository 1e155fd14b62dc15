"""What each decision may take, and who is charged for what."""

from dataclasses import replace
from functools import partial

import pytest

from bot.durations import DAY, HOUR
from bot.service.game import changes, clocks
from bot.service.game.message_changes import (
    BoardPosted,
    Interrupted,
    Reminded,
    Reminder,
    Reschedule,
)
from bot.service.game.next_deadline import GRACE, Duty, next_deadline
from bot.store.records import Reach, Silence
from bot.store.time_controls import TimeControl
from engine.errors import Refused
from engine.events import Ending
from engine.referee import Referee
from tests.harness.services import ANN, BOB, CHANNEL, START

LIVE, DAILY, RELAXED = TimeControl.LIVE, TimeControl.DAILY, TimeControl.RELAXED


class Table:
    """A match to 5 with Ann to play 3-1, on a bot that is up and shows each board at once."""

    def __init__(self, core):
        self.core = core

    async def begin(self, time_control):
        self.loaded = await self.core.duel(length=5, time_control=time_control)
        self.core.dice += [(6, 5), (4, 2)]
        return self

    async def warn(self):
        await self.commit(Reminded(Silence.WARNED, Reminder(notice_id=9), self.loaded))

    async def wait(self, seconds):
        """The bot's notes are due at most every 5 seconds, and are all made on time."""
        self.core.time += seconds
        await self.core.sql("UPDATE meta SET value = ? WHERE name LIKE '%_at'", self.core.time)

    async def commit(self, change, at=None):
        await self.core.commit(self.loaded.id, changes.Asked(change, at or self.core.time))
        self.loaded = await self.core.commit(self.loaded.id, BoardPosted(101))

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
        return clocks.deadline(self.loaded, self.core.time) - self.core.time


@pytest.mark.parametrize(
    ("time_control", "allowed"), [(LIVE, 30 + 5 * 180), (DAILY, DAY), (RELAXED, 3 * DAY)]
)
async def test_moves_and_undos_leave_the_clock_running(core, time_control, allowed):
    table = await Table(core).begin(time_control)
    await table.wait(100)
    await table.act(ANN, Referee.move_typed, text="8/5")
    await table.wait(100)
    await table.act(ANN, Referee.undo)
    assert table.left == allowed - 200
    await table.play(ANN, "8/5 6/5")
    assert table.left == allowed


async def test_a_live_turn_takes_from_the_reserve_only_after_30_seconds(core):
    table = await Table(core).begin(LIVE)
    await table.wait(100)
    await table.play(ANN, "8/5 6/5")
    await table.wait(29)
    await table.act(BOB, Referee.double)
    await table.wait(40)
    await table.act(ANN, Referee.answer_double, take=True)
    assert table.loaded.record.clock.reserves == (900 - 70 - 10, 900)


async def test_a_press_goes_by_when_it_was_made_and_not_when_it_arrives(core):
    table = await Table(core).begin(DAILY)
    await table.act(ANN, Referee.move_typed, text="8/5 6/5")
    await table.warn()
    await table.wait(DAY + 4)
    with pytest.raises(Refused, match="has run out"):
        await table.act(ANN, Referee.done, at=START + DAY + 1)
    await table.act(ANN, Referee.done, at=START + DAY)
    assert table.loaded.match.on_turn == 1


async def test_time_is_called_only_after_a_warning_and_a_moment_for_presses_to_arrive(core):
    table = await Table(core).begin(DAILY)

    async def is_lost_after(seconds):
        await table.wait(seconds)
        return (await core.commit(table.loaded.id, changes.CallTime())).match.result

    assert not await is_lost_after(2 * DAY)
    await table.warn()
    assert not await is_lost_after(6 * HOUR + GRACE - 1)
    result = await is_lost_after(1)
    assert (result.winner, result.ending) == (1, Ending.TIME)


async def test_no_time_runs_until_the_board_is_shown_nor_while_it_is_late(core):
    table = await Table(core).begin(LIVE)
    await table.act(ANN, Referee.move_typed, text="8/5 6/5")
    done = await core.act(table.loaded, ANN, Referee.done)
    assert next_deadline(done).duty is Duty.RESUME
    await table.wait(DAY)
    await table.commit(None)
    assert table.left == 930
    await table.wait(60)
    table.loaded = await core.commit(done.id, BoardPosted(101, late_since=core.time - 50))
    assert table.left == 920


@pytest.mark.parametrize("time_control", [LIVE, DAILY, RELAXED])
async def test_time_that_the_bot_was_down_is_charged_to_no_one(core, time_control):
    table = await Table(core).begin(time_control)
    await table.wait(20)
    await core.services.due_work.take_due(0)
    left = table.left
    core.time += 10 * DAY  # with no notes
    if time_control is RELAXED:
        await core.services.due_work.take_due(0)
    await table.act(ANN, Referee.move_typed, text="8/5")
    assert table.left == left


@pytest.mark.parametrize("time_control", [LIVE, DAILY, RELAXED])
@pytest.mark.parametrize(("maker", "other"), [(ANN, BOB), (BOB, ANN)])
@pytest.mark.parametrize("is_withdrawn", [False, True])
async def test_an_offer_touches_no_clock(core, time_control, maker, other, is_withdrawn):
    table = await Table(core).begin(time_control)
    left, reserves = table.left, table.loaded.record.clock.reserves
    await table.offer(maker)
    await table.wait(800)
    assert table.left == left - 800
    if is_withdrawn:
        await table.act(maker, Referee.withdraw_resignation)
    else:
        await table.act(other, Referee.answer_resignation, accept=False)
    assert (table.left, table.loaded.record.clock.reserves) == (left - 800, reserves)


async def test_an_offer_is_withdrawn_only_by_its_maker_and_cannot_be_made_again(core):
    table = await Table(core).begin(DAILY)
    await table.offer(ANN)
    with pytest.raises(Refused, match="no offer"):
        await table.act(BOB, Referee.withdraw_resignation)
    await table.act(ANN, Referee.withdraw_resignation)
    with pytest.raises(Refused, match="already"):
        await table.offer(ANN)
    await table.offer(ANN, size=2)


async def test_whoever_offers_on_their_own_turn_loses_when_no_answer_comes(core):
    table = await Table(core).begin(LIVE)
    await table.offer(ANN)
    await table.commit(Reminded(Silence.PINGED, Reminder(notice_id=9), table.loaded))
    await table.wait(930 + GRACE)
    assert (await core.commit(table.loaded.id, changes.CallTime())).record.winner == 1


@pytest.mark.parametrize("is_withdrawn", [False, True])
async def test_the_opponents_offer_does_not_make_a_done_stale(core, is_withdrawn):
    table = await Table(core).begin(LIVE)
    await table.act(ANN, Referee.move_typed, text="8/5 6/5")
    drawn_at = table.loaded.match.version
    await table.offer(BOB)
    if is_withdrawn:
        await table.act(BOB, Referee.withdraw_resignation)
    await table.commit(changes.Act(ANN.user_id, Referee.done, drawn_at))
    assert table.loaded.match.on_turn == 1


@pytest.mark.parametrize(("time_control", "to_come_back"), [(LIVE, 60), (DAILY, 6 * HOUR)])
async def test_after_a_long_break_there_is_time_to_come_back_and_a_ping(
    core, time_control, to_come_back
):
    table = await Table(core).begin(time_control)
    if time_control is DAILY:
        await table.warn()
    await table.wait(table.left - 2)
    await core.commit(table.loaded.id, Interrupted(core.time))
    await table.wait(8 * HOUR)
    await table.commit(None)
    assert table.left == to_come_back
    assert next_deadline(table.loaded) == (core.time, Duty.PING)


async def test_a_short_break_gives_back_no_more_than_it_took(core):
    table = await Table(core).begin(LIVE)
    await table.wait(900)
    await core.commit(table.loaded.id, Interrupted(core.time))
    await table.wait(10)
    await table.commit(None)
    assert table.left == 30


async def test_an_outage_is_discounted_whole_though_the_scheduler_keeps_waking(core):
    table = await Table(core).begin(LIVE)
    await core.services.uptime.going_away()
    for _ in range(100):
        core.time += 2
        await core.services.due_work.take_due(0)
        await core.commit(table.loaded.id, BoardPosted(101))
    await core.services.uptime.back()
    await table.commit(None)
    assert table.left == 930


async def test_the_silence_before_a_lost_connection_is_noticed_is_charged_to_no_one(core):
    table = await Table(core).begin(LIVE)
    await table.wait(100)
    await core.services.uptime.going_away(silent_for=60)
    await core.services.uptime.back()
    await table.commit(None)
    assert table.left == 890


async def test_the_reserve_does_not_pay_for_a_press_that_was_delivered_late(core):
    table = await Table(core).begin(LIVE)
    await table.act(ANN, Referee.move_typed, text="8/5 6/5")
    await table.wait(100)
    await table.act(ANN, Referee.done, at=START + 40)
    assert table.loaded.record.clock.reserves == (900 - 10, 900)


@pytest.mark.parametrize(("pieces", "is_owed"), [(1, False), (3, True)])
async def test_short_pieces_of_an_outage_add_up_to_one_that_needs_a_new_board(
    core, pieces, is_owed
):
    table = await Table(core).begin(DAILY)
    await core.services.uptime.going_away()
    for _ in range(pieces):
        core.time += 30
        await core.commit(table.loaded.id, Reschedule())  # as a press on another shard does
    await core.services.uptime.back()
    assert (next_deadline(await core.get(table.loaded.id)).duty is Duty.RESUME) == is_owed


@pytest.mark.parametrize(("away", "is_running"), [(HOUR, True), (DAY + HOUR, False)])
async def test_where_the_bot_cannot_speak_an_outage_past_the_shown_deadline_stops_the_clock(
    core, away, is_running
):
    game = await core.duel(ANN, BOB, replace(CHANNEL, reach=Reach.TOKENS), time_control=DAILY)
    await core.services.uptime.going_away()
    core.time += away
    await core.services.uptime.back()
    assert (await core.get(game.id)).record.clock.shown == is_running


async def test_an_outage_leaves_a_win_that_could_be_claimed_as_it_was(core):
    table = await Table(core).begin(RELAXED)
    await table.wait(2 * DAY)
    await table.warn()
    await table.wait(DAY)
    await table.commit(Reminded(Silence.CLAIMABLE, Reminder(notice_id=9), table.loaded))
    await core.services.uptime.going_away()
    core.time += HOUR
    await core.services.uptime.back()
    after = await core.get(table.loaded.id)
    assert after.record.clock == table.loaded.record.clock
    assert next_deadline(after) == next_deadline(table.loaded)
    assert (await core.commit(after.id, changes.Claim(BOB.user_id))).record.winner == 1


async def test_an_offer_that_was_refused_does_not_make_a_done_stale(core):
    table = await Table(core).begin(LIVE)
    await table.act(ANN, Referee.move_typed, text="8/5 6/5")
    drawn_at = table.loaded.match.version
    await table.offer(ANN)
    await table.act(BOB, Referee.answer_resignation, accept=False)
    await table.commit(changes.Act(ANN.user_id, Referee.done, drawn_at))
    assert table.loaded.match.on_turn == 1


@pytest.mark.parametrize("accept", [False, True])
async def test_an_answer_counts_only_for_the_offer_that_was_on_the_board(core, accept):
    table = await Table(core).begin(LIVE)
    await table.offer(ANN)
    drawn_at = table.loaded.match.version
    await table.act(ANN, Referee.withdraw_resignation)
    await table.offer(ANN, size=2)
    second_offer = table.loaded.match.game.resignation
    await table.commit(changes.AnswerOffer(BOB.user_id, accept, drawn_at))
    assert table.loaded.match.game.resignation == second_offer
    await table.commit(changes.AnswerOffer(BOB.user_id, accept, table.loaded.match.version))
    assert table.loaded.match.game.resignation is None
    assert table.loaded.match.score == ((0, 2) if accept else (0, 0))
