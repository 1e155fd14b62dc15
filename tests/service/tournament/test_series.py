"""What one edition of a series hands on to the next."""

from bot.service.tournament import series
from bot.service.tournament.rights import Official
from bot.store.tournament_records import Period, Series
from tests.harness.services import ANN, BOB, CAT, DAN, START


async def test_a_player_who_left_is_invited_again_and_one_who_was_removed_is_not(core):
    await core.tournament()
    await core.services.organising.remove(1, Official(99, runs_all=True), BOB.user_id)
    await core.services.tournaments.withdraw(1, DAN.user_id)
    cup = await core.services.tournaments.get(1)
    cup.series = Series(Period.WEEKLY, "0", START)
    [invitation] = series.follow(cup, None, START).notices
    assert invitation.user_ids == [ANN.user_id, CAT.user_id, DAN.user_id]
