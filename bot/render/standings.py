"""A tournament's bracket or table, with type that survives a phone."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.language import _
from bot.render import names
from bot.render.geometry import WIDTH
from bot.render.sprites import Pen, paper
from bot.render.theme import GOLD, PAPER, TEXT, Colour, mix

_CARD: Colour = (52, 57, 68)
_FAINT: Colour = mix(TEXT, PAPER, 0.42)
_HEADING, _ROW, _MARGIN, _GAP = 70, 48, 14, 22
_TYPE = 33
_TITLES = 380  # the most that a table's titles may take together, so that names keep their room


class Slot(NamedTuple):
    """One side of a match, or one line of a table. With no `seed`, `name` is a remark."""

    seed: int | None
    name: str
    won: bool = False
    is_out: bool = False


class Column(NamedTuple):
    """One round of a bracket. Each has half the matches of the one before."""

    title: str
    matches: Sequence[tuple[Slot, Slot]]


def bracket_png(columns: Sequence[Column]) -> bytes:
    height = _HEADING + len(columns[0].matches) * (2 * _ROW + _MARGIN)
    pen = paper(height)
    width = (WIDTH - 2 * _MARGIN - _GAP * (len(columns) - 1)) / len(columns)
    for index, column in enumerate(columns):
        left = _MARGIN + index * (width + _GAP)
        pen.text(left + 6, _HEADING / 2, column.title, _TYPE, _FAINT, align="l", room=width - 6)
        share = (height - _HEADING) / len(column.matches)
        for number, (upper, lower) in enumerate(column.matches):
            y = _HEADING + share * (number + 0.5) - _MARGIN / 2
            if index:
                _join(pen, left, y, share / 4)
            pen.box(left + width / 2, y, width, 2 * _ROW, _CARD, corner=10)
            _slot(pen, upper, left + 8, y - _ROW / 2 + 2, width - 14)
            _slot(pen, lower, left + 8, y + _ROW / 2 - 2, width - 14)
    return pen.png()


class Line(NamedTuple):
    """One player in a table."""

    place: int
    slot: Slot
    figures: Sequence[int]


def table_png(titles: Sequence[str], lines: Sequence[Line]) -> bytes:
    """Each line's first figures, as many as there are `titles`."""
    pen = paper(_HEADING + len(lines) * (_ROW + 6) + _MARGIN)
    size = pen.size_to_fit("".join(titles), _TYPE, _TITLES)
    right, centres = WIDTH - 2.0 * _MARGIN, list[float]()
    for title in reversed(titles):
        width = pen.width_of(title, size) + 2 * _MARGIN
        centres.insert(0, right - width / 2)
        pen.text(centres[0], _HEADING / 2, title, size, _FAINT)
        right -= width
    for index, line in enumerate(lines):
        y = _HEADING + (index + 0.5) * (_ROW + 6)
        pen.box(WIDTH / 2, y, WIDTH - 2 * _MARGIN, _ROW, _CARD, corner=10)
        pen.text(92, y, f"{line.place}.", _TYPE, _FAINT, align="r")
        _name(pen, line.slot, 108, y, right - 108)
        for x, figure in zip(centres, line.figures, strict=False):
            pen.text(x, y, str(figure), _TYPE, _ink(line.slot))
    return pen.png()


def stand_in(seed: int) -> str:
    """What is drawn for a name that no font here has."""
    # Translators: a player in a tournament, by their number in the seeding.
    return _("Seed {seed}", seed=seed)


def _join(pen: Pen, left: float, y: float, reach: float) -> None:
    start, middle = left - _GAP, left - _GAP / 2
    pen.line(
        [(start, y - reach), (middle, y - reach), (middle, y + reach), (start, y + reach)],
        _FAINT,
        3,
    )
    pen.line([(middle, y), (left, y)], _FAINT, 3)


def _slot(pen: Pen, slot: Slot, left: float, y: float, width: float) -> None:
    if slot.seed:
        pen.text(left + 17, y, str(slot.seed), 25, _FAINT)
    _name(pen, slot, left + 40, y, width - 40)


def _name(pen: Pen, slot: Slot, left: float, y: float, width: float) -> None:
    if not slot.name:
        return
    drawable = names.drawable(slot.name) if slot.seed else None
    if drawable is None:  # our own words shrink, where a name is cut short
        words = stand_in(slot.seed) if slot.seed else slot.name
        pen.text(left, y, words, _TYPE, _ink(slot), align="l", room=width)
        return
    text, file = drawable
    face, shown = names.font_from(file, _TYPE * pen.scale), text
    while len(text) > 1 and face.getlength(shown) > width * pen.scale:
        text = text[:-1]
        shown = f"{text.rstrip()}…"
    pen.draw.text(pen.at(left, y + 0.364 * _TYPE), shown, _ink(slot), face, anchor="ls")


def _ink(slot: Slot) -> Colour:
    if slot.won:
        return GOLD
    return _FAINT if slot.is_out or not slot.seed else TEXT
