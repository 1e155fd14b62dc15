"""Unpacking with a limit, which the library that decodes `.xg` and `.bgf` does not have."""

import zlib

from engine.files.transcript import WHOLE_FILE

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def unpacked(data: bytes, most_megabytes: int) -> bytes:
    """What a stream that is cut off holds so far is returned too."""
    limit = most_megabytes * 1024 * 1024
    try:
        content = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(data, limit + 1)
    except zlib.error as error:
        raise WHOLE_FILE.error("the compressed data is damaged. Save it again.") from error
    if len(content) > limit:
        raise WHOLE_FILE.error(
            f"the file unpacks to over {most_megabytes} MB, which is more than any match needs."
        )
    return content
