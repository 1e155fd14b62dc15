"""People's names in a picture. The bot's own font has few scripts, so the host's are tried too."""

import unicodedata
from functools import lru_cache

from PIL import ImageFont, features

from bot.render.theme import font

_NOT_A_CHARACTER = "\U0010fffd"
_PROBE_SIZE = 20
# Pillow looks for each in the host's font folders.
_PLAIN_FONTS = ("NotoSansCJK-Bold.ttc", "DejaVuSans-Bold.ttf")
_SHAPED_FONTS = tuple(
    f"NotoSans{script}-Bold.ttf"
    for script in ("Arabic", "Hebrew", "Devanagari", "Bengali", "Tamil", "Thai")
)
_NEEDS_SHAPING = ("R", "AL")
_OWN_FONT = ""


def drawable(name: str) -> tuple[str, str] | None:
    """The name without its emoji, and a font that has all the rest. None if no font does."""
    letters = (c for c in unicodedata.normalize("NFKC", name) if _is_text(c))
    text = " ".join("".join(letters).split())
    can_shape = features.check("raqm")
    if not text or (
        not can_shape and any(unicodedata.bidirectional(c) in _NEEDS_SHAPING for c in text)
    ):
        return None
    for file in (_OWN_FONT, *_PLAIN_FONTS, *(_SHAPED_FONTS if can_shape else ())):
        if all(_has(file, character) for character in text):
            return text, file
    return None


@lru_cache(maxsize=32)
def font_from(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size) if file else font(size)


def _is_text(character: str) -> bool:
    is_variation_selector = "\ufe00" <= character <= "\ufe0f"
    category = unicodedata.category(character)
    return not is_variation_selector and category[0] != "C" and category not in ("So", "Sk", "Me")


@lru_cache(maxsize=4096)
def _has(file: str, character: str) -> bool:
    """A font draws every character that it lacks alike."""
    if not _is_installed(file):
        return False
    face = font_from(file, _PROBE_SIZE)
    return character == " " or bytes(face.getmask(character)) != bytes(
        face.getmask(_NOT_A_CHARACTER)
    )


@lru_cache
def _is_installed(file: str) -> bool:
    try:
        font_from(file, _PROBE_SIZE)
    except OSError:
        return False
    return True
