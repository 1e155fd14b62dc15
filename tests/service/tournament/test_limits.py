"""How many tournaments may be going on at once."""

from dataclasses import replace

import pytest

from bot.service import limits
from bot.service.tournament.rights import Official
from bot.store.time_controls import TimeControl
from bot.store.tournament_records import Tournament
from engine.errors import Refused
from engine.tournament.fixtures import Format

CUP = Tournament(
    guild_id=1,
    channel_id=2,
    name="Cup",
    format=Format.KNOCKOUT,
    length=1,
    time_control=TimeControl.RELAXED,
    organiser_id=1,
)


async def test_one_organiser_has_a_limit_and_a_cancellation_makes_room(core):
    organising = core.services.organising
    for _ in range(limits.OPEN_TOURNAMENTS_EACH):
        await organising.create(CUP)
    with pytest.raises(Refused, match="You have 6 tournaments going"):
        await organising.create(CUP)
    await organising.cancel(1, Official(1))
    assert (await organising.create(CUP)).id == 7


async def test_a_server_has_a_limit_that_newer_finished_ones_do_not_hide(core):
    organising = core.services.organising
    for user_id in range(1, limits.OPEN_TOURNAMENTS):
        await organising.create(replace(CUP, organiser_id=user_id))
    for _ in range(2):
        await organising.cancel((await organising.create(CUP)).id, Official(1))
    await organising.create(CUP)
    with pytest.raises(Refused, match="This server has 20 tournaments going"):
        await organising.create(CUP)
    assert (await organising.create(replace(CUP, guild_id=7))).guild_id == 7
