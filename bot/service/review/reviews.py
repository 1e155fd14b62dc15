"""Reviews of finished matches."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from functools import partial

from bot.service import limits
from bot.service.errors import NoSuchGame
from bot.service.game.loaded_match import LoadedMatch
from bot.service.review.judging import Judges
from bot.service.runtime.locks import KeyedLocks
from bot.service.runtime.slow_lane import SlowLane
from bot.store import matches, reviews
from bot.store.database import Connection, Database
from bot.store.reviews import ReviewRequest
from engine.ai.judge import Verdict
from engine.ai.review import Summary
from engine.errors import Refused
from engine.match import SEATS
from engine.text import text

# Is told how many entries are done, and how many there are.
ReportProgress = Callable[[int, int], Awaitable[None]]

_PROGRESS_EVERY = 20
_QUICK_TO_UNPACK = 200_000  # characters


class ReviewInterrupted(Refused):
    """The bot is stopping. What was judged is kept, and so is the request."""

    def __init__(self) -> None:
        super().__init__(
            text("The bot is restarting. Your review goes on after that, and I will send it.")
        )


class Reviews:
    """Judges each match once, and keeps the verdicts."""

    def __init__(self, database: Database, judges: Judges, slow_lane: SlowLane) -> None:
        self._slow_lane = slow_lane
        self._database = database
        self._judges = judges
        self._reviewers: set[int] = set()
        self._match_locks = KeyedLocks()
        self._long_reviews = asyncio.Semaphore(limits.LONG_REVIEWS_AT_ONCE)
        self._stopping = False

    def stop(self) -> None:
        """End running reviews at their next step, since a shutdown cannot wait for them."""
        self._stopping = True

    def check_not_stopping(self) -> None:
        if self._stopping:
            raise ReviewInterrupted

    async def stored(self, match_id: int) -> list[Verdict] | None:
        packed = await self._database.read(reviews.get, match_id)
        if packed is None:
            return None
        if len(packed) > _QUICK_TO_UNPACK:
            return await self._slow_lane.run(("review", match_id), partial(reviews.unpack, packed))
        return await asyncio.to_thread(reviews.unpack, packed)

    async def notes(self, match_id: int) -> list[str]:
        """About the file, if the match was uploaded."""
        return await self._database.read(reviews.notes, match_id)

    async def unfinished(self) -> list[ReviewRequest]:
        return await self._database.read(reviews.requests)

    @asynccontextmanager
    async def remembering(self, request: ReviewRequest) -> AsyncIterator[None]:
        """Keeps the request until the block has ended, unless a shutdown or a crash ends it."""
        await self._database.write(reviews.put_request, request)
        try:
            yield
        except ReviewInterrupted:
            raise
        except Exception:
            if not self._stopping:
                await self._database.write(reviews.delete_request, request.user_id)
            raise
        await self._database.write(reviews.delete_request, request.user_id)

    @contextmanager
    def slot(self, user_id: int) -> Iterator[None]:
        """The right to have one match read and judged."""
        if user_id in self._reviewers:
            raise Refused(text("You already have a review running. The limit is one at a time."))
        if len(self._reviewers) >= limits.REVIEWS_AT_ONCE:
            raise Refused(
                text("I am reviewing as many games as I can. Try again in a few minutes.")
            )
        self._reviewers.add(user_id)
        try:
            yield
        finally:
            self._reviewers.discard(user_id)

    async def review(self, loaded: LoadedMatch, progress: ReportProgress) -> list[Verdict]:
        """The caller holds a `slot`."""
        if loaded.record.turns <= limits.LONG_MATCH_TURNS:
            return await self._review(loaded, progress)
        if self._long_reviews.locked():
            raise Refused(
                text(
                    "I am reviewing as many very long matches as I can. "
                    "Try `/review game:{number}` in half an hour.",
                    number=loaded.id,
                )
            )
        async with self._long_reviews:
            return await self._review(loaded, progress)

    async def _review(self, loaded: LoadedMatch, progress: ReportProgress) -> list[Verdict]:
        async with self._match_locks[loaded.id]:
            verdicts = await self.stored(loaded.id)
            if verdicts is None:
                verdicts = await self._judge(loaded, progress)
                await self._finish(loaded, verdicts)
            return verdicts

    async def review_while_idle(self, loaded: LoadedMatch) -> bool:
        """False if it gave way to someone. What it judged is kept, for them or for next time."""
        if self._reviewers or self._stopping:
            return False
        async with self._match_locks[loaded.id]:
            if await self._database.read(reviews.get, loaded.id):
                return True
            verdicts = await self._judged_so_far(loaded)
            saved = len(verdicts)
            async with aclosing(self._judges.verdicts_while_idle(loaded.match, saved)) as coming:
                async for verdict in coming:
                    verdicts.append(verdict)
                    if self._reviewers or self._stopping:
                        break
            if len(verdicts) == loaded.match.entry_count:
                await self._finish(loaded, verdicts)
                return True
            if verdicts[saved:]:
                await self._save_part(loaded, verdicts, saved)
            return False

    async def _judged_so_far(self, loaded: LoadedMatch) -> list[Verdict]:
        parts = await self._database.read(reviews.parts, loaded.id)
        return await asyncio.to_thread(_unpack_all, parts)

    async def _save_part(self, loaded: LoadedMatch, verdicts: list[Verdict], saved: int) -> None:
        packed = reviews.pack(verdicts[saved:])
        if not await self._database.write(reviews.add_part, loaded.id, saved, packed):
            raise NoSuchGame

    async def _finish(self, loaded: LoadedMatch, verdicts: list[Verdict]) -> None:
        packed = await asyncio.to_thread(reviews.pack, verdicts)
        await self._database.write(_store, loaded.id, verdicts, packed)

    async def _judge(self, loaded: LoadedMatch, progress: ReportProgress) -> list[Verdict]:
        """Goes on from what an earlier attempt saved."""
        verdicts = await self._judged_so_far(loaded)
        saved = len(verdicts)
        async with aclosing(self._judges.verdicts(loaded.match, saved)) as coming:
            async for verdict in coming:
                verdicts.append(verdict)
                if len(verdicts) - saved < _PROGRESS_EVERY and not self._stopping:
                    continue
                await self._save_part(loaded, verdicts, saved)
                saved = len(verdicts)
                if self._stopping:
                    raise ReviewInterrupted
                await progress(saved, loaded.match.entry_count)
        return verdicts


def _unpack_all(parts: list[str]) -> list[Verdict]:
    return [verdict for part in parts for verdict in reviews.unpack(part)]


def _store(db: Connection, match_id: int, verdicts: list[Verdict], packed: str) -> None:
    reviews.put(db, match_id, packed)
    for seat in SEATS:
        errors = Summary.of(verdicts, seat).overall
        if errors.decisions:
            matches.set_error_rate(db, match_id, seat, errors.rate)
