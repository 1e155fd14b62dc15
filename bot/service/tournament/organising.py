"""What an organiser or a moderator does to a tournament, each in one transaction."""

from dataclasses import replace

from bot.durations import TimeSource
from bot.service import limits
from bot.service.errors import OutcomeChanged
from bot.service.game.match_repository import MatchRepository
from bot.service.game.message_changes import TimeAdded
from bot.service.game.next_deadline import TIME_TO_POST
from bot.service.tournament import amendments, rights, rules, turning_up
from bot.service.tournament.rights import Official
from bot.service.tournament.tournaments import Tournaments, load, make_draw, save
from bot.store import tournaments
from bot.store.database import Connection, Database
from bot.store.records import Place, Player
from bot.store.tournament_records import Out, Pairing, SeriesState, Stage, Tournament
from engine.errors import Refused
from engine.events import Ending
from engine.text import ntext, text
from engine.tournament.fixtures import Outcome


class Organising:
    """Makes, starts and ends tournaments, and steps in on one. `rights` says who may."""

    def __init__(
        self, database: Database, service: Tournaments, repository: MatchRepository, now: TimeSource
    ) -> None:
        self._database = database
        self._tournaments = service
        self._repository = repository
        self._now = now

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
            save(db, tournament, self._now())
            return tournament

        return await self._database.write(create)

    async def discard(self, tournament_id: int) -> None:
        await self._database.write(tournaments.delete, tournament_id)

    async def start(self, tournament_id: int, official: Official) -> Tournament:
        def start(db: Connection, tournament: Tournament) -> None:
            rights.check_may_run(tournament, official)
            if tournament.stage is not Stage.SIGNING_UP:
                raise Refused(text("That tournament has started already, or is over."))
            if not tournament.has_enough_players:
                raise Refused(
                    ntext(
                        "It needs {n} player, and has {count}. To play in it yourself, press Join.",
                        "It needs {n} players, and has {count}. "
                        "To play in it yourself, press Join.",
                        tournament.format.fewest_players,
                        count=len(tournament.entrants),
                    )
                )
            make_draw(db, tournament, self._now())

        return await self._tournaments.edit(tournament_id, start)

    async def remove(self, tournament_id: int, official: Official, user_id: int) -> int | None:
        """Returns the id of any match that this has ended."""

        def remove(db: Connection) -> int | None:
            tournament = load(db, tournament_id)
            rights.check_may_run(tournament, official)
            rights.check_has_no_stake(tournament, official.user_id)
            return self._tournaments.take_out(db, tournament, user_id, Out.REMOVED)

        return await self._database.write(remove)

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
            save(db, tournament, self._now())
            self._tournaments.end_match(db, pairing, Ending.AWARDED)
            return tournament, pairing

        return await self._database.write(award)

    async def add(self, tournament_id: int, official: Official, player: Player) -> Tournament:
        def add(tournament: Tournament) -> None:
            rights.check_may_add(tournament, official, player.user_id)
            amendments.add(tournament, player, official.user_id)

        return await self._tournaments.change(tournament_id, add)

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

        return await self._tournaments.edit(tournament_id, extend), extended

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

        return await self._tournaments.edit(tournament_id, cancel)

    async def stop_series(self, tournament_id: int, official: Official) -> Tournament:
        """Editions that are posted already go ahead."""

        def stop(db: Connection, tournament: Tournament) -> None:
            rights.check_may_run(tournament, official)
            if tournament.series is None or tournament.series.state is SeriesState.STOPPED:
                raise Refused(text("That tournament does not repeat."))
            self._stop_series(db, tournament)

        return await self._tournaments.edit(tournament_id, stop)

    def _stop_series(self, db: Connection, tournament: Tournament) -> None:
        if tournament.series is None:
            return
        others = tournaments.unfinished_editions(db, tournament.series.id)
        for edition in [*others, tournament]:
            assert edition.series is not None
            edition.series.state = SeriesState.STOPPED
            edition.revision += 1
            save(db, edition, self._now())

    async def move(self, tournament_id: int, official: Official, place: Place) -> Tournament:
        """To another channel, once its own is gone. Its series' other editions go with it."""

        def move(db: Connection, tournament: Tournament) -> None:
            rights.check_may_run(tournament, official)
            amendments.check_not_over(tournament)
            for other in _editions_beside(db, tournament):
                turning_up.move_to(other, place, self._now())
                save(db, other, self._now())
            turning_up.move_to(tournament, place, self._now())

        return await self._tournaments.edit(tournament_id, move)


def _editions_beside(db: Connection, tournament: Tournament) -> list[Tournament]:
    """The others of its series that are going on in the same channel."""
    if tournament.series is None:
        return []
    return [
        each
        for each in tournaments.going_on_in(db, tournament.channel_id)
        if each.series and each.series.id == tournament.series.id and each.id != tournament.id
    ]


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
