"""A tournament's results and tables as CSV. Programs read them too, so the columns are fixed."""

from collections.abc import Iterator, Sequence

from bot.language import _
from bot.service.tournament import series
from bot.store.tournament_records import Tournament
from bot.ui import buttons
from bot.ui.screens.base import Button, Screen
from bot.ui.screens.spreadsheet import Cell, as_text, csv_file
from bot.ui.screens.tournament.bracket import matches_left
from bot.ui.screens.tournament.naming import title


def download_screen(tournament: Tournament, editions: Sequence[Tournament]) -> Screen:
    files = [
        csv_file(
            f"results-{tournament.id}.csv",
            _("Each match, for a spreadsheet."),
            _results(tournament),
        ),
        csv_file(
            f"table-{tournament.id}.csv", _("The table, for a spreadsheet."), _table(tournament)
        ),
    ]
    if editions:
        files.append(
            csv_file(
                f"season-{tournament.id}.csv",
                _("The season, for a spreadsheet."),
                _season(editions),
            )
        )
    back = Button(_("All matches"), buttons.ShowTournament(tournament.id, page=-1))
    heading = _("{tournament}, for a spreadsheet.", tournament=title(tournament))
    return Screen(f"🏆 {heading}", [[back]], files)


def _results(tournament: Tournament) -> Iterator[Sequence[Cell]]:
    def name(seed: int | None) -> str | None:
        return as_text(tournament.entrant(seed).name) if seed else None

    yield (
        "Round",
        "Player 1",
        "Player 2",
        "Winner",
        "How",
        "Winner's score",
        "Loser's score",
        "Game",
    )
    for pairing in sorted(tournament.pairings, key=lambda each: each.fixture.round):
        fixture = pairing.fixture
        # Apart, since a spreadsheet takes 5-3 for a date.
        scores = map(int, pairing.score.split("–")) if pairing.score else (None, None)
        players = map(name, (*fixture.sides, fixture.winner))
        yield fixture.round + 1, *players, fixture.outcome, *scores, pairing.match_id


def _table(tournament: Tournament) -> Iterator[Sequence[Cell]]:
    yield "Place", "Player", "Won", "Lost", "To play", "Withdrawn"
    for place, row in enumerate(tournament.table, 1):
        entrant, left = tournament.entrant(row.seed), matches_left(tournament, row)
        yield place, as_text(entrant.name), row.wins, row.losses, left, entrant.why_out


def _season(editions: Sequence[Tournament]) -> Iterator[Sequence[Cell]]:
    yield "Place", "Player", "Points", "Editions", "Won", "Titles"
    for place, row in enumerate(series.season_table(editions), 1):
        yield place, as_text(row.name), row.points, row.editions, row.wins, row.titles
