"""The text format (`.mat`, `.txt`), in the dialects of every program that writes it."""

import io
import re
from dataclasses import replace

from engine.errors import MatchFileError, PositionError
from engine.files.mat_layout import Cell, Layout, Sheet, read_layout
from engine.files.transcript import (
    WHOLE_FILE,
    BoardEntry,
    CubeEntry,
    Entry,
    GameTranscript,
    RollEntry,
    StatedResult,
    Transcript,
    Where,
    date_of,
    dice_of,
)
from engine.match import DARK, LIGHT, SEATS, CubeKind
from engine.position import Position
from engine.position_ids import xgid_board
from engine.rules import TAVLA
from engine.text import text

LONGEST_TEXT = 1024 * 1024
_ROLL = re.compile(r"([0-9?]+) ?: ?(.*)")
_NO_MOVE = re.compile(r"|\?+|can(not|'t| not) move\.?|no (move|play)s?|\.\.\.|-+")
_UNUSED_DIE = re.compile(r"(?<!\S)0/0(\([2-4]\))?(?!\S)")
_POINTS = re.compile(r"(?:wins|losses|loses) ([0-9]+) ?(?:points?|pts?)( and the match)?\W*")
_BOARD = re.compile(r"([A-Za-z-]{26})(?: ?/ ?(-?[0-9]{1,2}))?")
_SNOWIE_BOARD = re.compile(r"; ?((?:-?[0-9]{1,2} ?; ?){26})[0-6] ?; ?[0-6] ?;? ?\)")
_GIVES_UP = ("losses", "loses", "resigns")
_ENDINGS = ("wins", "resign", *_GIVES_UP)
_CUBE_WORDS: dict[str, CubeKind] = {
    "doubles": "double",
    "redoubles": "double",
    "takes": "take",
    "accepts": "take",
    "drops": "drop",
    "passes": "drop",
    "rejects": "drop",
    "beaver": "beaver",
    "beavers": "beaver",
    "raccoon": "raccoon",
    "raccoons": "raccoon",
}
_GALAXY_STAKE_LIMITS = (4, 8, 16)


def transcript(utf8: bytes) -> Transcript:
    if len(utf8) > LONGEST_TEXT:
        raise WHOLE_FILE.error(
            text("The file is over 1 MB of text, which is more than any match needs.")
        )
    layout = read_layout(line.decode().removesuffix("\n") for line in io.BytesIO(utf8))
    sheets, length = layout.sheets, layout.length or 0
    names = next((sheet.names for sheet in sheets if sheet.names), ("Unnamed", "Unnamed"))
    found = Transcript(
        names,
        length,
        [
            _game(layout, sheet, following, names)
            for sheet, following in zip(sheets, [*sheets[1:], None], strict=True)
        ],
        crawford_rule=layout.tags.get("crawford") != "off",
        jacoby={"on": True, "off": False}.get(layout.tags.get("jacoby", "")),
        is_own_export=layout.tags.get("site") == "bearoff",
        variant=TAVLA if layout.tags.get("rules") == "tavla" else layout.variant,
        played_on=date_of(layout.tags.get("eventdate", "")),
        has_cube=layout.tags.get("cubelimit") != "1",
    )
    if line := layout.second_match_at:
        found.notes.append(
            text("A second match starts at line {line}. Send it in a file of its own.", line=line)
        )
    if strangers := next((s for s in sheets if s.names and set(s.names) != set(names)), None):
        found.notes.append(
            text(
                "The game at line {line} names other players. I kept the first game's names.",
                line=strangers.line,
            )
        )
    if _is_galaxy_money_game(layout):
        return replace(found, length=0, most_points=length)
    return found


def _is_galaxy_money_game(layout: Layout) -> bool:
    """Galaxy writes the limit of the stakes where a match's length belongs."""
    return (
        "galaxy" in layout.tags.get("site", "")
        and layout.length in _GALAXY_STAKE_LIMITS
        and [sheet.score for sheet in layout.sheets] == [(0, 0)]
    )


def _game(
    layout: Layout, sheet: Sheet, following: Sheet | None, names: tuple[str, str]
) -> GameTranscript:
    game = GameTranscript(Where(sheet.line), sheet.score, fault=sheet.fault)
    if sheet.names and sheet.names != names and sheet.names == names[::-1]:
        return GameTranscript(
            game.where, fault=game.where.error(text("the players change columns."))
        )
    endings = [c for c in sheet.cells if not c.sets_position and c.text.startswith(_ENDINGS)]
    actions = [c for c in sheet.cells if c.sets_position or not c.text.startswith(_ENDINGS)]
    game.result = _result(layout, sheet, following, endings)
    if game.fault and following is None and not endings and _only_last_line_is_bad(sheet):
        game.cut_at, game.fault = game.fault, None
    plays = [cell for cell in actions if not cell.sets_position]
    try:
        wins = [cell for cell in endings if cell.text.startswith("wins")]
        if wins and plays and plays[-1].line > wins[0].line:
            raise MatchFileError(plays[-1].line, text("play goes on after the game is over."))
        for cell in actions:
            if plays and cell is plays[0]:
                cell = cell._replace(seat=_opener(cell, is_only_play=len(plays) == 1))
            game.entries.append(_entry(cell))
    except MatchFileError as fault:
        if game.fault is None or fault.line < game.fault.line:
            game.fault = fault
    return game


def _only_last_line_is_bad(sheet: Sheet) -> bool:
    assert sheet.fault is not None
    return bool(sheet.cells) and sheet.cells[-1].line < sheet.fault.line


def _opener(cell: Cell, *, is_only_play: bool) -> int:
    """The seat that played a game's first cell."""
    if cell.seat is not None:
        return cell.seat
    # Had the left column opened, the right one's reply would share its line.
    return DARK if cell.indented or not is_only_play else LIGHT


def _entry(cell: Cell) -> Entry:
    where = Where(cell.line)
    try:
        if cell.sets_position:
            return _board(where, cell.text)
        if roll := _ROLL.fullmatch(cell.text):
            return _roll(where, cell.seat, roll[1], roll[2])
    except PositionError as error:
        raise where.impossible_position(error) from error
    # The pattern that found the cell also matches letters that only look like these.
    kind = _CUBE_WORDS.get(re.split(r"\W", cell.text)[0])
    if kind is None:
        raise where.error(text("I can't read this as rolls and moves."))
    value = re.search("[0-9]{1,5}", cell.text)
    return CubeEntry(where, cell.seat, kind, int(value[0]) if value else None)


def _board(where: Where, written: str) -> BoardEntry:
    """An XGID's board, whose capitals are the left column's checkers, and the cube's power."""
    found = _BOARD.fullmatch(written)
    if not found:
        raise where.error(text("I can't read the position that is set here."))
    position, power = xgid_board(found[1]), int(found[2] or 0)
    if power == 0:
        return BoardEntry(where, position)
    # The sign names the owner, as GNU Backgammon reads it.
    return BoardEntry(where, position, 2 ** abs(power), LIGHT if power < 0 else DARK)


def _roll(where: Where, seat: int | None, faces: str, play: str) -> RollEntry:
    if "?" in faces:
        return RollEntry(where, seat, None)
    if len(faces) != 2:
        raise where.error(text("that is not a roll of two dice."))
    dice = dice_of(int(faces[0]), int(faces[1]), where)
    if play.startswith("illegal"):
        result = None
        if board := _SNOWIE_BOARD.search(play):
            result = Position.from_signed([int(count) for count in board[1].split(";")[:-1]])
        return RollEntry(where, seat, dice, result=result, marked_illegal=True)
    play = _UNUSED_DIE.sub("", play).strip()
    if _NO_MOVE.fullmatch(play):
        return RollEntry(where, seat, dice, marked_blocked="move" in play)
    return RollEntry(where, seat, dice, play)


def _result(
    layout: Layout, sheet: Sheet, following: Sheet | None, endings: list[Cell]
) -> StatedResult | None:
    wins = next((cell for cell in endings if cell.text.startswith("wins")), None)
    ends_match = any("match" in cell.text for cell in endings)
    if wins:
        stated = _POINTS.fullmatch(wins.text)
        points = int(stated[1]) if stated else None
        if not points and not re.fullmatch(r"wins (the )?(game|match)\W*", wins.text):
            return None
        winner = _winner(layout, sheet, following, wins, endings, points or 1)
        return StatedResult(Where(wins.line), winner, points, ends_match)
    for cell in endings:
        if cell.text.startswith(_GIVES_UP) and (loser := _column(layout, cell)) is not None:
            lost = _POINTS.fullmatch(cell.text)
            points_lost = int(lost[1]) if lost and int(lost[1]) else None
            return StatedResult(Where(cell.line), 1 - loser, points_lost, ends_match)
    return None


def _winner(
    layout: Layout,
    sheet: Sheet,
    following: Sheet | None,
    wins: Cell,
    endings: list[Cell],
    points: int,
) -> int | None:
    """From the best evidence that the file has. `Resigned Match` is none: it stands in either
    column."""
    if wins.seat is not None:
        return wins.seat
    before = sheet.score or (0, 0)
    if following and following.score:
        gainers = [seat for seat in SEATS if following.score[seat] > before[seat]]
        if len(gainers) == 1:
            return gainers[0]
    for cell in endings:
        if cell.text.startswith(_GIVES_UP) and cell.seat is not None:
            return 1 - cell.seat
    if layout.has_columns:
        return _column(layout, wins)
    finishers = [seat for seat in SEATS if 0 < (layout.length or 0) <= before[seat] + points]
    return finishers[0] if len(finishers) == 1 else None


def _column(layout: Layout, cell: Cell) -> int | None:
    if cell.seat is not None or not layout.has_columns:
        return cell.seat
    return DARK if cell.indented else LIGHT
