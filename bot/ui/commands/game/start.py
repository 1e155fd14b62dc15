"""Starting games against the computer or on one screen, and rematches."""

from dataclasses import replace
from typing import Literal

from discord.app_commands import Range

from bot.language import _, speaking
from bot.service.errors import AlreadyPlaying
from bot.store.records import Terms
from bot.store.time_controls import CLOCKS, TimeControl
from bot.ui import buttons
from bot.ui.commands.game.challenge import challenge, issue
from bot.ui.commands.server.access import check_games_allowed, rules_here
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens.game.ending import rivalry_line
from bot.ui.screens.rules import RulesName
from engine.errors import Refused
from engine.rules import STANDARD, Rules

feature = Feature()

_FIRST_LEVEL = "medium"


@feature.command()
async def play(
    request: Request,
    level: Literal["easy", "medium", "hard", "even"] | None = None,
    points: Range[int, 1, 25] = 1,
    rules: RulesName | None = None,
) -> None:
    """Play backgammon against the computer.

    Args:
        level: Even plays at your strength. Your last level, or medium, unless you say.
        points: Above 1, a match to that score under club rules.
        rules: tavla: gammons and no cube, usually to 5 points. nackgammon: four back checkers.
    """
    chosen = level or await request.services.games.latest_level(request.user_id) or _FIRST_LEVEL
    await _play_computer(request, chosen, points, await rules_here(request, rules))


async def _play_computer(request: Request, level: str, length: int, rules: Rules) -> None:
    services = request.services
    await check_games_allowed(request)
    await services.opponent.engine_name()  # refuses now if there is no engine
    loaded = await services.games.start_against_computer(
        request.place, request.player, level, length, rules
    )
    await request.play.on_new_board(loaded.id)


@feature.command()
async def hotseat(
    request: Request, points: Range[int, 1, 25] = 1, rules: RulesName | None = None
) -> None:
    """Two people play on one screen and one account.

    Args:
        points: Above 1, a match to that score under club rules.
        rules: tavla: gammons and no cube, usually to 5 points. nackgammon: four back checkers.
    """
    await _play_on_one_screen(request, points, await rules_here(request, rules))


async def _play_on_one_screen(request: Request, length: int, rules: Rules) -> None:
    await check_games_allowed(request)
    loaded = await request.services.games.start_on_one_screen(
        request.place, request.player, length, rules
    )
    await request.play.on_new_board(loaded.id)


@feature.button(buttons.PlayEasy)
async def play_easy(request: Request, press: buttons.PlayEasy) -> None:
    await check_games_allowed(request)  # both before the setting is changed
    if await request.services.games.live_id(request.user_id, request.channel_id):
        raise AlreadyPlaying(request.player)
    if press.with_tutor:
        await request.services.accounts.change_settings(
            request.user_id, lambda current: replace(current, tutor=True)
        )
    await _play_computer(request, "easy", 1, STANDARD)  # which is what /learn teaches


@feature.button(buttons.PlayEven)
async def play_even(request: Request, press: buttons.PlayEven) -> None:
    await play(request, "even")


@feature.button(buttons.PlayFriend)
async def play_friend(request: Request, press: buttons.PlayFriend) -> None:
    if request.is_in_own_dm:  # nobody else is here, so the friend must share the screen
        await hotseat(request)
    else:
        await challenge(request)


@feature.button(buttons.Rematch)
async def rematch(request: Request, press: buttons.Rematch) -> None:
    loaded = await request.services.matches.get(press.match_id)
    record, seat = loaded.record, loaded.seat_for(request.user_id)
    opponent = record.players[1 - seat]
    if record.level:
        await _play_computer(request, record.level, record.length, record.rules)
    elif record.mode.one_screen:
        await _play_on_one_screen(request, record.length, record.rules)
    elif opponent.user_id is None:
        raise Refused(_("That player has left Bearoff. `/challenge` finds you another."))
    else:
        # A cancelled tournament's match can have a clock that no challenge offers.
        clock = record.time_control if record.time_control in CLOCKS else TimeControl.RELAXED
        terms = Terms(
            record.length, record.rated, time_control=clock, rules=record.rules, is_rematch=True
        )
        public = request.parts.channels.public_channels(request.place.guild_id)
        rivalry = await request.services.history.rivalry(record, request.place, public)
        with speaking(await request.language_for_post(opponent.user_id)):  # as the challenge is
            score = rivalry_line(record, rivalry) if rivalry else None
        await issue(request, opponent, terms, score)
