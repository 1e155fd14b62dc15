"""A puzzle a day by DM, for those who ask."""

from dataclasses import replace

from bot.durations import DAY, HOUR, MINUTE, SAFE_TO_SEND_AGAIN, TimeSource
from bot.store import daily_puzzles
from bot.store.daily_puzzles import Subscription
from bot.store.database import Connection, Database

MOST_UNANSWERED = 7
_SOONEST_NEXT = 6 * HOUR  # after one that was sent late


class DailyPuzzles:
    """Keeps each subscription, and sees that a day's puzzle is sent once."""

    def __init__(self, database: Database, now: TimeSource) -> None:
        self._database = database
        self._now = now

    async def is_on(self, user_id: int) -> bool:
        return await self._database.read(daily_puzzles.get, user_id) is not None

    async def turn_on(self, user_id: int) -> int:
        """Returns when the next one comes."""

        def save(db: Connection) -> int:
            wanted = daily_puzzles.get(db, user_id) or Subscription(user_id, self._now() + DAY)
            daily_puzzles.put(db, wanted, due_at=wanted.next_at)
            return wanted.next_at

        return await self._database.write(save)

    async def turn_off(self, user_id: int) -> None:
        await self._database.write(daily_puzzles.delete, user_id)

    async def begin_sending(self, user_id: int) -> Subscription | None:
        """None if nothing is to be sent now."""

        def begin(db: Connection) -> Subscription | None:
            found, now = daily_puzzles.get(db, user_id), self._now()
            if found is None:
                return None
            if found.next_at > now:
                daily_puzzles.put(db, found, due_at=found.next_at)
            elif found.unanswered >= MOST_UNANSWERED:
                daily_puzzles.delete(db, user_id)
            elif found.sent_at and now >= found.sent_at + SAFE_TO_SEND_AGAIN:
                # After a crash in mid-request it may have arrived, and twice is worse than never.
                self._move_on(db, found)
            else:
                trying = replace(found, sent_at=found.sent_at or now)
                daily_puzzles.put(db, trying, due_at=now + MINUTE)
                return trying
            return None

        return await self._database.write(begin)

    async def note_sent(self, user_id: int) -> None:
        def note(db: Connection) -> None:
            if found := daily_puzzles.get(db, user_id):
                self._move_on(db, found)

        await self._database.write(note)

    async def put_off(self, user_id: int) -> None:
        """Discord could not take it just now."""

        def note(db: Connection) -> None:
            if found := daily_puzzles.get(db, user_id):
                daily_puzzles.put(db, replace(found, sent_at=None), due_at=self._now() + HOUR // 2)

        await self._database.write(note)

    def _move_on(self, db: Connection, sent: Subscription) -> None:
        """To the same hour of a later day. Days that the bot missed are not made up."""
        days = (self._now() + _SOONEST_NEXT - sent.next_at) // DAY + 1
        following = Subscription(sent.user_id, sent.next_at + days * DAY, sent.unanswered + 1)
        daily_puzzles.put(db, following, due_at=following.next_at)
