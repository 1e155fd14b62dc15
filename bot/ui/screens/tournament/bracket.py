"""A tournament's draw, in words and as a picture."""

import math
from collections.abc import Sequence

from bot.language import _, ngettext, pgettext
from bot.render import names
from bot.render.standings import Column, Line, Slot, bracket_png, stand_in, table_png
from bot.store.tournament_records import Pairing, Tournament
from bot.ui.screens import wording
from bot.ui.screens.base import Attachment
from bot.ui.screens.tournament.naming import (
    entrant_name,
    place_link,
    round_name,
    short_name,
    versus,
)
from engine.tournament.fixtures import Fixture, Outcome
from engine.tournament.table import TableRow

MATCHES_A_PAGE = 8
ROWS_A_PAGE = 16  # of a table
_COLUMNS = 3


def pages(tournament: Tournament) -> list[list[Pairing]]:
    """Each is a round, or a part of one."""
    rounds = (_in_round(tournament, n) for n in range(tournament.rounds_drawn))
    return [
        pairings[start : start + MATCHES_A_PAGE]
        for pairings in rounds
        for start in range(0, len(pairings), MATCHES_A_PAGE)
    ]


def current_page(tournament: Tournament) -> int:
    """The first with a match to be decided, or else the last."""
    all_pages = pages(tournament)
    undecided = (n for n, page in enumerate(all_pages) if not all(p.fixture.outcome for p in page))
    return next(undecided, len(all_pages) - 1)


def pairing_line(tournament: Tournament, pairing: Pairing) -> str:
    fixture = pairing.fixture
    upper, lower = (short_name(tournament, seed) if seed else "?" for seed in fixture.sides)
    if fixture.outcome is None:
        return " · ".join([versus(upper, lower), *_progress(tournament, pairing)])
    if fixture.winner is None:
        return _("{first} vs {second}: not played", first=upper, second=lower)
    winner = f"**{short_name(tournament, fixture.winner)}**"
    loser = lower if fixture.winner == fixture.sides[0] else upper
    match fixture.outcome:
        case Outcome.BYE:
            return _("{winner} has a bye", winner=winner)
        case Outcome.PLAYED:
            beat = _("{winner} beat {loser}", winner=winner, loser=loser)
            return f"{beat} {pairing.score}" if pairing.score else beat
        case Outcome.WITHDRAWN:
            return _("{winner} has a bye, as {loser} left", winner=winner, loser=loser)
        case Outcome.ABSENT if pairing.match_id:
            return _("{winner} beat {loser}, who never moved", winner=winner, loser=loser)
        case Outcome.ABSENT if not pairing.absent:
            # Translators: "over" says who won a match that was not played out.
            return _("{winner} over {loser} (ready on more days)", winner=winner, loser=loser)
        case Outcome.ABSENT:
            return _("{winner} over {loser} (no-show)", winner=winner, loser=loser)
        case Outcome.AWARDED:
            return _("{winner} over {loser} (awarded)", winner=winner, loser=loser)
        case Outcome.NEITHER:  # only an earlier release let one of them go on
            return _("{winner} over {loser} (neither came)", winner=winner, loser=loser)


def _progress(tournament: Tournament, pairing: Pairing) -> list[str]:
    if not pairing.called or tournament.stage.is_over:
        return []
    # Translators: a link to where a match is played.
    go = pgettext("link", "Go")
    way_there = f"[{go}](<{place_link(tournament, pairing)}>)"
    if pairing.match_id:
        return [pgettext("state of a match", "playing"), way_there]
    if pairing.deadline:
        return [_("not begun, due {in_time}", in_time=f"<t:{pairing.deadline}:R>"), way_there]
    return [pgettext("state of a match", "not begun"), way_there]


def table_pages(tournament: Tournament) -> int:
    if not tournament.format.has_table:
        return 0
    return math.ceil(len(tournament.entrants) / ROWS_A_PAGE)


def matches_left(tournament: Tournament, row: TableRow) -> int:
    if tournament.stage.is_over or tournament.entrant(row.seed).withdrawn:
        return 0
    return row.undecided + tournament.rounds_undrawn


def table_lines(tournament: Tournament, page: int) -> list[str]:
    lines = []
    for place, row in _table_page(tournament, page):
        line = f"`{place:>2}` {short_name(tournament, row.seed)} · {row.wins}–{row.losses}"
        if tournament.entrant(row.seed).withdrawn:
            line += " " + pgettext("no longer in a tournament", "(out)")
        elif left := matches_left(tournament, row):
            # Translators: how many matches a player has left.
            line += " · " + ngettext("{n} to play", "{n} to play", left)
        lines.append(line)
    return lines


def _table_page(tournament: Tournament, page: int) -> list[tuple[int, TableRow]]:
    return list(enumerate(tournament.table, 1))[page * ROWS_A_PAGE :][:ROWS_A_PAGE]


def table_picture(tournament: Tournament, page: int) -> tuple[Attachment, list[str]]:
    """And a line with the names that it could not draw."""
    lines = []
    for place, row in _table_page(tournament, page):
        figures = row.wins, row.losses, matches_left(tournament, row)
        lines.append(Line(place, _table_slot(tournament, row.seed), figures))
    titles = (
        # Translators: heads a narrow column in a picture. About 7 letters fit.
        pgettext("column", "Won"),
        # Translators: heads a narrow column in a picture. About 7 letters fit.
        pgettext("column", "Lost"),
        # Translators: heads a narrow column of matches left. About 7 letters fit.
        pgettext("column", "To play"),
    )
    shown = titles[:2] if tournament.stage.is_over else titles
    alt = _("The table. The message has the same in words.")
    key = _key(tournament, [line.slot for line in lines])
    return Attachment("draw.png", table_png(shown, lines), alt), key


def bracket_picture(tournament: Tournament, page: int) -> tuple[Attachment, list[str]]:
    """And a line with the names that it could not draw."""
    columns = _columns(tournament, pages(tournament)[page])
    slots = [slot for column in columns for match in column.matches for slot in match]
    titles = wording.listed([column.title for column in columns])
    alt = _(
        "The bracket: {rounds}. Winners are in gold. The message has the same in words.",
        rounds=titles,
    )
    return Attachment("draw.png", bracket_png(columns), alt), _key(tournament, slots)


def _key(tournament: Tournament, slots: Sequence[Slot]) -> list[str]:
    seeds = sorted({slot.seed for slot in slots if slot.seed and not names.drawable(slot.name)})
    meanings = [
        # Translators: explains a picture, as in "Seed 3 is Ann".
        _("{stand_in} is {player}", stand_in=stand_in(seed), player=short_name(tournament, seed))
        for seed in seeds
    ]
    return [f"-# {' · '.join(meanings)}"] if meanings else []


def _table_slot(tournament: Tournament, seed: int) -> Slot:
    name, withdrawn = entrant_name(tournament, seed), tournament.entrant(seed).withdrawn
    return Slot(seed, name, seed == tournament.champion, withdrawn)


def _columns(tournament: Tournament, page: list[Pairing]) -> list[Column]:
    """A page's matches and the two rounds that they lead to, or the last three rounds."""
    last, first = tournament.pairings[-1].fixture.round, page[0].fixture.round
    start = _in_round(tournament, first).index(page[0])
    first = max(0, min(first, last + 1 - _COLUMNS))
    columns = []
    for ahead, number in enumerate(range(first, min(first + _COLUMNS, last + 1))):
        shown = _in_round(tournament, number)[start >> ahead :][: MATCHES_A_PAGE >> ahead]
        matches = [
            (_slot(tournament, p.fixture, 0), _slot(tournament, p.fixture, 1)) for p in shown
        ]
        columns.append(Column(round_name(tournament, number), matches))
    return columns


def _slot(tournament: Tournament, fixture: Fixture, side: int) -> Slot:
    seed = fixture.sides[side]
    if seed is None:
        # Translators: in a bracket, the empty place of an opponent.
        return Slot(None, _("bye") if fixture.outcome else "")
    won = seed == fixture.winner
    return Slot(seed, entrant_name(tournament, seed), won, is_out=bool(fixture.outcome) and not won)


def _in_round(tournament: Tournament, number: int) -> list[Pairing]:
    return [each for each in tournament.pairings if each.fixture.round == number]
