"""Replays a match file under our own rules, so that nothing is silently misread."""

import re
from dataclasses import dataclass, replace

from engine import events as ev
from engine.errors import MatchFileError, MoveError, UnreadableMove
from engine.events import Ending, Event
from engine.fold import apply, fold
from engine.match import DARK, LARGEST_CUBE, LIGHT, SEATS, Game, Match, Phase
from engine.matfile.layout import MOST_POINTS, Entry, Layout, Sheet, read_layout
from engine.matfile.text import lines_of
from engine.plays import next_steps
from engine.typed import parse_play

_MOST_GAMES = 200
_MOST_ENTRIES_A_GAME = 1000
_ROLL = re.compile(r"([0-9?]+) ?: ?(.*)")
_NO_MOVE = re.compile(r"|\?+|can(not|'t| not) move\.?|no (move|play)s?|\.\.\.|-+")
_WINS = re.compile(r"wins ([0-9]+) ?points?( and the match)?\W*")
_GIVES_UP = ("losses", "loses", "resigns")


@dataclass(frozen=True, slots=True)
class MatchFile:
    """A match read from a file. Seat 0 is the left column."""

    names: tuple[str, str]
    match: Match
    events: tuple[Event, ...]

    @property
    def games(self) -> tuple[Game, ...]:
        return self.match.games


def read_match(data: bytes, *, most_turns: int | None = None) -> MatchFile:
    """Read the bytes of a `.mat` or `.txt` export. Raises `MatchFileError` with line and cause.

    A file with more than `most_turns` rolls is refused before the slow work of replaying it.
    """
    layout = read_layout(lines_of(data))
    if len(layout.sheets) > _MOST_GAMES:
        raise MatchFileError(layout.sheets[_MOST_GAMES].line, f"I read up to {_MOST_GAMES} games.")
    if most_turns is not None:
        _check_turn_count(layout, most_turns)
    return _Replay(layout).run()


def _check_turn_count(layout: Layout, most_turns: int) -> None:
    turns = [e for sheet in layout.sheets for e in sheet.entries if _ROLL.fullmatch(e.text)]
    if len(turns) > most_turns:
        raise MatchFileError(
            turns[most_turns].line, f"the match has more than {most_turns} turns, my limit."
        )


class _Replay:
    """Turns a file's entries into events, checking each against the match so far."""

    def __init__(self, layout: Layout) -> None:
        self.sheets = layout.sheets
        self.has_columns = layout.has_columns
        self.match = Match(layout.length or 0)
        self.events: list[Event] = []
        self.roll_count = 0
        is_money_play = self.match.length == 0
        jacoby = is_money_play and layout.tags.get("jacoby") == "on"
        self.jacoby_is_unknown = is_money_play and "jacoby" not in layout.tags
        first = self.sheets[0]
        if self.match.length and max(first.score) >= self.match.length:
            raise MatchFileError(first.line, "the score is already past the match length.")
        doubles_at_once = any("doubles" in entry.text for entry in first.entries)
        starts_after_crawford = self.match.length - 1 in first.score and doubles_at_once
        crawford_rule = layout.tags.get("crawford") != "off" and not starts_after_crawford
        self.arranged = ev.Arranged(first.score, crawford_rule, jacoby)
        self.record(self.arranged)

    def record(self, event: Event) -> None:
        self.match = apply(self.match, event)
        self.events.append(event)

    def run(self) -> MatchFile:
        names = self.sheets[0].names or ("", "")
        for sheet, following in zip(self.sheets, [*self.sheets[1:], None], strict=True):
            if sheet.names is None:
                raise MatchFileError(sheet.line, "the file is cut off here.")
            if self.match.result:
                raise MatchFileError(sheet.line, "another game starts after the match is over.")
            if sheet.score != self.match.score:
                stated, counted = ("{}-{}".format(*s) for s in (sheet.score, self.match.score))
                raise MatchFileError(
                    sheet.line, f"the file says {stated}, but the games before make it {counted}."
                )
            self.play_game(sheet, following)
        if self.match.length and not self.match.result:
            raise MatchFileError(
                self.sheets[-1].entries[-1].line,
                "the file is cut off: it stops at {}-{} in a match to {}.".format(
                    *self.match.score, self.match.length
                ),
            )
        return MatchFile(names, self.match, tuple(self.events))

    def play_game(self, sheet: Sheet, following: Sheet | None) -> None:
        if len(sheet.entries) > _MOST_ENTRIES_A_GAME:
            raise MatchFileError(sheet.line, "this game has more turns than any real one.")
        endings = [e for e in sheet.entries if e.text.startswith(("wins", *_GIVES_UP))]
        actions = [e for e in sheet.entries if e not in endings[:3]]
        wins = next((e for e in endings if e.text.startswith("wins")), None)
        for index, entry in enumerate(actions):
            if index > 0 and self.match.game.result:
                raise MatchFileError(entry.line, "play goes on after the game is over.")
            is_last = entry is actions[-1]
            try:
                self.act(entry, is_first=index == 0, is_last=is_last)
            except MoveError as error:
                raise MatchFileError(
                    entry.line, _fault(entry, error, index, is_last and not endings)
                ) from error
        played_out = bool(actions and self.match.game.result)
        if played_out and self.jacoby_is_unknown:
            self.infer_jacoby(sheet, following, wins)
        if wins:
            self.settle(sheet, following, wins, endings, played_out)
        elif not played_out:
            line = sheet.entries[-1].line if sheet.entries else sheet.line
            raise MatchFileError(line, "the game stops with no result. Is the file cut off?")

    def infer_jacoby(self, sheet: Sheet, following: Sheet | None, wins: Entry | None) -> None:
        """Few files say whether the Jacoby rule applied; the first undoubled gammon does."""
        game = self.match.game
        assert game.result is not None
        if game.owner is not None or game.result.points == 1:
            return
        self.jacoby_is_unknown = False
        if _points_given(sheet, following, wins) == 1:
            self.events[0] = replace(self.arranged, jacoby=True)
            self.match = fold(Match(self.match.length), self.events)

    def act(self, entry: Entry, is_first: bool, is_last: bool) -> None:
        if not is_first and entry.seat not in (None, self.match.actor):
            raise MatchFileError(entry.line, "a player acts out of turn. Is a line missing?")
        phase, word = self.match.phase, entry.text.split()[0]
        if (roll := _ROLL.fullmatch(entry.text)) and phase in (Phase.OPENING, Phase.ROLL):
            self.roll_and_move(entry, roll[1], roll[2], is_last)
        elif "doubles" in word and phase is Phase.ROLL:
            stakes = self.match.stakes(self.match.actor)
            if stakes.crawford or stakes.owner == "them":
                why = "in the Crawford game" if stakes.crawford else "without owning the cube"
                raise MatchFileError(entry.line, f"a player doubles {why}.")
            if stakes.cube >= LARGEST_CUBE:
                raise MatchFileError(entry.line, f"the cube goes past {LARGEST_CUBE}, my limit.")
            if (to := re.search("[0-9]{1,5}", entry.text)) and int(to[0]) != stakes.cube * 2:
                raise MatchFileError(entry.line, f"a cube on {stakes.cube} can't go to {to[0]}.")
            self.record(ev.Doubled())
        elif word in ("takes", "accepts") and phase is Phase.DOUBLED:
            self.record(ev.Took())
        elif word in ("drops", "passes", "rejects") and phase is Phase.DOUBLED:
            self.record(ev.Dropped())
        elif word in ("beavers", "raccoons"):
            raise MatchFileError(entry.line, "I don't read games with beavers.")
        else:
            raise MatchFileError(entry.line, "this action can't come here. Is a line missing?")

    def roll_and_move(self, entry: Entry, faces: str, text: str, is_last: bool) -> None:
        if "?" in faces and is_last:
            return
        if not re.fullmatch("[1-6]{2}", faces):
            raise MatchFileError(entry.line, f"{faces[:4]} is not a roll of two dice.")
        dice = int(faces[0]), int(faces[1])
        self.roll_count += 1
        number = self.roll_count
        if self.match.phase is Phase.ROLL:
            self.record(ev.Rolled(dice, number))
        elif dice[0] == dice[1]:
            raise MatchFileError(entry.line, "a game can't open with doubles. Is it a variant?")
        else:
            seat = _opener(entry, is_last)
            high, low = max(dice), min(dice)
            self.record(ev.Opened((high, low) if seat == LIGHT else (low, high), number))
        game = self.match.game
        if text.startswith("illegal"):
            raise MatchFileError(entry.line, "the file itself marks this play as illegal.")
        if not _NO_MOVE.fullmatch(text):
            self.record(ev.Moved(parse_play(game.start, dice, text).steps))
        elif next_steps(game.start, game.left):
            if is_last:
                return  # rolled, then resigned
            raise MatchFileError(entry.line, f"no move is given for {faces}, but there is one.")
        self.record(ev.TurnEnded())

    def settle(
        self,
        sheet: Sheet,
        following: Sheet | None,
        wins: Entry,
        endings: list[Entry],
        played_out: bool,
    ) -> None:
        stated = _WINS.fullmatch(wins.text)
        if not stated or not int(stated[1]):
            raise MatchFileError(wins.line, "I can't read the result. Is the file cut off?")
        points, wins_match = int(stated[1]), stated[2] is not None
        if points > MOST_POINTS:
            raise MatchFileError(wins.line, f"I read results of up to {MOST_POINTS} points.")
        if not played_out:
            finishers = [s for s in SEATS if 0 < self.match.length <= sheet.score[s] + points]
            winner = _winner(sheet, following, wins, endings, finishers, self.has_columns)
            self.record(ev.Resigned(1 - winner, points))
        result = self.match.game.result
        assert result is not None
        assert result.winner is not None
        before = sheet.score[result.winner]
        cap = self.match.length if self.match.length else float("inf")
        if min(before + points, cap) != min(before + result.points, cap):
            raise MatchFileError(
                wins.line, f"the file gives this game {points}, but it is worth {result.points}."
            )
        if wins_match and not self.match.result and following is None:
            self.record(ev.Stopped(result.winner, Ending.RESIGNED))


def _points_given(sheet: Sheet, following: Sheet | None, wins: Entry | None) -> int | None:
    """What the file says that a game was worth, if it says."""
    if wins and (stated := _WINS.fullmatch(wins.text)):
        return int(stated[1])
    if following:
        return sum(following.score) - sum(sheet.score)
    return None


def _opener(entry: Entry, is_last: bool) -> int:
    """The seat that played a game's first entry."""
    if entry.seat is not None:
        return entry.seat
    # Had the left column opened, the right one's reply would share its line.
    return DARK if entry.indented or not is_last else LIGHT


def _fault(entry: Entry, error: MoveError, index: int, ends_file: bool) -> str:
    # Only characters of the notation are echoed, since the text is a stranger's.
    shown = re.sub(r"[^\w /:*()?-]", "", entry.text)[:60]
    if ends_file:
        return f"the game stops at `{shown}`, which is no whole legal play. Is the file cut off?"
    if isinstance(error, UnreadableMove):
        return f"I can't read `{shown}` as a play."
    fault = f"`{shown}` is not a legal play. {error}"
    if index < 2 and "no checker" in str(error):
        return f"{fault} Is this another variant?"
    return fault


def _winner(
    sheet: Sheet,
    following: Sheet | None,
    wins: Entry,
    endings: list[Entry],
    finishers: list[int],
    has_columns: bool,
) -> int:
    """Who won a resigned game, from the best evidence that the file has."""
    if wins.seat is not None:
        return wins.seat
    if following and following.names and following.score != sheet.score:
        return LIGHT if following.score[LIGHT] != sheet.score[LIGHT] else DARK
    for entry in endings:
        if entry.text.startswith(_GIVES_UP) and entry.seat is not None:
            return 1 - entry.seat
    if has_columns:
        return DARK if wins.indented else LIGHT
    if len(finishers) == 1:
        return finishers[0]
    raise MatchFileError(wins.line, "the columns are lost, so I can't tell who won.")
