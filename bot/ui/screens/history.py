"""A player's games, and one game's moves."""

from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import count, islice

from bot.render.scene import live_scene
from bot.render.words import COLOURS
from bot.service.archive import History, paged
from bot.service.table import Table
from bot.store.history import Tally
from bot.store.records import Mode, Record, Settings
from bot.ui.screens import wording
from bot.ui.screens.base import (
    Attachment,
    Button,
    Menu,
    Option,
    Row,
    Screen,
    custom_id,
    pager,
    share,
    with_board,
)
from engine.match import SEATS, Turn
from engine.matfile.writer import write_match

_LIVE_ROOM = 900  # characters
_MOVES_A_PAGE = 20
_MESSAGE = 1900


def day(timestamp: int) -> str:
    moment = datetime.fromtimestamp(timestamp, UTC)
    return f"{moment.day} {moment:%b %Y}"


def won_and_lost(tallies: Iterable[Tally]) -> str:
    counted = [tally for tally in tallies if tally.mode != Mode.HOTSEAT]
    return f"{sum(t.wins for t in counted)} won, {sum(t.losses for t in counted)} lost"


def whose(player_id: int, name: str | None) -> str:
    return f"**{wording.plain(name)}**" if name else f"<@{player_id}>"


def history_screen(history: History) -> Screen:
    player_id = history.player_id
    lines = [f"{whose(player_id, history.name)}: {won_and_lost(history.tallies)}"]
    if not history.live and not history.finished:
        lines.append("No games to show yet. `/play` or `/challenge` starts one.")
    finished, options = [], []
    for record in history.finished:
        headline, details = wording.listing(record, record.seat_of(player_id) or 0)
        finished.append(
            f"`{record.id}` {wording.plain(headline)} · <t:{record.ended_at}:d> · {details}"
        )
        options.append(game_option(record, player_id))
    if history.live and not history.page:
        room = min(_LIVE_ROOM, _MESSAGE - 250 - sum(map(len, lines + finished)))
        lines += ["**Live**", *_live(history, room)]
    if finished:
        pages = f" (page {history.page + 1} of {history.pages})" * (history.pages > 1)
        lines += [f"**Finished**{pages}", *finished]
    buttons = pager(("Newer", "Older"), history.page, history.pages, "history", player_id)
    menu = Menu("Open a game", custom_id("open", player_id, history.page), options)
    rows: list[Row] = [menu] if options else []
    rows.append([*buttons, share("history", player_id, history.page)])
    return Screen("\n".join(lines), rows)


def game_option(record: Record, player_id: int) -> Option:
    headline, details = wording.listing(record, record.seat_of(player_id) or 0)
    return Option(
        f"{record.id}: {headline}", str(record.id), f"{day(record.ended_at or 0)} · {details}"
    )


def _live(history: History, room: int) -> list[str]:
    lines: list[str] = []
    for shown, record in enumerate(history.live):
        opponent = wording.name(record, 1 - (record.seat_of(history.player_id) or 0))
        against = "On one screen" if record.mode is Mode.HOTSEAT else f"vs {opponent}"
        line = f"`{record.id}` {against}: {wording.link(record)}"
        room -= len(line) + 1
        if room < 0:
            return [*lines, f"… and {len(history.live) - shown} more: see `/board game:`."]
        lines.append(line)
    return lines


def moves_button(record: Record) -> Button:
    return Button("Moves", custom_id("game", record.id, 0))


def game_screen(table: Table, seat: int, page: int, settings: Settings, back: str | None) -> Screen:
    """Moves and the final board, numbered from the side of `seat`."""
    record, match = table.record, table.match
    numbers = count(1)  # through the whole match, as in the review and the replay
    moves = [
        line
        for number, game in enumerate(match.games, 1)
        for line in (
            *(
                (f"`{next(numbers):>2}` " if isinstance(entry, Turn) else "")
                + f"{wording.CHIPS[entry.seat]} {wording.action(entry, seat)}"
                for entry in game.log
            ),
            *[wording.game_result(record, game, number)] * (match.length != 1),
        )
    ]
    page, pages = paged(page, len(moves), _MOVES_A_PAGE)
    lines = [
        f"{wording.title(record)}: {wording.versus(record)} · <t:{record.ended_at}:d>",
        wording.outcome(record, match) + " Played with hints." * match.hinted,
        *islice(moves, page * _MOVES_A_PAGE, (page + 1) * _MOVES_A_PAGE),
        f"-# Page {page + 1} of {pages}. Moves use the numbers on the final board below.",
    ]
    browse = pager(("Earlier", "Later"), page, pages, "game", record.id)
    browse += [Button("History", back)] if back else []
    study = [
        Button("Review", custom_id("review", record.id, 0), "primary"),
        Button("Replay", custom_id("replay", record.id, 0)),
        Button("Export", custom_id("export", record.id)),
        Button("Dice", custom_id("dice", record.id)),
    ]
    rows = [[*browse, share("game", record.id, page)], study]
    return with_board(lines, rows, live_scene(match, seat), settings)


def export_screen(table: Table) -> Screen:
    record = table.record
    light, dark = (
        COLOURS[seat] if record.mode is Mode.HOTSEAT else record.players[seat].name
        for seat in SEATS
    )
    date = datetime.fromtimestamp(record.started_at, UTC).date()
    data = write_match(table.match, (light, dark), date)
    return Screen(
        f"{wording.title(record)}: {wording.versus(record)}\n"
        "Open this file in GNU Backgammon or another program that reads `.mat` files.",
        [[moves_button(record), share("export", record.id)]],
        [Attachment(f"bearoff-{record.id}.mat", data, "The moves, as a text match file.")],
    )
