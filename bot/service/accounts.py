"""A player's settings, and leaving for good."""

from dataclasses import replace
from typing import Any

from bot.service.games import Games
from bot.service.ledger import Ledger
from bot.store import matches, people
from bot.store.records import Record, Settings
from engine.events import Ending


class Accounts:
    def __init__(self, ledger: Ledger, games: Games) -> None:
        self._ledger = ledger
        self._database = ledger.database
        self._games = games

    async def settings(self, user_id: int) -> Settings:
        async with self._database.reading() as db:
            return await people.settings(db, user_id)

    async def change(self, user_id: int, **choices: Any) -> Settings:
        async with self._database.transaction() as db:
            chosen = replace(await people.settings(db, user_id), **choices)
            await people.save_settings(db, user_id, chosen)
            return chosen

    async def forget(self, user_id: int) -> list[Record]:
        """Resign the player's live games, then erase them. Returns those games as they were."""
        async with self._database.transaction() as db:
            live = await matches.live_of(db, user_id)
            for record in live:
                table = await self._ledger.load(db, record.id)
                await self._games.stop(db, table, 1 - table.seat_for(user_id), Ending.RESIGNED)
            await people.erase(db, user_id)
        async with self._database.reading() as db:
            await people.empty_log(db)
        return live
