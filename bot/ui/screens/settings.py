"""The settings panel, with a board that shows their effect."""

from bot.render.scene import Scene
from bot.render.theme import themes
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.screens.base import Button, Menu, Option, Row, Screen, with_board
from engine.match import LIGHT
from engine.position import OPENING

SWITCHES = {
    "home_left": ("Home on left", "draws your home board on the left"),
    "text_board": ("Text board", "words instead of the picture, for screen readers"),
    "roll_by_hand": ("Roll by hand", "wait for you to press Roll"),
    "forced_by_hand": ("Forced by hand", "wait for you even when there is one legal play"),
    "skip_done": ("Skip Done", "end your turn with the last die, with no undo after it"),
    "pings": ("Turn pings", "one ping if you are two minutes into your turn, here or by DM"),
    "movers_numbers": ("Own numbers", "write each move as its own mover counts the points"),
    "tutor": ("Tutor", "warn you before a big mistake against the computer"),
}


def settings_screen(settings: Settings) -> Screen:
    lines = ["**Your settings.** They apply from the next move, in all your games."]
    lines += [f"-# **{label}**: {meaning}." for label, meaning in SWITCHES.values()]
    options = [
        Option(f"Theme: {theme.name}", buttons.ChooseTheme(key), chosen=key == settings.theme)
        for key, theme in themes().items()
    ]
    switches = [_switch(key, settings) for key in SWITCHES]
    rows: list[Row] = [Menu("Theme", options)]
    rows += [switches[start : start + 2] for start in range(0, len(switches), 2)]
    return with_board(lines, rows, Scene(LIGHT, OPENING), settings)


def _switch(key: str, settings: Settings) -> Button:
    label, _ = SWITCHES[key]
    if key == "pings" and settings.pings:  # on, then by DM, then off
        if settings.pings_by_dm:
            return Button(f"{label}: DM", buttons.Pings(on=False, by_dm=False), "success")
        return Button(f"{label}: on", buttons.Pings(on=True, by_dm=True), "success")
    if getattr(settings, key):
        return Button(f"{label}: on", buttons.Switch(key, on=False), "success")
    return Button(f"{label}: off", buttons.Switch(key, on=True))
