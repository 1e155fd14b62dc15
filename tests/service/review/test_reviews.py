"""Which requests for a review are kept for the next start."""

import pytest

from bot.store.records import Token
from bot.store.reviews import ReviewRequest
from engine.ai import EngineUnavailable
from engine.referee import Referee
from tests.harness.services import ANN, CHANNEL, START


@pytest.mark.parametrize("is_stopping", [False, True])
async def test_a_review_that_fails_is_kept_only_if_the_bot_was_stopping(core, is_stopping):
    game, reviews = await core.under_way(), core.services.reviews
    await core.act(game, ANN, Referee.resign_match)
    request = ReviewRequest(ANN.user_id, game.id, CHANNEL.channel_id, Token("t", START, 7), 7)
    if is_stopping:
        reviews.stop()
    with pytest.raises(EngineUnavailable):
        async with reviews.remembering(request):
            raise EngineUnavailable("the worker is gone")
    assert await reviews.unfinished() == ([request] if is_stopping else [])
