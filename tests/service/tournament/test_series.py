"""What one edition of a series hands on to the next."""

from dataclasses import replace

import pytest

from bot.durations import DAY
from bot.service.tournament import rules, series
from bot.store.tournament_records import Period, Series, Stage
from engine.errors import Refused
from engine.tournament.fixtures import Outcome
from tests.harness.services import ANN, BOB, CAT, DAN, MANAGER, START


async def test_a_player_who_left_is_invited_again_and_one_who_was_removed_is_not(core):
    await core.tournament()
    await core.services.organising.remove(1, MANAGER, BOB.user_id)
    await core.services.tournaments.withdraw(1, DAN.user_id)
    cup = await core.services.tournaments.get(1)
    cup.series = Series(Period.WEEKLY, "0", START)
    [invitation] = series.follow(cup, None, START).notices
    assert invitation.user_ids == [ANN.user_id, CAT.user_id, DAN.user_id]


@pytest.mark.parametrize(
    ("stage_before", "stage", "invited"),
    [
        (Stage.FINISHED, Stage.FINISHED, [ANN]),
        (Stage.TOO_FEW, Stage.FINISHED, [ANN]),
        (Stage.FINISHED, Stage.TOO_FEW, [ANN, BOB, CAT, DAN]),
    ],
)
async def test_one_edition_called_off_neither_ends_a_series_nor_loses_its_players(
    core, stage_before, stage, invited
):
    before = replace(await core.tournament(), stage=stage_before)
    weekly = Series(Period.WEEKLY, "0", START)
    edition = replace(before, stage=stage, entrants=before.entrants[:1], series=weekly)
    [invitation] = series.follow(edition, before, START).notices
    assert invitation.user_ids == [each.user_id for each in invited]


async def test_the_next_edition_is_not_posted_early_nor_twice(core):
    def repeat(cup):
        cup.series, cup.starts_at = Series(Period.WEEKLY, "0", START, id=1), START

    await core.tournament()
    await core.services.tournaments.change(1, repeat)
    for pause, editions in [(3 * DAY, 1), (DAY, 2), (DAY, 2)]:
        core.time += pause
        await core.services.staging.post_next_edition(1)
        assert await core.sql("SELECT count(*) FROM tournaments") == [(editions,)]


async def test_one_that_does_not_repeat_cannot_be_stopped_from_it(core):
    await core.tournament()
    with pytest.raises(Refused, match="does not repeat"):
        await core.services.organising.stop_series(1, MANAGER)


async def test_the_season_leaves_out_whoever_never_came_or_was_forgotten(core):
    cup = await core.tournament()
    rules.decide(cup, cup.pairings[0], 1, Outcome.ABSENT)
    rules.decide(cup, cup.pairings[1], 2, Outcome.PLAYED)
    rules.decide(cup, cup.pairings[2], 1, Outcome.PLAYED)
    cup.entrant(3).user_id = None
    assert [row.name for row in series.season_table([cup])] == ["Ann", "Bob"]
