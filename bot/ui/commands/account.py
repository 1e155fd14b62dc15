"""A player's settings and data."""

from typing import Literal

from bot.render.theme import themes
from bot.store.records import Mode
from bot.ui.request import Request
from bot.ui.router import BrokenButton, Feature
from bot.ui.screens import notices
from bot.ui.screens.base import Screen
from bot.ui.screens.settings import SWITCHES, settings_screen

feature = Feature()


@feature.command()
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
    """
    choices = {
        "theme": theme,
        "home_left": home and home == "left",
        "text_board": text_board,
        "roll_by_hand": roll_by_hand,
        "forced_by_hand": forced_by_hand,
        "skip_done": skip_done,
        "pings": pings,
        "tutor": tutor,
    }
    await _change(request, **{name: value for name, value in choices.items() if value is not None})


@feature.button("set")
async def press_switch(request: Request, name: str, value: int) -> None:
    if name not in SWITCHES:
        raise BrokenButton
    await _change(request, **{name: bool(value)})


@feature.button("theme")
async def choose_theme(request: Request, theme: str) -> None:
    if theme not in themes():
        raise BrokenButton
    await _change(request, theme=theme)


async def _change(request: Request, **choices: object) -> None:
    accounts = request.services.accounts
    chosen = await (accounts.change(request.user_id, **choices) if choices else request.settings())
    # A theme's first board is slow, so it is drawn here, off the loop, and not in a game.
    await request.show(await request.draw(settings_screen, chosen))


@feature.command()
async def forget(request: Request) -> None:
    """Delete everything Bearoff has stored about you. You are asked first."""
    live = await request.services.games.live_of(request.user_id)
    await request.show(notices.ask_forget(request.user_id, len(live)))


@feature.button("forget")
async def press_forget(request: Request, user_id: int) -> None:
    if user_id != request.user_id:
        raise BrokenButton
    were_live = await request.services.accounts.forget(user_id)
    await request.show(Screen("Your data is deleted. You are welcome back any time."))
    for record in were_live:
        if record.mode is Mode.FRIEND:
            await request.boards.play_unattended(record.id)
        elif record.board_id:
            await request.post.delete(record.channel_id, record.board_id)
