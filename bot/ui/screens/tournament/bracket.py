"""A tournament's draw, in words and as a picture."""

from collections.abc import Sequence

from bot.render import names
from bot.render.standings import Column, Slot, bracket_png, stand_in, table_png
from bot.store.tournament_records import Pairing, Tournament
from bot.ui.screens import wording
from bot.ui.screens.base import Attachment
from engine.tournament import fixtures
from engine.tournament.fixtures import Fixture, Format, Outcome

MATCHES_A_PAGE = 8
_COLUMNS = 3
_LONGEST_NAME = 18  # characters, so that a page of matches fits a message
_ROUND_NAMES = {1: "Final", 2: "Semi-finals", 4: "Quarter-finals"}
_HOW = {
    Outcome.ABSENT: " (no-show)",
    Outcome.WITHDRAWN: " (left)",
    Outcome.AWARDED: " (awarded)",
    Outcome.NEITHER: " (neither came)",
}


def short_name(tournament: Tournament, seed: int) -> str:
    return wording.plain(wording.clipped(tournament.entrant(seed).name, _LONGEST_NAME))


def round_name(tournament: Tournament, number: int) -> str:
    if tournament.format is Format.ROUND_ROBIN:
        return f"Round {number + 1}"
    matches = len(_in_round(tournament, number))
    return _ROUND_NAMES.get(matches, f"Last {2 * matches}")


def pages(tournament: Tournament) -> list[list[Pairing]]:
    """Each is a round, or a part of one."""
    rounds = (_in_round(tournament, n) for n in range(tournament.pairings[-1].fixture.round + 1))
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
    if fixture.outcome is Outcome.BYE:
        return f"{winner} has a bye"
    loser = lower if fixture.winner == fixture.sides[0] else upper
    if fixture.outcome is Outcome.PLAYED:
        return f"{winner} beat {loser} {pairing.score or ''}".rstrip()
    return f"{winner} over {loser}{_HOW[fixture.outcome]}"


def _progress(tournament: Tournament, pairing: Pairing) -> str:
    if not pairing.called or tournament.stage.is_over:
        return ""
    return " · playing" if pairing.match_id else " · not begun"


def table_lines(tournament: Tournament) -> list[str]:
    rows = fixtures.table(tournament.fixtures, tournament.withdrawn)
    return [
        f"`{place:>2}` {short_name(tournament, row.seed)} · {row.wins}–{row.losses}"
        + (" (left)" if row.seed in tournament.withdrawn else "")
        for place, row in enumerate(rows, 1)
    ]


def picture(tournament: Tournament, page: int) -> tuple[Attachment, list[str]]:
    """And a line with the names that it could not draw."""
    if tournament.format is Format.ROUND_ROBIN:
        rows = [
            (_table_slot(tournament, row.seed), row.wins, row.losses)
            for row in fixtures.table(tournament.fixtures, tournament.withdrawn)
        ]
        slots = [slot for slot, _, _ in rows]
        data, alt = table_png(rows), "The table, with each player's wins and losses."
    else:
        columns = _columns(tournament, pages(tournament)[page])
        slots = [slot for column in columns for match in column.matches for slot in match]
        titles = wording.listed([column.title for column in columns])
        data, alt = bracket_png(columns), f"The bracket: {titles}. Winners are in gold."
    return Attachment("draw.png", data, f"{alt} The message has the same in words."), _key(
        tournament, slots
    )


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
