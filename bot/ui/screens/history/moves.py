"""One finished game's moves: as pages, and as a file."""

from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from bot.language import _, ngettext
from bot.render.scene import live_scene
from bot.render.words import COLOURS, describe_position
from bot.service.game.loaded_match import LoadedMatch
from bot.service.history import paged
from bot.store.records import MatchRecord
from bot.ui import buttons
from bot.ui.screens import result_words, turn_words, wording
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
from bot.ui.screens.history.finished_match import (
    BLUNDER_MARK,
    MISTAKE_MARK,
    Reading,
    cost,
    mark,
    turn_name,
)
from engine.files.mat_writer import write_match
from engine.match import SEATS, CubeAction, Turn

_LINES_A_PAGE = 20
_SHARER_ROOM = 140  # characters, for who shared it


class _Line(NamedTuple):
    """One line of the list, and the way to its best plays if it is a decision."""

    text: str
    entry_index: int | None = None


def moves_button(record: MatchRecord, entry_index: int = 0) -> Button:
    return Button(_("Moves"), buttons.Moves(record.id, 0, entry_index))


def moves_screen(reading: Reading, press: buttons.Moves, back: buttons.History) -> Screen:
    """Moves and the final board, numbered from the reader's side."""
    record, match, settings = reading.record, reading.match, reading.settings
    outcome = result_words.outcome(record, match)
    if match.hinted:
        outcome += " " + _("Played with hints.")
    if reading.notes:
        outcome += "\n⚠️ " + ngettext(
            "**Review** has {n} note on this file.",
            "**Review** has {n} notes on this file.",
            len(reading.notes),
        )
    heading = f"{reading.heading} · <t:{record.ended_at}:d>"
    scene = live_scene(match, reading.seat)
    text_board = describe_position(scene) if settings.text_board else []
    longest_footer = _footer(reading, page=998, pages=999)
    room = (
        LONGEST_TEXT
        - _SHARER_ROOM
        - len("\n".join([heading, outcome, longest_footer, *text_board]))
    )
    all_pages = _in_pages(_move_lines(reading), room)
    page, pages = paged(press.page, len(all_pages), 1)
    for number, lines in enumerate(all_pages):
        if press.entry_index and any(line.entry_index == press.entry_index for line in lines):
            page = number
    listed = [line.text for line in all_pages[page]]
    footer = _footer(reading, page, pages)
    at_page = partial(buttons.Moves, record.id)
    browse = pager((_("Earlier"), _("Later")), page, pages, at_page)
    browse += [Button(_("History"), back), share(at_page(page))]
    study = [
        Button(_("Review"), buttons.Review(record.id, page=0), "primary"),
        Button(_("Replay"), buttons.Replay(record.id, turn_index=0)),
        Button(_("Export"), buttons.Export(record.id)),
        Button(_("Dice"), buttons.Dice(record.id)),
    ]
    rows: list[Row] = [browse, study]
    indices = [line.entry_index for line in all_pages[page] if line.entry_index is not None]
    if indices:
        rows.insert(0, Menu(_("See a turn's best plays"), [_option(reading, n) for n in indices]))
    return with_board([heading, outcome, *listed, footer], rows, scene, settings)


def _footer(reading: Reading, page: int, pages: int) -> str:
    sentences = [_("Page {page} of {pages}.", page=page + 1, pages=pages)]
    if reading.numbered_for is None:
        sentences.append(_("Moves use their own mover's numbers."))
    else:
        sentences.append(_("Moves use the numbers on the final board below."))
    if reading.verdicts:
        sentences.append(
            _(
                "{mistake_mark} is a mistake and {blunder_mark} a blunder, with its cost.",
                mistake_mark=MISTAKE_MARK,
                blunder_mark=BLUNDER_MARK,
            )
        )
    return "-# " + " ".join(sentences)


def _in_pages(lines: list[_Line], room: int) -> list[list[_Line]]:
    """Each page has at most `room` characters."""
    pages: list[list[_Line]] = [[]]
    used = 0
    for line in lines:
        if len(pages[-1]) == _LINES_A_PAGE or used + len(line.text) >= room:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += len(line.text) + 1
    return pages


def _move_lines(reading: Reading) -> list[_Line]:
    numbered_for = reading.numbered_for
    lines = []
    turn_number = entry_index = 0  # through the whole match, as in the review and the replay
    for game_number, game in enumerate(reading.match.games, 1):
        for entry in game.log:
            text = f"{wording.CHIPS[entry.seat]} {turn_words.action(entry, numbered_for)}"
            if isinstance(entry, Turn):
                turn_number += 1
                text = f"`{turn_number:>2}` {text}"
            lines.append(_Line(text + _marks(reading, entry, entry_index), entry_index))
            entry_index += 1
        if not reading.match.is_single_game:
            lines.append(_Line(result_words.game_result(reading.record, game, game_number)))
    return lines


def _marks(reading: Reading, entry: Turn | CubeAction, entry_index: int) -> str:
    if not reading.verdicts:
        return ""
    verdict, text = reading.verdicts[entry_index], ""
    if verdict.play_loss and mark(verdict.play_loss):
        text += f" {mark(verdict.play_loss)} {cost(reading.match, verdict.play_loss)}"
    if verdict.cube_loss and mark(verdict.cube_loss):
        lost = cost(reading.match, verdict.cube_loss)
        if isinstance(entry, Turn):
            lost = _("{cost} for not doubling", cost=lost)
        text += f" {mark(verdict.cube_loss)} {lost}"
    return text


def _option(reading: Reading, entry_index: int) -> Option:
    place = reading.match.entry_at(entry_index)
    entry, numbered_for = place.entry, reading.numbered_for
    label = f"{wording.CHIPS[entry.seat]} {turn_name(entry, place.turn_number)}"
    return Option(
        label + _marks(reading, entry, entry_index),
        buttons.Study(reading.record.id, shown=0, entry_index=entry_index),
        turn_words.action(entry, numbered_for).replace("`", ""),
    )


def export_screen(loaded: LoadedMatch) -> Screen:
    record = loaded.record
    light, dark = (
        COLOURS[seat] if record.mode.one_screen else record.players[seat].name for seat in SEATS
    )
    date = datetime.fromtimestamp(record.started_at, UTC).date()
    data = write_match(loaded.match, (light, dark), date)
    return Screen(
        f"{wording.heading(record)}\n"
        + _("Open this file in GNU Backgammon or another program that reads `.mat` files."),
        [[moves_button(record), share(buttons.Export(record.id))]],
        [Attachment(f"bearoff-{record.id}.mat", data, _("The moves, as a text match file."))],
    )
