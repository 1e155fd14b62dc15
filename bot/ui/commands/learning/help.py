"""Help and the rules."""

from bot.ui import buttons
from bot.ui.commands.server.access import rules_here
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.learning.help import lesson_screen
from bot.ui.screens.rules import RulesName
from engine.rules import STANDARD

feature = Feature()


@feature.command()
async def help(request: Request) -> None:
    """How to use Bearoff, with the rules, strategy and common questions."""
    await show_lesson(request, buttons.Lesson("start"))


@feature.command()
async def rules(request: Request, rules: RulesName | None = None) -> None:
    """Learn backgammon in a few pictures.

    Args:
        rules: See what differs in tavla or nackgammon.
    """
    chosen = await rules_here(request, rules)
    match_id = await request.services.games.live_id(request.user_id, request.channel_id)
    if match_id and rules is None:
        chosen = (await request.services.matches.record(match_id)).rules
    await show_lesson(request, buttons.Lesson("goal" if chosen == STANDARD else chosen.name))


@feature.button(buttons.Lesson)
async def show_lesson(request: Request, press: buttons.Lesson) -> None:
    settings, command_ids = await request.settings(), request.parts.command_ids
    await request.show(await request.draw(lesson_screen, press.key, settings, command_ids))
