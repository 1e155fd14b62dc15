"""A puzzle a day, for those who ask."""

import pytest

from bot.durations import DAY, HOUR, MINUTE
from bot.service.learning import exercises
from bot.ui import buttons
from bot.ui.screens.game.board_buttons import hops_of
from tests.harness.world import answer, chat, id_of, labels, private

OFFER = "One a day, by DM"


async def solve(person, message):
    source = id_of(message, "Answer").split(":")[2]
    best = exercises.stock_puzzles()[source].exercise.best
    done = buttons.FinishPractice(source, hops_of(best.steps), ".")
    return answer(await person.forge(message, done.custom_id))


@pytest.fixture
async def ann(world):
    await world.env.advance_time(9 * HOUR)
    solved = await solve(world.ann, answer(await world.ann.slash("puzzle")))
    assert "each day" in private(await world.ann.press(OFFER, solved))
    return world.ann.dm


async def test_it_comes_once_a_day_at_that_hour_through_restarts_until_stopped(world, ann):
    for day in (1, 2):
        await world.env.advance_time(DAY - 2 * MINUTE)
        assert len(chat(ann)) == day - 1
        await world.restart()
        await world.env.advance_time(2 * MINUTE)
        await world.restart()
        assert len(chat(ann)) == day
    assert OFFER not in labels(await solve(ann, chat(ann)[-1]))
    await ann.press("Stop these", chat(ann)[0])
    await world.env.advance_time(2 * DAY)
    assert len(chat(ann)) == 2


async def test_it_stops_after_a_week_with_no_answer(world, ann):
    await world.env.advance_time(2 * DAY)
    await solve(ann, chat(ann)[-1])
    await world.env.advance_time(10 * DAY)
    assert ["the last" in each.content for each in chat(ann)] == [False] * 8 + [True]
    assert await world.sql("SELECT * FROM daily_puzzles") == []


async def test_it_stops_at_the_first_refusal_of_a_closed_dm(world, ann):
    world.strict.closed_dms.add(ann.id)
    await world.env.advance_time(5 * DAY)
    assert world.strict.refusals == 1
    assert await world.sql("SELECT * FROM daily_puzzles") == []


async def test_an_outage_only_delays_it_and_missed_days_are_not_made_up(world, ann):
    await world.outage(DAY + 10 * MINUTE)
    await world.env.advance_time(HOUR)
    assert len(chat(ann)) == 1
    async with world.bot_stopped():
        await world.env.advance_time(3 * DAY)
    await world.env.advance_time(HOUR)
    assert len(chat(ann)) == 2


async def test_one_that_was_sent_but_not_recorded_is_not_sent_twice(world, ann, monkeypatch):
    async def crash(_user_id):
        pass

    monkeypatch.setattr(world.services.daily_puzzles, "note_sent", crash)
    await world.env.advance_time(DAY + HOUR)
    assert len(chat(ann)) == 1


async def test_forget_stops_it_and_a_wrong_answer_does_not_offer_it(world, ann):
    await world.services.accounts.forget(ann.id)
    assert await world.sql("SELECT * FROM daily_puzzles") == []
    gave_up = answer(await ann.press("Answer", answer(await ann.slash("puzzle"))))
    assert OFFER not in labels(gave_up)


@pytest.mark.parametrize("due", [0, 2])
async def test_one_that_went_unanswered_is_not_sent_again_the_next_day(world, ann, due):
    for _ in range(due):
        await world.ann.press("Answer", answer(await world.ann.slash("puzzle")))
    await world.env.advance_time(7 * DAY + HOUR)
    assert len({id_of(each, "Answer") for each in chat(ann)}) == 7


@pytest.mark.usefixtures("quick_engine")
async def test_a_mistake_from_their_own_game_comes_before_any_stock_puzzle(world, ann):
    world.dice += [(3, 1), (4, 2)]
    await world.duel()
    await world.ann.slash("move", play="6/2")
    await world.ann.slash("done")
    await world.play_turn(world.bob)
    await world.resign(world.bob)
    await world.env.advance_time(DAY + MINUTE)
    assert "from one of your games" in chat(ann)[-1].content
