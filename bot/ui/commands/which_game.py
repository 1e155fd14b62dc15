"""Which game a command means."""

import re
from dataclasses import replace

from bot.language import _
from bot.service import limits
from bot.service.errors import NoSuchGame
from bot.service.game.loaded_match import LoadedMatch
from bot.service.services import Services
from bot.store.records import MatchRecord
from bot.ui.feature import Suggestion
from bot.ui.request import Request
from bot.ui.screens import failures, wording
from bot.ui.screens.history.finished_match import Reading
from bot.ui.screens.history.history import game_label, live_label
from engine.errors import Refused
from engine.match import SEATS

_SEARCHED = 100
_RECENT = 5  # of which the latest that has any moves is meant


def number_in(option: str) -> int:
    found = re.match(r"\s*(?:game|match)?[\s#]*([0-9]{1,15})\b", option, re.I)
    if not found:
        raise Refused(_("`game` is a game's number. Pick one from the list, or see `/history`."))
    return int(found[1])


async def game_here(request: Request) -> int:
    match_id = await request.services.games.live_id(request.user_id, request.channel_id)
    if match_id is None:
        raise Refused(failures.no_game_here(await request.services.games.live_of(request.user_id)))
    return match_id


async def chosen_live_game(request: Request, option: str | None) -> LoadedMatch:
    """The user's live game of that number, or else the one in this channel."""
    return await own_live_game(request, number_in(option) if option else await game_here(request))


async def own_live_game(request: Request, match_id: int) -> LoadedMatch:
    check_is_own_and_live(request, await request.services.matches.record(match_id))
    return await request.services.matches.get(match_id)


def check_is_own_and_live(request: Request, record: MatchRecord) -> None:
    if record.seat_of(request.user_id) is None:
        raise NoSuchGame
    if record.ended_at is not None:
        raise Refused(_("That game is over. `/history` has it."))


async def past_game_id(request: Request, option: str | None) -> int:
    if option:
        return number_in(option)
    latest = await request.services.history.recent(request.viewer, request.user_id, _RECENT)
    if not latest:
        raise Refused(_("You have no finished game yet. This works once a game is over."))
    return next((each.id for each in latest if each.turns), latest[0].id)


async def finished_game(request: Request, match_id: int) -> LoadedMatch:
    loaded = await visible_game(request, match_id)
    if loaded.record.ended_at is None:
        raise Refused(_("That game is still being played. This works once it is over."))
    return loaded


async def visible_game(request: Request, match_id: int) -> LoadedMatch:
    """A game to look at, if this user may, and may share it where they are doing so."""
    record = await request.services.history.record(request.viewer, match_id)
    if request.sharing:
        await request.sharing.check_game(record)
    if record.turns > limits.LONG_MATCH_TURNS:
        await request.begin_slow_work()
    return await request.services.matches.get(match_id)


def side_for(request: Request, record: MatchRecord) -> int:
    """Players look back from their own side, and others from that of whoever's list they read."""
    if request.came_from and request.user_id not in record.user_ids:
        return wording.side_of(record, request.came_from.player_id)
    return wording.side_of(record, request.user_id)


async def reading_of(request: Request, loaded: LoadedMatch) -> Reading:
    seat = side_for(request, loaded.record)
    reading = await reading_for(request.services, loaded, request.user_id, seat)
    return replace(reading, asks_for_side=False) if request.sharing else reading


async def reading_for(services: Services, loaded: LoadedMatch, user_id: int, seat: int) -> Reading:
    return Reading(
        loaded,
        seat,
        user_id in loaded.record.user_ids,
        await services.accounts.settings(user_id),
        await services.reviews.stored(loaded.id),
        await services.reviews.notes(loaded.id),
        asks_for_side=bool(await services.uploads.needs_asking(user_id, [loaded.record])),
    )


async def suggest_finished(request: Request, typed: str) -> list[Suggestion]:
    records = await request.services.history.recent(request.viewer, request.user_id, _SEARCHED)
    labels = {record.id: " · ".join(game_label(record, request.user_id)) for record in records}
    return matching(labels, typed)


async def suggest_live(request: Request, typed: str) -> list[Suggestion]:
    records = await request.services.games.live_of(request.user_id)
    return matching({record.id: live_label(record, request.user_id) for record in records}, typed)


async def suggest_live_or_watchable(request: Request, typed: str) -> list[Suggestion]:
    others = {
        record.id: _watch_label(record)
        for record in await request.services.history.watchable(request.viewer, _SEARCHED)
        if request.user_id not in record.user_ids
    }
    return await suggest_live(request, typed) + matching(others, typed)


def _watch_label(record: MatchRecord) -> str:
    first, second = (wording.one_line(wording.seat_name(record, seat)) for seat in SEATS)
    # Translators: a choice in a list of games. {number} is the game's.
    return _("{number}: watch {first} vs {second}", number=record.id, first=first, second=second)


def matching(labels: dict[int, str], typed: str) -> list[Suggestion]:
    wanted = typed.strip().lower()
    return [
        Suggestion(label, str(match_id))
        for match_id, label in labels.items()
        if wanted in label.lower()
    ]
