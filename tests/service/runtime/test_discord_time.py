"""The bot keeps Discord's time, whatever the host's clock says."""

import pytest

from bot.service.runtime.discord_time import DiscordTime

NOW = 1_000_000


@pytest.mark.parametrize("skew", [-3600, -60, 0, 60, 3600])
def test_one_answered_interaction_sets_the_clock(skew):
    time = DiscordTime(lambda: NOW + skew)
    assert time.answered(NOW, time.arrived(NOW)) == 0
    assert time.now() == NOW


def test_an_interaction_that_was_held_up_does_not_put_the_clock_back():
    time = DiscordTime(lambda: NOW)
    assert time.arrived(NOW - 50) == 50  # and Discord takes no answer to it
    assert time.answered(NOW - 2, time.arrived(NOW - 2)) == 2
    assert time.now() == NOW


def test_two_answers_at_once_correct_it_once():
    time = DiscordTime(lambda: NOW + 60)
    for age in [time.arrived(NOW), time.arrived(NOW)]:
        time.answered(NOW, age)
    assert time.now() == NOW


async def test_the_correction_outlives_a_restart(core):
    before, after = DiscordTime(lambda: NOW - 60), DiscordTime(lambda: NOW - 60)
    before.arrived(NOW)
    await before.store_if_changed(core.services.database)
    await after.load(core.services.database)
    assert after.now() == NOW
