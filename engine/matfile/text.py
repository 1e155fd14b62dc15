"""From a file's bytes to its lines, however it was saved."""

import re
import unicodedata

import chardet

from engine.errors import MatchFileError

LARGEST_FILE = 1024 * 1024

# Unicode, and the Windows code pages for Cyrillic, Western European, Greek and Turkish.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_ENCODINGS += ["cp1251", "cp1252", "cp1253", "cp1254"]
_OTHER_FORMATS = (
    (rb"RGMH", "eXtreme Gammon's own .xg format"),
    (rb"\s{0,9}\(;", "an SGF file"),
    (rb"PK\x03\x04", "a zip archive or an office document"),
    (rb"%PDF", "a PDF"),
    (rb"\{\\rtf", "an RTF document"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8", "a picture"),
    (rb"(?i)\s{0,9}<(!doctype|html|\?xml)", "a web page"),
)
EXPORT_ADVICE = "Export the match as a text or Jellyfish file (.mat or .txt)."


def lines_of(data: bytes) -> list[str]:
    if len(data) > LARGEST_FILE:
        raise MatchFileError(1, "the file is over 1 MB, which is more than any match needs.")
    for signature, name in _OTHER_FORMATS:
        if re.match(signature, data):
            raise MatchFileError(1, f"this is {name}. {EXPORT_ADVICE}")
    # Some transfers pad a file with zeros. Dropping them in fours cuts no wide character in half.
    zeros = len(data) - len(data.rstrip(b"\0"))
    data = data[: len(data) - zeros // 4 * 4]
    detected = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=LARGEST_FILE)
    # chardet names no encoding for what it takes to be binary, such as text that starts "BMAB".
    text = data.decode(detected["encoding"] or "utf-8", "replace").rstrip("\0\x1a")
    if "\0" in text:
        raise MatchFileError(1, f"this is not a text file. {EXPORT_ADVICE}")
    text = re.sub("[\ufeff\u200b]", "", text).replace("\xa0", " ")
    return re.split(r"\r\r?\n|[\r\n]", unicodedata.normalize("NFC", text))
