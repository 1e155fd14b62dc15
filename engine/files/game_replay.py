"""Replays one game of a file under our own rules, so that nothing is silently misread."""

import re
from contextlib import suppress

from engine import events as ev
from engine.errors import MatchFileError, MoveError, NoCheckerThere, PositionError, UnreadableMove
from engine.events import Ending, Event
from engine.files.transcript import BoardEntry, CubeEntry, Entry, GameTranscript, RollEntry, Where
from engine.fold import apply
from engine.match import LARGEST_CUBE, LIGHT, CubeAction, Match, Phase, Turn
from engine.notation import Steps
from engine.plays import completions, next_steps
from engine.position import OFF, Dice, Position
from engine.rules import Opening
from engine.text import sentences, text
from engine.typed import parse_play, parse_steps, read_legs

_OUT_OF_PLACE = text("this action can't come here. Is a line missing?")
_MOST_ENTRIES = 2000
_WORTH_KEEPING = 10  # turns, for a game whose very last play is wrong


class GameReplay:
    """Turns one game's entries into events, checking each against the match so far.

    `run` raises `MatchFileError` if the game is damaged. Its result is the caller's concern.
    """

    def __init__(self, match: Match, game: GameTranscript, *, ends_file: bool) -> None:
        self.match = match
        self.events: list[Event] = []
        self.notes: list[tuple[Where, str]] = []
        self._game = game
        self._is_cut_off = ends_file and game.result is None
        # An illegal play that the file does not mark may be a misprint, until later play fits it.
        self._unconfirmed: MatchFileError | None = None
        self._landings: set[tuple[int, int]] = set()  # the seat and points of that play

    def run(self) -> None:
        entries = self._game.entries
        if self._game.fault:
            raise self._game.fault
        if len(entries) > _MOST_ENTRIES:
            raise self._game.where.error(text("this game has more turns than any real one."))
        try:
            for index, entry in enumerate(entries):
                self._replay(entry, entries[index + 1] if index + 1 < len(entries) else None)
        except MatchFileError as fault:
            raise (self._unconfirmed or fault) from None
        if self._unconfirmed and self._landings and not self._has_ended_by(Ending.BORNE_OFF):
            raise self._unconfirmed

    @property
    def is_over(self) -> bool:
        return bool(self.events) and self.match.game.result is not None

    def _has_ended_by(self, ending: Ending) -> bool:
        result = self.match.game.result
        return self.is_over and result is not None and result.ending is ending

    def _record(self, event: Event) -> None:
        self.match = apply(self.match, event)
        self.events.append(event)

    def _replay(self, entry: Entry, following: Entry | None) -> None:
        if self.is_over:
            if not self._is_harmless_after_the_end(entry, following):
                raise entry.where.error(text("play goes on after the game is over."))
        elif isinstance(entry, BoardEntry):
            self._set_board(entry, following)
        elif isinstance(entry, CubeEntry):
            self._turn_cube(entry)
        else:
            self._roll(entry, following)

    def _is_harmless_after_the_end(self, entry: Entry, following: Entry | None) -> bool:
        if isinstance(entry, RollEntry):
            return not entry.play and following is None
        if isinstance(entry, CubeEntry):  # a double can be written again after its drop
            return entry.kind == "double" and self._has_ended_by(Ending.DROPPED)
        return True

    def _set_board(self, entry: BoardEntry, following: Entry | None) -> None:
        game = self.match.game
        seat = game.seat if self.events else LIGHT
        if not self.events and isinstance(following, RollEntry | CubeEntry):
            seat = following.seat or LIGHT
        position = entry.position if seat == LIGHT else entry.position.flipped()
        reached = (
            (game.start, game.cube, game.owner)
            if self.events
            else (self.match.rules.start, 1, None)
        )
        cube, owner = (entry.cube, entry.owner) if entry.cube else reached[1:]
        if (position, cube, owner) == reached:
            return
        try:
            position.check_playable()
        except PositionError as error:
            raise entry.where.impossible_position(error) from error
        if cube > LARGEST_CUBE or cube.bit_count() != 1:
            raise entry.where.error(text("the cube's value is not possible."))
        if not self.events:
            self._record(ev.SetUp(position, seat))
        elif self.match.phase is not Phase.ROLL:
            raise entry.where.error(text("a position is set in the middle of a turn."))
        elif game.log:
            self._note(entry, text("the file rearranges the checkers or the cube. I follow it."))
        self._record(ev.Rearranged(position, seat, cube, owner))

    def _turn_cube(self, entry: CubeEntry) -> None:
        match, game = self.match, self.match.game
        phase = match.phase if self.events else Phase.OPENING
        last = game.log[-1] if self.events and game.log else None
        if isinstance(last, CubeAction) and last.kind in ("beaver", "raccoon"):
            self._answer_beaver(entry, last)
            return
        self._check_turn(entry)
        if entry.kind == "double" and phase is Phase.ROLL:
            stakes = match.stakes(match.actor)
            if not stakes.has_cube:
                raise entry.where.error(text("a player doubles, though these rules have no cube."))
            if stakes.crawford:
                raise entry.where.error(text("a player doubles in the Crawford game."))
            if stakes.owner == "them":
                raise entry.where.error(text("a player doubles without owning the cube."))
            self._check_cube(entry, 2 * game.cube)
            self._record(ev.Doubled())
        elif entry.kind == "take" and phase is Phase.DOUBLED:
            self._record(ev.Took())
        elif entry.kind == "drop" and phase is Phase.DOUBLED:
            self._record(ev.Dropped())
        elif entry.kind == "beaver" and phase is Phase.DOUBLED:
            if not match.is_money_play:
                raise entry.where.error(text("a player beavers, which only money play allows."))
            self._check_cube(entry, 4 * game.cube)
            self._record(ev.Beavered())
        else:
            raise entry.where.error(_OUT_OF_PLACE)

    def _answer_beaver(self, entry: CubeEntry, beaver: CubeAction) -> None:
        """Some files write out that it is taken, and others just play on."""
        cube = self.match.game.cube
        if entry.kind == "drop":
            self._record(ev.Resigned(1 - beaver.seat, cube // 2))
        elif entry.kind in ("raccoon", "beaver") and beaver.kind == "beaver":
            self._check_cube(entry, 2 * cube)
            self._record(ev.Raccooned())
        elif entry.kind != "take":
            raise entry.where.error(_OUT_OF_PLACE)

    def _check_cube(self, entry: CubeEntry, value: int) -> None:
        if value > LARGEST_CUBE:
            raise entry.where.error(text("the cube goes past {most}, my limit.", most=LARGEST_CUBE))
        if entry.to not in (None, value):
            raise entry.where.error(
                text(
                    "a cube on {cube} can't go to {value}.",
                    cube=self.match.game.cube,
                    value=entry.to,
                )
            )

    def _check_turn(self, entry: RollEntry | CubeEntry) -> None:
        if self.events and entry.seat not in (None, self.match.actor):
            raise entry.where.error(text("a player acts out of turn. Is a line missing?"))

    def _roll(self, entry: RollEntry, following: Entry | None) -> None:
        if entry.dice is None:
            if following:
                raise entry.where.error(text("that is not a roll of two dice."))
            return  # resigned before the roll
        self._check_turn(entry)
        self._throw(entry, entry.dice)
        try:
            steps = self._legal_steps(entry, entry.dice)
        except MoveError as error:
            self._not_legal(entry, error, following)
            return
        if steps:
            self._record(ev.Moved(steps))
        self._record(ev.TurnEnded())
        self._confirm_by(self.match.game.log[-1])

    def _throw(self, entry: RollEntry, dice: Dice) -> None:
        number = self.match.last_roll_number + 1
        if self.events and self.match.phase is Phase.ROLL:
            self._record(ev.Rolled(dice, number))
        elif self.events:
            raise entry.where.error(_OUT_OF_PLACE)
        elif self.match.rules.opening is Opening.HIGHER_DIE_ROLLS:
            self._record(ev.FirstRollGiven(entry.seat or LIGHT))
            self._record(ev.Rolled(dice, number))
        elif dice[0] == dice[1]:
            raise entry.where.error(text("a game can't open with doubles. Is it a variant?"))
        else:
            high, low = max(dice), min(dice)
            self._record(ev.Opened((low, high) if entry.seat else (high, low), number))

    def _legal_steps(self, entry: RollEntry, dice: Dice) -> Steps:
        game = self.match.game
        roll = f"{dice[0]}{dice[1]}"
        if entry.marked_illegal:
            raise MoveError(text("the file itself marks this play as illegal."))
        if entry.play:
            return parse_play(game.start, dice, entry.play).steps
        if not _moves_a_checker(entry, game.start):
            if next_steps(game.start, game.left):
                raise MoveError(text("no move is given for {roll}, but there is one.", roll=roll))
            return ()
        for play in completions(game.start, game.left):
            if play.result == entry.result:
                return play.steps
        raise MoveError(text("{roll} can't reach the position that the file gives.", roll=roll))

    def _not_legal(self, entry: RollEntry, error: MoveError, following: Entry | None) -> None:
        """Let an illegal play stand if the file shows where it left the checkers."""
        game = self.match.game
        fault = entry.where.error(_described(entry, error, len(game.log)))
        if following is None and self._is_unfinished_play(entry):
            return  # the game was resigned, or the file ends, in the middle of the turn
        result = None
        if board := self._board_after(entry):
            result = board.position if game.seat == LIGHT else board.position.flipped()
        elif entry.result and entry.marked_illegal:
            # Programs differ on whose view they write, and one play changes little.
            views = entry.result, entry.result.flipped()
            result = min(views, key=lambda view: _difference(view, game.start))
        elif following is None and self._is_worth_keeping_without(entry):
            self._note(
                entry, sentences(fault.cause, text("It is the game's last play, and is left out."))
            )
            return
        elif entry.is_exact and entry.marked_blocked:
            result = game.start
        elif entry.is_exact:
            result = _as_written(game.start, entry.play) if entry.play else entry.result
        elif (
            entry.play and not self._unconfirmed and (result := _as_written(game.start, entry.play))
        ):
            self._unconfirmed = fault
            self._landings = {(game.seat, target) for _, target in read_legs(entry.play)}
        if result is None or not _can_follow_a_play(result):
            raise fault
        self._record(ev.IllegalPlayStood(result))
        self._note(
            entry, text("an illegal play stood. It is not judged, and the game goes on from it.")
        )

    def _board_after(self, roll: RollEntry) -> BoardEntry | None:
        """The next position in the file, if no checker moves before it. A double moves none."""
        entries = self._game.entries
        index = next(index for index, entry in enumerate(entries) if entry is roll)
        for entry in entries[index + 1 :]:
            if not isinstance(entry, CubeEntry):
                return entry if isinstance(entry, BoardEntry) else None
        return None

    def _is_worth_keeping_without(self, last: RollEntry) -> bool:
        enough = (
            1 if self._is_cut_off or last.marked_illegal or last.marked_blocked else _WORTH_KEEPING
        )
        return len(self.match.game.log) >= enough

    def _is_unfinished_play(self, entry: RollEntry) -> bool:
        game = self.match.game
        if not entry.play:
            says_more = entry.marked_illegal or entry.marked_blocked
            return not says_more and not _moves_a_checker(entry, game.start)
        with suppress(MoveError):
            return bool(parse_steps(game.start, game.left, entry.play))
        return False

    def _confirm_by(self, turn: Turn | CubeAction) -> None:
        """A checker moves on from where the illegal play put it."""
        if isinstance(turn, Turn) and any(
            (turn.seat, s.source) in self._landings for s in turn.steps
        ):
            self._landings = set()

    def _note(self, entry: Entry, note: str) -> None:
        self.notes.append((entry.where, note))


def _moves_a_checker(entry: RollEntry, start: Position) -> bool:
    return entry.result is not None and entry.result != start


def _as_written(position: Position, text: str) -> Position | None:
    """Where a play leaves the checkers, whatever the dice, if it can be made at all."""
    try:
        legs = read_legs(text)
    except UnreadableMove:
        return None
    for source, target in legs:
        is_blocked = target != OFF and position.against(target) > 1
        if source <= target or not position.mine[source] or is_blocked:
            return None
        position = position.moved(source, target)
    return position


def _difference(first: Position, second: Position) -> int:
    pairs = zip(first.mine + first.theirs, second.mine + second.theirs, strict=True)
    return sum(abs(a - b) for a, b in pairs)


def _can_follow_a_play(result: Position) -> bool:
    if result.is_won:
        return not result.flipped().is_won
    with suppress(PositionError):
        result.check_playable()
        return True
    return False


def _described(entry: RollEntry, error: MoveError, turns_before: int) -> str:
    if not entry.play:
        return error.text
    # Only characters of the notation are echoed, since the text is a stranger's.
    shown = re.sub(r"[^\w /*()?-]", "", entry.play)[:60]
    if entry.dice:
        shown = f"{entry.dice[0]}{entry.dice[1]}: {shown}"
    if isinstance(error, UnreadableMove):
        return text("I can't read `{play}` as a play.", play=shown)
    fault = sentences(text("`{play}` is not a legal play.", play=shown), error.text)
    if turns_before < 2 and isinstance(error, NoCheckerThere):
        return sentences(fault, text("Is this another variant?"))
    return fault
