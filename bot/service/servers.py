"""What a server's managers do: its set-up, and voiding a result."""

from collections.abc import Callable
from dataclasses import replace

from bot.durations import DAY, HOUR, TimeSource
from bot.service.errors import NoSuchGame
from bot.service.game.results import take_out_of_ratings
from bot.store import matches, polls, servers
from bot.store.database import Connection, Database
from bot.store.records import MatchRecord, Unrated
from bot.store.servers import ServerSetup
from engine.errors import Refused
from engine.text import text


def next_at_hour(hour: int, after: int) -> int:
    at = after // DAY * DAY + hour * HOUR
    return at if at > after else at + DAY


class Servers:
    """Whether the asker manages the server is the caller's concern."""

    def __init__(self, database: Database, now: TimeSource) -> None:
        self._database = database
        self._now = now

    async def setup(self, guild_id: int | None) -> ServerSetup:
        if guild_id is None:
            return ServerSetup()
        return await self._database.read(servers.get, guild_id)

    async def change_setup(
        self, guild_id: int, change: Callable[[ServerSetup], ServerSetup]
    ) -> ServerSetup:
        def save(db: Connection) -> ServerSetup:
            chosen, due_at = change(servers.get(db, guild_id)), None
            if chosen.daily_channel:
                due_at = next_at_hour(chosen.daily_hour, self._now())
                if polls.has_day(db, guild_id, due_at // DAY):
                    due_at += DAY
                db.wake_at(due_at)
            chosen = replace(chosen, daily_due_at=due_at)
            servers.put(db, guild_id, chosen)
            return chosen

        return await self._database.write(save)

    async def lose_channel(self, channel_id: int) -> None:
        await self._database.write(servers.stop_daily_in, channel_id)

    async def void(self, guild_id: int, match_id: int, manager_id: int) -> MatchRecord:
        """Take one result out of the ratings. Returns the match as it was."""

        def void(db: Connection) -> MatchRecord:
            record = next(iter(matches.get(db, [match_id])), None)
            if record is None or record.place.guild_id != guild_id:
                raise NoSuchGame
            if record.ended_at is None:
                raise Refused(
                    text("That game is still being played. `/end` stops it with no result.")
                )
            if record.rating_weight is None:
                raise Refused(
                    text("That result is not in the ratings, so there is nothing to void.")
                )
            if record.seat_of(manager_id) not in (None, record.winner):
                raise Refused(
                    text("You can't void your own loss. Ask another of this server's managers.")
                )
            matches.update(db, record, take_out_of_ratings(db, record, Unrated.VOID))
            return record

        return await self._database.write(void)
