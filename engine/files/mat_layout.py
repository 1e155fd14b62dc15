"""From the lines of a `.mat` file to games and their cells. `mat.py` says what a cell means."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.errors import MatchFileError
from engine.files.other_formats import EXPORT_ADVICE
from engine.files.transcript import (
    MOST_ENTRIES,
    MOST_GAMES,
    MOST_POINTS,
    TOO_MUCH,
    WHOLE_FILE,
    Where,
    tidy_name,
)
from engine.files.variants import variant_named
from engine.match import LONGEST_MATCH
from engine.rules import STANDARD, Rules
from engine.text import ntext, sentences, text

_LONGEST_LINE = 600  # room for two illegal plays, which are written as whole positions
_RIGHT_COLUMN = 16
_TAG = re.compile(r'\[([\w ]{1,30}?) ?"([^"]*)"')
_LENGTH = re.compile(r"([0-9]{1,4})[ -]?points? match\W*", re.I)
_GAME = re.compile(r"game ?([0-9]{1,4})\W*", re.I)
_SCORES = re.compile(r"(.{0,100}?) ?: ?([0-9]{1,5}) (.{0,100}?) ?: ?([0-9]{1,5})")
_SCORE = re.compile(r": ?([0-9]+)")
_GAP = re.compile(r"\s\s")
_ROW = re.compile(r"\s*[0-9]{1,4} ?\)")
_REPEATED_ROW = re.compile(r"(?<=\s)[0-9]{1,4}\)\s+(?=losses|wins)", re.I)
_SET_POSITION = re.compile(r"; ?set pos ?= ?(.*)", re.I)
_ENTRY = re.compile(
    r"(?<![0-9/;])[0-9]{2} ?:|(?<!\S)\?{2,}:|\b(?:doubles|redoubles|takes|accepts|drops|passes"
    r"|rejects|beavers?|raccoons?|wins|losses|loses|resigns?|resigned)\b(?![^()]*;)",
    re.I,
)
_TAGS_READ = ("eventdate", "site", "crawford", "jacoby", "cubelimit", "rules")


class Cell(NamedTuple):
    """One player's entry. `seat` is None for a cell that stands alone on its line."""

    line: int
    text: str
    seat: int | None = None
    indented: bool = False
    sets_position: bool = False  # then `text` is a board, whose capitals matter


@dataclass
class Sheet:
    """One game as written. `fault` is the first of its lines that could not be read."""

    line: int
    names: tuple[str, str] | None = None
    score: tuple[int, int] | None = None
    cells: list[Cell] = field(default_factory=list)
    fault: MatchFileError | None = None


@dataclass
class Layout:
    """A whole file as written: its headers, and a sheet for each game."""

    length: int | None = None
    has_columns: bool = False  # not when every gap was saved as one space or tab
    tags: dict[str, str] = field(default_factory=dict)
    sheets: list[Sheet] = field(default_factory=list)
    boards_waiting: list[Cell] = field(default_factory=list)  # for the next game
    second_match_at: int | None = None  # the line at which reading stopped
    variant: Rules = STANDARD
    cell_count: int = 0  # a line that can't be read counts as one


def read_layout(lines: Iterable[str]) -> Layout:
    layout = Layout()
    for number, raw in enumerate(lines, 1):
        if layout.cell_count > MOST_ENTRIES:
            raise WHOLE_FILE.error(TOO_MUCH)
        # Words past these only make a line longer than too long, and each takes memory.
        line = " ".join(raw.split(maxsplit=_LONGEST_LINE))
        if not line:
            continue
        if board := _SET_POSITION.fullmatch(line):
            _read_board(layout, Cell(number, board[1], sets_position=True))
        elif _GAME.fullmatch(line):
            if len(layout.sheets) == MOST_GAMES:
                raise MatchFileError(
                    number, ntext("I read up to {n} game.", "I read up to {n} games.", MOST_GAMES)
                )
            layout.sheets.append(Sheet(number, cells=layout.boards_waiting))
            layout.boards_waiting = []
        elif not layout.sheets:
            _read_header(layout, number, line)
        elif _LENGTH.fullmatch(line):
            layout.second_match_at = number
            break
        else:
            sheet = layout.sheets[-1]
            try:
                _read_game_line(layout, sheet, number, raw, line)
            except MatchFileError as fault:
                sheet.fault = sheet.fault or fault
                layout.cell_count += 1
    if not layout.sheets:
        raise WHOLE_FILE.error(sentences(text("I found no games in this file."), EXPORT_ADVICE))
    if layout.length is None:
        raise MatchFileError(
            layout.sheets[0].line, text("a line like `5 point match` must come first.")
        )
    return layout


def _read_board(layout: Layout, board: Cell) -> None:
    """One that stands above a `Game` line belongs to that game."""
    layout.cell_count += 1
    cells = layout.sheets[-1].cells if layout.sheets else None
    if cells is None or any(cell.text.startswith("wins") for cell in cells[-2:]):
        layout.boards_waiting.append(board)
    else:
        cells.append(board)


def _read_header(layout: Layout, number: int, line: str) -> None:
    if len(line) > _LONGEST_LINE:
        return
    if line[0] in ";#[":
        _read_tag(layout, number, line)
    elif length := _LENGTH.fullmatch(line):
        layout.length = int(length[1])
        if layout.length > LONGEST_MATCH:
            raise MatchFileError(
                number,
                ntext(
                    "I read matches of up to {n} point.",
                    "I read matches of up to {n} points.",
                    LONGEST_MATCH,
                ),
            )
    elif _ROW.match(line) and _ENTRY.search(line):
        raise MatchFileError(
            number, text("moves begin before any `Game` line: the top is missing.")
        )


def _read_game_line(layout: Layout, sheet: Sheet, number: int, raw: str, line: str) -> None:
    if len(line) > _LONGEST_LINE:
        if line[0] not in ";#":
            raise MatchFileError(number, text("this line is too long to be part of a match."))
    elif sheet.names is None and not sheet.fault and (scores := _SCORES.fullmatch(line)):
        sheet.names = _name(scores[1]), _name(scores[3])
        sheet.score = int(scores[2]), int(scores[4])
    elif line[0] in ";#[":
        _read_tag(layout, number, line)
    elif sheet.names is None:
        if any(int(score) > MOST_POINTS for score in _SCORE.findall(line)):
            raise MatchFileError(
                number,
                ntext(
                    "I read scores of up to {n} point.",
                    "I read scores of up to {n} points.",
                    MOST_POINTS,
                ),
            )
        raise MatchFileError(number, text("I expected both players and their scores here."))
    else:
        for row in _rows_in(raw):
            cells = _cells(number, row, sheet)
            sheet.cells += cells
            layout.cell_count += len(cells)
        if _GAP.search(raw.rstrip()):
            layout.has_columns = True


def _read_tag(layout: Layout, number: int, line: str) -> None:
    if tag := _TAG.search(line):
        name, value = tag[1].lower().strip(), tag[2].lower().strip()
        if name == "variation":
            layout.variant = variant_named(value, Where(number))
        elif name in _TAGS_READ:
            layout.tags.setdefault(name, value)


def _name(text: str) -> str:
    """FIBS clients add the rating: `name,1927`."""
    return tidy_name(re.sub(r",[0-9.]+$", "", text))


def _rows_in(raw: str) -> list[str]:
    """Galaxy can start the row of the result without ending the line before it."""
    row = _ROW.match(raw)
    if row and (repeated := _REPEATED_ROW.search(raw, row.end())):
        return [raw[: repeated.start()], raw[repeated.start() :]]
    return [raw]


def _cells(number: int, raw: str, sheet: Sheet) -> list[Cell]:
    row = _ROW.match(raw)
    body_at = row.end() if row else 0
    starts = [found.start() for found in _ENTRY.finditer(raw, body_at)]
    first_cell_at = starts[0] if starts else len(raw)
    stray = raw[body_at:first_cell_at].strip()
    if stray.strip("?") or len(starts) > 3:
        if not row and sheet.cells and sheet.cells[-1].text.startswith("wins"):
            return []  # a footer after the result
        raise MatchFileError(
            number, text("I can't read this as rolls and moves. Is the file cut off?")
        )
    ends = [*starts[1:], len(raw)]
    return [
        Cell(
            number,
            " ".join(raw[start:end].lower().split()),
            seat if len(starts) == 2 else None,
            bool(_GAP.search(raw, 0, start)) and len(raw[:start].expandtabs()) >= _RIGHT_COLUMN,
        )
        for seat, (start, end) in enumerate(zip(starts, ends, strict=False))
    ]
