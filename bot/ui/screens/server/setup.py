"""What a server's managers see: its set-up, its live games, and a voided result."""

from collections.abc import Sequence
from typing import TypeVar

from bot.service.history import paged
from bot.store.records import MatchRecord
from bot.store.servers import ServerSetup
from bot.store.time_controls import CLOCKS
from bot.ui import buttons
from bot.ui.screens import rules, wording
from bot.ui.screens.base import Button, Menu, Option, Picker, Row, Screen, pager
from bot.ui.screens.game.clocks import PACES
from engine.match import SEATS
from engine.rules import PLAYABLE

T = TypeVar("T")

LENGTHS = (1, 3, 5, 7, 9, 11)
MOST_GAME_CHANNELS = 10
_GAMES_A_PAGE = 6  # a line with its link and two names can take 290 characters


def setup_screen(setup: ServerSetup, warnings: Sequence[str]) -> Screen:
    where = channel_list(setup.game_channels) if setup.game_channels else "any channel"
    length = "one game" if setup.length == 1 else f"a match to {setup.length}"
    thread = ", in a thread of its own" if setup.threads else ""
    organisers = f"<@&{setup.organiser_role}> and managers" if setup.organiser_role else "anyone"
    daily = "off"
    if setup.daily_channel:
        daily = f"in <#{setup.daily_channel}>, next <t:{setup.daily_due_at}:f> your time"
    lines = [
        "**This server's set-up.** Each change is saved at once.",
        f"**Games start in:** {where}",
        f"**A plain `/challenge`:** {length}, {PACES[setup.time_control]}{thread}",
        f"**Rules, unless a player chooses:** {rules.name(setup.rules)}",
        f"**Tournaments are made by:** {organisers}",
        f"**Position of the day:** {daily}",
        *(f"⚠️ {warning}" for warning in warnings),
    ]
    return Screen("\n".join(lines), _controls(setup))


def _controls(setup: ServerSetup) -> list[Row]:
    change = buttons.SetUpServer
    role = [setup.organiser_role] if setup.organiser_role else []
    daily = [setup.daily_channel] if setup.daily_channel else []
    rows: list[Row] = [
        Picker(
            "channel",
            "Games: any channel",
            change("games"),
            setup.game_channels,
            MOST_GAME_CHANNELS,
        ),
        [
            Button(f"Points: {setup.length}", change("length", str(_after(setup.length, LENGTHS)))),
            Button(
                f"Clock: {setup.time_control}", change("clock", _after(setup.time_control, CLOCKS))
            ),
            Button(
                f"Threads: {'on' if setup.threads else 'off'}",
                change("threads", "0" if setup.threads else "1"),
                "success" if setup.threads else "secondary",
            ),
            Button(
                f"Rules: {rules.name(setup.rules)}",
                change("rules", _after(setup.rules, PLAYABLE).name),
            ),
        ],
        Picker("role", "Organisers' role: none", change("role"), role),
        Picker("channel", "Position of the day: off", change("daily"), daily),
    ]
    if daily:
        hours = [
            Option(
                f"Posted at {hour:02}:00 UTC",
                change("hour", str(hour)),
                chosen=hour == setup.daily_hour,
            )
            for hour in range(24)
        ]
        rows.append(Menu("Hour", hours))
    return rows


def _after(current: T, cycle: Sequence[T]) -> T:
    return cycle[(cycle.index(current) + 1) % len(cycle)]


def channel_list(channel_ids: Sequence[int]) -> str:
    return ", ".join(f"<#{channel_id}>" for channel_id in channel_ids)


def live_games_screen(records: Sequence[MatchRecord], page: int) -> Screen:
    if not records:
        return Screen("Nobody is playing in the channels that you can see.")
    page, pages = paged(page, len(records), _GAMES_A_PAGE)
    lines = [f"**{wording.count(len(records), 'live game')}**{wording.page_note(page, pages)}"]
    for record in records[page * _GAMES_A_PAGE :][:_GAMES_A_PAGE]:
        players = " vs ".join(wording.name(record, seat) for seat in SEATS)
        link = f"[{wording.title(record)}](<{wording.link(record)}>)"
        lines.append(f"{link} {players} · last move <t:{record.acted_at}:R>")
    return Screen("\n".join(lines), [pager(("Prev", "Next"), page, pages, buttons.ServerGames)])


def rated_result(record: MatchRecord) -> str:
    """Without Markdown."""
    if record.winner is None:
        names = " vs ".join(wording.bare_name(record, seat) for seat in SEATS)
        return f"{names}, aborted"
    winner, loser = (wording.bare_name(record, seat) for seat in (record.winner, 1 - record.winner))
    return f"{winner} beat {loser}"


def voided_screen(record: MatchRecord, by_user_id: int, reason: str) -> Screen:
    """`record` is from before it was voided."""
    changes = [
        f"{wording.name(record, seat)} {-player.rating_change:+.1f}"
        for seat, player in enumerate(record.players)
        if player.rating_change is not None
    ]
    lines = [
        f"⚖️ <@{by_user_id}> took {wording.title(record).lower()} out of the ratings.",
        f"Reason: {wording.plain(reason)}",
        f"Ratings: {', '.join(changes) or 'unchanged'}",
    ]
    return Screen("\n".join(lines))
