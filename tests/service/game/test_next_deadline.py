"""When a match is next due, and what for."""

from dataclasses import replace

import pytest

from bot.durations import DAY
from bot.service.game import changes, clocks
from bot.service.game.challenges import ChallengeGone
from bot.service.game.message_changes import Announced, BoardPosted, Reminded, Reminder, Resumed
from bot.service.game.next_deadline import Duty, next_deadline
from bot.store.records import Silence, Terms
from bot.store.time_controls import TimeControl
from engine.referee import Referee
from tests.harness.services import ANN, BOB, CAT, CHANNEL, OTHER_CHANNEL, START


def reminded(loaded):
    return Reminded(Silence(loaded.record.silence + 1), Reminder(notice_id=9), loaded)


async def meet_deadlines(core, loaded, count, late_by=0):
    """Each deadline in turn, as seconds from the start, when the bot meets them `late_by`."""
    met = []
    for _ in range(count):
        at, duty = next_deadline(loaded)
        assert loaded.record.due_at == at
        assert at in core.deadlines_set
        met.append((at - START, duty))
        core.time = max(core.time, at) + late_by
        if duty is not Duty.CLOSE:
            change = Resumed() if duty is Duty.RESUME else reminded(loaded)
            loaded = await core.commit(loaded.id, change)
        if duty is Duty.WARN:  # from now on the board shows the deadline
            loaded = await core.commit(loaded.id, BoardPosted(101))
    return met


async def test_silence_between_people_brings_a_ping_a_warning_a_claim_and_the_close(core):
    assert await meet_deadlines(core, await core.duel(), 4) == [
        (120, Duty.PING),
        (2 * DAY, Duty.WARN),
        (3 * DAY, Duty.OFFER_CLAIM),
        (30 * DAY, Duty.CLOSE),
    ]


async def test_after_an_outage_a_warned_player_still_gets_their_day(core):
    game = await core.duel()
    core.time += 40 * DAY
    *_, claim, close = await meet_deadlines(core, game, 4)
    assert (claim, close) == ((41 * DAY, Duty.OFFER_CLAIM), (42 * DAY, Duty.CLOSE))


async def test_a_game_against_the_computer_only_closes(core):
    assert next_deadline(await core.against_computer()) == (START + 14 * DAY, Duty.CLOSE)


async def test_the_time_control_is_the_matchs_own_and_not_its_modes(core):
    game = await core.duel()
    untimed = replace(game, record=replace(game.record, time_control=TimeControl.UNTIMED))
    assert next_deadline(untimed).duty is Duty.CLOSE


async def test_the_computers_turn_is_tried_each_minute_until_the_game_closes(core):
    waiting = await core.play_turn(await core.against_computer(), ANN, "8/5 6/5")
    assert await meet_deadlines(core, waiting, 2) == [(3, Duty.RESUME), (63, Duty.RESUME)]
    core.time += 14 * DAY
    assert next_deadline(await core.commit(waiting.id, Resumed())).duty is Duty.CLOSE


async def test_a_game_with_no_board_is_tried_again_until_it_has_one(core):
    created = await core.accepted()
    assert next_deadline(created) == (START + 30, Duty.RESUME)
    announced = await core.commit(created.id, Announced(5))
    assert await meet_deadlines(core, announced, 2) == [(30, Duty.RESUME), (90, Duty.RESUME)]
    assert next_deadline(await core.commit(created.id, BoardPosted(6))) == (START + 120, Duty.PING)


async def test_a_move_spares_the_ping_and_a_hint_is_no_move(core):
    game = await core.duel()
    core.time += 50
    assert next_deadline(await core.commit(game.id, changes.MarkHinted())) == (
        START + 120,
        Duty.PING,
    )
    moved = await core.act(game, ANN, Referee.move_typed, text="8/5")
    assert next_deadline(moved) == (START + 2 * DAY, Duty.WARN)


async def test_a_moved_game_waits_for_its_board_and_a_finished_one_only_for_its_last(core):
    game = await core.duel()
    await meet_deadlines(core, game, 2)
    core.time += DAY - 60
    moved = await core.commit(game.id, changes.Relocate(OTHER_CHANNEL))
    assert next_deadline(moved).duty is Duty.RESUME
    shown = await core.commit(game.id, BoardPosted(102))
    assert clocks.deadline(shown, core.time) == core.time + DAY
    assert next_deadline(await core.act(game, ANN, Referee.resign_match)).duty is Duty.RESUME
    assert (await core.commit(game.id, BoardPosted(102))).record.due_at is None


async def test_whoever_has_moved_all_their_checkers_is_reminded_to_press_done(core):
    game = await core.duel()
    core.time += 500
    moved = await core.act(game, ANN, Referee.move_typed, text="8/5 6/5")
    assert next_deadline(moved) == (START + 620, Duty.PING)
    assert next_deadline(await core.act(game, ANN, Referee.undo)).duty is Duty.WARN


async def test_what_is_due_is_handed_out_once_and_then_put_off_for_a_minute(core):
    game, deadlines = await core.duel(), core.services.due_work
    await core.services.challenges.issue(CHANNEL, CAT, None, Terms())
    early = await deadlines.take_due(10)
    assert (early.match_ids, early.next_at) == ([], START + 120)
    core.time += 15 * 60
    due = await deadlines.take_due(10)
    assert (due.match_ids, len(due.expired_challenges)) == ([game.id], 1)
    again = await deadlines.take_due(10)
    assert (again.match_ids, again.expired_challenges, again.next_at) == ([], [], core.time + 60)


async def test_a_challenge_cannot_be_accepted_late_even_before_it_is_cleared_away(core):
    challenges = core.services.challenges
    issued = await challenges.issue(CHANNEL, ANN, BOB, Terms())
    core.time += DAY
    with pytest.raises(ChallengeGone):
        await challenges.accept(issued.challenge.id, BOB, CHANNEL)
