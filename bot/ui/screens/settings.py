"""The settings panel, with a board that shows their effect."""

from bot.render.scene import Scene
from bot.render.theme import themes
from bot.store.records import Settings
from bot.ui.screens.base import Button, Menu, Option, Row, Screen, custom_id, with_board
from engine.match import LIGHT
from engine.position import OPENING

SWITCHES = {
    "home_left": ("Home on left", "draws your home board on the left"),
    "text_board": ("Text board", "words instead of the picture, for screen readers"),
    "roll_by_hand": ("Roll by hand", "wait for you to press Roll"),
    "forced_by_hand": ("Forced by hand", "wait for you even when there is one legal play"),
    "skip_done": ("Skip Done", "end your turn with the last die, with no undo after it"),
    "pings": ("Turn pings", "one ping if you are two minutes into your turn"),
    "tutor": ("Tutor", "warn you before a big mistake against the computer"),
}


def settings_screen(settings: Settings) -> Screen:
    lines = ["**Your settings.** They apply from the next move, in all your games."]
    lines += [f"-# **{label}**: {meaning}." for label, meaning in SWITCHES.values()]
    buttons = [
        Button(
            f"{label}: {'on' if is_on else 'off'}",
            custom_id("set", key, int(not is_on)),
            "success" if is_on else "secondary",
        )
        for key, (label, _) in SWITCHES.items()
        for is_on in [getattr(settings, key)]
    ]
    options = [
        Option(f"Theme: {theme.name}", key, chosen=key == settings.theme)
        for key, theme in themes().items()
    ]
    menu = Menu("Theme", custom_id("theme"), options)
    rows: list[Row] = [menu, *(buttons[start : start + 2] for start in range(0, len(buttons), 2))]
    return with_board(lines, rows, Scene(LIGHT, OPENING), settings)
