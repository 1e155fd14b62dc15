"""Reviews of finished matches."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from bot.service import limits
from bot.service.engines import EnginePool
from bot.service.errors import NoSuchGame
from bot.service.loaded_match import LoadedMatch
from bot.service.locks import KeyedLocks
from bot.service.slow_lane import SlowLane
from bot.store import matches, reviews
from bot.store.database import Connection, Database
from engine.ai.review import Summary, Verdict, judge
from engine.errors import Refused
from engine.match import SEATS

Progress = Callable[[int, int], Awaitable[None]]  # told how many entries are done, of how many

_PROGRESS_EVERY = 20
_QUICK_TO_UNPACK = 200_000  # characters


class Reviews:
    """Judges each match once, and keeps the verdicts."""

    def __init__(self, database: Database, engine: EnginePool, slow_lane: SlowLane) -> None:
        self._slow_lane = slow_lane
        self._database = database
        self._engine = engine
        self._reviewers: set[int] = set()
        self._match_locks = KeyedLocks()
        self._long_reviews = asyncio.Semaphore(limits.LONG_REVIEWS_AT_ONCE)
        self._stopping = False

    def stop(self) -> None:
        """End running reviews at their next step, since a shutdown cannot wait for them."""
        self._stopping = True

    async def stored(self, match_id: int) -> list[Verdict] | None:
        packed = await self._database.read(reviews.get, match_id)
        if packed is None:
            return None
        if len(packed) > _QUICK_TO_UNPACK:
            return await self._slow_lane.run(("review", match_id), partial(reviews.unpack, packed))
        return await asyncio.to_thread(reviews.unpack, packed)

    @contextmanager
    def slot(self, user_id: int) -> Iterator[None]:
        """The right to have one match read and judged."""
        if user_id in self._reviewers:
            raise Refused("You already have a review running. The limit is one at a time.")
        if len(self._reviewers) >= limits.REVIEWS_AT_ONCE:
            raise Refused("I am reviewing as many games as I can. Try again in a few minutes.")
        self._reviewers.add(user_id)
        try:
            yield
        finally:
            self._reviewers.discard(user_id)

    async def review(self, loaded: LoadedMatch, progress: Progress) -> list[Verdict]:
        """The caller holds a `slot`."""
        if loaded.record.turns <= limits.LONG_MATCH_TURNS:
            return await self._review(loaded, progress)
        if self._long_reviews.locked():
            raise Refused(
                "I am reviewing as many very long matches as I can. "
                f"Try `/review game:{loaded.id}` in half an hour."
            )
        async with self._long_reviews:
            return await self._review(loaded, progress)

    async def _review(self, loaded: LoadedMatch, progress: Progress) -> list[Verdict]:
        await progress(0, sum(len(game.log) for game in loaded.match.games))
        async with self._match_locks[loaded.id]:
            verdicts = await self.stored(loaded.id)
            if verdicts is None:
                verdicts = await self._judge(loaded, progress)
                packed = await asyncio.to_thread(reviews.pack, verdicts)
                await self._database.write(_store, loaded.id, verdicts, packed)
            return verdicts

    async def _judge(self, loaded: LoadedMatch, progress: Progress) -> list[Verdict]:
        entries = list(loaded.match.entries())
        verdicts: list[Verdict] = []
        # One entry at a time, so that hints and other reviews get their turns.
        for game, entry in entries:
            if self._stopping:
                raise Refused("The bot is restarting. Ask for the review again in a minute.")
            job = partial(judge, match=loaded.match, game=game, entry=entry)
            verdicts.append(await self._engine.run(job))
            if len(verdicts) % _PROGRESS_EVERY == 0:
                if not await self._database.read(matches.get, [loaded.id]):
                    raise NoSuchGame  # it was deleted meanwhile
                await progress(len(verdicts), len(entries))
        return verdicts


def _store(db: Connection, match_id: int, verdicts: list[Verdict], packed: str) -> None:
    reviews.put(db, match_id, packed)
    for seat in SEATS:
        summary = Summary.of(verdicts, seat)
        if summary.decisions:
            matches.set_error_rate(db, match_id, seat, summary.error_rate)
