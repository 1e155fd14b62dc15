"""Hints and pasted positions."""

import re
from dataclasses import replace

from bot.language import _
from bot.ui import buttons
from bot.ui.commands.which_game import game_here
from bot.ui.custom_ids import BrokenButton
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.learning.advice import hint_screen, position_screen
from engine.errors import Refused
from engine.position_ids import Setup, read_position

feature = Feature()


@feature.command()
async def hint(request: Request) -> None:
    """See the best plays, and why. Not in games between two accounts."""
    await show_hint(request, buttons.Hint(await game_here(request)))


@feature.button(buttons.Hint)
async def show_hint(request: Request, press: buttons.Hint) -> None:
    await request.begin_heavy_work()
    loaded, advice = await request.services.coach.hint(press.match_id, request.user_id)
    if press.roll_count not in (buttons.ANY_TURN, len(loaded.match.rolls)):
        raise Refused(_("That hint was for an earlier turn. Ask for a new one."))
    await request.show(await request.draw(hint_screen, loaded, advice, max(0, press.shown)))


@feature.command()
async def position(request: Request, id: str, dice: str | None = None, best: bool = False) -> None:
    """Draw a position from another program, and find its best plays.

    Args:
        id: An XGID, an OGID, or a GNU Position ID with or without its Match ID.
        dice: The roll to play, such as 63, if the id has none.
        best: Show the best plays straight away.
    """
    setup = read_position(id)
    if dice:
        faces = re.fullmatch(r"\s*([1-6])\W{0,3}([1-6])\s*", dice)
        if not faces:
            raise Refused(_("`dice` is two numbers from 1 to 6, such as `63` or `5-5`."))
        if setup.doubled:
            raise Refused(
                _("That id has a double to answer, so nobody rolls yet. Leave out `dice`.")
            )
        setup = replace(setup, dice=(int(faces[1]), int(faces[2])))
    await show_position(request, setup, 0 if best else buttons.NO_ANALYSIS)


@feature.button(buttons.ShowPosition)
async def press_position(request: Request, press: buttons.ShowPosition) -> None:
    if press.side_assumed not in ("", "White", "Black"):
        raise BrokenButton
    setup = replace(read_position(press.xgid), side_assumed=press.side_assumed or None)
    await show_position(request, setup, press.shown)


async def show_position(request: Request, setup: Setup, shown: int) -> None:
    advice = None
    if shown > buttons.NO_ANALYSIS:
        await request.begin_heavy_work()
        advice = await request.services.coach.analyse(setup, request.user_id, request.shared_in)
    settings = await request.settings()
    await request.show(await request.draw(position_screen, setup, advice, shown, settings))
