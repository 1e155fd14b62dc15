"""What happens to a game when nobody acts."""

from enum import Enum, auto

from bot.service import limits
from bot.service.games import Games
from bot.service.ledger import Ledger
from bot.service.table import Table
from bot.store import matches
from bot.store.records import Mode, Silence
from engine.events import Ending


class Chore(Enum):
    RESUME = auto()  # the bot's own step was interrupted
    PING = auto()
    WARN = auto()
    OFFER_CLAIM = auto()
    CLOSE = auto()


class Deadlines:
    def __init__(self, ledger: Ledger, games: Games) -> None:
        self._ledger = ledger
        self._games = games

    async def lease(self, most: int) -> tuple[int, list[int]]:
        """Put due games off for a minute before anything is sent, so that a failure can neither
        spin nor repeat a message. Returns their new deadline and their ids."""
        now = self._ledger.now()
        async with self._ledger.database.transaction() as db:
            return now + limits.MINUTE, await matches.lease_due(db, now, now + limits.MINUTE, most)

    async def next_due(self) -> int | None:
        async with self._ledger.database.reading() as db:
            return await matches.next_due(db)

    def chore(self, table: Table) -> Chore:
        record, now = table.record, self._ledger.now()
        reminding = record.mode is Mode.FRIEND and record.silence != Silence.CLAIMABLE
        if now >= table.closes_at and not reminding:
            return Chore.CLOSE
        never_shown = record.announcement_id is None or now < record.acted_at + limits.PING_AFTER
        if table.bot_to_act or never_shown or not reminding:
            return Chore.RESUME
        return (Chore.PING, Chore.WARN, Chore.OFFER_CLAIM)[record.silence]

    async def postpone(self, match_id: int) -> None:
        """Set the next deadline without going a step further."""
        async with self._ledger.editing(match_id) as (db, table):
            now = self._ledger.now()
            due_at = table.next_deadline(now)
            await self._ledger.update(db, table, due_at=due_at and max(due_at, now + limits.MINUTE))

    async def reminded(self, match_id: int, notice_id: int | None) -> Table:
        """One more step of silence has passed, whether or not the notice got through."""
        async with self._ledger.editing(match_id) as (db, table):
            table = await self._ledger.update(
                db,
                table,
                silence=table.record.silence + 1,
                notice_id=notice_id,
                notice_version=table.match.version,
            )
            due_at = table.next_deadline(self._ledger.now())
            return await self._ledger.update(db, table, due_at=due_at)

    async def notice_removed(self, match_id: int) -> None:
        async with self._ledger.database.transaction() as db:
            await matches.update(db, match_id, notice_id=None)

    async def close(self, match_id: int) -> Table:
        async with self._ledger.editing(match_id) as (db, table):
            return await self._games.stop(db, table, None, Ending.IDLE)
