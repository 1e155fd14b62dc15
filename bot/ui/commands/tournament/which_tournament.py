"""Which tournament a command means, and who may see it."""

import re
from collections.abc import Callable
from contextlib import suppress

from bot.language import translated
from bot.service.tournament import rights
from bot.service.tournament.rights import Official
from bot.service.tournament.tournaments import NoSuchTournament
from bot.store.tournament_records import Stage, Tournament
from bot.ui.commands import which_game
from bot.ui.commands.server.access import is_organiser, member_server, setup_here
from bot.ui.feature import Group, Suggestion
from bot.ui.request import Request
from bot.ui.screens import wording
from bot.ui.screens.tournament import questions
from bot.ui.screens.tournament.naming import STAGE_NAMES, date_of
from engine.errors import Refused
from engine.text import text

TOURNAMENT = Group("tournament", "Knockouts and leagues that run by themselves.")
Fits = Callable[[Tournament], object]  # whether a command makes sense for it
_NONE_GOING_ON = text("No tournament is going on here.")


def _may_see(request: Request, tournament: Tournament) -> bool:
    if tournament.guild_id != request.interaction.guild_id:
        return False
    if request.user_id == tournament.organiser_id or tournament.seed_of(request.user_id):
        return True
    if has_lost_its_channel(request, tournament):
        return request.interaction.permissions.manage_guild
    return tournament.channel_id in request.viewer.can_view


def has_lost_its_channel(request: Request, tournament: Tournament) -> bool:
    return member_server(request).get_channel(tournament.channel_id) is None


async def visible_tournament(request: Request, tournament_id: int) -> Tournament:
    tournament = await request.services.tournaments.get(tournament_id)
    if not _may_see(request, tournament):
        raise NoSuchTournament
    return tournament


async def visible_tournaments(request: Request) -> list[Tournament]:
    found = await request.services.tournaments.of_server(member_server(request).id)
    return [each for each in found if _may_see(request, each)]


def only_one(request: Request, candidates: list[Tournament], if_none: str) -> Tournament:
    """This channel's, and the running one, if that settles it."""
    here = [each for each in candidates if each.channel_id == request.place.audience_id]
    candidates = _most_current(here or candidates)
    if not candidates:
        raise Refused(translated(if_none))
    if len(candidates) > 1:
        raise Refused(questions.which_one(candidates))
    return candidates[0]


async def official(request: Request) -> Official:
    return Official(request.user_id, runs_all=is_organiser(request, await setup_here(request)))


async def suggest_tournaments(request: Request, typed: str) -> list[Suggestion]:
    found = await visible_tournaments(request)
    found.sort(key=lambda each: each.stage is not Stage.RUNNING)
    labels = {
        each.id: f"{each.id}: {wording.one_line(each.name)} · {date_of(each)} · "
        + translated(STAGE_NAMES[each.stage])
        for each in found
    }
    return which_game.matching(labels, typed)


def _most_current(tournaments: list[Tournament]) -> list[Tournament]:
    """Those that are running; or else those to come; or else the latest that is over."""
    for stage in (Stage.RUNNING, Stage.SIGNING_UP):
        if found := [each for each in tournaments if each.stage is stage]:
            return found
    return tournaments[:1]


async def named_tournament(request: Request, option: str, fits: Fits = bool) -> Tournament:
    """By name, or by the number that the list of suggestions gives."""
    wanted = " ".join(option.casefold().split())
    found = [each for each in await visible_tournaments(request) if each.name.casefold() == wanted]
    number = re.match("#?([0-9]{1,15})(:|$)", wanted)
    if number and (not found or wanted.isdecimal()):
        with suppress(NoSuchTournament):
            return await visible_tournament(request, int(number[1]))
    found = _most_current(list(filter(fits, found)) or found)
    if not found:
        raise NoSuchTournament
    if len(found) > 1:
        raise Refused(questions.which_one(found))
    return found[0]


def is_going_on(tournament: Tournament) -> bool:
    return not tournament.stage.is_over


async def own_tournament(
    request: Request,
    option: str | None,
    fits: Fits = is_going_on,
    if_none: str = _NONE_GOING_ON,
) -> Tournament:
    """The one named, or else the only one that `fits`, if this user may run it."""
    if option:
        candidates = [await named_tournament(request, option, fits)]
    else:
        candidates = list(filter(fits, await visible_tournaments(request)))
    asker = await official(request)
    own = [each for each in candidates if rights.may_run(each, asker)]
    return only_one(request, own, rights.NOT_YOURS if candidates else if_none)
