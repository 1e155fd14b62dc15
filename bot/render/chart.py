"""Line charts, stacked in one picture, with type that survives a phone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.render.geometry import WIDTH
from bot.render.sprites import Pen, paper
from bot.render.theme import GOLD, PAPER, TEXT, Colour, mix

_PANEL = 440
_LEFT, _RIGHT, _ABOVE, _BELOW = 130, 36, 84, 64
_MARK_RADIUS = 23
_MOST_LABELS = 8
_MARK: Colour = (240, 70, 70)


@dataclass(frozen=True, slots=True)
class Chart:
    """One panel: values at even steps in time, on a scale from `low` to `high`."""

    title: str
    values: Sequence[float]
    low: float
    high: float
    ends: tuple[str, str]  # labels for the left and right of the time axis
    unit: str = ""
    marks: Sequence[tuple[int, str]] = ()  # index into `values`, label; the weightiest first


def charts_png(charts: Sequence[Chart]) -> bytes:
    pen = paper(_PANEL * len(charts))
    for index, chart in enumerate(charts):
        _draw(pen, chart, index * _PANEL)
    return pen.png()


def _draw(pen: Pen, chart: Chart, offset: int) -> None:
    top, bottom, right = offset + _ABOVE, offset + _PANEL - _BELOW, WIDTH - _RIGHT

    def level(value: float) -> float:
        return bottom - (bottom - top) * (value - chart.low) / (chart.high - chart.low)

    values = list(chart.values)
    if len(values) == 1:
        values.append(values[0])  # a level line
    step = (right - _LEFT) / (len(values) - 1)
    points = [(_LEFT + index * step, level(value)) for index, value in enumerate(values)]
    pen.text(24, offset + 38, chart.title, 36, TEXT, align="l", room=WIDTH - 48)
    pen.polygon([(_LEFT, bottom), *points, (right, bottom)], mix(PAPER, GOLD, 0.14))
    for value in (chart.low, (chart.low + chart.high) / 2, chart.high):
        pen.line([(_LEFT, level(value)), (right, level(value))], mix(PAPER, TEXT, 0.3), 2)
        pen.text(_LEFT - 14, level(value), f"{value:g}{chart.unit}", 34, TEXT, align="r")
    pen.line(points, GOLD, 6)
    first_label, last_label = chart.ends
    faint, room = mix(TEXT, PAPER, 0.25), (right - _LEFT) / 2 - 12
    pen.text(_LEFT, bottom + 38, first_label, 32, faint, align="l", room=room)
    pen.text(right, bottom + 38, last_label, 32, faint, align="r", room=room)
    _mark(pen, [(points[index], label) for index, label in chart.marks])


def _mark(pen: Pen, marks: Sequence[tuple[tuple[float, float], str]]) -> None:
    """Every mark is on the line. One that has no room for its label is a dot."""
    labelled: dict[tuple[float, float], str] = {}
    for point, label in marks:
        has_room = all(math.dist(point, other) >= 2 * _MARK_RADIUS for other in labelled)
        if has_room and len(labelled) < _MOST_LABELS and len(label) <= 2:
            labelled[point] = label
    for x, y in dict(marks):
        pen.disc(x, y, 10, TEXT)
        pen.disc(x, y, 8, _MARK)
    for (x, y), label in labelled.items():
        pen.disc(x, y, _MARK_RADIUS, TEXT)
        pen.disc(x, y, _MARK_RADIUS - 3, _MARK)
        pen.text(x, y, label, 30 if len(label) == 1 else 25, TEXT)
