"""A tournament's draw, in words and as a picture."""

import math
from collections.abc import Sequence

from bot.render import names
from bot.render.standings import Column, Line, Slot, bracket_png, stand_in, table_png
from bot.store.tournament_records import Pairing, Tournament
from bot.ui.screens import wording
from bot.ui.screens.base import Attachment
from bot.ui.screens.tournament.naming import place_link, round_name, short_name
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
        return f"{upper} vs {lower}{_progress(tournament, pairing)}"
    if fixture.winner is None:
        return f"{upper} vs {lower}: not played"
    winner = f"**{short_name(tournament, fixture.winner)}**"
    loser = lower if fixture.winner == fixture.sides[0] else upper
    match fixture.outcome:
        case Outcome.BYE:
            return f"{winner} has a bye"
        case Outcome.PLAYED:
            return f"{winner} beat {loser} {pairing.score or ''}".rstrip()
        case Outcome.WITHDRAWN:
            return f"{winner} has a bye, as {loser} left"
        case Outcome.ABSENT if not pairing.absent:
            return f"{winner} over {loser} (ready on more days)"
        case Outcome.ABSENT:
            return f"{winner} over {loser} (no-show)"
        case Outcome.AWARDED:
            return f"{winner} over {loser} (awarded)"
        case Outcome.NEITHER:  # only an earlier release let one of them go on
            return f"{winner} over {loser} (neither came)"


def _progress(tournament: Tournament, pairing: Pairing) -> str:
    if not pairing.called or tournament.stage.is_over:
        return ""
    way_there = f"[Go](<{place_link(tournament, pairing)}>)"
    if pairing.match_id:
        return f" · playing · {way_there}"
    if pairing.deadline:
        return f" · not begun, due <t:{pairing.deadline}:R> · {way_there}"
    return f" · not begun · {way_there}"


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
            line += " (left)"
        elif left := matches_left(tournament, row):
            line += f" · {left} to play"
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
    titles = ("Won", "Lost") if tournament.stage.is_over else ("Won", "Lost", "To play")
    alt = "The table. The message has the same in words."
    key = _key(tournament, [line.slot for line in lines])
    return Attachment("draw.png", table_png(titles, lines), alt), key


def bracket_picture(tournament: Tournament, page: int) -> tuple[Attachment, list[str]]:
    """And a line with the names that it could not draw."""
    columns = _columns(tournament, pages(tournament)[page])
    slots = [slot for column in columns for match in column.matches for slot in match]
    titles = wording.listed([column.title for column in columns])
    alt = f"The bracket: {titles}. Winners are in gold. The message has the same in words."
    return Attachment("draw.png", bracket_png(columns), alt), _key(tournament, slots)


def _key(tournament: Tournament, slots: Sequence[Slot]) -> list[str]:
    seeds = sorted({slot.seed for slot in slots if slot.seed and not names.drawable(slot.name)})
    meanings = [f"{stand_in(seed)} is {short_name(tournament, seed)}" for seed in seeds]
    return [f"-# {' · '.join(meanings)}"] if meanings else []


def _table_slot(tournament: Tournament, seed: int) -> Slot:
    entrant = tournament.entrant(seed)
    return Slot(seed, entrant.name, seed == tournament.champion, entrant.withdrawn)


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
        return Slot(None, "bye" if fixture.outcome else "")
    won = seed == fixture.winner
    return Slot(seed, tournament.entrant(seed).name, won, is_out=bool(fixture.outcome) and not won)


def _in_round(tournament: Tournament, number: int) -> list[Pairing]:
    return [each for each in tournament.pairings if each.fixture.round == number]
