"""The bot's picture in the demo: one of the board's own dice, on its felt."""

import io
from typing import Any

from PIL import Image

from bot.render.scene import Look
from bot.render.sprites import Die
from bot.render.theme import themes
from engine.match import LIGHT

_SIZE = 128


def give_avatar(env: Any) -> dict[str, tuple[str, bytes]]:
    """Returns the preview's `assets`, since simcord takes no upload of an avatar."""
    from simcord.backend.cdn import CDN_BASE

    user = env.backend.bot_user
    user.avatar = "die"
    return {f"{CDN_BASE}/avatars/{user.id}/{user.avatar}.png": ("avatar.png", _picture())}


def _picture() -> bytes:
    theme = themes()[Look().theme]
    die = Die(LIGHT, face=5, size=76).paint(theme)
    picture = Image.new("RGB", (_SIZE, _SIZE), theme.felt)
    margin = (_SIZE - die.width) // 2
    picture.paste(die, (margin, margin), die)
    buffer = io.BytesIO()
    picture.save(buffer, "PNG")
    return buffer.getvalue()
