"""Tables as CSV files that a spreadsheet opens as they were meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from bot.ui.screens.base import Attachment

Cell = str | int | None
# What a spreadsheet would run as a formula, or read as a number or a date.
_NOT_TAKEN_AS_TEXT = re.compile(
    r"\s*[-=+@＝＋－＠].*|[\d\s.,:/%$()eE+-]*\d[\d\s.,:/%)]*", re.DOTALL
)


def csv_file(name: str, alt: str, rows: Iterable[Sequence[Cell]]) -> Attachment:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    # Without the byte order mark, Excel reads other scripts as Western letters.
    return Attachment(name, text.getvalue().encode("utf-8-sig"), alt)


def as_text(name: str) -> str:
    """For whatever a user wrote. A leading apostrophe tells a spreadsheet that it is text."""
    return f"'{name}" if _NOT_TAKEN_AS_TEXT.fullmatch(name) else name
