"""How many tournaments may be going on at once."""

import pytest

from bot.service import limits
from bot.service.tournament.rights import Official
from engine.errors import Refused
from tests.harness.services import ANN, new_cup


async def test_one_organiser_has_a_limit_and_a_cancellation_makes_room(core):
    organising = core.services.organising
    for _ in range(limits.OPEN_TOURNAMENTS_EACH):
        await organising.create(new_cup())
    with pytest.raises(Refused, match="You have 6 tournaments going"):
        await organising.create(new_cup())
    await organising.cancel(1, Official(ANN.user_id))
    assert (await organising.create(new_cup())).id == 7


async def test_a_server_has_a_limit_that_newer_finished_ones_do_not_hide(core):
    organising = core.services.organising
    for user_id in range(1, limits.OPEN_TOURNAMENTS):
        await organising.create(new_cup(organiser_id=user_id))
    for _ in range(2):
        await organising.cancel((await organising.create(new_cup())).id, Official(ANN.user_id))
    await organising.create(new_cup())
    with pytest.raises(Refused, match="This server has 20 tournaments going"):
        await organising.create(new_cup())
    assert (await organising.create(new_cup(guild_id=7))).guild_id == 7
