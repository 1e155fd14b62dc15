"""A tournament's standing message, and its private pages."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from bot.language import _, ngettext, pgettext, translated
from bot.service.history import paged
from bot.store.tournament_records import Pairing, Stage, Tournament
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import LONGEST_TEXT, Button, Link, Row, Screen, fitted, pager
from bot.ui.screens.tournament import bracket, terms
from bot.ui.screens.tournament.naming import entrant_name, link, round_name, short_name
from engine.text import ptext, text
from engine.tournament.fixtures import Outcome

_SPARE = 10  # characters
_ROOM_FOR_OPEN_MATCHES = 1150  # beside a table. Most of it is links, which take no space to read
_MORE = text("… and {} more under **All matches**")
_WEEKDAYS = (
    text("Monday"),
    text("Tuesday"),
    text("Wednesday"),
    text("Thursday"),
    text("Friday"),
    text("Saturday"),
    text("Sunday"),
)
_MONTHS = (
    ptext("month in a date", "January"),
    ptext("month in a date", "February"),
    ptext("month in a date", "March"),
    ptext("month in a date", "April"),
    ptext("month in a date", "May"),
    ptext("month in a date", "June"),
    ptext("month in a date", "July"),
    ptext("month in a date", "August"),
    ptext("month in a date", "September"),
    ptext("month in a date", "October"),
    ptext("month in a date", "November"),
    ptext("month in a date", "December"),
)


def standing_screen(tournament: Tournament) -> Screen:
    """The one public message."""
    if not tournament.pairings:
        return _sign_up_screen(tournament)
    opening = _opening(tournament)
    if tournament.format.has_table:
        picture, closing = bracket.table_picture(tournament, page=0)
        body = _table_and_matches(tournament, _room(opening, closing))
    else:
        picture, closing = bracket.bracket_picture(tournament, bracket.current_page(tournament))
        body = _latest_rounds(tournament, _room(opening, closing))
    row = [Button(_("All matches"), buttons.ShowTournament(tournament.id, page=-1))]
    if tournament.stage is Stage.RUNNING:
        row.insert(0, Button(_("My match"), buttons.MyMatch(tournament.id), "primary"))
    return Screen("\n".join([*opening, *body, *closing]), [row + _season(tournament)], [picture])


def _season(tournament: Tournament) -> list[Button]:
    """Once there can be something in it."""
    series = tournament.series
    if series is None or (series.id == tournament.id and tournament.stage is not Stage.FINISHED):
        return []
    return [Button(_("Season"), buttons.ShowSeason(tournament.id))]


def _sign_up_screen(tournament: Tournament) -> Screen:
    opening, rows = _opening(tournament), []
    if tournament.stage is Stage.SIGNING_UP:
        opening += [terms.clock_line(tournament), terms.small_print(tournament)]
        join = Button(_("Join"), buttons.JoinTournament(tournament.id), "success")
        leave = Button(_("Leave"), buttons.LeaveTournament(tournament.id))
        rows.append([join, leave, *_season(tournament)])
    entrants = len(tournament.entrants)
    opening.append(
        ngettext(
            "**{n} player** of {most} at most",
            "**{n} players** of {most} at most",
            entrants,
            most=tournament.format.most_players,
        )
    )
    names = [f"{short_name(tournament, seed)}," for seed in range(1, entrants + 1)]
    listed = " ".join(fitted(names, _room(opening), _("and {} more"))).removesuffix(",")
    return Screen("\n".join([*opening, listed]).strip(), rows)


def _opening(tournament: Tournament) -> list[str]:
    return [terms.heading(tournament), *status(tournament), *terms.rounds_lines(tournament)]


def status(tournament: Tournament) -> list[str]:
    match tournament.stage:
        case Stage.SIGNING_UP if tournament.starts_at:
            date, in_time = f"<t:{tournament.starts_at}:F>", f"<t:{tournament.starts_at}:R>"
            return [_("Starts {date}, {in_time}.", date=date, in_time=in_time)]
        case Stage.SIGNING_UP:
            return [_("Starts when its organiser uses `/tournament start`.")]
        case Stage.RUNNING:
            return []
        case Stage.CANCELLED:
            return [pgettext("tournament", "**Cancelled.**")]
        case Stage.TOO_FEW:
            return [
                ngettext(
                    "**Called off:** it needed {n} player.",
                    "**Called off:** it needed {n} players.",
                    tournament.format.fewest_players,
                )
            ]
        case Stage.FINISHED if tournament.champion:
            champion = wording.plain(entrant_name(tournament, tournament.champion))
            return ["🥇 " + _("**{player} wins!**", player=champion)]
        case Stage.FINISHED:
            return [
                _("**Over,** with no winner: a title takes first place and a match won by play.")
            ]


def _room(*parts: list[str]) -> int:
    return LONGEST_TEXT - _SPARE - sum(len(line) + 1 for part in parts for line in part)


def _by_round(tournament: Tournament, pairings: list[Pairing]) -> list[str]:
    """A line for each. The first of a round carries its name."""
    lines, last_round = [], None
    for pairing in pairings:
        line, number = bracket.pairing_line(tournament, pairing), pairing.fixture.round
        if number != last_round:
            line = f"__{round_name(tournament, number)}__\n{line}"
        lines.append(line)
        last_round = number
    return lines


def _latest_rounds(tournament: Tournament, room: int) -> list[str]:
    """A small knockout whole; of a large one, what is to be played or else its end."""
    drawn = [
        each
        for each in tournament.pairings
        if each.fixture.players and each.fixture.outcome is not Outcome.BYE
    ]
    if len(drawn) > bracket.MATCHES_A_PAGE:
        drawn = tournament.open_pairings or drawn[-3:]
    return fitted(_by_round(tournament, drawn), room, translated(_MORE))


def _table_and_matches(tournament: Tournament, room: int) -> list[str]:
    """The open matches get their room first, since the picture has the table too."""
    playing = [bracket.pairing_line(tournament, each) for each in tournament.open_pairings]
    if playing:
        playing = [
            # Translators: the matches that are open now. It is a heading and a button.
            "__" + _("Now on") + "__",
            *fitted(playing, min(room // 3 * 2, _ROOM_FOR_OPEN_MATCHES), translated(_MORE)),
        ]
    room -= sum(len(line) + 1 for line in playing)
    return [*_table(tournament, 0, room), *playing]


def _table(tournament: Tournament, page: int, room: int) -> list[str]:
    title = "__" + _("Won–lost") + "__"
    tie_breaks = "-# " + translated(terms.TIE_BREAKS[tournament.format])
    room -= len(title) + len(tie_breaks) + 2
    return [
        title,
        *fitted(bracket.table_lines(tournament, page), room, _("… and {} more")),
        tie_breaks,
    ]


def page_screen(tournament: Tournament, page: int, user_id: int) -> Screen:
    """For one reader: any part of the table or the draw."""
    if not tournament.pairings:
        sign_up = _sign_up_screen(tournament)
        return Screen(
            sign_up.text,
            [*sign_up.rows, [Link(pgettext("tournament", "Go to it"), link(tournament))]],
        )
    match_pages, table_pages = bracket.pages(tournament), bracket.table_pages(tournament)
    if page < 0:
        page = 0 if table_pages else bracket.current_page(tournament)
    page, count = paged(page, table_pages + len(match_pages), 1)

    opening, closing, files = _opening(tournament), list[str](), []
    if page < table_pages:
        picture, closing = bracket.table_picture(tournament, page)
        files.append(picture)
    elif not table_pages:
        picture, closing = bracket.bracket_picture(tournament, page)
        files.append(picture)
    closing.append("-# " + _("Page {page} of {pages}", page=page + 1, pages=count))
    room = _room(opening, closing)
    if page == 0 and table_pages == 1:
        lines = _table_and_matches(tournament, room)
    elif page < table_pages:
        lines = _table(tournament, page, room)
    else:
        matches = _by_round(tournament, match_pages[page - table_pages])
        lines = fitted(matches, room, _("… and {} more"))
    rows = _page_rows(tournament, page, count, user_id)
    return Screen("\n".join([*opening, *lines, *closing]), rows, files)


def _page_rows(tournament: Tournament, page: int, count: int, user_id: int) -> list[Row]:
    at_page = partial(buttons.ShowTournament, tournament.id)
    browse = pager((_("Prev"), _("Next")), page, count, at_page)
    current = bracket.table_pages(tournament) + bracket.current_page(tournament)
    if tournament.open_pairings and abs(current - page) > 1:
        browse.append(Button(_("Now on"), at_page(current)))
    more = [*_season(tournament), Button(_("Download"), buttons.DownloadTournament(tournament.id))]
    if tournament.is_still_in(user_id):
        more.insert(0, Button(_("My match"), buttons.MyMatch(tournament.id), "primary"))
    return [browse, more]


def with_time_as_read(screen: Screen, typed: str, moment: datetime) -> Screen:
    """So that the organiser sees at once if it was not read as they meant it."""
    note = _(
        "I read “{typed}” as {weekday} {day} {month}, {time}.",
        typed=wording.plain(typed),
        weekday=_WEEKDAYS[moment.weekday()],
        day=moment.day,
        month=_MONTHS[moment.month - 1],
        time=f"{moment:%H:%M %Z}",
    )
    return replace(screen, text=f"{screen.text}\n-# {note}")
