"""Runs tournaments while nobody is online: deadlines, threads, calls and the standing message."""

from collections.abc import Callable
from functools import partial

from bot.durations import TimeSource
from bot.play.pace import Pace
from bot.play.protocols import Messenger, TournamentMessenger
from bot.play.runner import GameRunner
from bot.service.game.next_deadline import RETRY_AFTER
from bot.service.runtime.uptime import Uptime
from bot.service.tournament import rules, steps, turning_up
from bot.service.tournament.staging import Staging
from bot.service.tournament.steps import StepKind, TournamentStep
from bot.service.tournament.tournaments import Tournaments
from bot.store.tournament_records import Pairing, Tournament

Note = Callable[[Tournament], None]  # records that a step was taken


class Director:
    """Does the next thing that a tournament's stored state asks for, until there is none.

    Each step is recorded after it is done, and can safely be done again after a crash.
    """

    def __init__(
        self,
        tournaments: Tournaments,
        staging: Staging,
        uptime: Uptime,
        now: TimeSource,
        runner: GameRunner,
        boards: Messenger,
        messenger: TournamentMessenger,
        pace: Pace,
    ) -> None:
        self._tournaments = tournaments
        self._staging = staging
        self._now = now
        self._uptime = uptime
        self._runner = runner
        self._boards = boards
        self._messenger = messenger
        self._pace = pace

    async def attend(self, tournament_id: int) -> bool:
        """Take one step. False if there was none to take."""
        tournament = await self._tournaments.get(tournament_id)
        if self._due_step(tournament) is None:
            return False
        await self._pace.wait(tournament.guild_id)
        tournament = await self._tournaments.get(tournament_id)  # the wait can be long
        if step := self._due_step(tournament):
            note = await self._take(tournament, step)
            if note:
                await self._tournaments.change(tournament_id, note)
        return True

    async def put_down(self, tournament_id: int) -> None:
        """The scheduler may have put it off while it was being attended to."""
        await self._tournaments.reschedule(tournament_id)

    def _due_step(self, tournament: Tournament) -> TournamentStep | None:
        step = steps.next_step(tournament, self._now())
        return step if step and step.at <= self._now() and self._uptime.is_connected else None

    async def _take(self, tournament: Tournament, step: TournamentStep) -> Note | None:
        match step.kind, step.pairing:
            case StepKind.CALL, Pairing(channel_id=None) as pairing:
                tournament, pairing = await self._give_place(tournament, pairing)
                if pairing.channel_id:  # or it has just been drawn again
                    return await self._call(tournament, pairing)
                return None
            case StepKind.CALL, Pairing() as pairing:
                return await self._call(tournament, pairing)
            case StepKind.REMIND, Pairing() as pairing if (
                pairing.failed_calls or not pairing.call_id
            ):
                return await self._call(tournament, pairing)
            case StepKind.REMIND, Pairing() as pairing:
                await self._messenger.remind_players(tournament, pairing)
                return partial(steps.note_reminded, number=pairing.number)
            case StepKind.UPDATE_CALL, Pairing() as pairing:
                await self._messenger.update_call(tournament, pairing)
                return partial(steps.note_call_updated, seen=pairing, stage_seen=tournament.stage)
            case StepKind.END_WAIT, Pairing() as pairing:
                return await self._end_wait(tournament, pairing, step.at)
            case StepKind.OPEN_ROUND, _:
                return partial(rules.open_next_round, now=self._now())
            case StepKind.REMIND_OF_START, _:
                return rules.remind_of_start
            case StepKind.TELL, _ if step.notice:
                is_done = await self._messenger.tell(tournament, step.notice)
                again_at = None if is_done else self._now() + RETRY_AFTER
                return partial(steps.note_told, seen=step.notice, again_at=again_at)
            case StepKind.POST_NEXT_EDITION, _:
                await self._staging.post_next_edition(tournament.id)
                return None
            case StepKind.CLOSE_SIGN_UP, _:
                await self._staging.close_sign_up(tournament.id)
                return None
            case StepKind.SHOW, _:
                if message_id := await self._messenger.show_tournament(tournament):
                    revision = tournament.revision
                    return partial(steps.note_posted, revision=revision, message_id=message_id)
            case StepKind.ANNOUNCE, _:
                if message_id := await self._messenger.announce_end(tournament):
                    return partial(steps.note_announced, seen=tournament, message_id=message_id)
        return partial(steps.note_refused, now=self._now())

    async def _give_place(
        self, tournament: Tournament, pairing: Pairing
    ) -> tuple[Tournament, Pairing]:
        """A thread if one can be made, and else the tournament's channel."""
        thread_id = None
        if pairing.places_lost < turning_up.MOST_THREADS:
            trying = partial(steps.note_trying_thread, number=pairing.number)
            await self._tournaments.change(tournament.id, trying)
            thread_id = await self._messenger.open_thread(tournament, pairing)
        tournament = await self._staging.give_place(
            tournament.id, pairing, thread_id or tournament.channel_id
        )
        pairing = tournament.pairings[pairing.number]
        await self._show_match(pairing)  # a match under way has lost its board with its old thread
        return tournament, pairing

    async def _call(self, tournament: Tournament, pairing: Pairing) -> Note:
        pairing.deadline = turning_up.deadline_if_called(tournament, pairing, self._now())
        delivery = await self._messenger.call_players(tournament, pairing)
        return partial(steps.note_called, seen=pairing, delivery=delivery, now=self._now())

    async def _end_wait(self, tournament: Tournament, pairing: Pairing, due_at: int) -> Note | None:
        """Whoever has not come loses, but only if they could have."""
        # If both came and are still to be counted on, their board could not be posted.
        if not pairing.absent and turning_up.ready_lasts(tournament) is None:
            place = tournament.place(tournament.channel_of(pairing))
            begun = await self._staging.begin(tournament.id, pairing.number, place)
            await self._show_match(begun.pairings[pairing.number])
            return None
        has_all_presses = await self._boards.has_all_presses(tournament.guild_id, until=due_at)
        if has_all_presses and await self._messenger.call_stands(tournament, pairing):
            return partial(rules.meet_deadline, seen=pairing)
        return partial(steps.note_call_lost, seen=pairing, now=self._now())

    async def _show_match(self, pairing: Pairing) -> None:
        if pairing.match_id:
            await self._runner.run_unattended(pairing.match_id, None, self._boards.presenter())
