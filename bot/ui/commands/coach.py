"""Hints, pasted positions and reviews."""

import re
from dataclasses import replace

import discord

from bot.ui import wire
from bot.ui.commands.choosing import (
    finished_game,
    game_here,
    past_game_id,
    side_for,
    suggest_finished,
)
from bot.ui.request import Request
from bot.ui.router import Feature
from bot.ui.screens.advice import hint_screen, position_screen
from bot.ui.screens.base import Button, Screen, custom_id
from bot.ui.screens.review import progress_screen, review_screen
from engine.errors import Refused
from engine.matfile.text import EXPORT_ADVICE, LARGEST_FILE
from engine.position_ids import Setup, read_position

feature = Feature()


@feature.command()
async def hint(request: Request) -> None:
    """See the best plays, and why. Not in games between two accounts."""
    await show_hint(request, await game_here(request))


@feature.button("hint")
async def show_hint(request: Request, match_id: int, turn: int = -1, shown: int = 0) -> None:
    await request.heavy()
    table, advice = await request.services.coach.hint(match_id, request.user_id)
    if turn not in (-1, len(table.match.rolls)):
        raise Refused("That hint was for an earlier turn. Ask for a new one.")
    await request.show(await request.draw(hint_screen, table, advice, max(0, shown)))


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
            raise Refused("`dice` is two numbers from 1 to 6, such as `63` or `5-5`.")
        setup = replace(setup, dice=(int(faces[1]), int(faces[2])))
    await _show_position(request, setup, 0 if best else -1)


@feature.button("position")
async def press_position(request: Request, code: str, shown: int) -> None:
    await _show_position(request, read_position(code.replace(",", ":")), shown)


async def _show_position(request: Request, setup: Setup, shown: int) -> None:
    advice = None
    if shown >= 0:
        await request.heavy()
        advice = await request.services.coach.analyse(setup)
    settings = await request.settings()
    await request.show(await request.draw(position_screen, setup, advice, shown, settings))


@feature.command(game=suggest_finished)
async def review(
    request: Request, game: str | None = None, file: discord.Attachment | None = None
) -> None:
    """Find the mistakes and the luck in a finished game.

    Args:
        game: Which game. Your latest unless you say.
        file: Or a match played elsewhere, as a .mat or .txt export.
    """
    if file is None:
        await show_review(request, await past_game_id(request, game), 0)
        return
    if game:
        raise Refused("Give either a `game` or a `file`, not both.")
    if file.size > LARGEST_FILE:
        raise Refused(
            f"That file is over 1 MB, which is more than any match needs. {EXPORT_ADVICE}"
        )
    request.services.coach.check_can_review(request.user_id)
    await request.heavy()
    try:
        data = await file.read()
    except wire.DELIVERY_ERRORS as error:
        raise Refused(
            "I couldn't download that file from Discord. Try sending it again."
        ) from error
    table = await request.services.coach.upload(request.user_id, request.place, data)
    await show_review(request, table.id, 0)


@feature.button("review")
async def show_review(request: Request, match_id: int, page: int) -> None:
    table, coach = await finished_game(request, match_id), request.services.coach
    token_works = True

    async def progress(done: int, total: int) -> None:
        nonlocal token_works
        try:
            if token_works and not request.sharing:
                await request.show(progress_screen(done, total))
        except wire.DELIVERY_ERRORS:
            token_works = False

    verdicts = await coach.stored_review(match_id)
    just_judged = verdicts is None
    if verdicts is None:
        request.services.throttle.spend(request.user_id)
        verdicts = await coach.review(table, request.user_id, progress)
    seat, settings = side_for(request, table.record), await request.settings()
    screen = await request.draw(review_screen, table, verdicts, seat, page, settings)
    try:
        await request.show(screen)
    except wire.DELIVERY_ERRORS:
        if not just_judged:
            raise
        await _deliver_late(request, match_id, screen)


async def _deliver_late(request: Request, match_id: int, screen: Screen) -> None:
    """A token lasts 15 minutes. In a channel, only a button is posted: the review is private."""
    if not await request.post.direct(request.user_id, screen):
        button = Button("Open review", custom_id("review", match_id, 0), "primary")
        ready = Screen(
            f"<@{request.user_id}>, your review is ready.", [[button]], ping=request.user_id
        )
        await request.post.send(request.channel_id, ready)
