"""Finding what is due."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.durations import HOUR, TimeSource
from bot.service.game.next_deadline import RETRY_AFTER
from bot.service.learning.polls import set_daily_polls
from bot.service.runtime.uptime import Uptime
from bot.store import challenges, due, erasure, idle_reviews, ratings, servers
from bot.store.database import Connection, Database
from bot.store.records import Challenge

_OTHERS_AT_ONCE = 100  # tournaments, polls or puzzles; each then waits for its turn to speak


@dataclass(frozen=True, slots=True)
class Due:
    """What the scheduler must see to now, and when it must look again."""

    next_at: int | None
    expired_challenges: Sequence[Challenge] = ()
    match_ids: Sequence[int] = ()
    tournament_ids: Sequence[int] = ()
    poll_ids: Sequence[int] = ()
    puzzle_user_ids: Sequence[int] = ()
    scrub: bool = False
    idle_reviews: bool = False


class DueWork:
    """Deadlines of every kind. They are all in the database, so a restart forgets none."""

    def __init__(self, database: Database, uptime: Uptime, now: TimeSource) -> None:
        self._uptime = uptime
        self._database = database
        self._now = now

    async def take_due(self, most_matches: int) -> Due:
        """What is due is put off for a minute before anything is sent, so that a failure can
        neither spin nor repeat a message."""

        def take(db: Connection) -> Due:
            self._uptime.note_if_due(db)
            now = self._now()
            expired = challenges.take_expired(db, now)
            set_daily_polls(db, now)
            until = now + RETRY_AFTER
            match_ids = due.lease(db, "matches", now, until, most_matches)
            tournament_ids = due.lease(db, "tournaments", now, until, _OTHERS_AT_ONCE)
            poll_ids = due.lease(db, "questions", now, until, _OTHERS_AT_ONCE)
            puzzle_user_ids = due.lease(db, "daily_puzzles", now, until, _OTHERS_AT_ONCE)
            reviews_at = idle_reviews.due_at(db)
            may_review = reviews_at is not None and reviews_at <= now
            if may_review:
                idle_reviews.set_due_at(db, now + HOUR)  # in case this attempt fails
            scrub_at = erasure.scrub_due_at(db)
            scrub = scrub_at is not None and scrub_at <= now
            if scrub:
                scrub_at = now + HOUR  # in case this attempt fails
                erasure.set_scrub_due_at(db, scrub_at)
            coming = [
                due.soonest(db, "matches"),
                due.soonest(db, "tournaments"),
                due.soonest(db, "questions"),
                due.soonest(db, "daily_puzzles"),
                idle_reviews.due_at(db),
                servers.next_daily(db),
                challenges.next_expiry(db),
                ratings.drop_expired_marks(db, now),
                scrub_at,
            ]
            next_at = min(filter(None, coming), default=None)
            return Due(
                next_at,
                expired,
                match_ids,
                tournament_ids,
                poll_ids,
                puzzle_user_ids,
                scrub,
                may_review,
            )

        if not self._uptime.is_connected:  # no clock runs, and `Uptime.back` wakes the scheduler
            return Due(next_at=self._now() + RETRY_AFTER)
        return await self._database.write(take)
