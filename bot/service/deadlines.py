"""What happens to a game when nobody acts."""

from enum import Enum, auto

from bot.service import limits
from bot.service.games import Games
from bot.service.ledger import Ledger
from bot.service.table import Table
from bot.store import matches
from bot.store.records import Mode, Silence
from engine.events import Ending

_BATCH = 20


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

    async def due(self) -> list[int]:
        async with self._ledger.database.reading() as db:
            return await matches.due(db, self._ledger.now(), _BATCH)

    async def next_due(self) -> int | None:
        async with self._ledger.database.reading() as db:
            return await matches.next_due(db)

    def chore(self, table: Table) -> Chore | None:
        record, now = table.record, self._ledger.now()
        if record.due_at is None or record.due_at > now:
            return None
        reminding = record.mode is Mode.FRIEND and record.silence != Silence.CLAIMABLE
        if now >= table.closes_at and not reminding:
            return Chore.CLOSE
        never_shown = record.board_id is None and record.due_at < record.acted_at + limits.MINUTE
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
