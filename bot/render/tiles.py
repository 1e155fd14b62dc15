"""Sprites and stacks made ready to paste: blended with the board behind, as palette indices."""

from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image

from bot.render.geometry import COLUMN, ROW, Point
from bot.render.layout import Stack, Stamp, checkers
from bot.render.sprites import Sprite
from bot.render.surface import Surface
from bot.render.theme import BoardTheme

_OPAQUE = [255 if alpha > 127 else 0 for alpha in range(256)]


class Tile(NamedTuple):
    """A rectangle of the finished picture. It fits wherever the board behind looks the same."""

    pixels: Image.Image
    top: int
    solid: Image.Image | None = None  # a mask of the piece alone, if it goes over the arrows

    def corner(self, centre_x: int) -> Point:
        return centre_x - self.pixels.width // 2, self.top


class StackTiles(NamedTuple):
    """A stack as one tile, and those of its checkers whose mark must show over an arrow."""

    whole: Tile
    marked: tuple[Tile, ...]


# Both bounds fit four looks in play at once, in about 25 MB together.
@lru_cache(maxsize=1200)
def stack_tiles(surface: Surface, stack: Stack) -> StackTiles:
    tiles, marked = [], []
    for stamp in checkers(stack, surface.geometry):
        tile = stamp_tile(surface, stamp)
        tiles.append(tile)
        if stamp.over_arrows:
            marked.append(tile)
    top = min(tile.top for tile in tiles)
    pixels = Image.new("L", (COLUMN, ROW * len(tiles)))
    for tile in tiles:
        pixels.paste(tile.pixels, (0, tile.top - top))
    return StackTiles(Tile(pixels, top), tuple(marked))


@lru_cache(maxsize=2000)
def stamp_tile(surface: Surface, stamp: Stamp) -> Tile:
    image = _painted(surface.theme, stamp.sprite)
    x, y = stamp.centre
    left, top = x - image.width // 2, y - image.height // 2
    blended = surface.background((left, top, left + image.width, top + image.height))
    blended.paste(image, mask=image)
    solid = image.getchannel("A").point(_OPAQUE, "1") if stamp.over_arrows else None
    return Tile(surface.indexed(blended), top, solid)


def _rgba_bytes(image: Image.Image) -> int:
    return 4 * image.width * image.height


@cached(LRUCache(maxsize=3_000_000, getsizeof=_rgba_bytes), lock=Lock())
def _painted(theme: BoardTheme, sprite: Sprite) -> Image.Image:
    return sprite.paint(theme)
