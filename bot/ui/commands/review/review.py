"""Reviews, of games played here and of match files."""

import asyncio
from contextlib import suppress

from bot.service.game.loaded_match import LoadedMatch
from bot.service.learning import exercises
from bot.store.reviews import ReviewRequest
from bot.ui import buttons
from bot.ui.commands.review.delivery import ReviewByRequest
from bot.ui.commands.which_game import finished_game, reading_of
from bot.ui.custom_ids import BrokenButton
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.history.finished_match import Reading
from bot.ui.screens.review.best_plays import study_screen
from bot.ui.screens.review.summary import (
    cube_decision_on,
    page_of,
    progress_screen,
    review_screen,
    summary_of,
)
from engine.ai.cube_figures import CubeFigures
from engine.ai.evaluator import EngineUnavailable
from engine.errors import Refused

feature = Feature()


@feature.button(buttons.Review)
async def show_review(request: Request, press: buttons.Review) -> None:
    await show_mistake(request, buttons.Mistake(press.match_id, in_order=False, number=press.page))


@feature.button(buttons.OpenReview)
async def open_review(request: Request, press: buttons.OpenReview) -> None:
    await show_mistake(request, summary_of(press.match_id))


@feature.button(buttons.MistakeAt)
async def show_mistake_at(request: Request, press: buttons.MistakeAt) -> None:
    found = exercises.read_mistake_source(press.source)
    if found is None:
        raise BrokenButton
    match_id, entry_index = found
    reading = await reading_of(request, await finished_game(request, match_id))
    with_cube = exercises.is_about_cube(press.source)
    await show_mistake(
        request, await asyncio.to_thread(page_of, reading, entry_index, with_cube=with_cube)
    )


@feature.button(buttons.Mistake)
async def show_mistake(request: Request, press: buttons.Mistake) -> None:
    loaded = await finished_game(request, press.match_id)
    reading = await reading_of(request, loaded)
    if reading.verdicts is not None:
        figures = await _cube_figures(request, reading, press)
        await request.show(await request.draw(review_screen, reading, press, figures))
        return
    with request.services.reviews.slot(request.user_id):
        await request.begin_heavy_work()
        await judge_and_show(request, loaded, press)


async def _cube_figures(
    request: Request, reading: Reading, press: buttons.Mistake
) -> CubeFigures | None:
    """For a page with a cube mistake. The page is still shown if they cannot be had just now."""
    setup = await asyncio.to_thread(cube_decision_on, reading, press)
    if setup is None:
        return None
    try:
        await request.begin_heavy_work()
        return await request.services.coach.cube(setup, request.user_id, request.shared_in)
    except (Refused, EngineUnavailable):
        return None


@feature.button(buttons.Study)
async def study(request: Request, press: buttons.Study) -> None:
    reading = await reading_of(request, await finished_game(request, press.match_id))
    await request.begin_heavy_work()
    place = reading.entry_at(press.entry_index)
    best = reading.verdicts[place.index].best if reading.verdicts else ()
    advice = await request.services.coach.study(
        reading.match, place, best, request.user_id, request.shared_in
    )
    await request.show(await request.draw(study_screen, reading, place, advice, press.shown))


async def judge_and_show(request: Request, loaded: LoadedMatch, page: buttons.Mistake) -> None:
    if not request.sharing:
        with suppress(*DELIVERY_ERRORS):
            await request.show(progress_screen(0, loaded.match.entry_count))
    channel_id = request.channel_id if request.place.reach.can_speak_unasked else None
    waiting = ReviewRequest(
        request.user_id, loaded.id, channel_id, request.reply.token, request.shown_id
    )
    await request.parts.review_jobs.run(waiting, ReviewByRequest(request, waiting, page))
