"""The leaderboard and a player's statistics."""

import math
from collections.abc import Sequence

from bot.render.chart import Chart, charts_png
from bot.service.history import LISTED_WHILE_IDLE, Leaderboard, Stats
from bot.store.history import Tally
from bot.store.ratings import PROVISIONAL_BELOW, Standing
from bot.store.tournaments import Title
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Attachment, Button, Screen, pager, share
from bot.ui.screens.history.history import day, whose, won_and_lost
from bot.ui.screens.history.progress import practise_button, progress_lines
from bot.ui.screens.spreadsheet import Cell, as_text, csv_file
from engine.ai.review import pr_of
from engine.rating import Rating

_RIVALS = 5
_CHART_POINTS = 200
_DECISIONS_TO_CHART = 5
_TITLES_NAMED = 3
_IDLE = wording.duration(LISTED_WHILE_IDLE)
_IDLE_RULE = f"That happens after {_IDLE} without one."


def leaderboard_screen(board: Leaderboard) -> Screen:
    pages = wording.page_note(board.page, board.pages)
    lines = [f"🏆 **Leaderboard**{pages}", *map(_standing, board.standings)]
    if not board.standings:
        lines.append(f"Nobody has played a rated game here in the last {_IDLE}. Try `/challenge`.")
    shown = list(board.standings)
    if board.own and board.own.place is None:
        lines.append(f"-# You are off the table until your next rated game. {_IDLE_RULE}")
    elif board.own and board.own not in board.standings:
        lines += ["…", _standing(board.own)]
        shown.append(board.own)
    if any(standing.is_provisional for standing in shown):
        lines.append(
            f"-# **?** is provisional: fewer than {PROVISIONAL_BELOW} full results so far."
        )
    download = Button("Download", buttons.DownloadLeaderboard())
    row = pager(("Higher", "Lower"), board.page, board.pages, buttons.Leaderboard)
    return Screen("\n".join(lines), [row, [download, share(buttons.Leaderboard(board.page))]])


def leaderboard_download(standings: Sequence[Standing]) -> Screen:
    rows: list[Sequence[Cell]] = [("Place", "Player", "Rating", "Won", "Lost")]
    rows += [(s.place, as_text(s.name), round(s.points), s.wins, s.losses) for s in standings]
    file = csv_file("leaderboard.csv", "The leaderboard, for a spreadsheet.", rows)
    back = Button("Leaderboard", buttons.Leaderboard(page=0))
    return Screen("🏆 This server's ratings, for a spreadsheet.", [[back]], [file])


def _standing(standing: Standing) -> str:
    return (
        f"`{standing.place:>2}` **{standing.points:.0f}{'?' if standing.is_provisional else ''}** "
        f"{wording.plain(standing.name)} · "
        f"{standing.wins} won, {standing.losses} lost"
    )


def stats_screen(stats: Stats, asker_id: int | None) -> Screen:
    lines = [f"{whose(stats.player_id, stats.name)}: {won_and_lost(stats.tallies)}"]
    if standing := stats.standing:
        provisional = " (provisional)" if standing.is_provisional else ""
        place = f"number {standing.place} in this server"
        if standing.place is None:
            place = "off the table"
        results = wording.count(standing.wins + standing.losses, "rated result")
        lines.append(f"Rating **{standing.points:.0f}**{provisional}, {place}, from {results}.")
    if titles := stats.tournaments_won:
        named = [_title(each) for each in titles[:_TITLES_NAMED]]
        if len(titles) > _TITLES_NAMED:
            named.append(f"{len(titles) - _TITLES_NAMED} more")
        lines.append(f"🏆 Won {wording.count(len(titles), 'tournament')}: {wording.listed(named)}.")
    rivals = [
        tally for tally in stats.tallies if tally.mode.two_accounts and tally.wins + tally.losses
    ]
    # The asker's own record against this player comes first.
    rivals.sort(key=lambda tally: tally.opponent_id is None or tally.opponent_id != asker_id)
    levels = [tally for tally in stats.tallies if tally.mode.computer_plays]
    for heading, tallies in (("Head to head", rivals[:_RIVALS]), ("Against the computer", levels)):
        if tallies:
            lines += [f"**{heading}**", *map(_tally, tallies)]
    if stats.strengths:
        lines.append(
            f"Strength against Even: **{stats.strengths[-1]}** of 100, "
            f"and {max(stats.strengths)} at best."
        )
    lines += progress_lines(stats.figures)
    if len(_charted(stats)) < 2:
        lines.append(
            "-# Progress is charted from two reviewed games. I review yours when I am idle."
        )
    practise = practise_button(stats.figures) if asker_id == stats.player_id else []
    rows = [practise, [share(buttons.Stats(stats.player_id))]]
    return Screen("\n".join(lines), rows, _charts(stats))


def _title(title: Title) -> str:
    name = wording.plain(title.name)
    return f"{name} (<t:{title.edition_of}:d>)" if title.edition_of else name


def _tally(tally: Tally) -> str:
    return f"{wording.plain(tally.opponent)}: {won_and_lost([tally])}"


def _charted(stats: Stats) -> list[tuple[int, float]]:
    """Games long enough for their error rate to mean something."""
    showings = stats.figures.showings
    long_enough = [each for each in showings if each.overall.decisions >= _DECISIONS_TO_CHART]
    return [(each.played_at, each.overall.rate) for each in long_enough[-_CHART_POINTS:]]


def _charts(stats: Stats) -> list[Attachment]:
    charts = []
    if stats.ratings:
        first_rated_at, _ = stats.ratings[0]
        series = [(first_rated_at, Rating().points), *stats.ratings][-_CHART_POINTS:]
        values = [value for _, value in series]
        low, high = 20 * math.floor(min(values) / 20), 20 * math.floor(max(values) / 20) + 20
        charts.append(Chart("Rating", values, low, high, _ends(series)))
    if len(series := _charted(stats)) > 1:
        title, values = "Error rate", [value for _, value in series]
        if stats.figures.is_mostly_matches:
            title, values = "PR", list(map(pr_of, values))
        high = math.floor(max(values)) + 1
        charts.append(Chart(f"{title} (lower is better)", values, 0, high, _ends(series)))
    alt = " ".join(
        f"{chart.title}: from {chart.values[0]:.1f} on {chart.ends[0]} "
        f"to {chart.values[-1]:.1f} on {chart.ends[1]}."
        for chart in charts
    )
    return [Attachment("stats.png", charts_png(charts), alt)] if charts else []


def _ends(series: list[tuple[int, float]]) -> tuple[str, str]:
    times = [time for time, _ in series]
    return day(times[0]), day(times[-1])
