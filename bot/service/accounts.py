"""A player's settings, and leaving for good."""

from collections.abc import Callable

from bot.service.changes import End
from bot.service.match_repository import MatchRepository
from bot.store import matches, people
from bot.store.database import Connection, Database
from bot.store.records import MatchRecord, Settings
from engine.events import Ending


class Accounts:
    """What is kept about one user apart from their games."""

    def __init__(self, database: Database, repository: MatchRepository) -> None:
        self._database = database
        self._repository = repository

    async def settings(self, user_id: int) -> Settings:
        return await self._database.read(people.settings, user_id)

    async def change_settings(
        self, user_id: int, change: Callable[[Settings], Settings]
    ) -> Settings:
        def save(db: Connection) -> Settings:
            chosen = change(people.settings(db, user_id))
            people.save_settings(db, user_id, chosen)
            return chosen

        return await self._database.write(save)

    async def forget(self, user_id: int) -> list[MatchRecord]:
        """Resign the player's live games, then erase them. Returns those games as they were."""

        def erase(db: Connection) -> list[MatchRecord]:
            live = matches.live_of(db, user_id)
            for record in live:
                opponent = 1 - (record.seat_of(user_id) or 0)
                self._repository.apply(db, record.id, End(Ending.RESIGNED, winner=opponent))
            people.erase(db, user_id)
            return live

        were_live = await self._database.write(erase)
        await self._database.maintain(people.empty_log)
        return were_live
