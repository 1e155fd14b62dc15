"""What can be done in a live match. Each is a `Change`, which the runner commits and shows."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.service.errors import OutcomeChanged
from bot.service.game import clocks, next_deadline, results
from bot.service.game.aborts import cost_of_resigning
from bot.service.game.games import take_seats
from bot.service.game.match_edit import Change, MatchEdit
from bot.service.tournament import rights
from bot.store import events, tournaments
from bot.store.records import Place, Silence, Unrated
from engine import events as ev
from engine.errors import Refused
from engine.events import Ending, Event
from engine.notation import Hop
from engine.referee import Referee, races_by_itself
from engine.text import text

Action = Callable[[Referee, int], None]  # what one seat asks of the referee

_ABOUT_OFFERS = ev.ResignationOffered, ev.ResignationRefused, ev.ResignationWithdrawn
_MOST_BEHIND = 8  # events: the moves of a double, and two offers with their answers


@dataclass(frozen=True, slots=True)
class Asked:
    """What someone asked for `at` a time. It counts if the clock had not run out by then, however
    late the bot gets to it. Only the timekeeper ends a match on time."""

    change: Change | None
    at: int
    by_user_id: int | None = None

    def apply(self, edit: MatchEdit) -> None:
        seat = edit.record.seat_of(self.by_user_id)
        if seat is not None:
            edit.note_seen(seat)
        if self.change is None:
            return
        edit.asked_at = min(self.at, edit.now)
        if clocks.has_run_out(edit.before, edit.asked_at):
            raise Refused(text("The time for that turn has run out."))
        self.change.apply(edit)


@dataclass(frozen=True, slots=True)
class Act:
    """A player's action. A button gives the `version` that it was drawn at, and does nothing
    if play has moved on. An offer to resign, made or withdrawn since, is not play."""

    user_id: int
    action: Action
    version: int | None = None

    def apply(self, edit: MatchEdit) -> None:
        seat = edit.before.seat_for(self.user_id)
        if self.version is None or _play_since(edit, self.version) == []:
            edit.take_turn(lambda referee: self.action(referee, seat))


@dataclass(frozen=True, slots=True)
class AnswerOffer:
    """An answer to the very offer that was on the board at `version`."""

    user_id: int
    accept: bool
    version: int

    def apply(self, edit: MatchEdit) -> None:
        seat = edit.before.seat_for(self.user_id)
        if self.version == edit.match.version:
            edit.take_turn(lambda referee: referee.answer_resignation(seat, accept=self.accept))


@dataclass(frozen=True, slots=True)
class Move:
    """A move button. A quick second tap counts, though the board had not yet been redrawn."""

    user_id: int
    hops: Sequence[Hop]
    version: int

    def apply(self, edit: MatchEdit) -> None:
        seat, since = edit.before.seat_for(self.user_id), _play_since(edit, self.version)
        if since == []:
            edit.take_turn(lambda referee: referee.move(seat, self.hops))
        elif since and all(map(self._is_another_move, since)):
            with suppress(Refused):
                edit.take_turn(lambda referee: referee.move(seat, self.hops))

    def _is_another_move(self, event: Event) -> bool:
        return isinstance(event, ev.Moved) and [step.hop for step in event.steps] != list(self.hops)


def _play_since(edit: MatchEdit, version: int) -> list[Event] | None:
    """What has happened since a button was drawn, less offers. None if that was long ago."""
    behind = edit.match.version - version
    if behind == 0:
        return []
    if not 0 < behind <= min(_MOST_BEHIND, edit.record.event_count):
        return None
    since = events.since(edit.db, edit.record.id, edit.record.event_count - behind)
    return [event for event in since if not isinstance(event, _ABOUT_OFFERS)]


@dataclass(frozen=True, slots=True)
class Resign:
    """Gives up one game for `size` times the cube, or with size 0 the whole match.

    The rest is how things stood when the player was asked, and they must still stand so.
    """

    user_id: int
    size: int
    game_number: int
    cube: int
    seat: int
    cost: str = ""  # a `ResigningCost`; the buttons of earlier releases have none

    def apply(self, edit: MatchEdit) -> None:
        now = len(edit.match.games), edit.match.game.cube, edit.before.seat_for(self.user_id)
        if now != (self.game_number, self.cube, self.seat):
            raise OutcomeChanged
        if not self.size:
            if self.cost not in ("", cost_of_resigning(edit.db, edit.before, self.seat, edit.now)):
                raise OutcomeChanged
            GiveUp(self.seat).apply(edit)
            return
        edit.play(lambda referee: referee.resign_game(self.seat, self.size))
        if edit.match.game.resignation and races_by_itself(edit.before.match):
            # Or the offer would start the clock of a player who has rightly walked away.
            raise Refused(text("The race is being played out. Stop it first, or let it finish."))


@dataclass(frozen=True, slots=True)
class GiveUp:
    """`seat` resigns the whole match."""

    seat: int

    def apply(self, edit: MatchEdit) -> None:
        edit.note_seen(self.seat)
        if edit.before.resigning_aborts:
            End(Ending.ABORTED).apply(edit)
            edit.record = replace(edit.record, aborted_by=self.seat)
        else:
            edit.play(lambda referee: referee.resign_match(self.seat))


@dataclass(frozen=True, slots=True)
class StopRace:
    """A player takes the dice back from the rule of thumb."""

    user_id: int

    def apply(self, edit: MatchEdit) -> None:
        seat, racing = edit.before.seat_for(self.user_id), edit.match.game.racing
        own = racing if edit.record.mode.one_screen else racing & {seat}
        if racing and not own:
            raise Refused(text("It is your opponent who is having the race played out."))
        stops = [ev.RaceSet(each, automatic=False) for each in own]
        edit.play(lambda referee: referee.record(*stops))


@dataclass(frozen=True, slots=True)
class Claim:
    """A player takes the win from an opponent who has fallen silent."""

    user_id: int

    def apply(self, edit: MatchEdit) -> None:
        seat, record = edit.before.seat_for(self.user_id), edit.record
        if edit.match.result:
            return
        if not record.time_control.is_timed:
            raise Refused(text("Only a game between two accounts can be claimed."))
        if record.loses_on_time:
            raise Refused(
                text("This game is on a clock: if your opponent runs out of time, you win.")
            )
        if seat == edit.match.on_turn:
            raise Refused(text("It is your own turn, so there is nothing to claim. Play on!"))
        if record.silence is Silence.CLAIMABLE:
            edit.note_seen(seat)
            End(Ending.CLAIMED, winner=seat).apply(edit)
        elif record.clock.shown:
            raise Refused(
                text(
                    "You can claim the win once your opponent has taken three days over a turn: "
                    "{when}, unless they finish it.",
                    when=f"<t:{clocks.deadline(edit.before, edit.now)}:R>",
                )
            )
        else:
            raise Refused(
                text(
                    "The clock is stopped, because I couldn't show your opponent the board. Use "
                    "`/board game:{number}` in a channel that you can both see, and it runs "
                    "again.",
                    number=record.id,
                )
            )


@dataclass(frozen=True, slots=True)
class End:
    """Ends the whole match early."""

    why: Ending
    winner: int | None = None

    def apply(self, edit: MatchEdit) -> None:
        if edit.match.result:
            raise Refused(text("That game is already over."))
        edit.play(lambda referee: referee.record(ev.Stopped(self.winner, self.why)))


@dataclass(frozen=True, slots=True)
class Overruled:
    """A tournament's organiser gives a finished match to `winner`, which makes it unrated."""

    winner: int

    def apply(self, edit: MatchEdit) -> None:
        edit.record = results.take_out_of_ratings(edit.db, edit.record, Unrated.AWARDED)
        edit.referee.record(ev.Stopped(self.winner, Ending.AWARDED))


class CallTime:
    """The player on turn loses, unless an outage or an organiser has just given them more time."""

    def apply(self, edit: MatchEdit) -> None:
        deadline = next_deadline.next_deadline(edit.before)
        if deadline and deadline.duty is next_deadline.Duty.CALL_TIME and deadline.at <= edit.now:
            End(Ending.TIME, winner=1 - edit.match.on_turn).apply(edit)


@dataclass(frozen=True, slots=True)
class ModeratorEnd:
    """A moderator ends a match, with or without a winner, unless they could gain by that."""

    moderator_id: int
    winner: int | None

    def apply(self, edit: MatchEdit) -> None:
        record = edit.record
        if record.mode.two_accounts and self.moderator_id in record.user_ids:
            raise Refused(
                text("You can't decide your own game. Ask another moderator, or `/resign`.")
            )
        if record.tournament_id and (tournament := tournaments.get(edit.db, record.tournament_id)):
            rights.check_has_no_stake(tournament, self.moderator_id)
        End(Ending.MODERATOR, self.winner).apply(edit)


@dataclass(frozen=True, slots=True)
class Relocate:
    """Carries a match to another channel. Its clock stands still until the board is there."""

    place: Place

    def apply(self, edit: MatchEdit) -> None:
        if edit.match.result:
            return
        edit.record = replace(
            clocks.stopped(edit.record, clocks.last_known_playable(edit.record)),
            place=self.place,
            players_only=edit.record.players_only or not self.place.reach.is_member,
            board_id=None,
            old_board_id=None,
            token=None,
            notice_id=None,
            stranded=False,
            attended_at=None,
        )
        take_seats(edit.db, edit.record)


@dataclass(frozen=True, slots=True)
class EngineDecision:
    """What the computer or the tutor worked out, unless the match moved on while it thought."""

    action: Action
    version: int

    def apply(self, edit: MatchEdit) -> None:
        if self.version == edit.match.version:
            edit.take_turn(lambda referee: self.action(referee, edit.match.actor))


class RaceTurn:
    """The next turn of a played-out race, unless the player has stopped it."""

    def apply(self, edit: MatchEdit) -> None:
        if races_by_itself(edit.match):
            edit.take_turn(Referee.race_turn)


class MarkHinted:
    """Marks the match as played with hints."""

    def apply(self, edit: MatchEdit) -> None:
        if not edit.match.hinted:
            edit.referee.record(ev.Hinted())
