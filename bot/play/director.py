"""Runs tournaments while nobody is online: deadlines, threads, calls and the standing message."""

from collections.abc import Callable
from functools import partial

from bot.play.pace import Pace
from bot.play.protocols import ClubMessenger, Messenger
from bot.play.runner import GameRunner
from bot.service import tournament_steps as steps
from bot.service.changes import Relocate
from bot.service.services import Services
from bot.service.tournament_steps import Kind, Step
from bot.store.records import Place
from bot.store.tournaments import Pairing, Tournament

Note = Callable[[Tournament], None]  # records that a step was taken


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
        step = steps.next_step(tournament, self._now())
        if step is None or step.at > self._now():
            return False
        await self._tournaments.change(tournament_id, await self._take(tournament, step))
        return True

    async def _take(self, tournament: Tournament, step: Step) -> Note:
        match step.kind, step.pairing:
            case Kind.CALL, Pairing() as pairing:
                await self._give_place(tournament, pairing)
                return await self._call(tournament, pairing)
            case Kind.REMIND, Pairing(call_id=None) as pairing:
                return await self._call(tournament, pairing)
            case Kind.REMIND, Pairing() as pairing:
                await self._messenger.remind_players(tournament, pairing)
                return partial(steps.note_reminded, number=pairing.number)
            case Kind.UPDATE_CALL, Pairing() as pairing:
                await self._messenger.update_call(tournament, pairing)
                return partial(steps.note_call_updated, seen=pairing, stage_seen=tournament.stage)
            case Kind.SHOW, _:
                if message_id := await self._messenger.show_tournament(tournament):
                    revision = tournament.revision
                    return partial(steps.note_posted, revision=revision, message_id=message_id)
            case Kind.ANNOUNCE, _:
                if await self._messenger.announce_end(tournament):
                    return steps.note_announced
        return partial(steps.note_refused, now=self._now())

    async def _give_place(self, tournament: Tournament, pairing: Pairing) -> None:
        """A thread if one can be made, and else the tournament's channel."""
        if pairing.channel_id is None:
            trying = partial(steps.note_trying_thread, number=pairing.number)
            await self._tournaments.change(tournament.id, trying)
            thread_id = await self._messenger.open_thread(tournament, pairing)
            pairing.channel_id = thread_id or tournament.channel_id
            found = partial(steps.note_place, number=pairing.number, channel_id=pairing.channel_id)
            await self._tournaments.change(tournament.id, found)
        if pairing.match_id:  # its old thread was deleted
            place = Place(tournament.guild_id, pairing.channel_id, tournament.channel_id)
            presenter = self._boards.presenter()
            await self._runner.run_unattended(pairing.match_id, Relocate(place), presenter)

    async def _call(self, tournament: Tournament, pairing: Pairing) -> Note:
        pairing.deadline = steps.deadline_if_called(tournament, pairing, self._now())
        call_id = await self._messenger.call_players(tournament, pairing)
        return partial(steps.note_called, seen=pairing, call_id=call_id, now=self._now())
