"""Finding what is due."""

from dataclasses import dataclass

from bot.service.timing import RETRY_AFTER, Clock
from bot.store import challenges, matches
from bot.store.database import Connection, Database
from bot.store.records import Challenge


@dataclass(frozen=True, slots=True)
class Due:
    """What the scheduler must see to now, and when it must look again."""

    expired_challenges: list[Challenge]
    match_ids: list[int]
    next_at: int | None


class Deadlines:
    """Deadlines of every kind. They are all in the database, so a restart forgets none."""

    def __init__(self, database: Database, now: Clock) -> None:
        self._database = database
        self._now = now

    async def take_due(self, most_matches: int) -> Due:
        """Due matches are put off for a minute before anything is sent, so that a failure can
        neither spin nor repeat a message."""

        def take(db: Connection) -> Due:
            now = self._now()
            expired = challenges.take_expired(db, now)
            match_ids = matches.lease_due(db, now, now + RETRY_AFTER, most_matches)
            coming = matches.next_due(db), challenges.next_expiry(db)
            return Due(expired, match_ids, min(filter(None, coming), default=None))

        return await self._database.write(take)
