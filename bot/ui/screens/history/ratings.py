"""The leaderboard and a player's statistics."""

import math
from collections.abc import Sequence

from bot.language import _, ngettext, pgettext
from bot.render.chart import Chart, charts_png
from bot.service.history import LISTED_WHILE_IDLE, Leaderboard, Stats
from bot.store.history import Tally
from bot.store.ratings import PROVISIONAL_BELOW, Standing
from bot.store.tournaments import Title
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Attachment, Button, Screen, pager, share
from bot.ui.screens.history.history import day, whose, wins_and_losses, won_and_lost
from bot.ui.screens.history.progress import practise_button, progress_lines
from bot.ui.screens.spreadsheet import Cell, as_text, csv_file
from engine.ai.review import pr_of
from engine.rating import Rating

_RIVALS = 5
_CHART_POINTS = 200
_DECISIONS_TO_CHART = 5
_TITLES_NAMED = 3


def leaderboard_screen(board: Leaderboard) -> Screen:
    pages = wording.page_note(board.page, board.pages)
    lines = ["🏆 **" + _("Leaderboard") + f"**{pages}", *map(_standing, board.standings)]
    idle = wording.duration(LISTED_WHILE_IDLE)
    if not board.standings:
        lines.append(
            _(
                "Nobody has played a rated game here in the last {duration}. Try `/challenge`.",
                duration=idle,
            )
        )
    shown = list(board.standings)
    if board.own and board.own.place is None:
        off = _(
            "You are off the table until your next rated game. That happens after {duration} "
            "without one.",
            duration=idle,
        )
        lines.append(f"-# {off}")
    elif board.own and board.own not in board.standings:
        lines += ["…", _standing(board.own)]
        shown.append(board.own)
    if any(standing.is_provisional for standing in shown):
        meaning = ngettext(
            "**?** is provisional: fewer than {n} full result so far.",
            "**?** is provisional: fewer than {n} full results so far.",
            PROVISIONAL_BELOW,
        )
        lines.append(f"-# {meaning}")
    download = Button(_("Download"), buttons.DownloadLeaderboard())
    row = pager(
        (pgettext("page of a table", "Higher"), pgettext("page of a table", "Lower")),
        board.page,
        board.pages,
        buttons.Leaderboard,
    )
    return Screen("\n".join(lines), [row, [download, share(buttons.Leaderboard(board.page))]])


def leaderboard_download(standings: Sequence[Standing]) -> Screen:
    rows: list[Sequence[Cell]] = [("Place", "Player", "Rating", "Won", "Lost")]
    rows += [(s.place, as_text(s.name), round(s.points), s.wins, s.losses) for s in standings]
    file = csv_file("leaderboard.csv", _("The leaderboard, for a spreadsheet."), rows)
    back = Button(_("Leaderboard"), buttons.Leaderboard(page=0))
    return Screen("🏆 " + _("This server's ratings, for a spreadsheet."), [[back]], [file])


def _standing(standing: Standing) -> str:
    return (
        f"`{standing.place:>2}` **{standing.points:.0f}{'?' if standing.is_provisional else ''}** "
        f"{wording.plain(standing.name)} · "
        f"{wins_and_losses(standing.wins, standing.losses)}"
    )


def stats_screen(stats: Stats, asker_id: int | None) -> Screen:
    lines = [wording.labelled(whose(stats.player_id, stats.name), won_and_lost(stats.tallies))]
    if stats.standing:
        lines.append(_rating_line(stats.standing))
    if stats.tournaments_won:
        lines.append(_titles_line(stats.tournaments_won))
    rivals = [
        tally for tally in stats.tallies if tally.mode.two_accounts and tally.wins + tally.losses
    ]
    # The asker's own record against this player comes first.
    rivals.sort(key=lambda tally: tally.opponent_id is None or tally.opponent_id != asker_id)
    levels = [tally for tally in stats.tallies if tally.mode.computer_plays]
    for heading, tallies in (
        (_("Head to head"), rivals[:_RIVALS]),
        (_("Against the computer"), levels),
    ):
        if tallies:
            lines += [f"**{heading}**", *map(_tally, tallies)]
    if stats.strengths:
        lines.append(
            _(
                "Strength against Even: **{strength}** of 100, and {best} at best.",
                strength=stats.strengths[-1],
                best=max(stats.strengths),
            )
        )
    lines += progress_lines(stats.figures)
    if len(_charted(stats)) < 2 and asker_id == stats.player_id:
        lines.append(
            "-# " + _("Progress is charted from two reviewed games. I review yours when I am idle.")
        )
    practise = practise_button(stats.figures) if asker_id == stats.player_id else []
    rows = [practise, [share(buttons.Stats(stats.player_id))]]
    return Screen("\n".join(lines), rows, _charts(stats))


def _rating_line(standing: Standing) -> str:
    rating, results = f"**{standing.points:.0f}**", standing.wins + standing.losses
    if standing.is_provisional:
        rating = _("{rating} (provisional)", rating=rating)
    if standing.place is None:
        return ngettext(
            "Rating {rating}, off the table, from {n} rated result.",
            "Rating {rating}, off the table, from {n} rated results.",
            results,
            rating=rating,
        )
    return ngettext(
        "Rating {rating}, number {place} in this server, from {n} rated result.",
        "Rating {rating}, number {place} in this server, from {n} rated results.",
        results,
        rating=rating,
        place=standing.place,
    )


def _titles_line(titles: Sequence[Title]) -> str:
    named = [_title(each) for each in titles[:_TITLES_NAMED]]
    if len(titles) > _TITLES_NAMED:
        # Translators: ends a list of tournaments, after "and".
        named.append(ngettext("{n} more", "{n} more", len(titles) - _TITLES_NAMED))
    return "🏆 " + ngettext(
        "Won {n} tournament: {names}.",
        "Won {n} tournaments: {names}.",
        len(titles),
        names=wording.listed(named),
    )


def _title(title: Title) -> str:
    name = wording.plain(title.name)
    return f"{name} (<t:{title.edition_of}:d>)" if title.edition_of else name


def _tally(tally: Tally) -> str:
    opponent = wording.stored_name(tally.opponent, tally.opponent_id)
    return wording.labelled(wording.plain(opponent), won_and_lost([tally]))


def _charted(stats: Stats) -> list[tuple[int, float]]:
    """Games long enough for their error rate to mean something."""
    showings = stats.figures.showings
    long_enough = [each for each in showings if each.overall.decisions >= _DECISIONS_TO_CHART]
    return [(each.played_at, each.overall.rate) for each in long_enough[-_CHART_POINTS:]]


def _charts(stats: Stats) -> list[Attachment]:
    charts = []
    if stats.ratings:
        first_rated_at, _rating = stats.ratings[0]
        series = [(first_rated_at, Rating().points), *stats.ratings][-_CHART_POINTS:]
        values = [value for _time, value in series]
        low, high = 20 * math.floor(min(values) / 20), 20 * math.floor(max(values) / 20) + 20
        charts.append(Chart(_("Rating"), values, low, high, _ends(series)))
    if len(series := _charted(stats)) > 1:
        title, values = _("Error rate (lower is better)"), [value for _time, value in series]
        if stats.figures.is_mostly_matches:
            title, values = _("PR (lower is better)"), list(map(pr_of, values))
        high = math.floor(max(values)) + 1
        charts.append(Chart(title, values, 0, high, _ends(series)))
    alt = " ".join(
        _(
            "{title}: from {first} on {first_date} to {last} on {last_date}.",
            title=chart.title,
            first=f"{chart.values[0]:.1f}",
            first_date=chart.ends[0],
            last=f"{chart.values[-1]:.1f}",
            last_date=chart.ends[1],
        )
        for chart in charts
    )
    return [Attachment("stats.png", charts_png(charts), alt)] if charts else []


def _ends(series: list[tuple[int, float]]) -> tuple[str, str]:
    times = [time for time, _value in series]
    return day(times[0]), day(times[-1])
