"""A player's games, and one game's moves."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.render.scene import live_scene
from bot.render.words import COLOURS, describe_position
from bot.service.archive import History, paged
from bot.service.loaded_match import LoadedMatch
from bot.store.history import Tally
from bot.store.records import MatchRecord, Settings, Viewer
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import (
    LONGEST_TEXT,
    Attachment,
    Button,
    Menu,
    Option,
    Row,
    Screen,
    pager,
    share,
    with_board,
)
from engine.match import SEATS, Turn
from engine.matfile.writer import write_match

_LIVE_ROOM = 900  # characters
_MOVES_A_PAGE = 20
_FOOTER_ROOM = 200  # characters, for the page number and who shared it
_RESERVED = 350  # characters, for headings and notes


def day(timestamp: int) -> str:
    moment = datetime.fromtimestamp(timestamp, UTC)
    return f"{moment.day} {moment:%b %Y}"


def won_and_lost(tallies: Iterable[Tally]) -> str:
    counted = [tally for tally in tallies if not tally.mode.one_screen]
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
        headline, details = wording.listing(record, wording.side_of(record, player_id))
        finished.append(
            f"`{record.id}` {wording.plain(headline)} · <t:{record.ended_at}:d> · {details}"
        )
        label, description = game_label(record, player_id)
        options.append(
            Option(label, buttons.OpenGame(player_id, history.page, record.id), description)
        )
    if history.live and not history.page:
        room = min(_LIVE_ROOM, LONGEST_TEXT - _RESERVED - sum(map(len, lines + finished)))
        lines += ["**Live**", *_live(history, room)]
    if finished:
        lines += [f"**Finished**{wording.page_note(history.page, history.pages)}", *finished]
    at_page = partial(buttons.History, player_id)
    rows: list[Row] = [Menu("Open a game", options)] if options else []
    browse = pager(("Newer", "Older"), history.page, history.pages, at_page)
    rows.append([*browse, share(at_page(history.page))])
    return Screen("\n".join(lines), rows)


def with_scope_note(screen: Screen, viewer: Viewer, player_id: int) -> Screen:
    """Says so when a list may be leaving games out."""
    if viewer.user_id == player_id:
        return screen
    who = "you" if viewer.user_id else "everyone here"
    note = f"-# Only games from this server's channels that {who} can view."
    return replace(screen, text=f"{screen.text}\n{note}")


def game_label(record: MatchRecord, player_id: int) -> tuple[str, str]:
    """A finished game's name and description in a menu, where there is no Markdown."""
    headline, details = wording.listing(record, wording.side_of(record, player_id))
    return f"{record.id}: {headline}", f"{day(record.ended_at or 0)} · {details}"


def live_label(record: MatchRecord, player_id: int) -> str:
    opponent = record.players[1 - wording.side_of(record, player_id)].name
    against = "on one screen" if record.mode.one_screen else f"vs {wording.one_line(opponent)}"
    return f"{record.id}: {against} · {wording.count(record.turns, 'turn')}"


def _live(history: History, room: int) -> list[str]:
    lines: list[str] = []
    for shown, record in enumerate(history.live):
        opponent = wording.name(record, 1 - wording.side_of(record, history.player_id))
        against = "On one screen" if record.mode.one_screen else f"vs {opponent}"
        line = f"`{record.id}` {against}: {wording.link(record)}"
        room -= len(line) + 1
        if room < 0:
            return [*lines, f"… and {len(history.live) - shown} more."]
        lines.append(line)
    return lines


def moves_button(record: MatchRecord) -> Button:
    return Button("Moves", buttons.Moves(record.id, page=0))


def moves_screen(
    loaded: LoadedMatch, seat: int, page: int, settings: Settings, back: buttons.History
) -> Screen:
    """Moves and the final board, numbered from the side of `seat`."""
    record, match = loaded.record, loaded.match
    moves = _move_lines(loaded, wording.numbering(settings, seat))
    outcome = wording.outcome(record, match)
    if match.hinted:
        outcome += " Played with hints."
    heading = f"{wording.title(record)}: {wording.versus(record)} · <t:{record.ended_at}:d>"
    scene = live_scene(match, seat)
    text_board = describe_position(scene) if settings.text_board else []
    room = LONGEST_TEXT - _FOOTER_ROOM - len("\n".join([heading, outcome, *text_board]))
    numbers = "the numbers on the final board below"
    if settings.movers_numbers:
        numbers = "their mover's numbers"
    all_pages = _in_pages(moves, room)
    page, pages = paged(page, len(all_pages), 1)
    lines = [
        heading,
        outcome,
        *all_pages[page],
        f"-# Page {page + 1} of {pages}. Moves use {numbers}.",
    ]
    at_page = partial(buttons.Moves, record.id)
    browse = pager(("Earlier", "Later"), page, pages, at_page)
    browse += [Button("History", back), share(at_page(page))]
    study = [
        Button("Review", buttons.Review(record.id, page=0), "primary"),
        Button("Replay", buttons.Replay(record.id, turn_index=0)),
        Button("Export", buttons.Export(record.id)),
        Button("Dice", buttons.Dice(record.id)),
    ]
    return with_board(lines, [browse, study], scene, settings)


def _in_pages(lines: list[str], room: int) -> list[list[str]]:
    """Each page has at most `room` characters."""
    pages: list[list[str]] = [[]]
    used = 0
    for line in lines:
        if len(pages[-1]) == _MOVES_A_PAGE or used + len(line) >= room:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += len(line) + 1
    return pages


def _move_lines(loaded: LoadedMatch, numbered_for: int | None) -> list[str]:
    lines = []
    turn_number = 0  # through the whole match, as in the review and the replay
    for game_number, game in enumerate(loaded.match.games, 1):
        for entry in game.log:
            line = f"{wording.CHIPS[entry.seat]} {wording.action(entry, numbered_for)}"
            if isinstance(entry, Turn):
                turn_number += 1
                line = f"`{turn_number:>2}` {line}"
            lines.append(line)
        if loaded.match.length != 1:
            lines.append(wording.game_result(loaded.record, game, game_number))
    return lines


def export_screen(loaded: LoadedMatch) -> Screen:
    record = loaded.record
    light, dark = (
        COLOURS[seat] if record.mode.one_screen else record.players[seat].name for seat in SEATS
    )
    date = datetime.fromtimestamp(record.started_at, UTC).date()
    data = write_match(loaded.match, (light, dark), date)
    return Screen(
        f"{wording.title(record)}: {wording.versus(record)}\n"
        "Open this file in GNU Backgammon or another program that reads `.mat` files.",
        [[moves_button(record), share(buttons.Export(record.id))]],
        [Attachment(f"bearoff-{record.id}.mat", data, "The moves, as a text match file.")],
    )
