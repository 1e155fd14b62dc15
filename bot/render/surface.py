"""One look's empty board and fixed palette.

Boards are drawn in palette indices: that is a third of the bytes to paste and to encode.
"""

import zlib
from functools import lru_cache

from PIL import Image

from bot.render import geometry as geo
from bot.render import sprites
from bot.render.canvas import rows_of
from bot.render.geometry import Geometry
from bot.render.scene import Look
from bot.render.sprites import Pen, Sprite
from bot.render.theme import BLACK, INK, WHITE, BoardTheme, Colour, mix, themes

# The palette ends with two ramps, each from an arrow's outline to its colour.
RAMP_LENGTH = 3
DASHED_RAMP = 256 - RAMP_LENGTH
SOLID_RAMP = DASHED_RAMP - RAMP_LENGTH
_SAMPLED_COLOURS = SOLID_RAMP
_CHANNELS = 3
_BAND = geo.HEIGHT // 6


class Surface:
    """What every picture in one look starts from. It never changes, so threads can share it."""

    def __init__(self, theme: str, home_left: bool) -> None:
        self.theme = themes()[theme]
        self.geometry = Geometry(home_left)
        board = _empty_board(self.theme, self.geometry)
        # Only a new tile needs the full colours, and packed they take a tenth of the memory.
        self._packed_rows = [
            zlib.compress(board.crop((0, y, geo.WIDTH, y + 1)).tobytes()) for y in range(geo.HEIGHT)
        ]
        colours = _palette(self.theme, board)
        self.palette = bytes(channel for colour in colours for channel in colour)
        self._palette_image = Image.new("P", (1, 1))
        self._palette_image.putpalette(self.palette)
        self.empty_rows = rows_of(self.indexed(board))
        shaded = Image.new("RGB", (len(colours), 1))
        shaded.putdata([mix(colour, INK, 0.5) for colour in colours])
        self.half_shaded = self.indexed(shaded).tobytes()  # for each index, a darker one

    def background(self, box: tuple[int, int, int, int]) -> Image.Image:
        """A part of the empty board, in full colour."""
        left, top, right, bottom = box
        rows = map(zlib.decompress, self._packed_rows[top:bottom])
        pixels = b"".join(row[_CHANNELS * left : _CHANNELS * right] for row in rows)
        return Image.frombytes("RGB", (right - left, bottom - top), pixels)

    def indexed(self, image: Image.Image) -> Image.Image:
        """The nearest palette indices, in mode L so that no tile carries a copy of the palette."""
        nearest = image.quantize(palette=self._palette_image, dither=Image.Dither.NONE)
        return Image.frombytes("L", image.size, nearest.tobytes())


def surface(look: Look) -> Surface:
    """All languages share one, and so they share its tiles."""
    return _surface(look.theme, look.home_left)


@lru_cache(maxsize=8)  # four themes, each with the home board on either side
def _surface(theme: str, home_left: bool) -> Surface:
    return Surface(theme, home_left)


def _empty_board(theme: BoardTheme, geometry: Geometry) -> Image.Image:
    """Drawn a band at a time, since the whole enlarged board would take 26 MB."""
    board = Image.new("RGB", (geo.WIDTH, geo.HEIGHT))
    for top in range(0, geo.HEIGHT, _BAND):
        pen = Pen(geo.WIDTH, _BAND, centred=False, scale=3)
        pen.origin = (0, -top)
        _draw_empty_board(pen, theme, geometry)
        board.paste(pen.finish(), (0, top))
    return board


def _draw_empty_board(pen: Pen, theme: BoardTheme, geometry: Geometry) -> None:
    pen.box(geo.WIDTH / 2, geo.HEIGHT / 2, geo.WIDTH, geo.HEIGHT, theme.frame)
    pen.box(geo.WIDTH / 2, geo.FOOTER, geo.WIDTH, 2 * (geo.HEIGHT - geo.FOOTER), theme.tray)
    depth = geo.BOTTOM - geo.TOP
    wells = [(geometry.half(home=home), geo.HALF, theme.felt) for home in (False, True)]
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
    # The same in every language, since they explain the notation: `bar/22`, `6/off`.
    for x, word in ((geo.BAR_X, "BAR"), (geo.TRAY_X, "OFF")):
        pen.text(geometry.x(x), geo.BOTTOM_LABELS, word, 24, mix(theme.text, theme.frame, 0.3))


def _palette(theme: BoardTheme, background: Image.Image) -> list[Colour]:
    """Colours that cover a board with one of everything on it, then the arrows' ramps."""
    sample = background.copy()
    pieces: list[Sprite] = [sprites.Marker("24"), sprites.CubeFace(2), sprites.Text("160", 80)]
    for seat in (0, 1):
        pieces += [sprites.Checker(seat), sprites.Checker(seat, count=8, movable=True)]
        pieces += [sprites.Checker(seat, hit=True), sprites.Checker(seat, moved=True)]
        pieces += [sprites.Die(seat, 5), sprites.Die(seat, 5, used=True), sprites.Ghost(seat)]
    for index, piece in enumerate(pieces):
        image = piece.paint(theme)
        column, row = divmod(index, 5)
        for x in (geo.EDGE, geo.EDGE + geo.COLUMN):  # over a point of each colour
            sample.paste(image, (x + column * 4 * geo.COLUMN, geo.TOP + row * 70), image)
    channels = sample.quantize(_SAMPLED_COLOURS, Image.Quantize.MAXCOVERAGE).getpalette() or []
    colours = list(zip(channels[0::3], channels[1::3], channels[2::3], strict=True))
    colours += [BLACK] * (_SAMPLED_COLOURS - len(colours))
    for colour in (theme.last_play, theme.own_play):
        colours += [mix(INK, colour, step / (RAMP_LENGTH - 1)) for step in range(RAMP_LENGTH)]
    return colours
