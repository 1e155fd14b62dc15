"""Curved arrows. Each shape is traced once, and then serves wherever it stands."""

import math
import re
import sys
from array import array
from collections.abc import Sequence
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image, ImageDraw

from bot.render.canvas import STRIDE, Canvas
from bot.render.geometry import MIDDLE, Point
from bot.render.layout import Arrow
from bot.render.surface import DASHED_RAMP, RAMP_LENGTH, SOLID_RAMP

_SCALE = 2
_MARGIN = 20
_HEAD = 24
_OUTLINE = 2.5
_DASH = 13
_BOW = 0.16

# A shape is painted in shades: 0 outside, 128 on the outline, 255 inside, blends between.
_OUTLINE_SHADE = 128
_INSIDE_SHADE = 255
# A letter for each shade, so that a search can find the fringe (f) and the covered (c) pixels.
_KINDS = b" " * 32 + b"f" * 64 + b"c" * 160
# For each shade, its step along an arrow's ramp in the palette.
_RAMP_STEPS = [
    round(max(0, shade - _OUTLINE_SHADE) / (_INSIDE_SHADE - _OUTLINE_SHADE) * (RAMP_LENGTH - 1))
    for shade in range(256)
]
_SOLID_INDICES = bytes(SOLID_RAMP + step for step in _RAMP_STEPS)
_DASHED_INDICES = bytes(DASHED_RAMP + step for step in _RAMP_STEPS)

Vector = complex


class _Shape(NamedTuple):
    """All that decides how an arrow looks, wherever it starts."""

    reach: Vector  # from start to end
    bow: float  # the sign says to which side
    dashed: bool


class _Trace(NamedTuple):
    """A shape's pixels, as offsets along a canvas's rows from the corner of its rectangle.

    An arrow covers little of that rectangle, so this is smaller than a masked image, and quicker.
    """

    corner: Point  # from the start of the arrow
    fringe: Sequence[int]  # partly under the outline, so only darkened
    run_starts: Sequence[int]
    run_ends: Sequence[int]
    runs: Sequence[bytes]  # palette indices, each run within one row

    def size_in_bytes(self) -> int:
        offsets = 4 * (len(self.fringe) + len(self.run_starts) + len(self.run_ends))
        return offsets + sum(map(sys.getsizeof, [self.runs, *set(self.runs)]))


def draw_arrow(canvas: Canvas, arrow: Arrow, half_shaded: bytes) -> None:
    """Nothing is clipped: an arrow between two places for checkers stays inside the picture."""
    trace = _trace(_shape(arrow))
    x, y = arrow.start
    left, top = trace.corner
    pixels = canvas.pixels_from((x + left, y + top))
    for offset in trace.fringe:
        pixels[offset] = half_shaded[pixels[offset]]
    for start, end, run in zip(trace.run_starts, trace.run_ends, trace.runs, strict=True):
        pixels[start:end] = run


def _shape(arrow: Arrow) -> _Shape:
    """An arrow bows toward the middle of the board, to clear the stacks."""
    start, end = complex(*arrow.start), complex(*arrow.end)
    reach = end - start
    down_to_middle = MIDDLE - (start.imag + end.imag) / 2
    bow = _BOW if reach.real * down_to_middle >= 0 else -_BOW
    return _Shape(reach, bow, arrow.dashed)


@cached(LRUCache(maxsize=12_000_000, getsizeof=_Trace.size_in_bytes), lock=Lock())
def _trace(shape: _Shape) -> _Trace:
    image, corner = _paint(shape)
    shades, width = image.tobytes(), image.width
    kinds = shades.translate(_KINDS)
    ramp = _DASHED_INDICES if shape.dashed else _SOLID_INDICES

    def offset(index: int) -> int:
        y, x = divmod(index, width)
        return y * STRIDE + x

    fringe = array("i", [offset(pixel.start()) for pixel in re.finditer(b"f", kinds)])
    starts, ends, runs = array("i"), array("i"), []
    distinct_runs: dict[bytes, bytes] = {}  # half of them are repeats, and are kept once
    # The margin keeps a run from reaching the end of its row. "c+" would search far slower.
    for found in re.finditer(b"cc*", kinds):
        run = shades[found.start() : found.end()].translate(ramp)
        start = offset(found.start())
        starts.append(start)
        ends.append(start + len(run))
        runs.append(distinct_runs.setdefault(run, run))
    return _Trace(corner, fringe, starts, ends, tuple(runs))


def _paint(shape: _Shape) -> tuple[Image.Image, Point]:
    """The shape in shades, and where its top left corner is from the start of the arrow."""
    *shaft, tip = _spine(shape)
    xs, ys = [p.real for p in (*shaft, tip)], [p.imag for p in (*shaft, tip)]
    left, top = math.floor(min(xs)) - _MARGIN, math.floor(min(ys)) - _MARGIN
    width, height = int(max(xs) - left) + _MARGIN, int(max(ys) - top) + _MARGIN
    image = Image.new("L", (width * _SCALE, height * _SCALE))
    draw = ImageDraw.Draw(image)

    def polygon(points: list[Vector], shade: int) -> None:
        scaled = [(point - complex(left, top)) * _SCALE for point in points]
        draw.polygon([(point.real, point.imag) for point in scaled], shade)

    ahead = _unit(tip - shaft[-1])
    pieces = _dashes(shaft) if shape.dashed else [shaft]
    for grow, shade in ((_OUTLINE, _OUTLINE_SHADE), (0, _INSIDE_SHADE)):
        for piece in pieces:
            polygon(_ribbon(piece, 4 + grow, grow), shade)
        base, wing = shaft[-1] - ahead * grow, ahead * 1j * (13 + 1.7 * grow)
        polygon([base + wing, tip + ahead * 2 * grow, base - wing], shade)
    return image.reduce(_SCALE), (left, top)


def _dashes(shaft: list[Vector]) -> list[list[Vector]]:
    """Two segments drawn and one left out, counted back from the head so that a dash meets it."""
    return [shaft[max(0, end - 2) : end + 1] for end in range(len(shaft) - 1, 0, -3)]


def _spine(shape: _Shape) -> list[Vector]:
    """Points along the shaft, which is a quadratic Bézier curve from 0, then the tip."""
    end, length = shape.reach, abs(shape.reach)
    across = end * 1j
    control = end / 2 + across * shape.bow * min(1, 320 / length)
    tip = end - _unit(end - control) * min(16, length / 6)
    base = tip - _unit(end - control) * _HEAD
    if length < 100:
        control = base / 2  # too short to bend
    segment = _DASH if shape.dashed else 2 * _DASH
    count = max(2, round(abs(base) / segment))
    shares = (index / count for index in range(count + 1))
    return [2 * t * (1 - t) * control + t**2 * base for t in shares] + [tip]


def _ribbon(line: list[Vector], half_width: float, overshoot: float) -> list[Vector]:
    """The outline of a band along a line, running `overshoot` past both ends."""
    previous, following = [line[0], *line[:-1]], [*line[1:], line[-1]]
    aheads = [_unit(to - since) for since, to in zip(previous, following, strict=True)]
    line = [line[0] - aheads[0] * overshoot, *line[1:-1], line[-1] + aheads[-1] * overshoot]
    sides = [(point, ahead * 1j * half_width) for point, ahead in zip(line, aheads, strict=True)]
    outward = [point + side for point, side in sides]
    back = [point - side for point, side in reversed(sides)]
    return outward + back


def _unit(vector: Vector) -> Vector:
    return vector / abs(vector) if vector else 1
