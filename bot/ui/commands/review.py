"""Reviews, of games played here and of match files."""

import asyncio

import discord

from bot.service.game.loaded_match import LoadedMatch
from bot.service.review.reviews import ReviewInterrupted
from bot.store.records import Reach
from bot.store.reviews import ReviewRequest
from bot.ui import buttons
from bot.ui.commands.which_game import finished_game, past_game_id, reading_of, suggest_finished
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.feature import Feature
from bot.ui.request import BotParts, Request
from bot.ui.screens import wording
from bot.ui.screens.base import Screen
from bot.ui.screens.history.finished_match import Reading
from bot.ui.screens.review.best_plays import study_screen
from bot.ui.screens.review.summary import progress_screen, ready_screen, review_screen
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
        await _judge_and_show(request, await finished_game(request, record.id), _summary(record.id))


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
        await request.show(await request.draw(review_screen, reading, press))
        return
    with request.services.reviews.slot(request.user_id):
        await request.begin_heavy_work()
        await _judge_and_show(request, loaded, press)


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


def _summary(match_id: int) -> buttons.Mistake:
    return buttons.Mistake(match_id, in_order=False, number=0)


async def _judge_and_show(request: Request, loaded: LoadedMatch, page: buttons.Mistake) -> None:
    reviews, token_works = request.services.reviews, True

    async def progress(done: int, total: int) -> None:
        nonlocal token_works
        try:
            if token_works and not request.sharing:
                await request.show(progress_screen(done, total))
        except DELIVERY_ERRORS:
            token_works = False

    await progress(0, loaded.match.entry_count)
    channel_id = request.channel_id if request.place.reach is Reach.CHANNEL else None
    waiting = ReviewRequest(
        request.user_id, loaded.id, channel_id, request.reply.token, request.shown_id
    )
    async with reviews.remembering(waiting):
        await reviews.review(loaded, progress)
        screen = await request.draw(review_screen, await reading_of(request, loaded), page)
        try:
            await request.show(screen)
        except DELIVERY_ERRORS:
            await _deliver_late(request.parts, waiting, screen)


async def resume_review(parts: BotParts, waiting: ReviewRequest) -> None:
    """Finish a review that a restart interrupted, in the same message if its token still works."""
    services, reviews, user_id = parts.services, parts.services.reviews, waiting.user_id

    async def show(screen: Screen) -> bool:
        if waiting.message_id is None:
            return False
        return await parts.places.tokens.edit(waiting.token, waiting.message_id, screen) is None

    async def progress(done: int, total: int) -> None:
        await show(progress_screen(done, total))

    try:
        async with reviews.remembering(waiting):
            with reviews.slot(user_id):
                loaded = await services.matches.get(waiting.match_id)
                verdicts = await reviews.review(loaded, progress)
            reading = Reading(
                loaded,
                wording.side_of(loaded.record, user_id),
                user_id in loaded.record.user_ids,
                await services.accounts.settings(user_id),
                verdicts,
                await reviews.notes(loaded.id),
            )
            screen = await asyncio.to_thread(review_screen, reading, _summary(loaded.id))
            if not await show(screen):
                await _deliver_late(parts, waiting, screen)
    except (Refused, EngineUnavailable) as error:
        why = Screen(f"I couldn't finish your review. {error}")
        if not isinstance(error, ReviewInterrupted) and not await show(why):
            await parts.channels.send_dm(user_id, why)


async def _deliver_late(parts: BotParts, waiting: ReviewRequest, screen: Screen) -> None:
    """A token lasts 15 minutes. In a channel, only a button is posted: the review is private."""
    if await parts.channels.send_dm(waiting.user_id, screen):
        return
    if waiting.channel_id:
        ready = ready_screen(waiting.match_id, waiting.user_id)
        await parts.channels.send(waiting.channel_id, ready)
