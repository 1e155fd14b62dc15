"""Files that people send and we do not read, so that a refusal can name them."""

import re

from engine.files.transcript import WHOLE_FILE
from engine.text import sentences, text

EXPORT_ADVICE = text("Send the match as a .mat or .txt (Jellyfish), .xg, .sgf or .bgf file.")
_FROM_GNU = text(
    "In GNU Backgammon, use File → Save for an .sgf, or export a Jellyfish Match (.mat)."
)
_ONE_POSITION = text("Send a whole match, or paste the position's XGID or GNU id into `/position`.")
_BYTES_EXAMINED = 4000
_BY_FIRST_BYTES = (
    (
        rb"PK\x03\x04",
        sentences(
            text("This is a zip archive or an office document. Unpack it first."), EXPORT_ADVICE
        ),
    ),
    (
        rb"\x1f\x8b|Rar!|7z\xbc",
        sentences(text("This is a compressed archive. Unpack it first."), EXPORT_ADVICE),
    ),
    (rb"%PDF", sentences(text("This is a PDF."), EXPORT_ADVICE)),
    (rb"\{\\rtf", sentences(text("This is an RTF document."), EXPORT_ADVICE)),
    (rb"\x89PNG|\xff\xd8\xff|GIF8", sentences(text("This is a picture."), EXPORT_ADVICE)),
    (rb"OGXM", sentences(text("This is an OpenGammon or GammonView binary."), EXPORT_ADVICE)),
)
_BY_TEXT = (
    (
        r"\A\s*(bgammon-replay [0-9]|i [0-9]{9,} )",
        text(
            "This is a bgammon.org replay (.match), which I don't read. "
            "Convert it to a .mat file first."
        ),
    ),
    (r"(?i)\A\s*<(!doctype|html|\?xml)", sentences(text("This is a web page."), EXPORT_ADVICE)),
    (
        r"The score \(after [0-9]+ games?\) is",
        sentences(text("This is GNU Backgammon's text report."), _FROM_GNU),
    ),
    (
        r"GNU Backgammon +Position ID",
        sentences(text("This is a board as GNU Backgammon draws it."), _ONE_POSITION),
    ),
    (
        r"XGID=",
        sentences(text("This is a position, or eXtreme Gammon's text report."), _ONE_POSITION),
    ),
    (
        r"\A\s*([0-9]+;){5}[^;]*;[^;]*;",
        sentences(text("This is one position in Snowie's text format."), _ONE_POSITION),
    ),
    (r"\A\s*[{\[]\s*[{\"]", sentences(text("This is JSON data."), EXPORT_ADVICE)),
    (r"\A\s*MatchID ?: ", sentences(text("This is a TrueMoneyGames file (.tmg)."), EXPORT_ADVICE)),
    (r"\0", sentences(text("This is not a text file."), EXPORT_ADVICE)),
)


def refuse_by_first_bytes(data: bytes) -> None:
    for signature, refusal in _BY_FIRST_BYTES:
        if re.match(signature, data):
            raise WHOLE_FILE.error(refusal)


def refuse_by_text(utf8: bytes) -> None:
    text = utf8[:_BYTES_EXAMINED].decode(errors="replace")
    for pattern, refusal in _BY_TEXT:
        if re.search(pattern, text):
            raise WHOLE_FILE.error(refusal)
