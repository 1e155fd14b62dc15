"""Reviews, of games played here and of match files."""

import discord

from bot.service.loaded_match import LoadedMatch
from bot.store.records import Reach
from bot.ui import buttons
from bot.ui.commands.choosing import finished_game, past_game_id, side_for, suggest_finished
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.base import Screen
from bot.ui.screens.review import progress_screen, ready_screen, review_screen
from engine.ai.review import Verdict
from engine.errors import Refused
from engine.matfile.text import EXPORT_ADVICE, LARGEST_FILE

feature = Feature()


@feature.command(game=suggest_finished)
async def review(
    request: Request, game: str | None = None, file: discord.Attachment | None = None
) -> None:
    """Find the mistakes and the luck in a finished game.

    Args:
        game: Which game. Your latest unless you say.
        file: Or a match played elsewhere, as a .mat or .txt export.
    """
    if file is None:
        await show_review(request, buttons.Review(await past_game_id(request, game), page=0))
        return
    if game:
        raise Refused("Give either a `game` or a `file`, not both.")
    if file.size > LARGEST_FILE:
        raise Refused(
            f"That file is over 1 MB, which is more than any match needs. {EXPORT_ADVICE}"
        )
    with request.services.reviews.slot(request.user_id):
        await request.begin_heavy_work()
        record = await request.services.uploads.add(
            request.user_id, request.place, await _download(file)
        )
        await _judge_and_show(request, await finished_game(request, record.id), page=0)


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except DELIVERY_ERRORS as error:
        raise Refused(
            "I couldn't download that file from Discord. Try sending it again."
        ) from error


@feature.button(buttons.Review)
async def show_review(request: Request, press: buttons.Review) -> None:
    loaded, reviews = await finished_game(request, press.match_id), request.services.reviews
    verdicts = await reviews.stored(loaded.id)
    if verdicts is not None:
        await request.show(await _page(request, loaded, verdicts, press.page))
        return
    with reviews.slot(request.user_id):
        await request.begin_heavy_work()
        await _judge_and_show(request, loaded, press.page)


async def _judge_and_show(request: Request, loaded: LoadedMatch, page: int) -> None:
    token_works = True

    async def progress(done: int, total: int) -> None:
        nonlocal token_works
        try:
            if token_works and not request.sharing:
                await request.show(progress_screen(done, total))
        except DELIVERY_ERRORS:
            token_works = False

    verdicts = await request.services.reviews.review(loaded, progress)
    screen = await _page(request, loaded, verdicts, page)
    try:
        await request.show(screen)
    except DELIVERY_ERRORS:
        await _deliver_late(request, loaded.id, screen)


async def _page(
    request: Request, loaded: LoadedMatch, verdicts: list[Verdict], page: int
) -> Screen:
    seat, settings = side_for(request, loaded.record), await request.settings()
    return await request.draw(review_screen, loaded, verdicts, seat, page, settings)


async def _deliver_late(request: Request, match_id: int, screen: Screen) -> None:
    """A token lasts 15 minutes. In a channel, only a button is posted: the review is private."""
    channels = request.parts.channels
    if await channels.send_dm(request.user_id, screen):
        return
    if request.place.reach is Reach.CHANNEL:
        await channels.send(request.channel_id, ready_screen(match_id, request.user_id))
