"""Looking back: history, single games, statistics and ratings."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from bot.durations import DAY, TimeSource
from bot.service.errors import NoSuchGame
from bot.service.game.loaded_match import LoadedMatch
from bot.service.learning.progress import Figures
from bot.store import history, matches, ratings, rivalries, seeds, tournaments
from bot.store.database import Connection, Database
from bot.store.history import Tally
from bot.store.ratings import Standing
from bot.store.records import MatchRecord, Place, Seal, Viewer
from bot.store.rivalries import Rivalry

GAMES_A_PAGE = 8
RATINGS_A_PAGE = 10
LISTED_WHILE_IDLE = 90 * DAY
_MOST_DOWNLOADED = 20_000  # lines of a leaderboard


@dataclass(frozen=True, slots=True)
class History:
    """One page of a player's games."""

    player_id: int
    name: str | None
    tallies: list[Tally]
    live: list[MatchRecord]
    finished: list[MatchRecord]
    page: int
    pages: int


@dataclass(frozen=True, slots=True)
class Stats:
    """A player's record. `ratings` pair a time with a value."""

    player_id: int
    name: str | None
    tallies: list[Tally]
    standing: Standing | None
    ratings: list[tuple[int, float]]
    figures: Figures
    tournaments_won: list[tournaments.Title]
    strengths: list[int]  # of the level Even, after each game


@dataclass(frozen=True, slots=True)
class Leaderboard:
    """One page of a server's ratings, and the asker's own line."""

    standings: list[Standing]
    own: Standing | None
    page: int
    pages: int


def paged(page: int, items: int, size: int) -> tuple[int, int]:
    """The nearest page that exists, and how many there are."""
    pages = max(1, math.ceil(items / size))
    return max(0, min(page, pages - 1)), pages


class PastGames:
    """Reads past games, as far as one viewer may see them."""

    def __init__(self, database: Database, now: TimeSource) -> None:
        self._database = database
        self._now = now

    async def history(self, viewer: Viewer, player_id: int, page: int) -> History:
        return await self._database.read(_history, viewer, player_id, page)

    async def recent(self, viewer: Viewer, player_id: int, most: int) -> list[MatchRecord]:
        return await self._database.read(history.finished, viewer, player_id, most)

    async def watchable(self, viewer: Viewer, most: int) -> list[MatchRecord]:
        return await self._database.read(history.watchable, viewer, most)

    async def rated_results(self, viewer: Viewer, most: int) -> list[MatchRecord]:
        return await self._database.read(history.rated_results, viewer, most)

    async def may_see(self, viewer: Viewer, match_id: int) -> bool:
        return await self._database.read(history.may_see, viewer, match_id)

    async def record(self, viewer: Viewer, match_id: int) -> MatchRecord:
        def read(db: Connection) -> MatchRecord:
            if not history.may_see(db, viewer, match_id):
                raise NoSuchGame
            [record] = matches.get(db, [match_id])
            return record

        return await self._database.read(read)

    async def seals(self, loaded: LoadedMatch) -> list[Seal]:
        """The seeds of a match, oldest first. Until it is over, only their hashes may be shown."""
        record = loaded.record
        seals = await self._database.read(seeds.earlier, record.id)
        if record.announcement_id and record.announced_in:
            seed = await self._database.read(seeds.current, record.id)
            last_roll = loaded.match.last_roll_number
            seals.append(Seal(seed, record.announcement_id, record.announced_in, last_roll))
        return seals

    async def rivalry(
        self, game: MatchRecord, place: Place, public_channels: Collection[int]
    ) -> Rivalry | None:
        """Between the players of `game` today, for the readers of `place`."""
        return await self._database.read(rivalries.of, game, place, public_channels)

    async def rivalry_after(
        self, game: MatchRecord, public_channels: Collection[int]
    ) -> Rivalry | None:
        """As it stood when `game` ended, for the readers of its place."""
        return await self._database.read(
            rivalries.of, game, game.place, public_channels, until=game.finished_at
        )

    async def stats(self, viewer: Viewer, player_id: int) -> Stats:
        return await self._database.read(_stats, viewer, player_id, self._now() - LISTED_WHILE_IDLE)

    async def leaderboard(self, guild_id: int, user_id: int | None, page: int) -> Leaderboard:
        since = self._now() - LISTED_WHILE_IDLE
        return await self._database.read(_leaderboard, guild_id, user_id, page, since)

    async def whole_leaderboard(self, guild_id: int) -> list[Standing]:
        since = self._now() - LISTED_WHILE_IDLE
        return await self._database.read(ratings.page, guild_id, since, 0, _MOST_DOWNLOADED)

    async def note_membership(self, guild_id: int, user_id: int, *, has_left: bool) -> None:
        """Someone who has left the server keeps their rating, but not their place on its table."""
        await self._database.write(ratings.set_has_left, guild_id, user_id, has_left)


def _history(db: Connection, viewer: Viewer, player_id: int, page: int) -> History:
    tallies = history.tallies(db, viewer, player_id)
    games = sum(tally.games for tally in tallies) + history.upload_count(db, viewer, player_id)
    page, pages = paged(page, games, GAMES_A_PAGE)
    live = history.live(db, viewer, player_id)
    finished = history.finished(db, viewer, player_id, GAMES_A_PAGE, page * GAMES_A_PAGE)
    name = history.latest_name(db, viewer, player_id)
    return History(player_id, name, tallies, live, finished, page, pages)


def _stats(db: Connection, viewer: Viewer, player_id: int, since: int) -> Stats:
    return Stats(
        player_id,
        history.latest_name(db, viewer, player_id),
        history.tallies(db, viewer, player_id),
        ratings.standing(db, viewer.guild_id, since, player_id),
        history.ratings(db, viewer.guild_id, player_id),
        Figures(history.showings_of(db, viewer, player_id)),
        tournaments.won_by(db, viewer, player_id),
        history.strengths_reached(db, viewer, player_id),
    )


def _leaderboard(
    db: Connection, guild_id: int, user_id: int | None, page: int, since: int
) -> Leaderboard:
    page, pages = paged(page, ratings.count(db, guild_id, since), RATINGS_A_PAGE)
    standings = ratings.page(db, guild_id, since, page * RATINGS_A_PAGE, RATINGS_A_PAGE)
    return Leaderboard(standings, ratings.standing(db, guild_id, since, user_id), page, pages)
