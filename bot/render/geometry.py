"""Where things are, in pixels. Sizes are chosen to stay readable at a third of this."""

from dataclasses import dataclass

from engine.position import BAR, OFF

WIDTH, HEIGHT = 900, 816
COLUMN, ROW = 62, 56  # the cell of one checker
STACK = 5  # checkers drawn on a point; a taller stack shows its count
BAR_STACK = 3
EDGE = 12
STRIP = 46  # the band that holds the point numbers
HALF = 6 * COLUMN
TOP = STRIP
BOTTOM = TOP + 2 * STACK * ROW + 76
MIDDLE = (TOP + BOTTOM) // 2
TOP_LABELS = STRIP // 2
BOTTOM_LABELS = BOTTOM + STRIP // 2
COMPASS = BOTTOM + STRIP + 16  # the band that says whose side this is, and where home is
FOOTER = HEIGHT - 27
BAR_X = EDGE + HALF + COLUMN // 2
TRAY_X = WIDTH - EDGE - 29

Point = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Geometry:
    """Centres of things. Points are in the viewer's numbering; `near` means the viewer's side."""

    home_left: bool

    def x(self, x: int) -> int:
        return WIDTH - x if self.home_left else x

    def column(self, point: int) -> int:
        index = 12 - point if point <= 12 else point - 13
        if index >= 6:
            index += 1  # the bar takes a column
        return self.x(EDGE + index * COLUMN + COLUMN // 2)

    def half(self, *, home: bool) -> int:
        left = EDGE + HALF + COLUMN if home else EDGE
        return self.x(left + HALF // 2)

    def label(self, point: int) -> Point:
        return self.column(point), BOTTOM_LABELS if point <= 12 else TOP_LABELS

    def row(self, index: int, *, near: bool) -> int:
        offset = index * ROW + ROW // 2
        return BOTTOM - offset if near else TOP + offset

    def checker(self, point: int, height: int, *, near: bool) -> Point:
        """The `height`-th checker, from 1, on a point, the bar or the tray of one side."""
        if point == BAR:  # beside the board that it will enter
            return self.x(BAR_X), self.row(STACK - min(height, BAR_STACK), near=not near)
        if point == OFF:
            return self.x(TRAY_X - 12), self.row(2 + height % 2, near=near)
        return self.column(point), self.row(min(height, STACK) - 1, near=point <= 12)


def first_alike(point: int) -> int:
    """The lowest point of the same colour on the same edge of the board."""
    lowest = 1 if point <= 12 else 13
    return lowest + (point - lowest) % 2
