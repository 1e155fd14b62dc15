"""Help and the rules."""

from bot.ui.request import Request
from bot.ui.router import Feature
from bot.ui.screens.lessons import lesson_screen

feature = Feature()


@feature.command()
async def help(request: Request) -> None:
    """How to use Bearoff, with the rules, strategy and common questions."""
    await show_lesson(request, "start")


@feature.command()
async def rules(request: Request) -> None:
    """Learn backgammon in a few pictures."""
    await show_lesson(request, "goal")


@feature.button("lesson")
async def show_lesson(request: Request, key: str) -> None:
    await request.show(lesson_screen(key, await request.settings()))
