"""What can be done in a live match. Each is a `Change`, which the runner commits and shows."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.service import clocks, timing
from bot.service.games import take_seats
from bot.service.match_edit import Change, MatchEdit
from bot.store import events
from bot.store.modes import TimeControl
from bot.store.records import Place, Reach, Silence
from engine import events as ev
from engine.errors import Refused
from engine.events import Ending
from engine.notation import Hop
from engine.referee import Referee, races_by_itself

Action = Callable[[Referee, int], None]  # what one seat asks of the referee


@dataclass(frozen=True, slots=True)
class Asked:
    """What someone asked for `at` a time. If the clock had run out by then, that is settled
    instead, and it counts if it had not, however late the bot gets to it."""

    change: Change | None
    at: int

    def apply(self, edit: MatchEdit) -> None:
        edit.asked_at = min(self.at, edit.now)
        if clocks.has_run_out(edit.before, edit.asked_at):
            End(Ending.TIME, winner=1 - edit.match.actor).apply(edit)
        elif self.change:
            self.change.apply(edit)


@dataclass(frozen=True, slots=True)
class Act:
    """A player's action. A button gives the `version` that it was drawn at, and does nothing
    if the match has moved on."""

    user_id: int
    action: Action
    version: int | None = None

    def apply(self, edit: MatchEdit) -> None:
        seat = edit.before.seat_for(self.user_id)
        if self.version is None or self.version == edit.match.version:
            edit.take_turn(lambda referee: self.action(referee, seat))


@dataclass(frozen=True, slots=True)
class Move:
    """A move button. A quick second tap counts, though the board had not yet been redrawn."""

    user_id: int
    hops: Sequence[Hop]
    version: int

    def apply(self, edit: MatchEdit) -> None:
        seat = edit.before.seat_for(self.user_id)
        if self.version == edit.match.version:
            edit.take_turn(lambda referee: referee.move(seat, self.hops))
        elif self._is_quick_tap(edit):
            with suppress(Refused):
                edit.take_turn(lambda referee: referee.move(seat, self.hops))

    def _is_quick_tap(self, edit: MatchEdit) -> bool:
        """Only other moves of this turn have happened since the button was drawn."""
        behind = edit.match.version - self.version
        if not 0 < behind <= len(edit.match.game.moves):
            return False
        since = events.since(edit.db, edit.record.id, edit.record.event_count - behind)
        return all(
            isinstance(event, ev.Moved) and [step.hop for step in event.steps] != list(self.hops)
            for event in since
        )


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

    def apply(self, edit: MatchEdit) -> None:
        now = len(edit.match.games), edit.match.game.cube, edit.before.seat_for(self.user_id)
        if now != (self.game_number, self.cube, self.seat):
            raise Refused("Play has moved on since you asked. Ask again if you mean it.")
        if self.size:
            edit.play(lambda referee: referee.resign_game(self.seat, self.size))
        else:
            GiveUp(self.seat).apply(edit)
        record, is_own_turn = edit.record, edit.before.match.actor == self.seat
        is_warned = record.time_control is TimeControl.RELAXED and record.silence >= Silence.WARNED
        if edit.match.game.resignation and is_own_turn and is_warned:
            raise Refused(
                "Your turn is overdue, so you can't make your opponent wait on an offer. "
                "Finish the turn first, or give up the most that they could win."
            )


@dataclass(frozen=True, slots=True)
class GiveUp:
    """`seat` resigns the whole match."""

    seat: int

    def apply(self, edit: MatchEdit) -> None:
        if edit.before.resigning_aborts:
            End(Ending.ABORTED).apply(edit)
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
            raise Refused("It is your opponent who is having the race played out.")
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
        if record.time_control is TimeControl.UNTIMED:
            raise Refused("Only a game between two accounts can be claimed.")
        if record.loses_on_time:
            raise Refused("This game is on a clock: if your opponent runs out of time, you win.")
        if seat == edit.match.actor:
            raise Refused("It is your own turn, so there is nothing to claim. Play on!")
        if record.silence is not Silence.CLAIMABLE:
            raise Refused(
                "You can claim the win once your opponent has taken three days over a turn: "
                f"<t:{timing.claimable_at(edit.before, edit.now)}:R>, unless they finish it."
            )
        End(Ending.CLAIMED, winner=seat).apply(edit)


@dataclass(frozen=True, slots=True)
class End:
    """Ends the whole match early."""

    why: Ending
    winner: int | None = None

    def apply(self, edit: MatchEdit) -> None:
        if edit.match.result:
            raise Refused("That game is already over.")
        edit.play(lambda referee: referee.record(ev.Stopped(self.winner, self.why)))


@dataclass(frozen=True, slots=True)
class Relocate:
    """Carries a match to another channel. Off the clock, the turn gets its full time again."""

    place: Place

    def apply(self, edit: MatchEdit) -> None:
        if edit.match.result:
            return
        edit.record = replace(
            edit.record,
            place=self.place,
            players_only=edit.record.players_only or self.place.reach is Reach.TOKENS,
            board_id=None,
            token=None,
            notice_id=None,
        )
        if edit.record.time_control.can_run_out:
            edit.record = replace(edit.record, clock=clocks.held(edit.record.clock, edit.now))
        else:
            extension = min(0, clocks.held(edit.record.clock, edit.now).spent)
            edit.restart_turn_time()
            edit.record = replace(edit.record, clock=replace(edit.record.clock, spent=extension))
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
