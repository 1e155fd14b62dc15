"""`/review`, and what it does with a file: one match, one position, or a zip of matches."""

import discord

from bot.language import _
from bot.store.batches import BatchRequest
from bot.ui import buttons
from bot.ui.commands.learning.coach import show_position
from bot.ui.commands.review.delivery import BatchByStoredToken, draw_batch
from bot.ui.commands.review.review import judge_and_show, show_review
from bot.ui.commands.which_game import finished_game, past_game_id, suggest_finished
from bot.ui.custom_ids import BrokenButton
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.review import batch as batch_screens
from bot.ui.screens.review import own_side
from bot.ui.screens.review.summary import summary_of
from engine.errors import Refused
from engine.files.batch import LARGEST_ZIP, ZIP_TOO_LARGE, is_zip
from engine.files.one_position import OnePosition
from engine.files.other_formats import EXPORT_ADVICE
from engine.files.transcript import LARGEST_FILE, TOO_LARGE, WHOLE_FILE
from engine.match import SEATS
from engine.text import sentences

feature = Feature()


@feature.command(game=suggest_finished)
async def review(
    request: Request, game: str | None = None, file: discord.Attachment | None = None
) -> None:
    """Find the mistakes and the luck in a finished game.

    Args:
        game: Which game. Your latest game or file unless you say.
        file: Or a match played elsewhere (.mat, .txt, .xg, .sgf or .bgf), or a zip of up to 50.
    """
    if file is None:
        await show_review(request, buttons.Review(await past_game_id(request, game), page=0))
        return
    if game:
        raise Refused(_("Give either a `game` or a `file`, not both."))
    is_named_zip = file.filename.lower().endswith(".zip")
    if is_named_zip and file.size > LARGEST_ZIP:
        raise WHOLE_FILE.error(ZIP_TOO_LARGE)
    if not is_named_zip and file.size > LARGEST_FILE:
        raise WHOLE_FILE.error(sentences(TOO_LARGE, EXPORT_ADVICE))
    with request.services.reviews.slot(request.user_id):
        await request.begin_heavy_work()
        if is_named_zip:
            await _review_zip(request, file)
        else:
            await _review_file(request, file)


async def _review_file(request: Request, file: discord.Attachment) -> None:
    data = await _download(file)
    if is_zip(data):  # under another name
        del data
        await _review_zip(request, file)
        return
    try:
        record = await request.services.uploads.add(request.user_id, request.place, data)
    except OnePosition as found:
        await show_position(request, found.setup, buttons.NO_ANALYSIS)
        return
    del data  # a review takes minutes, and twenty can run at once
    await judge_and_show(request, await finished_game(request, record.id), summary_of(record.id))


async def _review_zip(request: Request, file: discord.Attachment) -> None:
    with request.services.batches.slot():
        waiting = await _stored_zip(request, file)
        await request.parts.review_jobs.run_batch(
            waiting, BatchByStoredToken(request.parts, waiting)
        )


async def _stored_zip(request: Request, file: discord.Attachment) -> BatchRequest:
    batches = request.services.batches
    async with batches.in_memory:
        data = await _download(file)
        files = await batches.check(request.user_id, data)
        await request.show(batch_screens.progress_screen(0, files))
        can_post, token = request.place.reach.can_speak_unasked, request.reply.token
        waiting = BatchRequest(
            request.user_id, request.channel_id, can_post, token, request.shown_id
        )
        return await batches.create(waiting, data)


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except DELIVERY_ERRORS as error:
        raise Refused(
            _("I couldn't download that file from Discord. Try sending it again.")
        ) from error


@feature.button(buttons.ShowBatch)
async def show_batch(request: Request, press: buttons.ShowBatch) -> None:
    if request.sharing:
        raise BrokenButton
    await request.begin_heavy_work()
    await request.show(
        await draw_batch(request.services, press.batch_id, request.user_id, press.page)
    )


@feature.button(buttons.AskSide)
async def ask_side(request: Request, press: buttons.AskSide) -> None:
    record = await request.services.history.record(request.viewer, press.match_id)
    if request.sharing or record.uploader_id != request.user_id:
        raise BrokenButton
    if record.players[0].name == record.players[1].name:
        raise Refused(_("Both sides have the same name in that file, so I can't tell them apart."))
    await request.show(own_side.ask_screen(record))


@feature.button(buttons.ChooseSide)
async def choose_side(request: Request, press: buttons.ChooseSide) -> None:
    if request.sharing or press.seat not in (*SEATS, buttons.NEITHER):
        raise BrokenButton
    await request.begin_heavy_work()
    services, user_id, match_ids = request.services, request.user_id, [press.match_id]
    seat = None if press.seat == buttons.NEITHER else press.seat
    if press.batch_id and seat is None:
        batch = await services.batches.reviewed(press.batch_id, user_id)
        unanswered = await services.uploads.needs_asking(user_id, batch.records)
        match_ids = [record.id for record in unanswered] or match_ids
    await services.uploads.choose_side(user_id, match_ids, seat)
    if press.batch_id:
        await show_batch(request, buttons.ShowBatch(press.batch_id))
    else:
        await show_review(request, buttons.Review(press.match_id, page=0))
    async with request.parts.locks["notes", user_id]:
        await services.notebook.catch_up(user_id, most=None)
