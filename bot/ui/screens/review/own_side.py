"""Asking which name in a match file is the uploader's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.language import _
from bot.store.records import MatchRecord
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Screen

_NAMES_OFFERED = 3
_LONGEST_LABEL = 20


def choices(records: Sequence[MatchRecord], batch_id: int = 0) -> list[Button]:
    """The commonest names, and neither."""
    names = Counter(player.name for record in records for player in record.players)
    presses = {
        player.name: buttons.ChooseSide(record.id, seat, batch_id)
        for record in records
        for seat, player in enumerate(record.players)
    }
    row = [
        Button(wording.one_line(wording.clipped(name, _LONGEST_LABEL)), presses[name], "success")
        for name, _count in names.most_common(_NAMES_OFFERED)
    ]
    neither = buttons.ChooseSide(records[0].id, buttons.NEITHER, batch_id)
    # Translators: Of the names in a match file.
    return [*row, Button(_("Neither") if len(row) == 2 else _("None of these"), neither)]


def asking(screen: Screen, records: Sequence[MatchRecord], batch_id: int = 0) -> Screen:
    rows = [choices(records, batch_id), *screen.rows]
    question = _(
        "**Which name is you?** Your side then counts in `/stats` and `/puzzle`, privately."
    )
    return replace(screen, text=f"{screen.text}\n{question}", rows=rows)


def ask_screen(record: MatchRecord) -> Screen:
    return asking(Screen(wording.heading(record)), [record])
