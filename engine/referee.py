"""What a player may do now, and what then happens by itself."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from engine import events as ev
from engine.errors import IllegalMove, Refused
from engine.events import Ending, Event
from engine.fold import apply
from engine.match import Match, Phase
from engine.notation import Hop, Steps
from engine.plays import few_completions, follow, next_steps
from engine.position import OFF, Dice, Position
from engine.race import race_play
from engine.rules import Opening
from engine.text import text
from engine.typed import parse_steps

DiceSource = Callable[[int], Dice]

_NO_DICE_LEFT = text("You have no dice left to play. Use `/done`, or `/undo`.")
_WAITING_FOR = {
    Phase.OPENING: text("The game has not started yet. `/board` starts it."),
    Phase.ROLL: text("Roll the dice first: press Roll, or use `/roll`."),
    Phase.MOVE: text("The dice are already rolled: it is time to move."),
    Phase.TUTOR: text("The tutor is looking at your play. One moment."),
    Phase.DOUBLED: text("The double needs an answer first: Take or Drop."),
    Phase.RESIGNING: text("The resignation needs an answer first: Accept or Play on."),
    Phase.OVER: text("That game is over."),
}


@dataclass(frozen=True, slots=True)
class Habits:
    """Which parts of a seat's turn happen by themselves."""

    roll_by_hand: bool = False
    forced_by_hand: bool = False
    skip_done: bool = False
    tutor: bool = False


class Referee:
    """Turns a seat's requests into events, or raises `Refused` with the reason."""

    def __init__(self, match: Match, dice: DiceSource, habits: Sequence[Habits]) -> None:
        self.match = match
        self.events: list[Event] = []
        self._dice = dice
        self._habits = habits

    def record(self, *events: Event) -> None:
        for event in events:
            self.match = apply(self.match, event)
            self.events.append(event)

    def check_turn(self, seat: int) -> None:
        if self.match.phase not in (Phase.OVER, Phase.OPENING) and seat != self.match.actor:
            raise Refused(text("It is not your turn. Your opponent is to play."))

    def set_up(self, position: Position, seat: int) -> None:
        """Start the game afresh from `position`, as `seat` sees it, with `seat` to roll."""
        if self.match.result:
            raise Refused(_WAITING_FOR[Phase.OVER])
        position.check_playable()
        self.record(ev.SetUp(position, seat))

    def roll(self, seat: int) -> None:
        self._expect(seat, Phase.ROLL)
        number, dice = next(self._coming_rolls())
        self.record(ev.Rolled(dice, number))

    def move(self, seat: int, hops: Sequence[Hop]) -> None:
        """Move by exact single-die hops, as a button names them."""
        self._expect(seat, Phase.MOVE)
        steps = follow(self.match.game.position, self.match.game.left, hops)
        if steps is None:
            raise IllegalMove(text("That move is not possible now."))
        self._moved(seat, steps)

    def move_typed(self, seat: int, text: str) -> None:
        self._expect(seat, Phase.MOVE)
        if self.play_is_complete:
            raise IllegalMove(_NO_DICE_LEFT)
        self._moved(seat, parse_steps(self.match.game.position, self.match.game.left, text))

    def undo(self, seat: int, *, whole_turn: bool = False) -> None:
        self._expect(seat, Phase.MOVE)
        if not self.match.game.moves:
            raise Refused(text("There is nothing to undo: you have not moved this turn."))
        self.record(ev.Undone(whole_turn))

    def done(self, seat: int) -> None:
        self._expect(seat, Phase.MOVE)
        game = self.match.game
        if steps := next_steps(game.position, game.left):
            raise Refused(_still_to_play({step.die for step in steps}))
        ask_tutor = self._habits[seat].tutor and game.warning is None
        self.record(ev.Submitted() if ask_tutor else ev.TurnEnded())

    def double(self, seat: int) -> None:
        stakes = self.match.stakes(seat)
        if not self.match.rules.has_cube:
            raise Refused(text("These rules have no doubling cube."))
        if not self.match.has_cube:
            raise Refused(text("This game has no doubling cube. Matches of 2 or more points do."))
        if stakes.crawford:
            raise Refused(text("This is the Crawford game: nobody may double in it."))
        if stakes.owner == "them":
            raise Refused(text("Your opponent owns the cube, so only they may double."))
        if not stakes.can_double:
            raise Refused(text("The cube is dead for you: this game already wins you the match."))
        self._expect(seat, Phase.ROLL)
        self.record(ev.Doubled())

    def answer_double(self, seat: int, *, take: bool) -> None:
        if self.match.phase is not Phase.DOUBLED:
            raise Refused(text("There is no double to answer."))
        self._expect(seat, Phase.DOUBLED)
        self.record(ev.Took() if take else ev.Dropped())

    def resign_match(self, seat: int) -> None:
        if self.match.result:
            raise Refused(_WAITING_FOR[Phase.OVER])
        self.record(ev.Stopped(1 - seat, Ending.RESIGNED))

    def resign_game(self, seat: int, size: int) -> None:
        """Give up one game of a match. The opponent is asked if they could still win more."""
        game = self.match.game
        if self.match.phase not in (Phase.ROLL, Phase.MOVE):
            raise Refused(_WAITING_FOR[self.match.phase])
        winner = game.seen_by(1 - seat)
        if winner.theirs[OFF]:
            at_risk = 1
        elif winner.has_contact:
            at_risk = 3  # a checker can still be hit and trapped
        else:
            at_risk = winner.win_size
        size, at_risk = min(size, self.match.largest_win), min(at_risk, self.match.largest_win)
        if size >= at_risk or size * game.cube >= self.match.stakes(1 - seat).away[0]:
            self.record(ev.Resigned(seat, size * game.cube))
        elif game.refused and game.refused.seat == seat and size <= game.refused.size:
            raise Refused(text("You have offered that this turn already. Offer more, or play on."))
        else:
            self.record(ev.ResignationOffered(seat, size))

    def answer_resignation(self, seat: int, *, accept: bool) -> None:
        offer = self.match.game.resignation
        if offer is None:
            raise Refused(text("There is no resignation to answer."))
        self._expect(seat, Phase.RESIGNING)
        points = offer.size * self.match.game.cube
        self.record(ev.Resigned(offer.seat, points) if accept else ev.ResignationRefused())

    def withdraw_resignation(self, seat: int) -> None:
        offer = self.match.game.resignation
        if offer is None or offer.seat != seat:
            raise Refused(text("You have no offer to withdraw."))
        self.record(ev.ResignationWithdrawn())

    def start_race(self, seat: int) -> None:
        if self.match.game.start.has_contact:
            raise Refused(text("Checkers can still be hit, so this is not a race yet."))
        if not race_can_be_played_out(self.match):
            raise Refused(
                text("A race is not played out while anyone can still double or must answer.")
            )
        if self.match.game.seat == seat and self.match.game.moves:
            raise Refused(text("Finish or undo the turn you have begun first."))
        self.record(ev.RaceSet(seat, automatic=True))
        if self.match.actor == seat:
            self.race_turn()

    def race_turn(self) -> None:
        """Play the turn in hand by the rule of thumb."""
        if self.match.phase is Phase.ROLL:
            self.roll(self.match.actor)
        game = self.match.game
        assert game.dice is not None
        self.record(ev.Moved(race_play(game.start, game.dice).steps), ev.TurnEnded(automatic=True))

    def advance(self) -> None:
        """Do all that needs no decision: rolls, forced turns, the start of the next game."""
        while True:
            match, seat = self.match, self.match.actor
            habits = self._habits[seat]
            if match.phase is Phase.OPENING:
                self._open_game()
            elif match.phase is Phase.ROLL:
                by_hand = habits.roll_by_hand and seat not in match.game.racing
                if by_hand or match.stakes(seat).can_double:
                    return
                self.roll(seat)
            elif match.phase is Phase.MOVE and not match.game.begun:
                forced = few_completions(match.game.start, match.game.left, 1)
                if forced is None or (forced and habits.forced_by_hand):
                    return
                for play in forced:  # none when the roll is blocked
                    self.record(ev.Moved(play.steps))
                self.record(ev.TurnEnded(automatic=True))
            else:
                return

    @property
    def play_is_complete(self) -> bool:
        return not next_steps(self.match.game.position, self.match.game.left)

    def _open_game(self) -> None:
        last_result = self.match.game.result
        if self.match.rules.opening is Opening.HIGHER_DIE_PLAYS:
            self.record(ev.Opened(*self._one_die_each()))
        elif last_result and last_result.winner is not None:
            self.record(ev.FirstRollGiven(last_result.winner))
        else:
            self.record(ev.FirstRollWon(*self._one_die_each()))

    def _one_die_each(self) -> tuple[Dice, int]:
        """The dice by seat, and their number. A tie is rolled again."""
        return next((dice, number) for number, dice in self._coming_rolls() if dice[0] != dice[1])

    def _moved(self, seat: int, steps: Steps) -> None:
        if seat in self.match.game.racing:
            self.record(ev.RaceSet(seat, automatic=False))
        self.record(ev.Moved(steps))
        if self._habits[seat].skip_done and self.play_is_complete:
            self.done(seat)

    def _expect(self, seat: int, phase: Phase) -> None:
        self.check_turn(seat)
        is_playing_on = seat == self.match.on_turn and phase is not Phase.RESIGNING
        if self.match.phase is Phase.RESIGNING and is_playing_on:
            self.record(ev.ResignationRefused())  # so that an offer holds up nobody's turn
        if self.match.phase is not phase:
            raise Refused(_WAITING_FOR[self.match.phase])

    def _coming_rolls(self) -> Iterator[tuple[int, Dice]]:
        number = self.match.last_roll_number
        while True:
            number += 1
            yield number, self._dice(number)


def race_can_be_played_out(match: Match) -> bool:
    return _at_a_turn(match) and not match.game.start.has_contact and not match.cube_is_live


def races_by_itself(match: Match) -> bool:
    """The turn in hand belongs to a player who is having the race played out."""
    return _at_a_turn(match) and match.actor in match.game.racing


def _at_a_turn(match: Match) -> bool:
    return match.phase in (Phase.ROLL, Phase.MOVE)


def _still_to_play(dice: set[int]) -> str:
    if len(dice) == 1:
        return text("You still have a {die} to play.", die=max(dice))
    return text("You still have a {high} and a {low} to play.", high=max(dice), low=min(dice))
