"""Getting a review to whoever asked for it, which may be long after they asked."""

import asyncio

from bot.language import _, current, speaking
from bot.service.game.loaded_match import LoadedMatch
from bot.service.services import Services
from bot.store.batches import BatchRequest
from bot.store.database import StorageError
from bot.store.reviews import ReviewRequest
from bot.ui import buttons
from bot.ui.commands.which_game import reading_for, reading_of
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.parts import BotParts
from bot.ui.request import Request
from bot.ui.screens import wording
from bot.ui.screens.base import Screen
from bot.ui.screens.failures import in_words
from bot.ui.screens.review import batch
from bot.ui.screens.review.summary import progress_screen, ready_screen, review_screen, summary_of


class ReviewByStoredToken:
    """A `ReviewDelivery` that needs only what is stored, as after a restart."""

    def __init__(self, parts: BotParts, waiting: ReviewRequest) -> None:
        self._parts = parts
        self._waiting = waiting

    async def show_progress(self, done: int, total: int) -> None:
        with speaking(await self._language()):
            await self._show(progress_screen(done, total))

    async def show_review(self, loaded: LoadedMatch) -> None:
        """A token lasts 15 minutes. After that it goes by DM, or as a button in the channel."""
        waiting, channels = self._waiting, self._parts.channels
        with speaking(await self._language()):
            screen = await self._draw(loaded)
            if await self._show(screen) or await channels.send_dm(waiting.user_id, screen):
                return
            if waiting.channel_id:
                await channels.send(waiting.channel_id, ready_screen(loaded.id, waiting.user_id))

    async def show_failure(self, error: Exception) -> None:
        with speaking(await self._language()):
            screen = _failure_screen(error)
            if not await self._show(screen):
                await self._parts.channels.send_dm(self._waiting.user_id, screen)

    async def _language(self) -> str:
        return await _language_of(self._parts, self._waiting.user_id)

    async def _draw(self, loaded: LoadedMatch) -> Screen:
        user_id = self._waiting.user_id
        seat = wording.side_of(loaded.record, user_id)
        reading = await reading_for(self._parts.services, loaded, user_id, seat)
        return await asyncio.to_thread(review_screen, reading, summary_of(loaded.id))

    async def _show(self, screen: Screen) -> bool:
        return await _show_by_token(self._parts, self._waiting, screen)


class ReviewByRequest(ReviewByStoredToken):
    """Answers the command or press itself, at the page that it asked for."""

    def __init__(self, request: Request, waiting: ReviewRequest, page: buttons.Mistake) -> None:
        super().__init__(request.parts, waiting)
        self._request = request
        self._page = page
        self._shows_progress = not request.sharing
        self._language_asked_in = current()

    async def show_progress(self, done: int, total: int) -> None:
        if self._shows_progress:
            with speaking(self._language_asked_in):
                self._shows_progress = await self._show(progress_screen(done, total))

    async def _language(self) -> str:
        return self._language_asked_in

    async def _draw(self, loaded: LoadedMatch) -> Screen:
        reading = await reading_of(self._request, loaded)
        return await self._request.draw(review_screen, reading, self._page)

    async def _show(self, screen: Screen) -> bool:
        try:
            await self._request.show(screen)
        except DELIVERY_ERRORS:
            return False
        return True


class BatchByStoredToken:
    """A `BatchDelivery`. A zip can take longer than a token lasts, so it is the only kind."""

    def __init__(self, parts: BotParts, waiting: BatchRequest) -> None:
        self._parts = parts
        self._waiting = waiting

    async def show_progress(self, done: int, total: int) -> None:
        with speaking(await _language_of(self._parts, self._waiting.user_id)):
            await _show_by_token(self._parts, self._waiting, batch.progress_screen(done, total))

    async def show_summary(self) -> None:
        parts, waiting = self._parts, self._waiting
        with speaking(await _language_of(parts, waiting.user_id)):
            screen = await draw_batch(parts.services, waiting.id, waiting.user_id, page=0)
            if not await _show_or_dm(parts, waiting, screen) and waiting.can_post:
                ready = batch.ready_screen(waiting.id, waiting.user_id)
                await parts.channels.send(waiting.channel_id, ready)

    async def show_failure(self, error: Exception) -> None:
        with speaking(await _language_of(self._parts, self._waiting.user_id)):
            await _show_or_dm(self._parts, self._waiting, _failure_screen(error))


async def draw_batch(services: Services, batch_id: int, user_id: int, page: int) -> Screen:
    reviewed = await services.batches.reviewed(batch_id, user_id)
    to_ask_about = await services.uploads.needs_asking(user_id, reviewed.records)
    return await asyncio.to_thread(batch.batch_screen, reviewed, user_id, page, to_ask_about)


async def _language_of(parts: BotParts, user_id: int) -> str:
    """Their stored one, since after a restart there is no request to say."""
    try:
        return await parts.services.languages.for_ping(None, [user_id])
    except StorageError:  # which may be the very failure that they must be told of
        return current()


async def _show_by_token(
    parts: BotParts, waiting: ReviewRequest | BatchRequest, screen: Screen
) -> bool:
    if waiting.message_id is None:
        return False
    return await parts.places.tokens.edit(waiting.token, waiting.message_id, screen) is None


async def _show_or_dm(parts: BotParts, waiting: BatchRequest, screen: Screen) -> bool:
    if await _show_by_token(parts, waiting, screen):
        return True
    return await parts.channels.send_dm(waiting.user_id, screen)


def _failure_screen(error: Exception) -> Screen:
    return Screen(_("I couldn't finish your review. {why}", why=in_words(error)))
