"""A board as a PNG. ISA-L compresses it far faster than Pillow does."""

import struct

from isal import isal_zlib

from bot.render.canvas import Canvas
from bot.render.geometry import HEIGHT, WIDTH

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS = 8
_PALETTE_COLOUR = 3
_LEVEL = 1  # on a board, 0 is a fifth larger, and 2 and 3 are slower and no smaller


def palette_png(canvas: Canvas, palette: bytes) -> bytes:
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBB3x", WIDTH, HEIGHT, _BITS, _PALETTE_COLOUR)),
        _chunk(b"PLTE", palette),
        _chunk(b"IDAT", isal_zlib.compress(canvas.rows, level=_LEVEL)),
        _chunk(b"IEND", b""),
    )
    return b"".join((_SIGNATURE, *chunks))


def _chunk(name: bytes, content: bytes) -> bytes:
    checksum = isal_zlib.crc32(name + content)
    return struct.pack(">I", len(content)) + name + content + struct.pack(">I", checksum)
