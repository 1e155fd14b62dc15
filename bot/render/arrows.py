"""Curved arrows, as shapes: 0 outside, 128 on the outline, 255 inside."""

import math

from PIL import Image, ImageDraw

from bot.render.geometry import MIDDLE, Point
from bot.render.layout import Arrow

_SCALE = 2
_MARGIN = 20
_HEAD = 24
_OUTLINE = 2.5
_DASH = 13

Vector = complex


def arrow_shape(arrow: Arrow) -> tuple[Image.Image, Point]:
    """The shape, and where its top left corner goes."""
    *shaft, tip = _spine(arrow)
    xs, ys = [p.real for p in (*shaft, tip)], [p.imag for p in (*shaft, tip)]
    corner = complex(int(min(xs)) - _MARGIN, int(min(ys)) - _MARGIN)
    size = int(max(xs) - corner.real) + _MARGIN, int(max(ys) - corner.imag) + _MARGIN
    image = Image.new("L", (size[0] * _SCALE, size[1] * _SCALE))
    draw = ImageDraw.Draw(image)

    def polygon(points: list[Vector], shade: int) -> None:
        scaled = [(point - corner) * _SCALE for point in points]
        draw.polygon([(point.real, point.imag) for point in scaled], shade)

    ahead = _unit(tip - shaft[-1])
    # Dashes, counted back from the head, tell the turn in hand from the one before.
    pieces = [shaft[max(0, end - 2) : end + 1] for end in range(len(shaft) - 1, 0, -3)]
    for grow, shade in ((_OUTLINE, 128), (0, 255)):
        for piece in pieces if arrow.dashed else [shaft]:
            polygon(_ribbon(piece, 4 + grow, grow), shade)
        base, wing = shaft[-1] - ahead * grow, ahead * 1j * (13 + 1.7 * grow)
        polygon([base + wing, tip + ahead * 2 * grow, base - wing], shade)
    return image.reduce(_SCALE), (int(corner.real), int(corner.imag))


def _spine(arrow: Arrow) -> list[Vector]:
    """Points along the shaft, then the tip. It bows toward the middle to clear the stacks."""
    start, end = complex(*arrow.start), complex(*arrow.end)
    across = (end - start) * 1j
    midpoint = (start + end) / 2
    bow = math.copysign(0.16, across.imag * (MIDDLE - midpoint.imag) + 1e-9)
    control = midpoint + across * bow * min(1, 320 / abs(across))
    tip = end - _unit(end - control) * min(16, abs(across) / 6)
    base = tip - _unit(end - control) * _HEAD
    if abs(across) < 100:
        control = (start + base) / 2
    count = max(2, round(abs(base - start) / (_DASH if arrow.dashed else 2 * _DASH)))
    shares = (index / count for index in range(count + 1))
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * base for t in shares] + [tip]


def _ribbon(line: list[Vector], half_width: float, overshoot: float) -> list[Vector]:
    aheads = [_unit(b - a) for a, b in zip([line[0], *line], [*line[1:], line[-1]], strict=False)]
    line = [line[0] - aheads[0] * overshoot, *line[1:-1], line[-1] + aheads[-1] * overshoot]
    sides = [(point, ahead * 1j * half_width) for point, ahead in zip(line, aheads, strict=True)]
    return [point + side for point, side in sides] + [point - side for point, side in sides[::-1]]


def _unit(vector: Vector) -> Vector:
    return vector / abs(vector) if vector else 1
