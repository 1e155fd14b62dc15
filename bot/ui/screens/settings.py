"""The settings panel, with a board that shows their effect."""

from bot.language import LANGUAGES, _
from bot.render.scene import Scene
from bot.render.theme import themes
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.screens.base import Button, Menu, Option, Row, Screen, with_board
from engine.match import LIGHT
from engine.position import OPENING
from engine.text import Text, text

# By setting: its name, which goes on a button too, and what it does.
SWITCHES = {
    "home_left": (text("Home on left"), text("draws your home board on the left")),
    "text_board": (text("Text board"), text("words instead of the picture, for screen readers")),
    "roll_by_hand": (text("Roll by hand"), text("wait for you to press Roll")),
    "forced_by_hand": (
        text("Forced by hand"),
        text("wait for you even when there is one legal play"),
    ),
    "skip_done": (
        text("Skip Done"),
        text("end your turn with the last die, with no undo after it"),
    ),
    "pings": (
        text("Turn pings"),
        text("one ping if you are two minutes into your turn, here or by DM"),
    ),
    "movers_numbers": (
        text("Own numbers"),
        text("write each move as its own mover counts the points"),
    ),
    "tutor": (text("Tutor"), text("warn you before a big mistake against the computer")),
}


def settings_screen(settings: Settings) -> Screen:
    lines = [_("**Your settings.** They apply from the next move, in all your games.")]
    lines += [
        "-# " + _("**{setting}**: {meaning}.", setting=name, meaning=meaning)
        for name, meaning in SWITCHES.values()
    ]
    options = [
        Option(
            _("Theme: {name}", name=Text(theme.name, {})),
            buttons.ChooseTheme(key),
            chosen=key == settings.theme,
        )
        for key, theme in themes().items()
    ]
    switches = [_switch(key, settings) for key in SWITCHES]
    pairs = [switches[start : start + 2] for start in range(0, len(switches), 2)]
    # A picture, since whoever needs this button may not be able to read its label.
    pairs[-1].append(Button("🌐", buttons.AskLanguage()))
    rows: list[Row] = [Menu(_("Theme"), options), *pairs]
    return with_board(lines, rows, Scene(LIGHT, OPENING), settings)


def _switch(key: str, settings: Settings) -> Button:
    name, _meaning = SWITCHES[key]
    on = _("{setting}: on", setting=name)
    if key == "pings" and settings.pings:  # on, then by DM, then off
        if settings.pings_by_dm:
            by_dm = _("{setting}: DM", setting=name)
            return Button(by_dm, buttons.Pings(on=False, by_dm=False), "success")
        return Button(on, buttons.Pings(on=True, by_dm=True), "success")
    if getattr(settings, key):
        return Button(on, buttons.Switch(key, on=False), "success")
    return Button(_("{setting}: off", setting=name), buttons.Switch(key, on=True))


def language_screen(settings: Settings) -> Screen:
    names = {buttons.AS_DISCORD: _("The same as Discord's"), **LANGUAGES}
    chosen = settings.chosen_language or buttons.AS_DISCORD
    options = [
        Option(name, buttons.ChooseLanguage(code), chosen=code == chosen)
        for code, name in names.items()
    ]
    return Screen(
        "🌐 " + _("Which language should I speak to you?"), [Menu(_("Language"), options)]
    )
