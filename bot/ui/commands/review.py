"""Reviews, of games played here and of match files."""

import asyncio
from contextlib import suppress

import discord

from bot.service.game.loaded_match import LoadedMatch
from bot.store.reviews import ReviewRequest
from bot.ui import buttons
from bot.ui.commands.review_delivery import ReviewByRequest
from bot.ui.commands.which_game import finished_game, past_game_id, reading_of, suggest_finished
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.history.finished_match import Reading
from bot.ui.screens.review.best_plays import study_screen
from bot.ui.screens.review.summary import (
    cube_decision_on,
    progress_screen,
    review_screen,
    summary_of,
)
from engine.ai.cube_figures import CubeFigures
from engine.ai.evaluator import EngineUnavailable
from engine.errors import Refused
from engine.files.other_formats import EXPORT_ADVICE
from engine.files.reader import LARGEST_FILE, TOO_LARGE
from engine.files.transcript import WHOLE_FILE

feature = Feature()


@feature.command(game=suggest_finished)
async def review(
    request: Request, game: str | None = None, file: discord.Attachment | None = None
) -> None:
    """Find the mistakes and the luck in a finished game.

    Args:
        game: Which game. Your latest game or file unless you say.
        file: Or a match played elsewhere, as a .mat, .txt, .xg, .sgf or .bgf file.
    """
    if file is None:
        await show_review(request, buttons.Review(await past_game_id(request, game), page=0))
        return
    if game:
        raise Refused("Give either a `game` or a `file`, not both.")
    if file.size > LARGEST_FILE:
        raise WHOLE_FILE.error(f"{TOO_LARGE} {EXPORT_ADVICE}")
    with request.services.reviews.slot(request.user_id):
        await request.begin_heavy_work()
        record = await request.services.uploads.add(
            request.user_id, request.place, await _download(file)
        )
        await _judge_and_show(
            request, await finished_game(request, record.id), summary_of(record.id)
        )


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except DELIVERY_ERRORS as error:
        raise Refused(
            "I couldn't download that file from Discord. Try sending it again."
        ) from error


@feature.button(buttons.Review)
async def show_review(request: Request, press: buttons.Review) -> None:
    await show_mistake(request, buttons.Mistake(press.match_id, in_order=False, number=press.page))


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
        await _judge_and_show(request, loaded, press)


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


async def _judge_and_show(request: Request, loaded: LoadedMatch, page: buttons.Mistake) -> None:
    if not request.sharing:
        with suppress(*DELIVERY_ERRORS):
            await request.show(progress_screen(0, loaded.match.entry_count))
    channel_id = request.channel_id if request.place.reach.can_speak_unasked else None
    waiting = ReviewRequest(
        request.user_id, loaded.id, channel_id, request.reply.token, request.shown_id
    )
    await request.parts.review_jobs.run(waiting, ReviewByRequest(request, waiting, page))
