"""What players and organisers do to a tournament, each in one transaction."""

from collections.abc import Callable
from dataclasses import replace

from bot.durations import TimeSource
from bot.service import limits
from bot.service.errors import OutcomeChanged
from bot.service.game.changes import End, GiveUp, Relocate
from bot.service.game.games import Games
from bot.service.game.match_repository import MatchRepository
from bot.service.game.message_changes import TimeAdded
from bot.service.game.next_deadline import TIME_TO_POST, TIME_TO_STEP
from bot.service.tournament import amendments, rights, rules, series, turning_up
from bot.service.tournament.rights import Official
from bot.service.tournament.steps import next_due
from bot.store import matches, modes, ratings, tournaments
from bot.store.database import Connection, Database
from bot.store.records import Place, Player
from bot.store.tournament_records import Entrant, Out, Pairing, SeriesState, Stage, Tournament
from engine.errors import Refused
from engine.events import Ending
from engine.text import ntext, text
from engine.tournament.fixtures import Outcome

_LISTED = 25


class NoSuchTournament(Refused):
    """The same answer for one that is missing and one that is hidden."""

    def __init__(self) -> None:
        super().__init__(
            text("I can't find that tournament, or it is in a channel that you can't see.")
        )


class Tournaments:
    """Whether the asker can see a tournament is the caller's concern. What follows from each
    change is the director's."""

    def __init__(
        self,
        database: Database,
        repository: MatchRepository,
        games: Games,
        now: TimeSource,
    ) -> None:
        self._database = database
        self._repository = repository
        self._games = games
        self._now = now

    async def get(self, tournament_id: int) -> Tournament:
        return await self._database.read(load, tournament_id)

    async def of_server(self, guild_id: int | None) -> list[Tournament]:
        return await self._database.read(tournaments.of_server, guild_id, _LISTED)

    async def unfinished_with(self, user_id: int) -> list[Tournament]:
        return await self._database.read(tournaments.unfinished_with, user_id)

    async def change(self, tournament_id: int, change: Callable[[Tournament], None]) -> Tournament:
        """Load it, change it, and save it with its next deadline."""
        return await self._edit(tournament_id, lambda _db, tournament: change(tournament))

    async def reschedule(self, tournament_id: int) -> None:
        """Saving always works out the next deadline afresh."""
        await self.change(tournament_id, lambda _unchanged: None)

    async def create(self, wanted: Tournament) -> Tournament:
        def create(db: Connection) -> Tournament:
            found = tournaments.of_server(db, wanted.guild_id, limits.OPEN_TOURNAMENTS)
            _check_room([each for each in found if not each.stage.is_over], wanted.organiser_id)
            # Unless the caller says by then that it has posted the message, the director does.
            now = self._now()
            tournament = replace(wanted, created_at=now, revision=1, show_after=now + TIME_TO_POST)
            tournament.id = tournaments.create(db, tournament)
            if tournament.series:
                tournament.series.id = tournament.id
            self._save(db, tournament)
            return tournament

        return await self._database.write(create)

    async def discard(self, tournament_id: int) -> None:
        await self._database.write(tournaments.delete, tournament_id)

    async def join(self, tournament_id: int, player: Player) -> Tournament:
        def join(tournament: Tournament) -> None:
            if tournament.stage is not Stage.SIGNING_UP:
                raise Refused(text("That tournament is no longer taking players."))
            if tournament.seed_of(player.user_id):
                raise Refused(text("You are in already. I will ping you when your match is ready."))
            amendments.check_has_room(tournament)
            tournament.entrants.append(Entrant(player.user_id, player.name))
            self._left_to_the_press(tournament)

        return await self.change(tournament_id, join)

    async def leave(self, tournament_id: int, user_id: int) -> Tournament:
        """Before the draw."""

        def leave(tournament: Tournament) -> None:
            seed = tournament.seed_of(user_id)
            if tournament.stage is not Stage.SIGNING_UP or seed is None:
                raise Refused(
                    text("The tournament has changed since you pressed. Have another look.")
                )
            rules.withdraw(tournament, seed, Out.LEFT)
            self._left_to_the_press(tournament)

        return await self.change(tournament_id, leave)

    def _left_to_the_press(self, tournament: Tournament) -> None:
        """The press redraws the message, so the director does only if that fails."""
        tournament.revision += 1
        tournament.show_after = self._now() + TIME_TO_STEP

    async def start(self, tournament_id: int, official: Official) -> Tournament:
        def start(db: Connection, tournament: Tournament) -> None:
            rights.check_may_run(tournament, official)
            if tournament.stage is not Stage.SIGNING_UP:
                raise Refused(text("That tournament has started already, or is over."))
            if len(tournament.entrants) < tournament.format.fewest_players:
                raise Refused(
                    ntext(
                        "It needs {n} player, and has {count}. To play in it yourself, press Join.",
                        "It needs {n} players, and has {count}. "
                        "To play in it yourself, press Join.",
                        tournament.format.fewest_players,
                        count=len(tournament.entrants),
                    )
                )
            _start(db, tournament, self._now())

        return await self._edit(tournament_id, start)

    async def arrive(self, tournament_id: int, number: int, user_id: int) -> Tournament:
        """A player says that they are there for pairing `number`."""

        def arrive(tournament: Tournament) -> None:
            pairing, seed = tournament.open_pairing_of(user_id), tournament.seed_of(user_id)
            if pairing is None or pairing.number != number or seed is None:
                raise Refused(text("That match is decided, or it is not yours."))
            turning_up.arrive(tournament, pairing, seed, self._now())

        return await self.change(tournament_id, arrive)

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

        return await self._edit(tournament_id, begin)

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

        return await self._edit(tournament_id, give)

    async def withdraw(
        self, tournament_id: int, user_id: int, was_playing: bool | None = None
    ) -> tuple[Tournament, int | None]:
        """Returns the id of any match that this has ended, for its board to be redrawn.

        `was_playing` is whether the player was told that they would resign one.
        """

        def withdraw(db: Connection) -> tuple[Tournament, int | None]:
            tournament = load(db, tournament_id)
            is_playing = tournament.match_of(user_id) is not None
            if tournament.is_still_in(user_id) and was_playing not in (None, is_playing):
                raise OutcomeChanged
            return tournament, self._withdraw(db, tournament, user_id, Out.LEFT)

        return await self._database.write(withdraw)

    async def remove(self, tournament_id: int, official: Official, user_id: int) -> int | None:
        """Returns the id of any match that this has ended."""

        def remove(db: Connection) -> int | None:
            tournament = load(db, tournament_id)
            rights.check_may_run(tournament, official)
            rights.check_has_no_stake(tournament, official.user_id)
            return self._withdraw(db, tournament, user_id, Out.REMOVED)

        return await self._database.write(remove)

    def withdraw_from_all(self, db: Connection, user_id: int) -> None:
        """For a player who is leaving for good."""
        for tournament in tournaments.unfinished_with(db, user_id):
            if tournament.is_still_in(user_id):
                self._withdraw(db, tournament, user_id, Out.LEFT)
            else:  # its message loses their name
                tournament.revision += 1
                self._save(db, tournament)

    async def award(
        self, tournament_id: int, official: Official, user_id: int, number: int | None = None
    ) -> tuple[Tournament, Pairing]:
        """Their open match, which must still be the pairing of that `number`."""

        def award(db: Connection) -> tuple[Tournament, Pairing]:
            tournament = load(db, tournament_id)
            rights.check_may_run(tournament, official)
            rights.check_has_no_stake(tournament, official.user_id)
            pairing = _pairing_of(tournament, user_id)
            if number not in (None, pairing.number):
                raise OutcomeChanged
            rules.decide(tournament, pairing, tournament.seed_of(user_id), Outcome.AWARDED)
            self._save(db, tournament)
            self._end_match(db, pairing, Ending.AWARDED)
            return tournament, pairing

        return await self._database.write(award)

    async def add(self, tournament_id: int, official: Official, player: Player) -> Tournament:
        def add(tournament: Tournament) -> None:
            rights.check_may_run(tournament, official)
            amendments.add(tournament, player, official.user_id)

        return await self.change(tournament_id, add)

    async def extend(
        self, tournament_id: int, official: Official, user_id: int | None, seconds: int
    ) -> tuple[Tournament, list[Pairing]]:
        """More time for one player's match, or with no `user_id` for all, or for signing up."""
        extended: list[Pairing] = []

        def extend(db: Connection, tournament: Tournament) -> None:
            rights.check_may_run(tournament, official)
            amendments.check_not_over(tournament)
            if tournament.stage is Stage.SIGNING_UP:
                if tournament.starts_at is None:
                    raise Refused(
                        text("It has no starting time. It begins with `/tournament start`.")
                    )
                tournament.starts_at += seconds
                tournament.start_reminded = False
            else:
                wanted = [_pairing_of(tournament, user_id)] if user_id else tournament.open_pairings
                extended.extend(rights.may_be_extended(tournament, official, wanted))
            for pairing in extended:
                if pairing.match_id:
                    self._repository.apply(db, pairing.match_id, TimeAdded(seconds))
                else:
                    turning_up.extend(tournament, pairing, seconds, self._now())
            if tournament.window and tournament.pairings and user_id is None:
                tournament.round_ends_at += seconds
            tournament.revision += 1

        return await self._edit(tournament_id, extend), extended

    async def cancel(
        self,
        tournament_id: int,
        official: Official,
        had_started: bool | None = None,
        *,
        stop_series: bool = True,
    ) -> Tournament:
        """`had_started` is how it stood when the official was asked."""

        def cancel(db: Connection, tournament: Tournament) -> None:
            rights.check_may_cancel(tournament, official)
            amendments.check_not_over(tournament)
            if had_started not in (None, tournament.stage is Stage.RUNNING):
                raise OutcomeChanged
            tournaments.release_matches(db, tournament)
            rules.call_off(tournament, Stage.CANCELLED)
            if stop_series:
                self._stop_series(db, tournament)

        return await self._edit(tournament_id, cancel)

    async def stop_series(self, tournament_id: int, official: Official) -> Tournament:
        """Editions that are posted already go ahead."""

        def stop(db: Connection, tournament: Tournament) -> None:
            rights.check_may_run(tournament, official)
            if tournament.series is None or tournament.series.state is SeriesState.STOPPED:
                raise Refused(text("That tournament does not repeat."))
            self._stop_series(db, tournament)

        return await self._edit(tournament_id, stop)

    def _stop_series(self, db: Connection, tournament: Tournament) -> None:
        if tournament.series is None:
            return
        others = tournaments.unfinished_editions(db, tournament.series.id)
        for edition in [*others, tournament]:
            assert edition.series is not None
            edition.series.state = SeriesState.STOPPED
            edition.revision += 1
            self._save(db, edition)

    async def post_next_edition(self, tournament_id: int) -> None:
        """In one transaction with the note that it is done, so that it happens once."""

        def post(db: Connection, edition: Tournament) -> None:
            due_at = series.post_next_at(edition, self._now())
            if edition.series is None or due_at is None or due_at > self._now():
                return
            _this, *earlier = tournaments.latest_editions(db, edition.series.id, most=2)
            if following := series.follow(edition, next(iter(earlier), None), self._now()):
                following.id = tournaments.create(db, following)
                self._save(db, following)

        await self._edit(tournament_id, post)

    async def editions(self, tournament: Tournament) -> list[Tournament]:
        """Of its series, less any that were played somewhere that its readers may not see."""
        if tournament.series is None:
            return []
        found = await self._database.read(tournaments.editions, tournament.series.id)
        return [
            each for each in found if each.is_public or each.channel_id == tournament.channel_id
        ]

    async def move(self, tournament_id: int, official: Official, place: Place) -> Tournament:
        """To another channel, once its own is gone."""

        def move(tournament: Tournament) -> None:
            rights.check_may_run(tournament, official)
            amendments.check_not_over(tournament)
            turning_up.move_to(tournament, place, self._now())

        return await self.change(tournament_id, move)

    async def close_sign_up(self, tournament_id: int) -> None:
        def close(db: Connection, tournament: Tournament) -> None:
            is_time = self._now() >= rules.sign_up_ends_at(tournament)
            if tournament.stage is not Stage.SIGNING_UP or not is_time:
                return
            if len(tournament.entrants) < tournament.format.fewest_players:
                rules.call_off(tournament, Stage.TOO_FEW)
                tournament.must_announce = tournament.starts_at is not None
            elif tournament.starts_at is None:
                rules.call_off(tournament, Stage.CANCELLED)
            else:
                _start(db, tournament, self._now())

        await self._edit(tournament_id, close)

    async def lose_channel(self, channel_id: int) -> None:
        """Matches whose thread is gone get another. If it was the tournament's own channel, the
        time to come stands still until its players are reached some other way."""

        def lose(db: Connection) -> None:
            stranded = {record.id for record in matches.live_in(db, channel_id)}
            for tournament in tournaments.playing_in(db, channel_id):
                for pairing in tournament.open_pairings:
                    if channel_id == tournament.channel_id:
                        if pairing.call_id and not pairing.match_id:
                            turning_up.call_again(tournament, pairing, self._now())
                    elif pairing.match_id in stranded or (
                        pairing.channel_id == channel_id and not pairing.match_id
                    ):
                        turning_up.lose_place(tournament, pairing, self._now())
                self._save(db, tournament)

        if await self._database.read(tournaments.playing_in, channel_id):
            await self._database.write(lose)

    async def _edit(
        self, tournament_id: int, change: Callable[[Connection, Tournament], None]
    ) -> Tournament:
        def edit(db: Connection) -> Tournament:
            tournament = load(db, tournament_id)
            change(db, tournament)
            self._save(db, tournament)
            return tournament

        return await self._database.write(edit)

    def _save(self, db: Connection, tournament: Tournament) -> None:
        save(db, tournament, self._now())

    def _withdraw(
        self, db: Connection, tournament: Tournament, user_id: int, why: Out
    ) -> int | None:
        amendments.check_not_over(tournament)
        seed = tournament.seed_of(user_id)
        if seed is None or not tournament.is_still_in(user_id):
            raise Refused(
                text(
                    "{player} is not in that tournament, or has no matches left in it.",
                    player=f"<@{user_id}>",
                )
            )
        pairing = tournament.open_pairing_of(user_id)
        rules.withdraw(tournament, seed, why)
        self._save(db, tournament)
        ending = Ending.RESIGNED if why is Out.LEFT else Ending.AWARDED
        return self._end_match(db, pairing, ending) if pairing else None

    def _end_match(self, db: Connection, decided: Pairing, ending: Ending) -> int | None:
        """After the tournament is saved, so that the match's result finds nothing left to do."""
        if decided.match_id and decided.fixture.winner:
            seat = decided.fixture.players.index(decided.fixture.winner)
            change = GiveUp(1 - seat) if ending is Ending.RESIGNED else End(ending, winner=seat)
            self._repository.apply(db, decided.match_id, change)
        return decided.match_id


def load(db: Connection, tournament_id: int) -> Tournament:
    tournament = tournaments.get(db, tournament_id)
    if tournament is None:
        raise NoSuchTournament
    return tournament


def save(db: Connection, tournament: Tournament, now: int) -> None:
    """With its next deadline."""
    due_at = next_due(tournament, now)
    tournaments.save(db, tournament, due_at)
    if due_at is not None:
        db.wake_at(due_at)


def _start(db: Connection, tournament: Tournament, now: int) -> None:
    points = {
        each.user_id: ratings.get(db, tournament.guild_id, each.user_id).points
        for each in tournament.entrants
    }
    rules.start(tournament, points, now)


def _pairing_of(tournament: Tournament, user_id: int) -> Pairing:
    pairing = tournament.open_pairing_of(user_id)
    if pairing is None:
        raise Refused(
            text(
                "{player} has no match to play in that tournament right now.",
                player=f"<@{user_id}>",
            )
        )
    return pairing


def _check_room(unfinished: list[Tournament], organiser_id: int | None) -> None:
    if len(unfinished) >= limits.OPEN_TOURNAMENTS:
        raise Refused(
            ntext(
                "This server has {n} tournament going, the limit.",
                "This server has {n} tournaments going, the limit.",
                limits.OPEN_TOURNAMENTS,
            )
        )
    if (
        sum(each.organiser_id == organiser_id for each in unfinished)
        >= limits.OPEN_TOURNAMENTS_EACH
    ):
        raise Refused(
            ntext(
                "You have {n} tournament going, which is the limit. `/tournament cancel` ends one.",
                "You have {n} tournaments going, which is the limit. "
                "`/tournament cancel` ends one.",
                limits.OPEN_TOURNAMENTS_EACH,
            )
        )
