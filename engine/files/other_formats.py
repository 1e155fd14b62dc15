"""Files that people send and we do not read, so that a refusal can name them."""

import re

from engine.files.transcript import WHOLE_FILE

EXPORT_ADVICE = "Send the match as a .mat or .txt (Jellyfish), .xg, .sgf or .bgf file."
_FROM_GNU = "In GNU Backgammon, use File → Save for an .sgf, or export a Jellyfish Match (.mat)."
_ONE_POSITION = "Send a whole match, or paste the position's XGID or GNU id into `/position`."
_BYTES_EXAMINED = 4000
_BY_FIRST_BYTES = (
    (rb"PK\x03\x04", f"a zip archive or an office document. Unpack it first. {EXPORT_ADVICE}"),
    (rb"\x1f\x8b|Rar!|7z\xbc", f"a compressed archive. Unpack it first. {EXPORT_ADVICE}"),
    (rb"%PDF", f"a PDF. {EXPORT_ADVICE}"),
    (rb"\{\\rtf", f"an RTF document. {EXPORT_ADVICE}"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8", f"a picture. {EXPORT_ADVICE}"),
    (rb"OGXM", f"an OpenGammon or GammonView binary. {EXPORT_ADVICE}"),
)
_BY_TEXT = (
    (
        r"\A\s*(bgammon-replay [0-9]|i [0-9]{9,} )",
        "a bgammon.org replay (.match), which I don't read. Convert it to a .mat file first.",
    ),
    (r"(?i)\A\s*<(!doctype|html|\?xml)", f"a web page. {EXPORT_ADVICE}"),
    (r"The score \(after [0-9]+ games?\) is", f"GNU Backgammon's text report. {_FROM_GNU}"),
    (r"GNU Backgammon +Position ID", f"a board as GNU Backgammon draws it. {_ONE_POSITION}"),
    (r"XGID=", f"a position, or eXtreme Gammon's text report. {_ONE_POSITION}"),
    (r"\A\s*([0-9]+;){5}[^;]*;[^;]*;", f"one position in Snowie's text format. {_ONE_POSITION}"),
    (r"\A\s*[{\[]\s*[{\"]", f"JSON data. {EXPORT_ADVICE}"),
    (r"\A\s*MatchID ?: ", f"a TrueMoneyGames file (.tmg). {EXPORT_ADVICE}"),
    (r"\0", f"not a text file. {EXPORT_ADVICE}"),
)


def refuse_by_first_bytes(data: bytes) -> None:
    for signature, description in _BY_FIRST_BYTES:
        if re.match(signature, data):
            raise WHOLE_FILE.error(f"this is {description}")


def refuse_by_text(utf8: bytes) -> None:
    text = utf8[:_BYTES_EXAMINED].decode(errors="replace")
    for pattern, description in _BY_TEXT:
        if re.search(pattern, text):
            raise WHOLE_FILE.error(f"this is {description}")
