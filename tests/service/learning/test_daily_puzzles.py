"""When the next daily puzzle comes."""

import pytest

from bot.durations import DAY, HOUR
from tests.harness.services import ANN


@pytest.mark.parametrize(("late_by", "days_to_next"), [(17 * HOUR, 1), (23 * HOUR, 2)])
async def test_one_that_was_sent_late_is_not_followed_at_once(core, late_by, days_to_next):
    puzzles = core.services.daily_puzzles
    due_at = await puzzles.turn_on(ANN.user_id)
    core.time = due_at + late_by
    assert await puzzles.begin_sending(ANN.user_id)
    await puzzles.note_sent(ANN.user_id)
    assert await core.sql("SELECT due_at FROM daily_puzzles") == [(due_at + days_to_next * DAY,)]


async def test_asking_again_keeps_the_hour_and_nothing_is_sent_early_or_after_a_stop(core):
    puzzles = core.services.daily_puzzles
    due_at = await puzzles.turn_on(ANN.user_id)
    core.time += HOUR
    assert await puzzles.turn_on(ANN.user_id) == due_at
    assert await puzzles.begin_sending(ANN.user_id) is None
    core.time = due_at
    await puzzles.turn_off(ANN.user_id)
    assert await puzzles.begin_sending(ANN.user_id) is None
