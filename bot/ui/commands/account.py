"""A player's settings and data."""

from dataclasses import replace
from typing import Any, Literal

from discord import app_commands

from bot.language import LANGUAGES, speaking
from bot.render.theme import themes
from bot.service.errors import OutcomeChanged
from bot.ui import buttons
from bot.ui.custom_ids import BrokenButton
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.base import Screen
from bot.ui.screens.game import confirmations, notices
from bot.ui.screens.settings import SWITCHES, language_screen, settings_screen

feature = Feature()


_LANGUAGE_CHOICES = [
    app_commands.Choice(name=name, value=code)
    for code, name in {buttons.AS_DISCORD: buttons.AS_DISCORD, **LANGUAGES}.items()
]


@feature.command()
@app_commands.choices(language=_LANGUAGE_CHOICES)
async def settings(
    request: Request,
    theme: Literal["classic", "ocean", "maple", "contrast"] | None = None,
    home: Literal["right", "left"] | None = None,
    text_board: bool | None = None,
    roll_by_hand: bool | None = None,
    forced_by_hand: bool | None = None,
    skip_done: bool | None = None,
    pings: bool | None = None,
    tutor: bool | None = None,
    pings_by_dm: bool | None = None,
    movers_numbers: bool | None = None,
    language: str | None = None,
) -> None:
    """Choose how your board looks and what happens by itself.

    Args:
        theme: The board's colours.
        home: Which side your home board is on.
        text_board: Words instead of the picture, for screen readers.
        roll_by_hand: Wait for you to press Roll.
        forced_by_hand: Wait for you even when there is only one legal play.
        skip_done: End your turn with the last die, without Done.
        pings: One ping if you are two minutes into your turn.
        tutor: Warn you before a big mistake against the computer.
        pings_by_dm: Send those pings by DM, and not in the game's channel.
        movers_numbers: Write each move as its own mover counts the points, as books do.
        language: The language that I speak to you. Discord's unless you say.
    """
    choices = {
        "theme": theme,
        "home_left": None if home is None else home == "left",
        "text_board": text_board,
        "roll_by_hand": roll_by_hand,
        "forced_by_hand": forced_by_hand,
        "skip_done": skip_done,
        "pings": pings,
        "tutor": tutor,
        "pings_by_dm": pings_by_dm,
        "movers_numbers": movers_numbers,
    }
    given = {name: value for name, value in choices.items() if value is not None}
    await _change(request, given | (_language_choice(language) if language else {}))


@feature.button(buttons.Switch)
async def press_switch(request: Request, press: buttons.Switch) -> None:
    if press.setting not in SWITCHES:
        raise BrokenButton
    await _change(request, {press.setting: press.on})


@feature.button(buttons.OpenSettings)
async def open_settings(request: Request, press: buttons.OpenSettings) -> None:
    await _change(request, {})


@feature.button(buttons.Pings)
async def press_pings(request: Request, press: buttons.Pings) -> None:
    await _change(request, {"pings": press.on, "pings_by_dm": press.by_dm})


@feature.button(buttons.ChooseTheme)
async def choose_theme(request: Request, press: buttons.ChooseTheme) -> None:
    if press.key not in themes():
        raise BrokenButton
    await _change(request, {"theme": press.key})


@feature.button(buttons.AskLanguage)
async def ask_language(request: Request, press: buttons.AskLanguage) -> None:
    await request.show(language_screen(await request.settings()))


@feature.button(buttons.ChooseLanguage)
async def choose_language(request: Request, press: buttons.ChooseLanguage) -> None:
    await _change(request, _language_choice(press.code))


def _language_choice(code: str) -> dict[str, Any]:
    if code != buttons.AS_DISCORD and code not in LANGUAGES:
        raise BrokenButton
    return {"chosen_language": None if code == buttons.AS_DISCORD else code}


async def _change(request: Request, choices: dict[str, Any]) -> None:
    if choices:
        chosen = await request.services.accounts.change_settings(
            request.user_id, lambda current: replace(current, **choices)
        )
    else:
        chosen = await request.settings()
    with speaking(chosen.language):
        await request.show(await request.draw(settings_screen, chosen))


@feature.command()
async def forget(request: Request) -> None:
    """Delete everything Bearoff has stored about you. You are asked first."""
    await request.show(await _forget_question(request))


async def _forget_question(request: Request) -> Screen:
    live = await request.services.games.live_of(request.user_id)
    return confirmations.ask_forget(request.user_id, len(live))


@feature.button(buttons.AskForget)
async def press_ask_forget(request: Request, press: buttons.AskForget) -> None:
    await forget(request)


@feature.button(buttons.Forget)
async def press_forget(request: Request, press: buttons.Forget) -> None:
    if press.user_id != request.user_id:
        raise BrokenButton
    stated = None if press.live_games == buttons.UNSTATED else press.live_games
    try:
        were_live = await request.services.accounts.forget(request.user_id, stated)
    except OutcomeChanged:
        await request.show(confirmations.asked_again(await _forget_question(request)))
        return
    await request.show(notices.forgotten())
    for record in were_live:
        is_here = record.place.channel_id == request.channel_id
        if not record.mode.two_accounts:
            request.parts.places.delete(record, record.board_id)
        elif is_here and not record.place.reach.is_member:
            await request.play.on_new_board(record.id)  # only this press's token can speak here
        else:
            await request.play.redraw(record.id)
