"""Posting a tournament."""

import asyncio
from datetime import datetime
from typing import Literal

from discord.app_commands import Range

from bot.durations import DAY, HOUR
from bot.language import _, speaking
from bot.service.tournament import series, steps
from bot.service.tournament.rules import LONGEST_SIGN_UP
from bot.store.time_controls import ClockName, TimeControl
from bot.store.tournament_records import Period, Tournament
from bot.ui import installing
from bot.ui.commands.game.threads import thread_parent
from bot.ui.commands.server.access import (
    check_games_allowed,
    is_organiser,
    member_server,
    rules_here,
    setup_here,
)
from bot.ui.commands.tournament import times
from bot.ui.commands.tournament.which_tournament import TOURNAMENT
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens import wording
from bot.ui.screens.game import notices
from bot.ui.screens.rules import RulesName
from bot.ui.screens.tournament import standing
from engine.errors import Refused
from engine.tournament.fixtures import Format

feature = Feature(TOURNAMENT)

_LONGEST_WINDOW = 35 * DAY


@feature.command()
async def create(
    request: Request,
    name: Range[str, 1, 60],
    format: Literal["knockout", "round robin", "swiss"] = "knockout",
    points: Range[int, 1, 25] | None = None,
    clock: ClockName | None = None,
    starts: Range[str, 1, 60] | None = None,
    rounds: Range[int, 1, 15] | None = None,
    window: Range[str, 1, 30] | None = None,
    repeat: Literal["weekly", "monthly"] | None = None,
    rules: RulesName | None = None,
) -> None:
    """Post a tournament for people to join.

    Args:
        name: What it is called.
        format: knockout (the default): up to 64. round robin: up to 16. swiss: up to 128.
        points: Above 1, each match is to that score under club rules.
        clock: relaxed: three days a turn. daily: 24 hours a turn. live: minutes, for one sitting.
        starts: Such as "in 2 hours" or "friday 7pm Europe/Berlin". Or start it yourself later.
        rounds: How many a Swiss has. It suits the number of players unless you say.
        window: How long each round lasts, such as "1 week", so that it ends on a set date.
        repeat: Post the next one by itself, at the same local time as `starts`.
        rules: tavla: gammons and no cube, usually to 5 points. nackgammon: four back checkers.
    """
    guild, usual = member_server(request), await setup_here(request)
    if not is_organiser(request, usual):
        if usual.organiser_role:
            raise Refused(
                _(
                    "In this server, tournaments are made by {role}.",
                    role=f"<@&{usual.organiser_role}>",
                )
            )
        await check_games_allowed(request)
    _check_can_run_here(request)
    if rounds and Format(format) is not Format.SWISS:
        raise Refused(_("`rounds` is for `format: swiss`. The others have as many as they need."))
    if repeat and not starts:
        raise Refused(_("`repeat` needs `starts` too, such as `friday 7pm Europe/Berlin`."))
    moment = await _starting_time(starts, request.services.now()) if starts else None
    time_control = TimeControl(clock) if clock else usual.time_control
    language = await request.language_for_post()
    with speaking(language):
        name = " ".join(name.split()) or _("Tournament")
    wanted = Tournament(
        guild_id=guild.id,
        channel_id=request.channel_id,
        is_public=request.place.is_public,
        name=name,
        format=Format(format),
        length=points or usual.length,
        rules=await rules_here(request, rules),
        time_control=time_control,
        organiser_id=request.user_id,
        starts_at=int(moment.timestamp()) if moment else None,
        series=series.starting_at(moment, Period(repeat)) if moment and repeat else None,
        rounds_wanted=rounds,
        window=_window(window, time_control) if window else None,
    )
    tournaments = request.services.tournaments
    created = await request.services.organising.create(wanted)
    with speaking(language):
        screen = standing.standing_screen(created)
        if starts and moment:
            screen = standing.with_time_as_read(screen, starts, moment)
    try:
        message_id = await request.reply.send(screen, private=False)
    except (Refused, *DELIVERY_ERRORS):
        await request.services.organising.discard(created.id)
        raise
    await tournaments.change(
        created.id, lambda t: steps.note_posted(t, created.revision, message_id)
    )


def _window(text: str, time_control: TimeControl) -> int:
    seconds, shortest = times.read_duration(text), HOUR if time_control.is_one_sitting else DAY
    if seconds is None or not shortest <= seconds <= _LONGEST_WINDOW:
        raise Refused(
            _(
                "`window` is from a day to 5 weeks, such as `3 days` or `1 week`. "
                "On the live clock it can be as short as an hour."
            )
        )
    return seconds


def _check_can_run_here(request: Request) -> None:
    thread_parent(request, private=False)
    if missing := installing.lacking(request.interaction.app_permissions, "send_messages"):
        raise Refused(_("I can't run a tournament here.") + " " + notices.how_to_grant(missing))


async def _starting_time(text: str, now: int) -> datetime:
    moment = await asyncio.to_thread(times.read_moment, text, now)
    at = int(moment.timestamp())
    if at <= now:
        raise Refused(
            _(
                "{date} has passed. A time is UTC unless you say, as in `19:00 UTC-5`.",
                date=f"<t:{at}:f>",
            )
        )
    if at > now + LONGEST_SIGN_UP:
        raise Refused(
            _("It must start within {duration}.", duration=wording.duration(LONGEST_SIGN_UP))
        )
    return moment
