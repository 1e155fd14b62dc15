"""Reviewing a match for someone who is waiting, through any restart."""

from bot.play.protocols import ReviewDelivery
from bot.service.game.match_repository import MatchRepository
from bot.service.review.reviews import ReviewInterrupted, Reviews
from bot.store.reviews import ReviewRequest
from engine.ai import EngineUnavailable
from engine.errors import Refused


class ReviewJobs:
    """Judges a match and delivers its review. The request is stored until that is done."""

    def __init__(self, reviews: Reviews, matches: MatchRepository) -> None:
        self._reviews = reviews
        self._matches = matches

    async def run(self, waiting: ReviewRequest, delivery: ReviewDelivery) -> None:
        """The caller holds the user's `Reviews.slot`."""
        async with self._reviews.remembering(waiting):
            loaded = await self._matches.get(waiting.match_id)
            await self._reviews.review(loaded, delivery.show_progress)
            await delivery.show_review(loaded)

    async def resume(self, waiting: ReviewRequest, delivery: ReviewDelivery) -> None:
        """After a restart, when no handler is left to explain a failure."""
        try:
            with self._reviews.slot(waiting.user_id):
                await self.run(waiting, delivery)
        except ReviewInterrupted:
            pass  # the next start resumes it again
        except (Refused, EngineUnavailable) as error:
            await delivery.show_failure(error)
