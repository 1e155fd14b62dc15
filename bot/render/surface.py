"""One theme's empty board and fixed palette, and sprites made ready to paste onto it.

Everything is kept as palette indices: that is a third of the bytes to paste and to encode.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.render import geometry as geo
from bot.render import sprites
from bot.render.arrows import arrow_shape
from bot.render.geometry import Geometry, Point
from bot.render.layout import Arrow
from bot.render.scene import Look
from bot.render.sprites import Pen, Sprite
from bot.render.theme import BLACK, INK, WHITE, Colour, Theme, mix, themes

_RAMP = 6  # palette entries from an arrow's outline to its colour
_SAMPLED = 256 - 2 * _RAMP
_HALF_COVERED = [255 * (shade > 31) for shade in range(256)]
_COVERED = [255 * (shade > 95) for shade in range(256)]


class Tile(NamedTuple):
    """A sprite already blended with the empty board behind it."""

    pixels: Image.Image
    corner: Point
    solid: Image.Image


class Surface:
    def __init__(self, look: Look) -> None:
        self.theme = themes()[look.theme]
        self.geometry = Geometry(look.home_left)
        self.background = _empty_board(self.theme, self.geometry)
        colours = _palette(self.theme, self.background)
        self.palette = Image.new("P", (1, 1))
        self.palette.putpalette([channel for colour in colours for channel in colour])
        self.empty = self.indexed(self.background)
        shaded = Image.new("RGB", (len(colours), 1))
        shaded.putdata([mix(colour, INK, 0.5) for colour in colours])
        self._half_shaded = list(self.indexed(shaded).tobytes())

    def indexed(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self.palette, dither=Image.Dither.NONE)

    def draw_arrow(self, board: Image.Image, arrow: Arrow) -> None:
        pixels, edge, covered, (left, top) = _arrow_layers(arrow)
        box = left, top, left + pixels.width, top + pixels.height
        board.paste(board.crop(box).point(self._half_shaded), box, edge)
        board.paste(pixels, box, covered)


@cache
def surface(look: Look) -> Surface:
    return Surface(look)


@lru_cache(maxsize=6000)
def tile(surface: Surface, sprite: Sprite, centre: Point) -> Tile:
    image, solid = _painted(surface.theme, sprite)
    left, top = centre[0] - image.width // 2, centre[1] - image.height // 2
    behind = surface.background.crop((left, top, left + image.width, top + image.height))
    behind.paste(image, mask=image)
    return Tile(surface.indexed(behind), (left, top), solid)


@lru_cache(maxsize=1000)
def _painted(theme: Theme, sprite: Sprite) -> tuple[Image.Image, Image.Image]:
    image = sprite.paint(theme)
    return image, image.getchannel("A").point([255 * (a > 127) for a in range(256)], "1")


@lru_cache(maxsize=128)
def _arrow_layers(arrow: Arrow) -> tuple[Image.Image, Image.Image, Image.Image, Point]:
    shape, corner = arrow_shape(arrow)
    pixels = shape.point(_ramp(arrow.dashed))
    pixels.putpalette(b"")  # only to mark the bytes as palette indices
    return pixels, shape.point(_HALF_COVERED, "1"), shape.point(_COVERED, "1"), corner


@cache
def _ramp(dashed: bool) -> list[int]:
    first = _SAMPLED + _RAMP * dashed
    return [first + round(max(0, shade - 128) / 127 * (_RAMP - 1)) for shade in range(256)]


def _empty_board(theme: Theme, geometry: Geometry) -> Image.Image:
    pen = Pen(geo.WIDTH, geo.HEIGHT, centred=False, scale=3)
    pen.box(geo.WIDTH / 2, geo.HEIGHT / 2, geo.WIDTH, geo.HEIGHT, theme.frame)
    pen.box(geo.WIDTH / 2, geo.FOOTER, geo.WIDTH, 2 * (geo.HEIGHT - geo.FOOTER), theme.tray)
    depth = geo.BOTTOM - geo.TOP
    wells = [(geometry.half(home), geo.HALF, theme.felt) for home in (False, True)]
    for x, width, fill in [*wells, (geometry.x(geo.TRAY_X), 58, theme.tray)]:
        pen.box(x, geo.MIDDLE + 0.5, width + 5, depth + 5, mix(theme.frame, WHITE, 0.16), 3)
        pen.box(x, geo.MIDDLE - 0.5, width + 4, depth + 4, mix(theme.frame, BLACK, 0.5), 3)
        pen.box(x, geo.MIDDLE, width, depth, fill)
    pen.box(geometry.x(geo.TRAY_X), geo.MIDDLE, 60, 16, theme.frame)
    for point in range(1, 25):
        x = geometry.column(point)
        base, reach = (geo.BOTTOM, -266) if point <= 12 else (geo.TOP, 266)
        colour = theme.odd_points if point % 2 else theme.even_points
        pen.polygon([(x - 29, base), (x + 29, base), (x, base + reach)], colour)
        pen.text(*geometry.label(point), str(point), 36, theme.text)
    for x, word in ((geo.BAR_X, "BAR"), (geo.TRAY_X, "OFF")):
        pen.text(geometry.x(x), geometry.label(1)[1], word, 24, mix(theme.text, theme.frame, 0.3))
    return pen.finish().convert("RGB")


def _palette(theme: Theme, background: Image.Image) -> list[Colour]:
    """Colours that cover a board with one of everything on it, then the arrows' ramps."""
    sample = background.copy()
    pieces: list[Sprite] = [sprites.Marker("24"), sprites.CubeFace(2), sprites.Text("160", 80)]
    for seat in (0, 1):
        pieces += [sprites.Checker(seat), sprites.Checker(seat, count=8, movable=True)]
        pieces += [sprites.Checker(seat, hit=True), sprites.Checker(seat, moved=True)]
        pieces += [sprites.Die(seat, 5), sprites.Die(seat, 5, used=True)]
    for index, piece in enumerate(pieces):
        image, _ = _painted(theme, piece)
        for x in (geo.EDGE, geo.EDGE + geo.COLUMN):
            sample.paste(image, (x + index // 5 * 4 * geo.COLUMN, geo.TOP + index % 5 * 70), image)
    reduced = sample.quantize(_SAMPLED, Image.Quantize.MAXCOVERAGE)
    flat = iter((reduced.getpalette() or []) + [0] * 768)
    colours = list(zip(flat, flat, flat, strict=False))[:_SAMPLED]
    for colour in (theme.last_play, theme.own_play):
        colours += [mix(INK, colour, step / (_RAMP - 1)) for step in range(_RAMP)]
    return colours
