"""Discord bans an address at 10,000 refusals in ten minutes."""

import pytest

from bot.durations import MINUTE
from bot.ui.delivery.budget import RefusalBudget
from tests.harness.refusals import start_refused_tournaments


def test_those_who_draw_refusals_wait_first_and_a_working_channel_never_does():
    now = [0]
    budget = RefusalBudget(lambda: now[0])
    budget.note_success(7)

    def allowed_after(refusals):
        for _ in range(refusals):
            budget.note_refusal("noisy")
        return [budget.allows(*each) for each in (("noisy", 1), ("quiet", 2), ("noisy", 7))]

    assert allowed_after(199) == [True, True, True]
    assert allowed_after(1) == [False, True, True]
    assert allowed_after(600) == [False, False, True]
    now[0] += 10 * MINUTE + 1
    assert allowed_after(0) == [True, True, True]


def make_tight(budget):
    for _ in range(200):
        budget.note_refusal("noisy")


def test_a_channel_that_refuses_no_longer_counts_as_working():
    budget = RefusalBudget(lambda: 0)
    make_tight(budget)
    budget.note_success(7)
    budget.note_refusal("noisy", 7)
    assert not budget.allows("noisy", 7)
    budget.note_success(7)
    assert budget.allows("noisy", 7)


def test_a_refusal_is_held_against_its_owner_for_ten_minutes_only():
    now = [0]
    budget = RefusalBudget(lambda: now[0])
    budget.note_refusal("once")
    now[0] += 10 * MINUTE
    make_tight(budget)
    assert not budget.allows("once")
    now[0] += 1
    assert budget.allows("once")
    assert not budget.allows("noisy")


@pytest.mark.slow
async def test_tournaments_that_are_refused_everything_leave_other_servers_playing(world):
    """`benchmarks/refusals.py` does this with 80 tournaments of 64."""
    await start_refused_tournaments(world, servers=1, each=3, denied="send_messages")
    await world.env.advance_time(MINUTE)
    assert 200 <= world.strict.refusals < 220
    assert await world.sql("SELECT 1 FROM pairings WHERE outcome IS NOT NULL") == []

    await world.duel()
    await world.env.advance_time(3 * MINUTE)
    assert "your turn" in world.strict.pings[-1][1]
