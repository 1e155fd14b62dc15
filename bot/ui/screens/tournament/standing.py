"""A tournament's standing message, its private pages, and what is said about it in public."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from bot.service.history import paged
from bot.service.tournament import rules
from bot.store.records import Terms
from bot.store.tournament_records import Pairing, Stage, Tournament
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import LONGEST_TEXT, Button, Link, Row, Screen, fitted, pager
from bot.ui.screens.game.clocks import terms_line
from bot.ui.screens.tournament import bracket
from engine.tournament.fixtures import FEWEST_PLAYERS, Format, Outcome

_SPARE = 10  # characters
_A_PHONE_SCREEN = 700
_CHOICES_LISTED = 8
_TIE_BREAKS = (
    "-# Ties go by results between the tied players, then the wins of those they beat, then seed."
)
_MORE = "… and {} more under **All matches**"


def title(tournament: Tournament) -> str:
    return f"**{wording.plain(tournament.name)}**"


def link(tournament: Tournament) -> str:
    return wording.message_link(tournament.guild_id, tournament.channel_id, tournament.message_id)


def clock_line(tournament: Tournament) -> str:
    terms = Terms(tournament.length, time_control=tournament.time_control)
    if not tournament.time_control.can_run_out:
        return "⏱️ Up to three days for each turn. If your time runs out, you lose."
    return terms_line(terms, starts="you are both there") or ""


def standing_screen(tournament: Tournament) -> Screen:
    """The one public message."""
    if not tournament.pairings:
        return _sign_up_screen(tournament)
    opening = [_heading(tournament), *_status(tournament)]
    picture, closing = bracket.picture(tournament, bracket.current_page(tournament))
    room = _room(opening, closing)
    if tournament.format is Format.KNOCKOUT:
        body = _latest_rounds(tournament, room)
    else:
        body = _table_and_matches(tournament, room)
    row = [Button("All matches", buttons.ShowTournament(tournament.id, page=-1))]
    if tournament.stage is Stage.RUNNING:
        row.insert(0, Button("My match", buttons.MyMatch(tournament.id), "primary"))
    return Screen("\n".join([*opening, *body, *closing]), [row], [picture])


def _sign_up_screen(tournament: Tournament) -> Screen:
    opening, rows = [_heading(tournament), *_status(tournament)], []
    if tournament.stage is Stage.SIGNING_UP:
        time_to_come = wording.duration(rules.time_to_come(tournament))
        opening += [
            clock_line(tournament),
            f"-# Matches are rated. I ping you for each, and you have {time_to_come} to turn up.",
        ]
        join = Button("Join", buttons.JoinTournament(tournament.id), "success")
        rows.append([join, Button("Leave", buttons.LeaveTournament(tournament.id))])
    entrants = len(tournament.entrants)
    opening.append(
        f"**{wording.count(entrants, 'player')}** of {tournament.format.most_players} at most"
    )
    names = [f"{bracket.short_name(tournament, seed)}," for seed in range(1, entrants + 1)]
    listed = " ".join(fitted(names, _room(opening), "and {} more")).removesuffix(",")
    return Screen("\n".join([*opening, listed]).strip(), rows)


def _heading(tournament: Tournament) -> str:
    matches = "single games" if tournament.length == 1 else f"matches to {tournament.length}"
    return f"🏆 {title(tournament)}\n{tournament.format.capitalize()} · {matches}"


def _status(tournament: Tournament) -> list[str]:
    match tournament.stage:
        case Stage.SIGNING_UP if tournament.starts_at:
            return [f"Starts <t:{tournament.starts_at}:F>, <t:{tournament.starts_at}:R>."]
        case Stage.SIGNING_UP:
            return ["Starts when its organiser uses `/tournament start`."]
        case Stage.RUNNING:
            return []
        case Stage.CANCELLED:
            return ["**Cancelled.**"]
        case Stage.TOO_FEW:
            return [f"**Called off:** it needed {FEWEST_PLAYERS} players."]
        case Stage.FINISHED if tournament.champion:
            return [f"🥇 **{wording.plain(tournament.entrant(tournament.champion).name)} wins!**"]
        case Stage.FINISHED:
            return ["**Over,** with no winner."]


def _room(*parts: list[str]) -> int:
    return LONGEST_TEXT - _SPARE - sum(len(line) + 1 for part in parts for line in part)


def _by_round(tournament: Tournament, pairings: list[Pairing]) -> list[str]:
    """A line for each. The first of a round carries its name."""
    lines, last_round = [], None
    for pairing in pairings:
        line, number = bracket.pairing_line(tournament, pairing), pairing.fixture.round
        if number != last_round:
            line = f"__{bracket.round_name(tournament, number)}__\n{line}"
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
    return fitted(_by_round(tournament, drawn), min(room, _A_PHONE_SCREEN), _MORE)


def _table_and_matches(tournament: Tournament, room: int) -> list[str]:
    table = fitted(bracket.table_lines(tournament), room - 2 * len(_TIE_BREAKS), "… and {} more")
    table = ["__Won–lost__", *table, _TIE_BREAKS]
    playing = [bracket.pairing_line(tournament, each) for each in tournament.open_pairings]
    if playing:
        table.append("__Now on__")
    return [*table, *fitted(playing, room - sum(len(line) + 1 for line in table), _MORE)]


def page_screen(tournament: Tournament, page: int, user_id: int) -> Screen:
    """For one reader: any part of the draw."""
    if not tournament.pairings:
        sign_up = _sign_up_screen(tournament)
        return Screen(sign_up.text, [*sign_up.rows, [Link("Go to it", link(tournament))]])
    all_pages, opening = bracket.pages(tournament), [_heading(tournament), *_status(tournament)]
    table_pages = 1 if tournament.format is Format.ROUND_ROBIN else 0
    if page < 0:
        page = 0 if table_pages else bracket.current_page(tournament)
    page, count = paged(page, table_pages + len(all_pages), 1)
    picture, closing = bracket.picture(tournament, page)
    closing.append(f"-# Page {page + 1} of {count}")
    room = _room(opening, closing)
    if page < table_pages:
        lines = _table_and_matches(tournament, room)
    else:
        lines = fitted(_by_round(tournament, all_pages[page - table_pages]), room, "… and {} more")
    rows: list[Row] = [
        pager(("Prev", "Next"), page, count, partial(buttons.ShowTournament, tournament.id))
    ]
    if tournament.is_still_in(user_id):
        rows.append([Button("My match", buttons.MyMatch(tournament.id), "primary")])
    return Screen("\n".join([*opening, *lines, *closing]), rows, [picture])


def end_announcement(tournament: Tournament) -> Screen:
    where = f"[{_what_there_is(tournament)}](<{link(tournament)}>)"
    if tournament.champion is None:
        return Screen(f"{title(tournament)}: {_status(tournament)[0]} {where}")
    champion = tournament.entrant(tournament.champion)
    who = f"<@{champion.user_id}>" if champion.user_id else champion.name
    return Screen(f"🏆 {who} wins {title(tournament)}! {where}", pings=[champion.user_id])


def _what_there_is(tournament: Tournament) -> str:
    if not tournament.pairings:
        return "Its message"
    return "The bracket" if tournament.format is Format.KNOCKOUT else "The table"


def ask_withdraw(tournament: Tournament, user_id: int) -> Screen:
    is_playing = tournament.match_of(user_id) is not None
    in_hand = ", and the one that you are playing counts as resigned" if is_playing else ""
    leave = Button("Leave for good", buttons.Withdraw(tournament.id, int(is_playing)), "danger")
    return Screen(
        f"Leave {title(tournament)}? You lose every match that you have left in it{in_hand}. "
        "You can't come back.",
        [[leave, Button("Stay", buttons.Dismiss())]],
    )


def ask_cancel(tournament: Tournament) -> Screen:
    has_started = tournament.stage is Stage.RUNNING
    effect = "It has not started yet."
    if has_started:
        effect = "It will have no winner. Matches that are being played go on as ordinary ones."
    cancel = Button(
        "Cancel it", buttons.CancelTournament(tournament.id, int(has_started)), "danger"
    )
    return Screen(
        f"Cancel {title(tournament)}? {effect} This can't be undone.",
        [[cancel, Button("Keep it", buttons.Dismiss())]],
    )


def ask_move(tournament: Tournament) -> Screen:
    move = Button("Move it here", buttons.MoveTournament(tournament.id), "primary")
    return Screen(
        f"The channel of {title(tournament)} is gone, and not everyone may have been able to see "
        "it. If you move it here, everyone in this channel will see its players and its matches.",
        [[move, Button("Not here", buttons.Dismiss())]],
    )


def which_one(tournaments: Sequence[Tournament]) -> str:
    choices = [
        f"`{each.id}` {title(each)} in <#{each.channel_id}>, {each.stage}"
        for each in tournaments[:_CHOICES_LISTED]
    ]
    return "\n".join(
        [
            "That could be more than one tournament. Which? Give its number as `tournament`.",
            *choices,
        ]
    )


def with_time_as_read(screen: Screen, typed: str, moment: datetime) -> Screen:
    """So that the organiser sees at once if it was not read as they meant it."""
    note = f"-# I read “{wording.plain(typed)}” as {moment:%A} {moment.day} {moment:%B, %H:%M %Z}."
    return replace(screen, text=f"{screen.text}\n{note}")


def organiser_did(tournament: Tournament, organiser_id: int, what: str) -> Screen:
    """In public, so that the players can see who decided what."""
    return Screen(f"🏆 {title(tournament)}: <@{organiser_id}> {what}")
