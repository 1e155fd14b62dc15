"""Colours and the font."""

import io
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache

from PIL import ImageColor, ImageFont

import assets
from engine.match import LIGHT

Colour = tuple[int, int, int]
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
INK: Colour = (16, 16, 20)
# Of charts and tables, which have no theme.
PAPER: Colour = (30, 33, 40)
TEXT: Colour = (236, 238, 242)
GOLD: Colour = (255, 200, 70)


@dataclass(frozen=True, eq=False)
class BoardTheme:
    """The colours of one board, as `assets/themes.toml` gives them."""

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
        if seat == LIGHT:
            return self.light, self.light_rim, INK
        return self.dark, self.dark_rim, WHITE


@cache
def themes() -> dict[str, BoardTheme]:
    def colour(text: str) -> Colour:
        red, green, blue, *_ = ImageColor.getrgb(text)
        return red, green, blue

    found = {}
    for key, parts in tomllib.loads(assets.read("themes.toml").decode()).items():
        name = parts.pop("name")
        found[key] = BoardTheme(name, **{part: colour(text) for part, text in parts.items()})
    return found


@lru_cache(maxsize=32)
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(assets.read("fonts/Inter-Bold.otf")), size)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
