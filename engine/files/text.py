"""From a file's bytes to its text, however it was saved."""

import codecs

import chardet

from engine.files.other_formats import refuse_by_text
from engine.files.transcript import LARGEST_FILE, TOO_LARGE, WHOLE_FILE

# Unicode, and the Windows code pages for Cyrillic, Western European, Greek and Turkish.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_ENCODINGS += ["cp1251", "cp1252", "cp1253", "cp1254"]
_BYTES_EXAMINED = 1024 * 1024
_BYTES_AT_ONCE = 64 * 1024
_TIDIED = {"\ufeff": "", "\u200b": "", "\xa0": " ", "\r\r\n": "\n", "\r\n": "\n", "\r": "\n"}


def utf8_of(data: bytes) -> bytes:
    """The text, with plain spaces and line ends.

    It stays in bytes, since one emoji would make a `str` of it four times as large.
    """
    # Some transfers pad a file with zeros. Dropping them in fours cuts no wide character in half.
    zeros = len(data) - len(data.rstrip(b"\0"))
    text = _recoded(data[: len(data) - zeros // 4 * 4]).rstrip(b"\0\x1a")
    for odd, plain in _TIDIED.items():
        text = text.replace(odd.encode(), plain.encode())
    return text


def _recoded(data: bytes) -> bytes:
    detected = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=_BYTES_EXAMINED)
    # chardet names no encoding for what it takes to be binary, such as text that starts "BMAB".
    encoding = detected["encoding"] or "utf-8"
    pieces = (data[at : at + _BYTES_AT_ONCE] for at in range(0, len(data), _BYTES_AT_ONCE))
    text = bytearray()
    for piece in codecs.iterdecode(pieces, encoding, "replace"):
        text += piece.encode()
        if len(text) > LARGEST_FILE:
            refuse_by_text(bytes(text))  # what is not text at all grows most
            raise WHOLE_FILE.error(TOO_LARGE)
    return bytes(text)
