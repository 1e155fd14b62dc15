"""From a file's bytes to its lines, however it was saved."""

import codecs
import re
import unicodedata

from engine.errors import MatchFileError

LARGEST_FILE = 1024 * 1024

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    text = _decode(data).rstrip("\0\x1a")
    if "\0" in text:
        raise MatchFileError(1, f"this is not a text file. {EXPORT_ADVICE}")
    text = re.sub("[\ufeff\u200b]", "", text).replace("\xa0", " ")
    return re.split(r"\r\r?\n|[\r\n]", unicodedata.normalize("NFC", text))


def _decode(data: bytes) -> str:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return data.decode(encoding, "replace")
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zeros.count(0) > len(data) / 4:
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Only names and headers are affected. Western words rarely run four accents together.
        cyrillic = re.search(rb"[\xc0-\xff]{4}", data)
        return data.decode("cp1251" if cyrillic else "cp1252", "replace")
