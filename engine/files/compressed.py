"""Unpacks the data inside `.xg` and `.bgf` files, with a limit, and a piece at a time."""

import zlib
from collections.abc import Iterator

from engine.files.transcript import WHOLE_FILE
from engine.text import text

MEGABYTE = 1024 * 1024
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_BYTES_FED_AT_ONCE = 512  # which unpack to half a megabyte at the most


class Compressed:
    """A zlib or gzip stream. It is measured first, and refused if it unpacks past the limit."""

    def __init__(self, data: memoryview, most_megabytes: int) -> None:
        self._data = data
        self.is_cut_off = True
        size = 0
        for piece in self.pieces():
            size += len(piece)
            if size > most_megabytes * MEGABYTE:
                raise WHOLE_FILE.error(
                    text(
                        "The file unpacks to over {megabytes} MB, "
                        "which is more than any match needs.",
                        megabytes=most_megabytes,
                    )
                )

    def pieces(self) -> Iterator[bytes]:
        """What a stream that is cut off holds so far is given too."""
        stream = zlib.decompressobj(_ZLIB_OR_GZIP)
        for at in range(0, len(self._data), _BYTES_FED_AT_ONCE):
            try:
                yield stream.decompress(self._data[at : at + _BYTES_FED_AT_ONCE])
            except zlib.error as error:
                raise WHOLE_FILE.error(
                    text("The compressed data is damaged. Save it again.")
                ) from error
            if stream.eof:
                self.is_cut_off = False
                return
