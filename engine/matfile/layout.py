"""From lines to games and their entries. What the entries mean is the reader's job."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.errors import MatchFileError
from engine.match import LONGEST_MATCH
from engine.matfile.text import EXPORT_ADVICE

MOST_POINTS = 99_999  # in a score or a result, so that no total can overflow where it is stored

_LONGEST_LINE = 400
_RIGHT_COLUMN = 16
_TAG = re.compile(r'\[([\w ]{1,30}?) ?"([^"]*)"')
_LENGTH = re.compile(r"([0-9]{1,4})[ -]?points? match\W*", re.I)
_GAME = re.compile(r"game ?([0-9]{1,4})\W*", re.I)
_SCORES = re.compile(r"(.*?) ?: ?([0-9]{1,5}) (.*?) ?: ?([0-9]{1,5})")
_SCORE = re.compile(r": ?([0-9]+)")
_GAP = re.compile(r"\s\s")
_ROW = re.compile(r"\s*[0-9]{1,4} ?\)")
_ENTRY = re.compile(
    r"(?<![0-9/])[0-9]{2} ?:|(?<!\S)\?{2,}:|\b(?:doubles|redoubles|takes|accepts|drops|passes"
    r"|rejects|beavers|raccoons|wins|losses|loses|resigns)\b",
    re.I,
)
_VARIANTS = re.compile("nackgammon|hypergammon|longgammon|acey|plakoto|fevga|nard", re.I)


class Entry(NamedTuple):
    """One player's cell. `seat` is None for a cell that stands alone on its line."""

    line: int
    text: str
    seat: int | None
    indented: bool


@dataclass
class Sheet:
    """One game as written."""

    line: int
    names: tuple[str, str] | None = None
    score: tuple[int, int] = (0, 0)
    entries: list[Entry] = field(default_factory=list)


@dataclass
class Layout:
    """A whole file as written: its headers, and a sheet for each game."""

    length: int | None = None
    has_columns: bool = False  # not when every gap was saved as one space or tab
    tags: dict[str, str] = field(default_factory=dict)
    sheets: list[Sheet] = field(default_factory=list)


def read_layout(lines: list[str]) -> Layout:
    layout = Layout()
    for number, raw in enumerate(lines, 1):
        line = " ".join(raw.split())
        if not line:
            continue
        sheet = layout.sheets[-1] if layout.sheets else None
        if len(line) > _LONGEST_LINE:
            if sheet and line[0] not in ";#":
                raise MatchFileError(number, "this line is too long to be part of a match.")
        elif sheet and sheet.names is None and (scores := _SCORES.fullmatch(line)):
            sheet.names = _name(scores[1]), _name(scores[3])
            sheet.score = int(scores[2]), int(scores[4])
        elif line[0] in ";#[":
            _read_tag(layout, number, line)
        elif length := _LENGTH.fullmatch(line):
            _set_length(layout, number, int(length[1]))
        elif _GAME.fullmatch(line):
            layout.sheets.append(Sheet(number))
        elif sheet and sheet.names is None:
            if any(int(score) > MOST_POINTS for score in _SCORE.findall(line)):
                raise MatchFileError(number, f"I read scores of up to {MOST_POINTS} points.")
            raise MatchFileError(number, "I expected both players and their scores here.")
        elif sheet:
            sheet.entries += _entries(number, raw, sheet)
            if _GAP.search(raw.rstrip()):
                layout.has_columns = True
        elif _ROW.match(line) and _ENTRY.search(line):
            raise MatchFileError(number, "moves begin before any `Game` line: the top is missing.")
    if not layout.sheets:
        raise MatchFileError(1, f"I found no games in this file. {EXPORT_ADVICE}")
    if layout.length is None:
        raise MatchFileError(layout.sheets[0].line, "a line like `5 point match` must come first.")
    return layout


def _read_tag(layout: Layout, number: int, line: str) -> None:
    if tag := _TAG.search(line):
        name, value = tag[1].lower().strip(), tag[2].lower().strip()
        layout.tags[name] = value
        if name == "variation" and value not in ("backgammon", "standard", ""):
            variant = _VARIANTS.search(value)
            called = variant[0].title() if variant else "another variant"
            raise MatchFileError(number, f"this is {called}; I read only standard backgammon.")


def _set_length(layout: Layout, number: int, length: int) -> None:
    if layout.sheets:
        raise MatchFileError(number, "a second match starts here. Send one match in each file.")
    if length > LONGEST_MATCH:
        raise MatchFileError(number, f"I read matches of up to {LONGEST_MATCH} points.")
    layout.length = length


def _name(text: str) -> str:
    """FIBS clients add the rating: `name,1927`."""
    return re.sub(r",[0-9.]+$", "", text).strip()[:32] or "Unnamed"


def _entries(number: int, raw: str, sheet: Sheet) -> list[Entry]:
    row = _ROW.match(raw)
    body_at = row.end() if row else 0
    starts = [found.start() for found in _ENTRY.finditer(raw, body_at)]
    first_entry_at = starts[0] if starts else len(raw)
    stray = raw[body_at:first_entry_at].strip()
    if stray.strip("?") or len(starts) > 3:
        if not row and sheet.entries and sheet.entries[-1].text.startswith("wins"):
            return []  # a footer after the result
        raise MatchFileError(number, "I can't read this as rolls and moves. Is the file cut off?")
    ends = [*starts[1:], len(raw)]
    return [
        Entry(
            number,
            " ".join(raw[start:end].lower().split()),
            seat if len(starts) == 2 else None,
            bool(_GAP.search(raw, 0, start)) and len(raw[:start].expandtabs()) >= _RIGHT_COLUMN,
        )
        for seat, (start, end) in enumerate(zip(starts, ends, strict=False))
    ]
