"""Finding and changing a tournament, and what its players do to it, each in one transaction."""

from collections.abc import Callable

from bot.durations import TimeSource
from bot.service.errors import OutcomeChanged
from bot.service.game.changes import End, GiveUp
from bot.service.game.match_repository import MatchRepository
from bot.service.game.next_deadline import TIME_TO_STEP
from bot.service.tournament import amendments, rules, turning_up
from bot.service.tournament.steps import next_due
from bot.store import ratings, tournaments
from bot.store.database import Connection, Database
from bot.store.records import Player
from bot.store.tournament_records import Entrant, Out, Pairing, Stage, Tournament
from engine.errors import Refused
from engine.events import Ending
from engine.text import text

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

    def __init__(self, database: Database, repository: MatchRepository, now: TimeSource) -> None:
        self._database = database
        self._repository = repository
        self._now = now

    async def get(self, tournament_id: int) -> Tournament:
        return await self._database.read(load, tournament_id)

    async def of_server(self, guild_id: int | None) -> list[Tournament]:
        return await self._database.read(tournaments.of_server, guild_id, _LISTED)

    async def unfinished_with(self, user_id: int) -> list[Tournament]:
        return await self._database.read(tournaments.unfinished_with, user_id)

    async def change(self, tournament_id: int, change: Callable[[Tournament], None]) -> Tournament:
        """Load it, change it, and save it with its next deadline."""
        return await self.edit(tournament_id, lambda _db, tournament: change(tournament))

    async def reschedule(self, tournament_id: int) -> None:
        """Saving always works out the next deadline afresh."""
        await self.change(tournament_id, lambda _unchanged: None)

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

    async def arrive(self, tournament_id: int, number: int, user_id: int) -> Tournament:
        """A player says that they are there for pairing `number`."""

        def arrive(tournament: Tournament) -> None:
            pairing, seed = tournament.open_pairing_of(user_id), tournament.seed_of(user_id)
            if pairing is None or pairing.number != number or seed is None:
                raise Refused(text("That match is decided, or it is not yours."))
            turning_up.arrive(tournament, pairing, seed, self._now())

        return await self.change(tournament_id, arrive)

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
            return tournament, self.take_out(db, tournament, user_id, Out.LEFT)

        return await self._database.write(withdraw)

    def withdraw_from_all(self, db: Connection, user_id: int) -> None:
        """For a player who is leaving for good."""
        for tournament in tournaments.unfinished_with(db, user_id):
            if tournament.is_still_in(user_id):
                self.take_out(db, tournament, user_id, Out.LEFT)
            else:  # its message loses their name
                tournament.revision += 1
                save(db, tournament, self._now())

    async def editions(self, tournament: Tournament) -> list[Tournament]:
        """Of its series, less any that were played somewhere that its readers may not see."""
        if tournament.series is None:
            return []
        found = await self._database.read(tournaments.editions, tournament.series.id)
        return [
            each for each in found if each.is_public or each.channel_id == tournament.channel_id
        ]

    async def edit(
        self, tournament_id: int, change: Callable[[Connection, Tournament], None]
    ) -> Tournament:
        """`change`, for one that needs the transaction too."""

        def edit(db: Connection) -> Tournament:
            tournament = load(db, tournament_id)
            change(db, tournament)
            save(db, tournament, self._now())
            return tournament

        return await self._database.write(edit)

    def take_out(
        self, db: Connection, tournament: Tournament, user_id: int, why: Out
    ) -> int | None:
        """Withdraws a player and saves. Returns the id of any match that this has ended."""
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
        save(db, tournament, self._now())
        ending = Ending.RESIGNED if why is Out.LEFT else Ending.AWARDED
        return self.end_match(db, pairing, ending) if pairing else None

    def end_match(self, db: Connection, decided: Pairing, ending: Ending) -> int | None:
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


def make_draw(db: Connection, tournament: Tournament, now: int) -> None:
    points = {
        each.user_id: ratings.get(db, tournament.guild_id, each.user_id).points
        for each in tournament.entrants
    }
    rules.start(tournament, points, now)
