"""A series' season table."""

from collections.abc import Sequence
from functools import partial

from bot.language import _, ngettext, pgettext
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
    played = sum(each.stage is Stage.FINISHED for each in editions)
    page, pages = paged(page, len(rows), _ROWS_A_PAGE)
    name = wording.plain(tournament.name)
    heading = ngettext(
        "**{tournament}**: the season after {n} edition",
        "**{tournament}**: the season after {n} editions",
        played,
        tournament=name,
    )
    if not played:
        heading = _("**{tournament}**: no edition has finished yet.", tournament=name)
    lines = [f"🏆 {heading}{wording.page_note(page, pages)}"]
    for place, row in list(enumerate(rows, 1))[page * _ROWS_A_PAGE :][:_ROWS_A_PAGE]:
        who = wording.plain(wording.clipped(row.name, _LONGEST_NAME))
        titles = f" · 🥇×{row.titles}" if row.titles else ""
        lines.append(f"`{place:>2}` **{row.points}** {who}{titles}")
    scoring = _(
        "Points: {coming} for coming to an edition, {win} for each win or bye, {title} for a "
        "title.",
        coming=series.POINTS_FOR_COMING,
        win=series.POINTS_FOR_A_WIN,
        title=series.POINTS_FOR_A_TITLE,
    )
    lines.append(f"-# {scoring}")
    at_page = partial(buttons.ShowSeason, tournament.id)
    download = Button(_("Download"), buttons.DownloadTournament(tournament.id))
    browse = pager(
        (pgettext("page of a table", "Higher"), pgettext("page of a table", "Lower")),
        page,
        pages,
        at_page,
    )
    return Screen("\n".join(lines), [browse, [download, share(at_page(page))]])
