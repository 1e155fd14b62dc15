"""The parts of a message."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Literal

from bot import language
from bot.language import _
from bot.render.board import board_png
from bot.render.scene import Look, Scene
from bot.render.words import alt_text, describe_position
from bot.store.records import Settings
from bot.ui.custom_ids import Press, Share
from engine.position_ids import Setup

LONGEST_TEXT = 2000  # Discord's limit for a message

Style = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    press: Press
    style: Style = "secondary"
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Link:
    """A button that opens an address, and sends the bot nothing."""

    label: str
    url: str


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    press: Press
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """A drop-down list. Its options' presses may differ only in their last field."""

    placeholder: str
    options: Sequence[Option]


@dataclass(frozen=True, slots=True)
class Picker:
    """Discord's own list of a server's text channels or roles. The ids that are picked become the
    last field of `press`, with spaces between."""

    of: Literal["channel", "role"]
    placeholder: str
    press: Press
    chosen: Sequence[int]
    most: int = 1


Row = Sequence[Button | Link] | Menu | Picker


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    alt: str


@dataclass(frozen=True, slots=True)
class Posed:
    """The position that a screen is about."""

    setup: Setup
    shows_answer: bool


@dataclass(frozen=True, slots=True)
class Screen:
    """One message: its text, its rows of controls, and its files."""

    text: str
    rows: Sequence[Row] = ()
    files: Sequence[Attachment] = ()
    pings: Sequence[int | None] = ()  # the only users that this message may notify
    poses: Posed | None = None  # so that readers can answer it, if it is shared


def with_presses(screen: Screen, change: Callable[[Press], Press]) -> Screen:
    """The same screen, with the meaning of every control changed."""
    rows: list[Row] = []
    for row in screen.rows:
        if isinstance(row, Menu):
            options = [replace(option, press=change(option.press)) for option in row.options]
            rows.append(replace(row, options=options))
        elif isinstance(row, Picker):
            rows.append(replace(row, press=change(row.press)))
        else:
            rows.append(
                [b if isinstance(b, Link) else replace(b, press=change(b.press)) for b in row]
            )
    return replace(screen, rows=rows)


def look_of(settings: Settings) -> Look:
    return Look(settings.theme, settings.home_left, language.current())


def with_board(
    lines: list[str],
    rows: Sequence[Row],
    scene: Scene,
    settings: Settings,
    poses: Posed | None = None,
) -> Screen:
    """A message with a board: a picture, or words for a player who chose the text board."""
    if settings.text_board:
        return Screen("\n".join([*lines, *describe_position(scene)]), rows, poses=poses)
    return Screen("\n".join(lines), rows, [board_picture(scene, settings)], poses=poses)


def board_picture(scene: Scene, settings: Settings) -> Attachment:
    return Attachment("board.png", board_png(scene, look_of(settings)), alt_text(scene))


def fitted(lines: Sequence[str], room: int, rest: str) -> list[str]:
    """As many lines as go in `room` characters, then `rest`, with `{}` for how many are left."""
    if sum(len(line) + 1 for line in lines) <= room:
        return list(lines)
    room -= len(rest) + 5
    totals = accumulate(len(line) + 1 for line in lines)
    shown = lines[: sum(total <= room for total in totals)]
    return [*shown, rest.format(len(lines) - len(shown))]


def share(press: Press) -> Button:
    """Posts the screen that `press` shows, for the whole channel."""
    return Button(_("Share"), Share(press))


def pager(
    labels: tuple[str, str], page: int, pages: int, press_for: Callable[[int], Press]
) -> list[Button]:
    """Buttons to the page before and the page after; none if there is only one."""
    if pages < 2:
        return []
    back, forward = labels
    return [
        Button(back, press_for(page - 1), enabled=page > 0),
        Button(forward, press_for(page + 1), enabled=page + 1 < pages),
    ]
