"""Colours and the font."""

import io
import tomllib
from dataclasses import dataclass
from functools import cache

from PIL import ImageColor, ImageFont

import assets

Colour = tuple[int, int, int]
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
INK: Colour = (16, 16, 20)


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    frame: Colour
    tray: Colour
    felt: Colour
    odd_points: Colour
    even_points: Colour
    light: Colour
    light_rim: Colour
    dark: Colour
    dark_rim: Colour
    text: Colour
    marker: Colour
    last_play: Colour
    own_play: Colour
    hit: Colour

    def side(self, seat: int) -> tuple[Colour, Colour, Colour]:
        """A seat's body, rim, and the colour of marks on it."""
        return ((self.light, self.light_rim, INK), (self.dark, self.dark_rim, WHITE))[seat]


@cache
def themes() -> dict[str, Theme]:
    def colour(text: str) -> Colour:
        red, green, blue, *_ = ImageColor.getrgb(text)
        return red, green, blue

    return {
        key: Theme(table.pop("name"), **{part: colour(text) for part, text in table.items()})
        for key, table in tomllib.loads(assets.read("themes.toml").decode()).items()
    }


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(assets.read("fonts/Inter-Bold.otf")), size)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
