"""A zip of matches: reading its files, and summing up their reviews."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from bot.durations import TimeSource
from bot.service import limits
from bot.service.review import uploads
from bot.service.review.batch_summary import Side, sides_of
from bot.service.review.reviews import Reviews
from bot.service.runtime.slow_lane import SlowLane
from bot.store import batches, matches
from bot.store.batches import BatchFile, BatchRequest
from bot.store.database import Connection, Database
from bot.store.records import MatchRecord
from engine.errors import MatchFileError, Refused
from engine.files.batch import Batch
from engine.text import text

MISTAKES_LISTED = 5


class NoSuchBatch(Refused):
    """The same answer for one that is gone and one that is someone else's."""

    def __init__(self) -> None:
        super().__init__(text("I no longer have that summary. Its matches are in `/history`."))


@dataclass(frozen=True, slots=True)
class ReviewedBatch:
    """All that a zip's summary is drawn from."""

    id: int
    records: list[MatchRecord]
    sides: list[Side]
    unread: list[BatchFile]
    repeats: int  # files that held a match which another of them held too


class Batches:
    """Keeps a zip until its files are read, so that a restart can go on with it."""

    def __init__(
        self, database: Database, reviews: Reviews, slow_lane: SlowLane, now: TimeSource
    ) -> None:
        self._database = database
        self._reviews = reviews
        self._slow_lane = slow_lane
        self._now = now
        self._running = 0
        self.in_memory = asyncio.Lock()  # held by whoever has a zip's bytes in hand

    @contextmanager
    def slot(self) -> Iterator[None]:
        """Beside a review's own. There are fewer, so that zips leave room for single matches."""
        if self._running >= limits.BATCHES_AT_ONCE:
            raise Refused(text("I am reviewing as many zips as I can. Try again in half an hour."))
        self._running += 1
        try:
            yield
        finally:
            self._running -= 1

    async def check(self, user_id: int, data: bytes) -> int:
        """Refuses a zip that is past a limit. Returns how many files it has."""
        return len(await self._slow_lane.run(user_id, partial(Batch, data)))

    async def create(self, request: BatchRequest, data: bytes) -> BatchRequest:
        return await self._database.write(batches.create, request, data, limits.BATCHES_KEPT)

    async def unfinished(self) -> list[BatchRequest]:
        return await self._database.read(batches.unfinished)

    async def finish(self, batch_id: int) -> None:
        await self._database.write(batches.finish, batch_id)

    async def read_files(self, request: BatchRequest) -> list[int]:
        """Stores each match that is not stored yet. Returns their ids, each once."""
        async with self.in_memory:
            if data := await self._database.read(batches.zip_of, request.id):
                batch = await asyncio.to_thread(Batch, data)
                done = len(await self._database.read(batches.files, request.id))
                for number in range(done, len(batch)):
                    self._reviews.check_not_stopping()
                    await self._read_file(request, batch, number)
                await self._database.write(batches.drop_zip, request.id)
                await self._database.write(uploads.trim, request.user_id)
        files = await self._database.read(batches.files, request.id)
        return list(dict.fromkeys(each.match_id for each in files if each.match_id))

    async def _read_file(self, request: BatchRequest, batch: Batch, number: int) -> None:
        name, read = await self._slow_lane.run_when_free(partial(_read, batch, number))

        def store(db: Connection) -> None:
            if batches.owner(db, request.id) is None:  # they have used /forget
                raise NoSuchBatch
            if isinstance(read, Refused):
                file = BatchFile(name, None, read.text)
            else:
                try:
                    record = uploads.store(
                        db, request.user_id, request.channel_id, read, self._now()
                    )
                    file = BatchFile(name, record.id, None)
                except Refused as refusal:
                    file = BatchFile(name, None, refusal.text)
            batches.add_file(db, request.id, number, file)

        await self._database.write(store)

    async def reviewed(self, batch_id: int, user_id: int) -> ReviewedBatch:
        if await self._database.read(batches.owner, batch_id) != user_id:
            raise NoSuchBatch
        files = await self._database.read(batches.files, batch_id)
        match_ids = [each.match_id for each in files if each.match_id]
        records = await self._database.read(matches.get, list(dict.fromkeys(match_ids)))
        sides = []
        for record in records:
            verdicts = await self._reviews.stored(record.id) or []
            names = [player.name for player in record.players]
            sides += sides_of(record.id, names, verdicts, MISTAKES_LISTED)
        unread = [each for each in files if each.problem]
        return ReviewedBatch(batch_id, records, sides, unread, len(match_ids) - len(records))


def _read(batch: Batch, number: int) -> tuple[str, uploads.ReadFile | Refused]:
    name, content = batch[number]
    if isinstance(content, MatchFileError):
        return name, content
    try:
        return name, uploads.read_file(content, limits.LONG_MATCH_TURNS)
    except Refused as refusal:
        return name, refusal
