"""Reviews among each other, and across a stop or a `/forget`."""

import asyncio
from contextlib import ExitStack

import pytest

from bot.service import limits
from bot.service.review import judging
from bot.store.records import Token
from bot.store.reviews import ReviewRequest
from engine.ai import EngineUnavailable
from engine.errors import Refused
from engine.referee import Referee
from tests.harness.services import ANN, BOB, CHANNEL, START

pytestmark = pytest.mark.usefixtures("quick_engine")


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


async def finished(core):
    return await core.act(await core.under_way(), ANN, Referee.resign_match)


async def ignore_progress(done, total):
    pass


async def test_reviews_at_once_are_limited_for_each_user_and_for_the_bot(core):
    slot = core.services.reviews.slot
    with ExitStack() as held:
        for user_id in range(limits.REVIEWS_AT_ONCE):
            held.enter_context(slot(user_id))
        with pytest.raises(Refused, match="already have a review"):
            held.enter_context(slot(0))
        with pytest.raises(Refused, match="as many games as I can"):
            held.enter_context(slot(999))
    with slot(0):
        pass


async def test_zips_at_once_are_limited_and_each_gives_its_place_back(core):
    for _ in range(2):
        with ExitStack() as held:
            for _ in range(limits.BATCHES_AT_ONCE):
                held.enter_context(core.services.batches.slot())
            with pytest.raises(Refused, match="as many zips as I can"):
                held.enter_context(core.services.batches.slot())


async def test_a_very_long_match_is_refused_while_others_fill_the_memory(core, monkeypatch):
    monkeypatch.setattr(limits, "LONG_MATCH_TURNS", 1)
    game, count = await finished(core), limits.LONG_REVIEWS_AT_ONCE + 1
    asked = [core.services.reviews.review(game, ignore_progress) for _ in range(count)]
    *done, refused = await asyncio.gather(*asked, return_exceptions=True)
    assert [len(verdicts) for verdicts in done] == [2] * limits.LONG_REVIEWS_AT_ONCE
    assert "as many very long matches" in str(refused)


async def test_an_idle_review_that_gives_way_keeps_what_it_has_judged(core, monkeypatch):
    game, reviews, judge, judged = await finished(core), core.services.reviews, judging.judge, []

    def someone_asks(*arguments):
        judged.append(held.enter_context(reviews.slot(len(judged))))
        return judge(*arguments)

    monkeypatch.setattr(judging, "judge", someone_asks)
    for is_finished in (False, True):
        with ExitStack() as held:
            assert await reviews.review_while_idle(game) == is_finished
    assert len(judged) == len(await reviews.stored(game.id)) == 2


async def test_a_second_wake_up_does_not_work_through_the_idle_queue_too(core, monkeypatch):
    game, tried = await finished(core), []

    async def give_way(loaded):
        tried.append(loaded.id)
        return False

    monkeypatch.setattr(core.services.reviews, "review_while_idle", give_way)
    await asyncio.gather(core.services.idle_reviews.run(), core.services.idle_reviews.run())
    assert tried == [game.id]


async def test_a_player_who_uses_forget_as_their_game_is_noted_leaves_no_notes(core, monkeypatch):
    game, reviews = await finished(core), core.services.reviews
    verdicts = await reviews.review(game, ignore_progress)

    async def forget_meanwhile(match_id):
        await core.services.accounts.forget(BOB.user_id)
        return verdicts

    monkeypatch.setattr(reviews, "stored", forget_meanwhile)
    for player in (BOB, ANN):
        await core.services.notebook.catch_up(player.user_id)
    assert await core.sql("SELECT user_id FROM showings") == [(ANN.user_id,)]
