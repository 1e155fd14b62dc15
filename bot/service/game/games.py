"""Starting matches, and finding the live ones."""

from dataclasses import replace

from bot.durations import TimeSource
from bot.service import limits
from bot.service.errors import AlreadyPlaying
from bot.service.game import clocks
from bot.service.game.aborts import ResigningCost, cost_of_resigning
from bot.service.game.even import estimate_of
from bot.service.game.loaded_match import LoadedMatch
from bot.service.game.match_repository import MatchRepository
from bot.store import matches, modes, seeds, tournaments
from bot.store.database import Connection, Database
from bot.store.modes import Mode
from bot.store.records import MatchRecord, Place, Player, Terms
from bot.store.time_controls import TimeControl
from engine import dice
from engine.ai.computer import EVEN
from engine.errors import Refused
from engine.match import LIGHT
from engine.rules import STANDARD, Rules
from engine.text import ntext


class Games:
    """Seats players at new matches, within the limits, and says where each is playing."""

    def __init__(self, database: Database, repository: MatchRepository, now: TimeSource) -> None:
        self._database = database
        self._repository = repository
        self._now = now

    async def start_against_computer(
        self, place: Place, player: Player, level: str, length: int, rules: Rules = STANDARD
    ) -> LoadedMatch:
        players = player, Player(None, f"Computer ({level.title()})")
        return await self._database.write(
            self.start, place, modes.COMPUTER, players, Terms(length, rules=rules), level
        )

    async def start_on_one_screen(
        self, place: Place, player: Player, length: int = 1, rules: Rules = STANDARD
    ) -> LoadedMatch:
        players = player, Player(None, "Guest")
        return await self._database.write(
            self.start, place, modes.HOTSEAT, players, Terms(length, rules=rules)
        )

    def start(
        self,
        db: Connection,
        place: Place,
        mode: Mode,
        players: tuple[Player, Player],
        terms: Terms,
        level: str | None = None,
        tournament_id: int | None = None,
    ) -> LoadedMatch:
        now = self._now()
        time_control = terms.time_control if mode.two_accounts else TimeControl.UNTIMED
        user_id = players[LIGHT].user_id
        strength = estimate_of(db, user_id).level if level == EVEN and user_id else None
        record = MatchRecord(
            mode=mode,
            players=players,
            place=place,
            length=terms.length,
            time_control=time_control,
            level=level,
            strength=strength,
            rules=terms.rules,
            rated=terms.rated and place.reach.allows_ratings,  # the bot may have left since
            tournament_id=tournament_id,
            players_only=not place.reach.is_member,
            started_at=now,
            clock=clocks.first_clock(time_control, terms, now),
            acted_at=now,
        )
        loaded = self._repository.create(db, record)
        take_seats(db, loaded.record)
        for user_id in record.user_ids:
            is_full = len(matches.live_ids_of(db, user_id)) > limits.LIVE_GAMES
            if is_full and tournament_id is None:  # or they would forfeit
                raise Refused(
                    ntext(
                        "{player} has {n} live game, which is the limit. "
                        "Finish or resign one first: `/games` lists them.",
                        "{player} has {n} live games, which is the limit. "
                        "Finish or resign one first: `/games` lists them.",
                        limits.LIVE_GAMES,
                        player=f"<@{user_id}>",
                    )
                )
        return loaded

    async def commitment(self, match_id: int) -> str:
        """The hash of the match's seed."""
        return dice.commitment(await self._database.read(seeds.current, match_id))

    async def discard_if_unplayed(self, match_id: int) -> None:
        await self._database.write(self._repository.discard_if_unplayed, match_id)

    async def live_id(self, user_id: int, channel_id: int) -> int | None:
        return await self._database.read(matches.live_id, user_id, channel_id)

    async def live_of(self, user_id: int) -> list[MatchRecord]:
        return await self._database.read(matches.live_of, user_id)

    async def latest_level(self, user_id: int) -> str | None:
        return await self._database.read(matches.latest_level, user_id)

    async def by_urgency(self, user_id: int, but_not: int | None = None) -> list[LoadedMatch]:
        """A user's live games: those where a person waits for them first, least time first."""
        games = []
        for match_id in await self._database.read(matches.live_ids_of, user_id):
            if match_id != but_not:
                games.append(await self._repository.get(match_id))
        now = self._now()

        def urgency(loaded: LoadedMatch) -> tuple[bool, bool, int]:
            is_solo = not loaded.record.mode.two_accounts
            return not loaded.waits_for(user_id), is_solo, clocks.deadline(loaded, now)

        return sorted(games, key=urgency)

    async def live_in(self, channel_id: int) -> list[MatchRecord]:
        return await self._database.read(matches.live_in, channel_id)

    async def live_in_or_under(self, channel_id: int) -> list[MatchRecord]:
        return await self._database.read(matches.live_in_or_under, channel_id)

    async def note_visibility(self, channel_id: int, *, is_public: bool) -> None:
        """For a channel that has just been deleted, which Discord will not describe again."""

        def note(db: Connection) -> None:
            for record in matches.live_in_or_under(db, channel_id):
                place = replace(record.place, is_public=is_public)
                matches.update(db, record, replace(record, place=place))
            tournaments.set_is_public(db, channel_id, is_public)

        await self._database.write(note)

    async def cost_of_resigning(self, loaded: LoadedMatch, seat: int) -> ResigningCost:
        return await self._database.read(cost_of_resigning, loaded, seat, self._now())


def take_seats(db: Connection, record: MatchRecord) -> None:
    try:
        matches.occupy_seats(db, record)
    except matches.SeatTaken as taken:
        raise AlreadyPlaying(taken.player) from None
