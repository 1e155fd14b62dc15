"""The pieces of the picture, each drawn large and scaled down for smooth edges."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.render.geometry import COLUMN, HALF, ROW, STRIP, WIDTH
from bot.render.theme import BLACK, INK, PAPER, WHITE, BoardTheme, Colour, font, mix
from engine.match import LIGHT

Paint = Colour | tuple[int, int, int, int]

_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


class Pen:
    """Draws on an enlarged canvas, in final pixels measured from `origin`."""

    def __init__(
        self,
        width: int,
        height: int,
        *,
        centred: bool = True,
        scale: int = 4,
        background: Colour | None = None,
    ) -> None:
        self.scale = scale
        self.origin = (width / 2, height / 2) if centred else (0, 0)
        size = width * scale, height * scale
        self.image = Image.new("RGB", size, background) if background else Image.new("RGBA", size)
        self.draw = ImageDraw.Draw(self.image)

    def at(self, x: float, y: float) -> tuple[float, float]:
        return (x + self.origin[0]) * self.scale, (y + self.origin[1]) * self.scale

    def disc(self, x: float, y: float, radius: float, fill: Paint) -> None:
        self.box(x, y, 2 * radius, 2 * radius, fill, radius)

    def box(self, x: float, y: float, w: float, h: float, fill: Paint, corner: float = 0) -> None:
        right, bottom = self.at(x + w / 2, y + h / 2)
        bounds = (*self.at(x - w / 2, y - h / 2), right - 1, bottom - 1)
        if w == h == 2 * corner:
            self.draw.ellipse(bounds, fill)
        else:
            self.draw.rounded_rectangle(bounds, corner * self.scale, fill)

    def polygon(self, corners: Sequence[tuple[float, float]], fill: Paint) -> None:
        self.draw.polygon([self.at(*corner) for corner in corners], fill)

    def line(self, points: Sequence[tuple[float, float]], fill: Paint, width: int) -> None:
        self.draw.line([self.at(*point) for point in points], fill, width * self.scale, "curve")

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: int,
        fill: Paint,
        align: str = "m",
        room: float | None = None,
    ) -> None:
        """Words need `room`, the width that they shrink to if their language is a long one."""
        if room is not None:
            size = self.size_to_fit(text, size, room)
        baseline = self.at(x, y + 0.364 * size)  # half the height of Inter's digits
        self.draw.text(baseline, text, fill, font(size * self.scale), anchor=f"{align}s")

    def width_of(self, text: str, size: int) -> float:
        return font(size * self.scale).getlength(text) / self.scale

    def size_to_fit(self, text: str, size: int, room: float) -> int:
        """The largest, up to `size`, at which `text` is no wider than `room`."""
        while size > 1 and (width := self.width_of(text, size)) > room:
            size = max(1, int(size * room / width))
        return size

    def finish(self) -> Image.Image:
        return self.image.reduce(self.scale)

    def png(self) -> bytes:
        buffer = io.BytesIO()
        self.finish().save(buffer, "PNG", compress_level=3)
        return buffer.getvalue()


def paper(height: int) -> Pen:
    """A blank page as wide as a board, for a chart or a table."""
    return Pen(WIDTH, height, centred=False, scale=2, background=PAPER)


@dataclass(frozen=True, slots=True)
class Checker:
    """One checker, with any ring, mark or count that it carries."""

    seat: int
    count: int = 0  # shown when the stack is taller than drawn
    movable: bool = False
    moved: bool = False
    hit: bool = False  # it hit, or was hit, in the play that the arrows show

    def paint(self, theme: BoardTheme) -> Image.Image:
        body, rim, ink = theme.side(self.seat)
        pen = Pen(COLUMN, ROW)
        pen.disc(1, 1, 27, (0, 0, 0, 90))
        pen.disc(0, 0, 27, INK if self.movable else rim)
        radius = 20.0 if self.movable else 25.0
        if self.movable:
            pen.disc(0, 0, 26, theme.marker)
            pen.disc(0, 0, 21.5, INK)
        # Lit from the top left: a raised edge around a shallow dish.
        shade = mix(body, BLACK, 0.24)
        shine = mix(body, WHITE, 0.9 if self.seat == LIGHT else 0.26)
        for share in (0, 0.25, 0.5, 0.75, 1):
            pen.disc(-share, -share, radius - 2.2 * share, mix(shade, body, share))
        if not self.count:
            pen.disc(0.6, 0.6, radius * 0.64, shine)
            pen.disc(-0.6, -0.6, radius * 0.64, shade)
            pen.disc(0, 0, radius * 0.6, mix(body, shade, 0.22))
        if self.hit:
            pen.polygon(_star(19, 9.5), theme.hit)
        elif self.moved and not self.count:
            pen.polygon(_star(15, 10.6, spikes=4), INK)
            pen.polygon(_star(11.5, 8.1, spikes=4), theme.own_play)
        if self.count:
            pen.text(0, 0, str(self.count), self._count_size(), ink)
        return pen.finish()

    def _count_size(self) -> int:
        if self.count < 10:
            return 38
        return 30 if self.movable else 34  # the ring leaves less room


@dataclass(frozen=True, slots=True)
class Ghost:
    """Where a checker stood before it moved, at the tail of its arrow."""

    seat: int

    def paint(self, theme: BoardTheme) -> Image.Image:
        body, rim, _ = theme.side(self.seat)
        pen = Pen(COLUMN, ROW, scale=2)
        pen.disc(0, 0, 17, rim)  # small, so that nobody takes it for a checker
        pen.disc(0, 0, 14, mix(body, theme.felt, 0.35))
        return pen.finish()


@dataclass(frozen=True, slots=True)
class Burst:
    """Marks a hit by a checker that then moved on."""

    def paint(self, theme: BoardTheme) -> Image.Image:
        pen = Pen(48, 48)
        pen.polygon(_star(24, 13), WHITE)
        pen.polygon(_star(19, 9.5), theme.hit)
        return pen.finish()


@dataclass(frozen=True, slots=True)
class Die:
    """A die in the colours of the seat that rolled it, faded once used."""

    seat: int
    face: int
    size: int = 68
    used: bool = False

    def paint(self, theme: BoardTheme) -> Image.Image:
        body, rim, ink = theme.side(self.seat)
        side, corner = self.size - 2, self.size / 5
        pen = Pen(self.size + 2, self.size + 2)
        if self.used:
            # An outline in the colour of text, since a faded dark die would vanish into the felt.
            ink = mix(theme.felt, theme.text, 0.75)
            rim = mix(theme.felt, theme.text, 0.55)
            body = mix(theme.felt, body, 0.14)
        else:
            pen.box(1, 1.5, side, side, (0, 0, 0, 90), corner)
        pen.box(0, 0, side, side, rim, corner)
        pen.box(0, 0, side - 3, side - 3, body if self.used else mix(body, BLACK, 0.2), corner - 1)
        pen.box(-0.5, -1, side - 5, side - 6, body, corner - 2)
        for across, down in _PIPS[self.face]:
            pen.disc(across * side * 0.25, down * side * 0.25 - 0.5, side * 0.094, ink)
        return pen.finish()


@dataclass(frozen=True, slots=True)
class Marker:
    """The number of a point that has a checker to move."""

    text: str

    def paint(self, theme: BoardTheme) -> Image.Image:
        pen = Pen(COLUMN, STRIP - 4)
        pen.box(0, 0, COLUMN - 4, STRIP - 6, theme.marker, 10)
        pen.text(0, 0, self.text, 36 if self.text.isdigit() else 24, INK)
        return pen.finish()


@dataclass(frozen=True, slots=True)
class Tray:
    """One side's borne-off checkers, edge on, and their number."""

    seat: int
    count: int
    near: bool

    def paint(self, theme: BoardTheme) -> Image.Image:
        body, rim, _ = theme.side(self.seat)
        pen = Pen(54, 5 * ROW + 20)
        outward = 1 if self.near else -1
        for index in range(self.count):
            y = outward * (140 - 16 * index)
            pen.box(0, y, 50, 14, rim, 5)
            pen.box(0, y, 46, 10, body, 4)
        pen.text(0, outward * (122 - 16 * self.count), str(self.count), 38, theme.text)
        return pen.finish()


@dataclass(frozen=True, slots=True)
class CubeFace:
    """The doubling cube, larger and brighter while it is on offer."""

    value: int
    offered: bool = False

    def paint(self, theme: BoardTheme) -> Image.Image:
        side = 68 if self.offered else 54
        pen = Pen(side + 2, side + 2)
        pen.box(0, 0, side, side, INK, 8)
        pen.box(0, 0, side - 4, side - 4, theme.marker if self.offered else theme.text, 6)
        text = str(self.value)
        size = 2 * side // (1 + max(2, len(text)))  # smaller from three digits on
        pen.text(0, 0, text, size, INK)
        return pen.finish()


@dataclass(frozen=True, slots=True)
class Text:
    """Words or digits for the footer, centred in `width`."""

    text: str
    width: int
    size: int = 38

    def paint(self, theme: BoardTheme) -> Image.Image:
        pen = Pen(self.width, 44, scale=2)
        room = None if self.text.isdigit() else self.width  # digits must all be one size
        pen.text(0, 0, self.text, self.size, theme.text, room=room)
        return pen.finish()


@dataclass(frozen=True, slots=True)
class Chip:
    """A small checker that says whose number stands beside it."""

    seat: int

    def paint(self, theme: BoardTheme) -> Image.Image:
        body, rim, _ = theme.side(self.seat)
        pen = Pen(40, 40)
        pen.disc(0, 0, 18, rim)
        pen.disc(0, 0, 16, body)
        return pen.finish()


@dataclass(frozen=True, slots=True)
class Banner:
    """Names the winner across a finished board."""

    winner: int
    label: str

    def paint(self, theme: BoardTheme) -> Image.Image:
        body, _, ink = theme.side(self.winner)
        pen = Pen(320, 72)
        pen.box(0, 0, 316, 70, theme.marker, 35)
        pen.box(0, 0, 306, 60, body, 30)
        pen.text(0, 0, self.label, 42, ink, room=276)
        return pen.finish()


@dataclass(frozen=True, slots=True)
class Signpost:
    """A band in one side's colour under half of the board. It points at home, or is home."""

    seat: int
    label: str
    is_home: bool
    home_left: bool

    def paint(self, theme: BoardTheme) -> Image.Image:
        body, rim, ink = theme.side(self.seat)
        pen = Pen(HALF, 34, scale=2)
        if self.is_home:
            pen.box(0, 0, HALF - 2, 34, rim, 10)
            pen.box(0, 0, HALF - 6, 30, body, 8)
            pen.text(0, 0, self.label, 28, ink, room=HALF - 24)
            return pen.finish()
        ahead = -1 if self.home_left else 1
        for inset, fill in ((0, rim), (2, body)):
            tail, tip, edge = inset - HALF / 2, HALF / 2 - 2 * inset, 17 - inset
            corners = [(tail, -edge), (tip - 30, -edge), (tip, 0), (tip - 30, edge), (tail, edge)]
            pen.polygon([(ahead * x, y) for x, y in corners], fill)
        pen.text(-8 * ahead, 0, self.label, 28, ink, room=HALF - 48)
        return pen.finish()


@dataclass(frozen=True, slots=True)
class Pointer:
    """The way that the near side travels along the top."""

    seat: int
    home_left: bool

    def paint(self, theme: BoardTheme) -> Image.Image:
        body, rim, _ = theme.side(self.seat)
        ahead = 1 if self.home_left else -1
        pen = Pen(COLUMN - 4, STRIP - 6)
        outline = [(-24, -8), (2, -8), (2, -18), (26, 0), (2, 18), (2, 8), (-24, 8)]
        inside = [(-22, -6), (4, -6), (4, -14), (22.5, 0), (4, 14), (4, 6), (-22, 6)]
        for corners, fill in ((outline, rim), (inside, body)):
            pen.polygon([(ahead * x, y) for x, y in corners], fill)
        return pen.finish()


@dataclass(frozen=True, slots=True)
class Legend:
    """Tells the two kinds of arrow apart when a picture compares plays."""

    played: str
    best: str

    def paint(self, theme: BoardTheme) -> Image.Image:
        pen = Pen(400, 44, scale=2)  # all that is free between the pip counts
        key, gap = 56, 24  # a key is a piece of its arrow, and the space after it
        size = pen.size_to_fit(self.played + self.best, 34, 396 - 2 * key - gap)
        first, second = (key + pen.width_of(word, size) for word in (self.played, self.best))
        left = -(first + gap + second) / 2
        pen.box(left + 24, 0, 48, 10, theme.last_play)
        pen.text(left + key, 0, self.played, size, theme.text, align="l")
        left += first + gap
        for x in (10, 38):
            pen.box(left + x, 0, 20, 10, theme.own_play)
        pen.text(left + key, 0, self.best, size, theme.text, align="l")
        return pen.finish()


Sprite = (
    Checker
    | Ghost
    | Signpost
    | Pointer
    | Burst
    | Die
    | Marker
    | Tray
    | CubeFace
    | Text
    | Chip
    | Banner
    | Legend
)


def _star(outer: float, inner: float, spikes: int = 8) -> list[tuple[float, float]]:
    angles = (math.pi * index / spikes for index in range(2 * spikes))
    return [
        (radius * math.sin(angle), radius * math.cos(angle))
        for angle, radius in zip(angles, [outer, inner] * spikes, strict=True)
    ]
