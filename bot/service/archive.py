"""Looking back: history, single games, statistics and ratings."""

from dataclasses import dataclass

from bot.service import limits
from bot.service.ledger import Ledger, NoSuchGame
from bot.service.table import Table
from bot.store import history, matches, ratings
from bot.store.history import Tally
from bot.store.ratings import Standing
from bot.store.records import Record, Viewer
from engine import dice
from engine.errors import Refused

GAMES_A_PAGE = 8
RATINGS_A_PAGE = 10


@dataclass(frozen=True, slots=True)
class History:
    player_id: int
    name: str | None
    tallies: list[Tally]
    live: list[Record]
    finished: list[Record]
    page: int
    pages: int


@dataclass(frozen=True, slots=True)
class Stats:
    player_id: int
    name: str | None
    tallies: list[Tally]
    standing: Standing | None
    ratings: list[tuple[int, float]]
    error_rates: list[tuple[int, float]]


@dataclass(frozen=True, slots=True)
class Leaderboard:
    standings: list[Standing]
    own: Standing | None
    page: int
    pages: int


def paged(page: int, items: int, size: int) -> tuple[int, int]:
    """The nearest page that exists, and how many there are."""
    pages = max(1, -(-items // size))
    return max(0, min(page, pages - 1)), pages


class Archive:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._database = ledger.database

    async def history(self, viewer: Viewer, player_id: int, page: int) -> History:
        async with self._database.reading() as db:
            tallies = await history.tallies(db, viewer, player_id)
            page, pages = paged(page, sum(tally.games for tally in tallies), GAMES_A_PAGE)
            live = await history.games(db, viewer, player_id, live=True, size=limits.LIVE_GAMES)
            finished = await history.games(
                db, viewer, player_id, live=False, size=GAMES_A_PAGE, offset=page * GAMES_A_PAGE
            )
            name = await history.latest_name(db, viewer, player_id)
        return History(player_id, name, tallies, live, finished, page, pages)

    async def recent(self, viewer: Viewer, player_id: int, most: int) -> list[Record]:
        async with self._database.reading() as db:
            return await history.games(db, viewer, player_id, live=False, size=most)

    async def uploads(self, user_id: int) -> list[Record]:
        async with self._database.reading() as db:
            return await history.uploads(db, user_id)

    async def may_see(self, viewer: Viewer, match_id: int) -> bool:
        async with self._database.reading() as db:
            return await history.may_see(db, viewer, match_id)

    async def game(self, viewer: Viewer, match_id: int) -> Table:
        if not await self.may_see(viewer, match_id):
            raise NoSuchGame
        return await self._ledger.table(match_id)

    async def finished_game(self, viewer: Viewer, match_id: int) -> Table:
        table = await self.game(viewer, match_id)
        if table.record.ended_at is None:
            raise Refused("That game is still being played. This works once it is over.")
        return table

    async def seed(self, table: Table) -> tuple[str, bytes | None]:
        """The seed's hash, and the seed itself only once the match is over."""
        async with self._database.reading() as db:
            seed = await matches.seed(db, table.id)
        return dice.commitment(seed), seed if table.record.ended_at is not None else None

    async def stats(self, viewer: Viewer, player_id: int) -> Stats:
        async with self._database.reading() as db:
            return Stats(
                player_id,
                await history.latest_name(db, viewer, player_id),
                await history.tallies(db, viewer, player_id),
                await ratings.standing(db, viewer.guild_id, player_id),
                await history.ratings(db, viewer.guild_id, player_id),
                await history.error_rates(db, viewer, player_id),
            )

    async def leaderboard(self, guild_id: int, user_id: int | None, page: int) -> Leaderboard:
        async with self._database.reading() as db:
            page, pages = paged(page, await ratings.count(db, guild_id), RATINGS_A_PAGE)
            standings = await ratings.page(db, guild_id, page * RATINGS_A_PAGE, RATINGS_A_PAGE)
            own = await ratings.standing(db, guild_id, user_id)
        return Leaderboard(standings, own, page, pages)
