"""Running a tournament. What an organiser decides is said in public."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Literal

import discord
from discord.app_commands import Range

from bot.durations import DAY
from bot.service.errors import OutcomeChanged
from bot.service.tournament import rights, rules, steps
from bot.store.time_controls import ClockName, TimeControl
from bot.store.tournament_records import Stage, Tournament
from bot.ui import buttons, installing
from bot.ui.commands.game.threads import thread_parent
from bot.ui.commands.server.access import (
    check_games_allowed,
    is_organiser,
    member_server,
    setup_here,
)
from bot.ui.commands.tournament import times
from bot.ui.commands.tournament.player import (
    TOURNAMENT,
    named_tournament,
    official,
    only_one,
    suggest_tournaments,
    visible_tournament,
    visible_tournaments,
)
from bot.ui.delivery.errors import DELIVERY_ERRORS
from bot.ui.feature import Feature
from bot.ui.request import Request
from bot.ui.screens import wording
from bot.ui.screens.base import Screen
from bot.ui.screens.game import notices
from bot.ui.screens.game.confirmations import asked_again
from bot.ui.screens.tournament import standing as screens
from engine.errors import Refused
from engine.tournament.fixtures import Format

feature = Feature(TOURNAMENT)

_LONGEST_EXTENSION = 14 * DAY


@feature.command()
async def create(
    request: Request,
    name: Range[str, 1, 60],
    format: Literal["knockout", "round robin"] = "knockout",
    points: Range[int, 1, 25] | None = None,
    clock: ClockName | None = None,
    starts: Range[str, 1, 60] | None = None,
) -> None:
    """Post a tournament for people to join.

    Args:
        name: What it is called.
        format: knockout: 3 to 64 players, the default. round robin: 3 to 16, and all play all.
        points: Above 1, each match is to that score under club rules.
        clock: relaxed: three days a turn. daily: 24 hours a turn. live: minutes, for one sitting.
        starts: Such as "in 2 hours" or "friday 7pm Europe/Berlin". Or start it yourself later.
    """
    guild, usual = member_server(request), await setup_here(request)
    if not is_organiser(request, usual):
        if usual.organiser_role:
            raise Refused(f"In this server, tournaments are made by <@&{usual.organiser_role}>.")
        await check_games_allowed(request)
    _check_can_run_here(request)
    moment = await _starting_time(starts, request.services.now()) if starts else None
    wanted = Tournament(
        guild_id=guild.id,
        channel_id=request.channel_id,
        is_public=request.place.is_public,
        name=" ".join(name.split()) or "Tournament",
        format=Format(format),
        length=points or usual.length,
        time_control=TimeControl(clock) if clock else usual.time_control,
        organiser_id=request.user_id,
        starts_at=int(moment.timestamp()) if moment else None,
    )
    tournaments = request.services.tournaments
    created = await tournaments.create(wanted)
    screen = screens.standing_screen(created)
    if starts and moment:
        screen = screens.with_time_as_read(screen, starts, moment)
    try:
        message_id = await request.reply.send(screen, private=False)
    except (Refused, *DELIVERY_ERRORS):
        await tournaments.discard(created.id)
        raise
    await tournaments.change(
        created.id, lambda t: steps.note_posted(t, created.revision, message_id)
    )


def _check_can_run_here(request: Request) -> None:
    thread_parent(request, private=False)
    if missing := installing.lacking(request.interaction.app_permissions, "send_messages"):
        raise Refused(f"I can't run a tournament here. {notices.how_to_grant(missing)}")


async def _starting_time(text: str, now: int) -> datetime:
    moment = await asyncio.to_thread(times.read_moment, text, now)
    at = int(moment.timestamp())
    if at <= now:
        raise Refused(f"<t:{at}:f> has passed. A time is UTC unless you say, as in `19:00 UTC-5`.")
    if at > now + rules.LONGEST_SIGN_UP:
        raise Refused(f"It must start within {wording.duration(rules.LONGEST_SIGN_UP)}.")
    return moment


async def _own_tournament(
    request: Request,
    option: str | None,
    fits: Callable[[Tournament], object] = lambda _any: True,
    if_none: str = "No tournament is going on here.",
) -> Tournament:
    """The one named, or else the only one that `fits`, if this user may run it."""
    if option:
        candidates = [await named_tournament(request, option)]
    else:
        found = await visible_tournaments(request)
        candidates = [each for each in found if not each.stage.is_over and fits(each)]
    asker = await official(request)
    own = [each for each in candidates if rights.may_run(each, asker)]
    return only_one(request, own, rights.NOT_YOURS if candidates else if_none)


async def _own_tournament_with_match_of(
    request: Request, option: str | None, player: discord.User
) -> Tournament:
    return await _own_tournament(
        request, option, lambda each: each.open_pairing_of(player.id), _not_playing(player)
    )


async def _tell_everyone(request: Request, tournament: Tournament, what: str) -> None:
    """In the tournament's channel, and here too unless that would show a hidden one."""
    said = screens.organiser_did(tournament, request.user_id, what)
    is_here = request.place.audience_id == tournament.channel_id
    is_hidden = not is_here and not request.is_public(tournament.place(tournament.channel_id))
    with suppress(*DELIVERY_ERRORS):
        await request.reply.send(said, private=is_hidden)
    if not is_here:
        await request.parts.channels.send(tournament.channel_id, said)


@feature.command(tournament=suggest_tournaments)
async def start(request: Request, tournament: str | None = None) -> None:
    """Make the draw and start a tournament now.

    Args:
        tournament: Which one, if there are several.
    """
    chosen = await _own_tournament(
        request,
        tournament,
        lambda each: each.stage is Stage.SIGNING_UP,
        "No tournament is waiting to start. `/tournament create` makes one.",
    )
    started = await request.services.tournaments.start(chosen.id, await official(request))
    players = wording.count(len(started.entrants), "player")
    await _tell_everyone(
        request, started, f"started it, with {players}. [The draw](<{screens.link(started)}>)"
    )


@feature.command(tournament=suggest_tournaments)
async def remove(request: Request, player: discord.User, tournament: str | None = None) -> None:
    """Take a player out. They lose the matches that they have left.

    Args:
        player: Who to remove.
        tournament: Which one, if there are several.
    """
    chosen = await _own_tournament(
        request, tournament, lambda each: each.is_still_in(player.id), _not_playing(player)
    )
    match_id = await request.services.tournaments.remove(
        chosen.id, await official(request), player.id
    )
    await _tell_everyone(request, chosen, f"removed <@{player.id}>.")
    await request.play.redraw(match_id)


@feature.command(tournament=suggest_tournaments)
async def award(request: Request, winner: discord.User, tournament: str | None = None) -> None:
    """Give a player the match that they are playing or waiting for. It is unrated.

    Args:
        winner: Who wins it.
        tournament: Which one, if there are several.
    """
    chosen = await _own_tournament_with_match_of(request, tournament, winner)
    awarded, pairing = await request.services.tournaments.award(
        chosen.id, await official(request), winner.id
    )
    [loser] = set(awarded.user_ids(pairing)) - {winner.id}
    await _tell_everyone(request, awarded, f"awarded <@{winner.id}> the match against <@{loser}>.")
    await request.play.redraw(pairing.match_id)


@feature.command(tournament=suggest_tournaments)
async def extend(
    request: Request,
    by: Range[str, 1, 30],
    player: discord.User | None = None,
    tournament: str | None = None,
) -> None:
    """Give more time: to turn up, for the turn in hand, or to join.

    Args:
        by: How much, such as "10 minutes" or "2 days".
        player: Only for this player's match. Leave it out for every match now on.
        tournament: Which one, if there are several.
    """
    seconds = times.read_duration(by)
    if not seconds or seconds > _LONGEST_EXTENSION:
        raise Refused("`by` is a time of up to 14 days, such as `10 minutes`, `6h` or `2 days`.")
    if player:
        chosen = await _own_tournament_with_match_of(request, tournament, player)
    else:
        chosen = await _own_tournament(request, tournament)
    extended, pairings = await request.services.tournaments.extend(
        chosen.id, await official(request), player.id if player else None, seconds
    )
    what = f"<@{player.id}>'s match" if player else "every match now on"
    if extended.stage is Stage.SIGNING_UP:
        what = "joining"
    elif not player and extended.open_pairing_of(request.user_id):
        what += ", except their own"
    await _tell_everyone(request, extended, f"added {wording.duration(seconds)} for {what}.")
    for pairing in pairings:
        await request.play.redraw(pairing.match_id)


@feature.command(tournament=suggest_tournaments)
async def cancel(request: Request, tournament: str | None = None) -> None:
    """Call a tournament off. You are asked first.

    Args:
        tournament: Which one, if there are several.
    """
    chosen = await _own_tournament(request, tournament)
    rights.check_may_cancel(chosen, await official(request))
    await request.show(screens.ask_cancel(chosen))


@feature.button(buttons.CancelTournament)
async def press_cancel(request: Request, press: buttons.CancelTournament) -> None:
    tournaments, asker = request.services.tournaments, await official(request)
    await visible_tournament(request, press.tournament_id)
    had_started = None if press.had_started == buttons.UNSTATED else bool(press.had_started)
    try:
        cancelled = await tournaments.cancel(press.tournament_id, asker, had_started)
    except OutcomeChanged:
        await request.show(
            asked_again(screens.ask_cancel(await tournaments.get(press.tournament_id)))
        )
        return
    await request.show(Screen(f"{screens.title(cancelled)} is cancelled."))
    await _tell_everyone(request, cancelled, "cancelled it.")


def _not_playing(player: discord.User) -> str:
    return f"{wording.plain(player.display_name)} has no tournament match here right now."
