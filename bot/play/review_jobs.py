"""Reviewing a match for someone who is waiting, through any restart."""

from bot.play.protocols import BatchDelivery, ReviewDelivery
from bot.service.game.match_repository import MatchRepository
from bot.service.learning.notebook import Notebook
from bot.service.review.batches import Batches
from bot.service.review.reviews import ReviewInterrupted, Reviews
from bot.store.batches import BatchRequest
from bot.store.reviews import ReviewRequest
from engine.ai import EngineUnavailable
from engine.errors import Refused


class ReviewJobs:
    """Judges a match, or a zip of them, and delivers the review. The request is stored."""

    def __init__(
        self, reviews: Reviews, batches: Batches, notebook: Notebook, matches: MatchRepository
    ) -> None:
        self._batches = batches
        self._notebook = notebook
        self._reviews = reviews
        self._matches = matches

    async def run(self, waiting: ReviewRequest, delivery: ReviewDelivery) -> None:
        """The caller holds the user's `Reviews.slot`."""
        async with self._reviews.remembering(waiting):
            loaded = await self._matches.get(waiting.match_id)
            await self._reviews.review(loaded, delivery.show_progress)
            await delivery.show_review(loaded)
        await self._notebook.catch_up(waiting.user_id)

    async def resume(self, waiting: ReviewRequest, delivery: ReviewDelivery) -> None:
        """After a restart, when no handler is left to explain a failure."""
        try:
            with self._reviews.slot(waiting.user_id):
                await self.run(waiting, delivery)
        except ReviewInterrupted:
            pass  # the next start resumes it again
        except (Refused, EngineUnavailable) as error:
            await delivery.show_failure(error)

    async def run_batch(self, waiting: BatchRequest, delivery: BatchDelivery) -> None:
        """The caller holds a `Reviews.slot` and a `Batches.slot`."""
        try:
            match_ids = await self._batches.read_files(waiting)
            for done, match_id in enumerate(match_ids):
                await delivery.show_progress(done, len(match_ids))
                await self._reviews.review(await self._matches.get(match_id), _unreported)
                await self._notebook.catch_up(waiting.user_id)
            await delivery.show_summary()
        except ReviewInterrupted:
            raise
        except Exception:
            self._reviews.check_not_stopping()  # a shutdown can show as any failure
            await self._batches.finish(waiting.id)
            raise
        await self._batches.finish(waiting.id)

    async def resume_batch(self, waiting: BatchRequest, delivery: BatchDelivery) -> None:
        try:
            with self._reviews.slot(waiting.user_id), self._batches.slot():
                await self.run_batch(waiting, delivery)
        except ReviewInterrupted:
            pass
        except (Refused, EngineUnavailable) as error:
            await delivery.show_failure(error)


async def _unreported(done: int, total: int) -> None:
    """A batch's progress goes by whole matches."""
