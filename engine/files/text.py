"""From a file's bytes to its text, however it was saved."""

import re

import chardet

# Unicode, and the Windows code pages for Cyrillic, Western European, Greek and Turkish.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_ENCODINGS += ["cp1251", "cp1252", "cp1253", "cp1254"]
_BYTES_EXAMINED = 1024 * 1024


def text_of(data: bytes) -> str:
    # Some transfers pad a file with zeros. Dropping them in fours cuts no wide character in half.
    zeros = len(data) - len(data.rstrip(b"\0"))
    data = data[: len(data) - zeros // 4 * 4]
    detected = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=_BYTES_EXAMINED)
    # chardet names no encoding for what it takes to be binary, such as text that starts "BMAB".
    text = data.decode(detected["encoding"] or "utf-8", "replace").rstrip("\0\x1a")
    text = re.sub("[\ufeff\u200b]", "", text).replace("\xa0", " ")
    return re.sub(r"\r\r?\n|\r", "\n", text)
