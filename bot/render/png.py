"""A palette picture as a PNG, quickly and within a size."""

import io
import struct

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS = 8
_PALETTE_COLOUR = 3


def palette_png(picture: Image.Image, largest: int) -> bytes:
    """ISA-L compresses far faster than Pillow, which packs the rare crowded picture tighter."""
    quick = _quick_png(picture)
    if len(quick) <= largest:
        return quick
    buffer = io.BytesIO()
    picture.save(buffer, "PNG", compress_level=7)
    return buffer.getvalue()


def _quick_png(picture: Image.Image) -> bytes:
    # Each row starts with its filter type. Cropping past the left edge puts 0, no filter, there.
    rows = picture.crop((-1, 0, *picture.size)).tobytes()
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", *picture.size, _BITS, _PALETTE_COLOUR),
        b"PLTE" + bytes(picture.getpalette() or ()),
        b"IDAT" + isal_zlib.compress(rows, level=2),
        b"IEND",
    )
    return _SIGNATURE + b"".join(map(_framed, chunks))


def _framed(chunk: bytes) -> bytes:
    """The length leaves out the four letters of the name; the checksum covers them."""
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk))
