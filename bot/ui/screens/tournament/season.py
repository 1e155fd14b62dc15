"""A series' season table."""

from collections.abc import Sequence
from functools import partial

from bot.service.history import paged
from bot.service.tournament import series
from bot.store.tournament_records import Stage, Tournament
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Screen, pager, share

_ROWS_A_PAGE = 15
_LONGEST_NAME = 24


def season_screen(tournament: Tournament, editions: Sequence[Tournament], page: int) -> Screen:
    rows = series.season_table(editions)
    played = wording.count(sum(each.stage is Stage.FINISHED for each in editions), "edition")
    page, pages = paged(page, len(rows), _ROWS_A_PAGE)
    name = wording.plain(tournament.name)
    lines = [f"🏆 **{name}**: the season after {played}{wording.page_note(page, pages)}"]
    for place, row in list(enumerate(rows, 1))[page * _ROWS_A_PAGE :][:_ROWS_A_PAGE]:
        who = wording.plain(wording.clipped(row.name, _LONGEST_NAME))
        titles = f" · 🥇×{row.titles}" if row.titles else ""
        lines.append(f"`{place:>2}` **{row.points}** {who}{titles}")
    lines.append(
        f"-# Points: {series.POINTS_FOR_COMING} for coming to an edition, "
        f"{series.POINTS_FOR_A_WIN} for each win or bye, {series.POINTS_FOR_A_TITLE} for a title."
    )
    at_page = partial(buttons.ShowSeason, tournament.id)
    download = Button("Download", buttons.DownloadTournament(tournament.id))
    browse = pager(("Higher", "Lower"), page, pages, at_page)
    return Screen("\n".join(lines), [browse, [download, share(at_page(page))]])
