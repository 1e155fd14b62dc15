"""The parts of a message, and the custom ids that buttons carry."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.render.board import board_png
from bot.render.scene import Look, Scene
from bot.render.words import alt_text, describe_position
from bot.store.records import Settings

ID_FORMAT = "1"

Style = Literal["primary", "secondary", "success", "danger"]


def custom_id(kind: str, *arguments: object) -> str:
    """Posted buttons live for ever: a kind's arguments can never change, only gain defaults."""
    return ":".join([ID_FORMAT, kind, *map(str, arguments)])


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: str
    style: Style = "secondary"
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """The chosen value reaches the handler as one more argument."""

    placeholder: str
    id: str
    options: Sequence[Option]


Row = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    alt: str


@dataclass(frozen=True, slots=True)
class Screen:
    text: str
    rows: Sequence[Row] = ()
    files: Sequence[Attachment] = ()
    ping: int | None = None  # the one user that this message may notify


def look_of(settings: Settings) -> Look:
    return Look(settings.theme, settings.home_left)


def with_board(lines: list[str], rows: Sequence[Row], scene: Scene, settings: Settings) -> Screen:
    """A message with a board: a picture, or words for a player who chose the text board."""
    if settings.text_board:
        return Screen("\n".join([*lines, *describe_position(scene)]), rows)
    picture = Attachment("board.png", board_png(scene, look_of(settings)), alt_text(scene))
    return Screen("\n".join(lines), rows, [picture])


def share(kind: str, *arguments: object) -> Button:
    """Posts the screen that `kind` and `arguments` name, for the whole channel."""
    return Button("Share", custom_id("share", kind, *arguments))


def pager(labels: tuple[str, str], page: int, pages: int, kind: str, *args: object) -> list[Button]:
    if pages < 2:
        return []
    return [
        Button(labels[0], custom_id(kind, *args, page - 1), enabled=page > 0),
        Button(labels[1], custom_id(kind, *args, page + 1), enabled=page + 1 < pages),
    ]
