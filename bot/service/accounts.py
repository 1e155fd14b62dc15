"""A player's settings, and leaving for good."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cachetools import LRUCache

from bot.durations import DAY, TimeSource
from bot.service.errors import OutcomeChanged
from bot.service.game.changes import GiveUp
from bot.service.game.match_repository import MatchRepository
from bot.service.game.next_deadline import SCRUB_AFTER
from bot.service.tournament.tournaments import Tournaments
from bot.store import erasure, matches, people, ratings
from bot.store.database import Connection, Database
from bot.store.records import MatchRecord, Settings

_USERS_REMEMBERED = 10_000


class Accounts:
    """What is kept about one user apart from their games."""

    def __init__(
        self,
        database: Database,
        repository: MatchRepository,
        tournaments: Tournaments,
        now: TimeSource,
    ) -> None:
        self._database = database
        self._repository = repository
        self._tournaments = tournaments
        self._now = now
        self._erasing = asyncio.Lock()
        # So that a press need not read the database to learn its language.
        self._recent: LRUCache[int, Settings] = LRUCache(_USERS_REMEMBERED)

    async def settings(self, user_id: int) -> Settings:
        return await self._database.read(people.settings, user_id)

    async def is_known(self, user_id: int) -> bool:
        return await self._database.read(people.is_known, user_id)

    async def language_of(self, user_id: int) -> str:
        return (await self.settings(user_id)).language

    async def language_now(self, user_id: int, discord_language: str) -> str:
        """For someone who has just pressed or typed. It is stored, for their pings and boards."""
        settings = self._recent.get(user_id)
        if settings is None:
            settings = self._recent.setdefault(user_id, await self.settings(user_id))
        if settings.discord_language != discord_language:
            settings = await self.change_settings(
                user_id, partial(replace, discord_language=discord_language)
            )
        return settings.language

    async def change_settings(
        self, user_id: int, change: Callable[[Settings], Settings]
    ) -> Settings:
        def save(db: Connection) -> Settings:
            chosen = change(people.settings(db, user_id))
            people.save_settings(db, user_id, chosen)
            return chosen

        chosen = self._recent[user_id] = await self._database.write(save)
        return chosen

    async def forget(self, user_id: int, live_games: int | None = None) -> list[MatchRecord]:
        """Resign the player's live games, then erase them. Returns those games as they were.

        `live_games` is how many the player was told that they would resign.
        """

        def check(db: Connection) -> None:
            if live_games not in (None, len(matches.live_ids_of(db, user_id))):
                raise OutcomeChanged

        def erase(db: Connection) -> list[MatchRecord]:
            live = matches.live_of(db, user_id)
            self._tournaments.withdraw_from_all(db, user_id)
            for record in matches.live_of(db, user_id):
                self._repository.apply(db, record.id, GiveUp(record.own_seat(user_id)))
            ratings.mark_recent_seats(db, user_id, self._now(), kept_for=DAY)
            erasure.erase(db, user_id)
            self._scrub_by(db, self._now() + SCRUB_AFTER)
            db.wake_at(self._now())
            return live

        # A few matches and one user at a time, so that a move waits behind one deletion at most.
        async with self._erasing:
            await self._database.read(check)
            while await self._database.write(erasure.delete_some_matches, user_id):
                pass
            were_live = await self._database.write(erase)
            self._recent.pop(user_id, None)
            await self._database.maintain(erasure.empty_log)
        return were_live

    async def scrub(self) -> None:
        """Clear the file of what forgotten players left in it. Play goes on between tables."""
        async with self._erasing:
            await self._database.write(erasure.drop_spent_tokens, self._now())
            for table in erasure.PERSONAL_TABLES:
                await self._database.maintain(partial(erasure.rewrite, table=table))
            if await self._database.maintain(erasure.empty_log):
                await self._database.write(erasure.set_scrub_due_at, None)

    def _scrub_by(self, db: Connection, deadline: int) -> None:
        if erasure.scrub_due_at(db) is None:
            erasure.set_scrub_due_at(db, deadline)
            db.wake_at(deadline)
