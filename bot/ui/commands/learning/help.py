"""Help and the rules."""

from bot.ui import buttons
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.learning.help import lesson_screen

feature = Feature()


@feature.command()
async def help(request: Request) -> None:
    """How to use Bearoff, with the rules, strategy and common questions."""
    await show_lesson(request, buttons.Lesson("start"))


@feature.command()
async def rules(request: Request) -> None:
    """Learn backgammon in a few pictures."""
    await show_lesson(request, buttons.Lesson("goal"))


@feature.button(buttons.Lesson)
async def show_lesson(request: Request, press: buttons.Lesson) -> None:
    settings, command_ids = await request.settings(), request.parts.command_ids
    await request.show(await request.draw(lesson_screen, press.key, settings, command_ids))
