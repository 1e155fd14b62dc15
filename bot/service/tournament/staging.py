"""What the bot itself does to keep a tournament going, each in one transaction."""

from bot.durations import TimeSource
from bot.service.game.changes import Relocate
from bot.service.game.games import Games
from bot.service.game.match_repository import MatchRepository
from bot.service.tournament import rules, series, turning_up
from bot.service.tournament.tournaments import Tournaments, make_draw, save
from bot.store import matches, modes, tournaments
from bot.store.database import Connection, Database
from bot.store.records import Place, Player
from bot.store.tournament_records import Pairing, Stage, Tournament


class Staging:
    """Closes the signing up, places and seats each match, and makes a series' next edition."""

    def __init__(
        self,
        database: Database,
        service: Tournaments,
        repository: MatchRepository,
        games: Games,
        now: TimeSource,
    ) -> None:
        self._database = database
        self._tournaments = service
        self._repository = repository
        self._games = games
        self._now = now

    async def close_sign_up(self, tournament_id: int) -> None:
        def close(db: Connection, tournament: Tournament) -> None:
            is_time = self._now() >= rules.sign_up_ends_at(tournament)
            if tournament.stage is not Stage.SIGNING_UP or not is_time:
                return
            if rules.has_missed_start(tournament, self._now()):
                rules.put_off_start(tournament, self._now())
            elif not tournament.has_enough_players:
                rules.call_off(tournament, Stage.TOO_FEW)
                tournament.must_announce = tournament.starts_at is not None
            elif tournament.starts_at is None:
                rules.call_off(tournament, Stage.CANCELLED)
            else:
                make_draw(db, tournament, self._now())

        await self._tournaments.edit(tournament_id, close)

    async def give_place(self, tournament_id: int, seen: Pairing, channel_id: int) -> Tournament:
        """A match in hand moves in the same transaction, so that no crash can leave it behind."""

        def give(db: Connection, tournament: Tournament) -> None:
            pairing = tournament.pairings[seen.number]
            if pairing.channel_id is None and pairing.fixture.sides == seen.fixture.sides:
                pairing.channel_id = channel_id
                if pairing.match_id:
                    self._repository.apply(
                        db, pairing.match_id, Relocate(tournament.place(channel_id))
                    )

        return await self._tournaments.edit(tournament_id, give)

    async def begin(self, tournament_id: int, number: int, place: Place) -> Tournament:
        """Seat a pairing's players, if both are there and have no match yet."""

        def begin(db: Connection, tournament: Tournament) -> None:
            pairing = tournament.pairings[number]
            can_begin = turning_up.can_begin(tournament, pairing, self._now())
            if pairing not in tournament.open_pairings or not can_begin:
                return
            light, dark = (
                Player(entrant.user_id, entrant.name)
                for entrant in map(tournament.entrant, pairing.fixture.players)
            )
            terms = turning_up.match_terms(tournament, pairing, self._now())
            loaded = self._games.start(
                db, place, modes.FRIEND, (light, dark), terms, tournament_id=tournament.id
            )
            pairing.match_id, pairing.called = loaded.id, True
            pairing.deadline = pairing.remind_at = pairing.time_left = None
            pairing.restored = False
            if pairing.channel_id != place.channel_id:
                pairing.channel_id, pairing.call_id = place.channel_id, None
            pairing.call_is_stale = True
            tournament.revision += 1

        return await self._tournaments.edit(tournament_id, begin)

    async def lose_channel(self, channel_id: int) -> None:
        """Matches whose thread is gone get another. If it was the tournament's own channel, the
        time to come stands still until its players are reached some other way."""

        def is_in_use(db: Connection) -> bool:
            return bool(
                tournaments.going_on_in(db, channel_id) or tournaments.playing_in(db, channel_id)
            )

        def lose(db: Connection) -> None:
            for tournament in tournaments.going_on_in(db, channel_id):
                turning_up.lose_channel(tournament, self._now())
                save(db, tournament, self._now())
            stranded = {record.id for record in matches.live_in(db, channel_id)}
            for tournament in tournaments.playing_in(db, channel_id):
                for pairing in tournament.open_pairings:
                    waits_there = pairing.channel_id == channel_id and not pairing.match_id
                    if waits_there or pairing.match_id in stranded:
                        turning_up.lose_place(tournament, pairing, self._now())
                save(db, tournament, self._now())

        if await self._database.read(is_in_use):
            await self._database.write(lose)

    async def post_next_edition(self, tournament_id: int) -> None:
        """In one transaction with the note that it is done, so that it happens once."""

        def post(db: Connection, edition: Tournament) -> None:
            due_at = series.post_next_at(edition, self._now())
            if edition.series is None or due_at is None or due_at > self._now():
                return
            _this, *earlier = tournaments.latest_editions(db, edition.series.id, most=2)
            if following := series.follow(edition, next(iter(earlier), None), self._now()):
                following.id = tournaments.create(db, following)
                save(db, following, self._now())

        await self._tournaments.edit(tournament_id, post)
