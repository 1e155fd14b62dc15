"""What a server's managers see: its set-up, its live games, and a voided result."""

from collections.abc import Sequence
from typing import TypeVar

from bot.language import LANGUAGES, _, ngettext, translated
from bot.service.history import paged
from bot.store.records import MatchRecord
from bot.store.servers import ServerSetup
from bot.store.time_controls import CLOCKS, TimeControl
from bot.ui import buttons
from bot.ui.screens import rules, wording
from bot.ui.screens.base import Button, Menu, Option, Picker, Row, Screen, pager
from bot.ui.screens.game.clocks import PACES
from engine.match import SEATS
from engine.rules import PLAYABLE
from engine.text import text

T = TypeVar("T")

LENGTHS = (1, 3, 5, 7, 9, 11)
MOST_GAME_CHANNELS = 10
_GAMES_A_PAGE = 6  # a line with its link and two names can take 290 characters
_CLOCK_LABELS = {
    TimeControl.RELAXED: text("Clock: relaxed"),
    TimeControl.DAILY: text("Clock: daily"),
    TimeControl.LIVE: text("Clock: live"),
}


def setup_screen(setup: ServerSetup, warnings: Sequence[str]) -> Screen:
    games = _("**Games start in:** any channel")
    if setup.game_channels:
        games = _("**Games start in:** {channels}", channels=channel_list(setup.game_channels))
    organisers = _("**Tournaments are made by:** anyone")
    if setup.organiser_role:
        role = f"<@&{setup.organiser_role}>"
        organisers = _("**Tournaments are made by:** {role} and managers", role=role)
    daily = _("**Position of the day:** off")
    if setup.daily_channel:
        daily = _(
            "**Position of the day:** in {channel}, next {date} your time",
            channel=f"<#{setup.daily_channel}>",
            date=f"<t:{setup.daily_due_at}:f>",
        )
    language = _("**Language of posts for everyone:** English, until you choose")
    if setup.language in LANGUAGES:
        language = _(
            "**Language of posts for everyone:** {language}", language=LANGUAGES[setup.language]
        )
    lines = [
        _("**This server's set-up.** Each change is saved at once."),
        games,
        _("**A plain `/challenge`:** {terms}", terms=", ".join(_challenge_terms(setup))),
        _("**Rules, unless a player chooses:** {rules}", rules=rules.name(setup.rules)),
        organisers,
        daily,
        language,
        *(f"⚠️ {warning}" for warning in warnings),
    ]
    return Screen("\n".join(lines), _controls(setup))


def _challenge_terms(setup: ServerSetup) -> list[str]:
    length = _("one game") if setup.length == 1 else _("a match to {points}", points=setup.length)
    terms = [length, translated(PACES[setup.time_control])]
    if setup.threads:
        terms.append(_("in a thread of its own"))
    return terms


def _controls(setup: ServerSetup) -> list[Row]:
    change = buttons.SetUpServer
    role = [setup.organiser_role] if setup.organiser_role else []
    daily = [setup.daily_channel] if setup.daily_channel else []
    rows: list[Row] = [
        Picker(
            "channel",
            _("Games: any channel"),
            change("games"),
            setup.game_channels,
            MOST_GAME_CHANNELS,
        ),
        [
            Button(
                _("Points: {points}", points=setup.length),
                change("length", str(_after(setup.length, LENGTHS))),
            ),
            Button(
                translated(_CLOCK_LABELS[setup.time_control]),
                change("clock", _after(setup.time_control, CLOCKS)),
            ),
            Button(
                _("Threads: on") if setup.threads else _("Threads: off"),
                change("threads", "0" if setup.threads else "1"),
                "success" if setup.threads else "secondary",
            ),
            Button(
                _("Rules: {rules}", rules=rules.name(setup.rules)),
                change("rules", _after(setup.rules, PLAYABLE).name),
            ),
            _language_button(setup.language),
        ],
        Picker("role", _("Organisers' role: none"), change("role"), role),
        Picker("channel", _("Position of the day: off"), change("daily"), daily),
    ]
    if daily:
        hours = [
            Option(
                _("Posted at {time} UTC", time=f"{hour:02}:00"),
                change("hour", str(hour)),
                chosen=hour == setup.daily_hour,
            )
            for hour in range(24)
        ]
        rows.append(Menu(_("Hour"), hours))
    return rows


def _language_button(chosen: str | None) -> Button:
    """After the last language, the choice is taken back."""
    if chosen in LANGUAGES:
        label = _("Language: {language}", language=LANGUAGES[chosen])
    else:
        chosen, label = "", _("Language: not chosen")
    return Button(label, buttons.SetUpServer("language", _after(chosen, ("", *LANGUAGES))))


def _after(current: T, cycle: Sequence[T]) -> T:
    return cycle[(cycle.index(current) + 1) % len(cycle)]


def channel_list(channel_ids: Sequence[int]) -> str:
    return ", ".join(f"<#{channel_id}>" for channel_id in channel_ids)


def live_games_screen(records: Sequence[MatchRecord], page: int) -> Screen:
    if not records:
        return Screen(_("Nobody is playing in the channels that you can see."))
    page, pages = paged(page, len(records), _GAMES_A_PAGE)
    heading = ngettext("**{n} live game**", "**{n} live games**", len(records))
    lines = [heading + wording.page_note(page, pages)]
    for record in records[page * _GAMES_A_PAGE :][:_GAMES_A_PAGE]:
        first, second = (wording.name(record, seat) for seat in SEATS)
        players = _("{first} vs {second}", first=first, second=second)
        link = f"[{wording.title(record)}](<{wording.link(record)}>)"
        moved = _("last move {time_ago}", time_ago=f"<t:{record.acted_at}:R>")
        lines.append(f"{link} {players} · {moved}")
    return Screen(
        "\n".join(lines), [pager((_("Prev"), _("Next")), page, pages, buttons.ServerGames)]
    )


def rated_result(record: MatchRecord) -> str:
    """Without Markdown."""
    if record.winner is None:
        first, second = (wording.bare_name(record, seat) for seat in SEATS)
        return _("{first} vs {second}, aborted", first=first, second=second)
    winner, loser = (wording.bare_name(record, seat) for seat in (record.winner, 1 - record.winner))
    return _("{winner} beat {loser}", winner=winner, loser=loser)


def voided_screen(record: MatchRecord, by_user_id: int, reason: str) -> Screen:
    """`record` is from before it was voided."""
    changes = [
        f"{wording.name(record, seat)} {-player.rating_change:+.1f}"
        for seat, player in enumerate(record.players)
        if player.rating_change is not None
    ]
    values = {"manager": f"<@{by_user_id}>", "number": record.id}
    if record.is_single_game:
        voided = _("{manager} took game {number} out of the ratings.", **values)
    else:
        voided = _("{manager} took match {number} out of the ratings.", **values)
    ratings = _("Ratings: unchanged")
    if changes:
        ratings = _("Ratings: {rating_changes}", rating_changes=", ".join(changes))
    lines = [f"⚖️ {voided}", _("Reason: {reason}", reason=wording.plain(reason)), ratings]
    return Screen("\n".join(lines))
