"""The pixels of one board while it is drawn."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.render.geometry import HEIGHT, WIDTH, Point

# A PNG row starts with its filter type. The canvas keeps a 0, no filter, in that place.
_FILTER_BYTES = 1
STRIDE = _FILTER_BYTES + WIDTH


class Canvas:
    """Palette indices, laid out as the rows of a PNG so that they compress where they lie."""

    def __init__(self, rows: bytes) -> None:
        self.rows = bytearray(rows)
        self._image = Image.frombuffer("L", (STRIDE, HEIGHT), self.rows, "raw", "L", 0, 1)
        self._core = self._image.im

    def paste(self, pixels: Image.Image, corner: Point, mask: Image.Image | None = None) -> None:
        # `Image.paste` would write to a copy instead of to `rows`, and takes twice as long.
        x, top = corner
        left = _FILTER_BYTES + x
        width, height = pixels.size
        box = left, top, left + width, top + height
        if mask is None:
            self._core.paste(pixels.im, box)
        else:
            self._core.paste(pixels.im, box, mask.im)

    def pixels_from(self, corner: Point) -> NDArray[np.uint8]:
        """A writable view that starts at one pixel. The pixel below any other is `STRIDE` on."""
        left, top = corner
        return np.frombuffer(self.rows, np.uint8, offset=top * STRIDE + _FILTER_BYTES + left)

    def picture(self, palette: bytes) -> Image.Image:
        picture = self._image.crop((_FILTER_BYTES, 0, STRIDE, HEIGHT))
        picture.putpalette(palette)
        return picture


def rows_of(picture: Image.Image) -> bytes:
    """A whole board's palette indices in the layout of a canvas."""
    return picture.crop((-_FILTER_BYTES, 0, WIDTH, HEIGHT)).tobytes()
