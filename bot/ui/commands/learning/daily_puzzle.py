"""Turning the daily puzzle on and off."""

from dataclasses import replace

from bot.ui import buttons
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.base import Screen
from bot.ui.screens.learning import daily_puzzle as screens

feature = Feature()


async def with_offer(request: Request, solved: Screen) -> Screen:
    if await request.services.daily_puzzles.is_on(request.user_id):
        return solved
    return replace(solved, rows=[*solved.rows, [screens.offer_button()]])


@feature.button(buttons.DailyPuzzle)
async def switch(request: Request, press: buttons.DailyPuzzle) -> None:
    daily = request.services.daily_puzzles
    if press.on:
        await request.show(screens.turned_on(await daily.turn_on(request.user_id)))
    else:
        await daily.turn_off(request.user_id)
        await request.show(screens.turned_off())
