"""The texts of assets/learn.toml and assets/lessons.toml, in the reader's language."""

from bot.language import translated
from engine.text import Text


def asset_text(english: str) -> str:
    """The catalogues have each text without the blank space around it."""
    return translated(Text(english.strip(), {}))
