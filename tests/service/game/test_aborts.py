"""Which unplayed matches use up a player's free aborts."""

import pytest

from bot.service.game.aborts import FREE_ABORTS_A_DAY, ResigningCost
from bot.service.game.changes import End, GiveUp
from engine.events import Ending
from tests.harness.services import ANN, BOB, OTHER_CHANNEL


@pytest.mark.parametrize(
    ("in_tournament", "next_abort"),
    [(False, ResigningCost.COSTLY_ABORT), (True, ResigningCost.FREE_ABORT)],
)
async def test_running_out_of_time_on_the_first_roll_is_an_abort_except_in_a_tournament(
    core, in_tournament, next_abort
):
    for _ in range(FREE_ABORTS_A_DAY - 1):
        await core.commit((await core.duel(rated=True)).id, GiveUp(0))
    if in_tournament:
        cup = await core.tournament()
        game = await core.begin(await core.get(await core.seat(cup.open_pairing_of(ANN.user_id))))
    else:
        game = await core.duel(rated=True)
    assert game.waits_for(ANN.user_id)
    await core.commit(game.id, End(Ending.TIME, winner=1))
    later = await core.duel(ANN, BOB, OTHER_CHANNEL, rated=True)
    assert await core.services.games.cost_of_resigning(later, 0) is next_abort
