"""Curved arrows. Each shape is traced once, and then serves wherever it stands."""

import math
from threading import Lock
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray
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
_FRINGE_FROM = 32
_COVERED_FROM = 96
# For each shade, its step along an arrow's ramp in the palette.
_RAMP_STEPS = [
    round(max(0, shade - _OUTLINE_SHADE) / (_INSIDE_SHADE - _OUTLINE_SHADE) * (RAMP_LENGTH - 1))
    for shade in range(256)
]
_SOLID_INDICES = np.array([SOLID_RAMP + step for step in _RAMP_STEPS], np.uint8)
_DASHED_INDICES = np.array([DASHED_RAMP + step for step in _RAMP_STEPS], np.uint8)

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
    fringe: NDArray[np.int32]  # partly under the outline, so only darkened
    covered: NDArray[np.int32]
    indices: NDArray[np.uint8]  # in the palette, one for each covered pixel

    def size_in_bytes(self) -> int:
        return self.fringe.nbytes + self.covered.nbytes + self.indices.nbytes


def draw_arrow(canvas: Canvas, arrow: Arrow, half_shaded: bytes) -> None:
    """Nothing is clipped: an arrow between two places for checkers stays inside the picture."""
    trace = _trace(_shape(arrow))
    x, y = arrow.start
    left, top = trace.corner
    pixels = canvas.pixels_from((x + left, y + top))
    darker = np.frombuffer(half_shaded, np.uint8)
    pixels.put(trace.fringe, darker.take(pixels.take(trace.fringe)))
    pixels.put(trace.covered, trace.indices)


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
    all_shades = np.frombuffer(image.tobytes(), np.uint8)
    touched = np.flatnonzero(all_shades >= _FRINGE_FROM)
    shades = all_shades[touched]
    rows, columns = np.divmod(touched, image.width)
    offsets = (rows * STRIDE + columns).astype(np.int32)
    is_covered = shades >= _COVERED_FROM
    ramp = _DASHED_INDICES if shape.dashed else _SOLID_INDICES
    return _Trace(corner, offsets[~is_covered], offsets[is_covered], ramp[shades[is_covered]])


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
