"""The parts of a message."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from bot.render.board import board_png
from bot.render.scene import Look, Scene
from bot.render.words import alt_text, describe_position
from bot.store.records import Settings
from bot.ui.custom_ids import Press, Share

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


Row = Sequence[Button | Link] | Menu


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    alt: str


@dataclass(frozen=True, slots=True)
class Screen:
    """One message: its text, its rows of controls, and its files."""

    text: str
    rows: Sequence[Row] = ()
    files: Sequence[Attachment] = ()
    ping: int | None = None  # the one user that this message may notify


def with_presses(screen: Screen, change: Callable[[Press], Press]) -> Screen:
    """The same screen, with the meaning of every control changed."""
    rows: list[Row] = []
    for row in screen.rows:
        if isinstance(row, Menu):
            options = [replace(option, press=change(option.press)) for option in row.options]
            rows.append(replace(row, options=options))
        else:
            rows.append(
                [b if isinstance(b, Link) else replace(b, press=change(b.press)) for b in row]
            )
    return replace(screen, rows=rows)


def look_of(settings: Settings) -> Look:
    return Look(settings.theme, settings.home_left)


def with_board(lines: list[str], rows: Sequence[Row], scene: Scene, settings: Settings) -> Screen:
    """A message with a board: a picture, or words for a player who chose the text board."""
    if settings.text_board:
        return Screen("\n".join([*lines, *describe_position(scene)]), rows)
    return Screen("\n".join(lines), rows, [board_picture(scene, settings)])


def board_picture(scene: Scene, settings: Settings) -> Attachment:
    return Attachment("board.png", board_png(scene, look_of(settings)), alt_text(scene))


def share(press: Press) -> Button:
    """Posts the screen that `press` shows, for the whole channel."""
    return Button("Share", Share(press))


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
