"""Which games count in the score between two players."""

from dataclasses import replace

from bot.store import rivalries
from bot.store.records import Reach
from engine.referee import Referee
from tests.harness.services import ANN, BOB, CHANNEL, OTHER_CHANNEL


async def test_a_game_that_only_its_players_may_look_up_counts_only_in_its_own_channel(core):
    for place in (replace(OTHER_CHANNEL, reach=Reach.TOKENS), CHANNEL):
        game = await core.act(await core.under_way(ANN, BOB, place), BOB, Referee.resign_match)
    public = [CHANNEL.channel_id, OTHER_CHANNEL.channel_id]
    for place, wins in ((CHANNEL, (1, 0)), (OTHER_CHANNEL, (2, 0))):
        score = await core.services.database.read(rivalries.of, game.record, place, public)
        assert score.wins == wins
