"""Runs tournaments while nobody is online: deadlines, threads, calls and the standing message."""

from bot.play.pace import Pace
from bot.play.protocols import ClubMessenger, Messenger
from bot.play.runner import GameRunner
from bot.service import tournament_rules as rules
from bot.service.changes import Relocate
from bot.service.durations import HOUR, MINUTE
from bot.service.services import Services
from bot.store.records import Place
from bot.store.tournaments import Pairing, Tournament

_LONGEST_PAUSE = HOUR  # between attempts at a message that Discord refuses
_ATTEMPTS_ONCE_OVER = 8


class Director:
    """Does the next thing that a tournament's stored state asks for, until there is none.

    Each step is recorded after it is done, and can safely be done again after a crash.
    """

    def __init__(
        self,
        services: Services,
        runner: GameRunner,
        boards: Messenger,
        messenger: ClubMessenger,
        pace: Pace,
    ) -> None:
        self._tournaments = services.tournaments
        self._now = services.now
        self._runner = runner
        self._boards = boards
        self._messenger = messenger
        self._pace = pace

    async def attend(self, tournament_id: int) -> bool:
        """Take one step. False if there was none to take."""
        await self._pace.wait()
        tournament = await self._tournaments.meet_deadlines(tournament_id)
        due_at = rules.next_due(tournament, self._now())
        if due_at is None or due_at > self._now():
            return False
        if pairing := rules.next_to_call(tournament):
            await self._call(tournament, pairing)
        elif pairing := rules.next_stale_call(tournament):
            await self._update_call(tournament, pairing)
        elif rules.needs_showing(tournament) and tournament.show_after <= self._now():
            await self._show(tournament)
        elif tournament.must_announce:
            await self._messenger.announce_end(tournament)
            await self._tournaments.change(tournament.id, _announced)
        return True

    async def _call(self, tournament: Tournament, pairing: Pairing) -> None:
        number = pairing.number
        if pairing.channel_id is None:
            pairing.channel_id = await self._find_place(tournament, pairing)
        if pairing.match_id:  # its old thread was deleted
            place = Place(tournament.guild_id, pairing.channel_id, tournament.channel_id)
            presenter = self._boards.presenter()
            await self._runner.run_unattended(pairing.match_id, Relocate(place), presenter)
        usual = self._now() + rules.TIME_TO_COME[tournament.time_control]
        pairing.deadline = max(usual, pairing.deadline or 0)
        call_id = await self._messenger.call_players(tournament, pairing)

        def called(latest: Tournament) -> None:
            saved = latest.pairings[number]
            if saved.channel_id != pairing.channel_id:
                return  # it was lost or moved meanwhile
            saved.call_is_stale = (saved.fixture, saved.present, saved.match_id) != (
                pairing.fixture,
                pairing.present,
                pairing.match_id,
            )
            saved.called, saved.call_id, saved.calls = True, call_id, saved.calls + 1
            saved.deadline = max(usual, saved.deadline or 0)
            latest.revision += 1

        await self._tournaments.change(tournament.id, called)

    async def _find_place(self, tournament: Tournament, pairing: Pairing) -> int:
        def trying(latest: Tournament) -> None:
            latest.pairings[pairing.number].thread_tried = True

        def found(latest: Tournament) -> None:
            saved = latest.pairings[pairing.number]
            saved.channel_id = saved.channel_id or channel_id

        await self._tournaments.change(tournament.id, trying)
        channel_id = await self._messenger.open_thread(tournament, pairing) or tournament.channel_id
        await self._tournaments.change(tournament.id, found)
        return channel_id

    async def _update_call(self, tournament: Tournament, pairing: Pairing) -> None:
        def updated(latest: Tournament) -> None:
            saved = latest.pairings[pairing.number]
            saved.call_is_stale = saved.call_is_stale and saved != pairing

        await self._messenger.update_call(tournament, pairing)
        await self._tournaments.change(tournament.id, updated)

    async def _show(self, tournament: Tournament) -> None:
        message_id = await self._messenger.show_tournament(tournament)

        def shown(latest: Tournament) -> None:
            if latest.channel_id != tournament.channel_id:
                return
            if message_id:
                rules.note_posted(latest, tournament.revision, message_id)
                return
            latest.show_after = self._now() + min(MINUTE * 2**latest.failed_shows, _LONGEST_PAUSE)
            latest.failed_shows = min(latest.failed_shows + 1, _ATTEMPTS_ONCE_OVER + 1)
            if latest.stage.is_over and latest.failed_shows > _ATTEMPTS_ONCE_OVER:
                latest.shown_revision = latest.revision

        await self._tournaments.change(tournament.id, shown)


def _announced(tournament: Tournament) -> None:
    tournament.must_announce = False
