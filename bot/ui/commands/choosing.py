"""Which game a command means."""

import re
from dataclasses import replace

from bot.service.ledger import NoSuchGame
from bot.service.table import Table
from bot.store.records import Mode, Record, Viewer
from bot.ui.request import Request
from bot.ui.screens import wording
from bot.ui.screens.base import Screen
from bot.ui.screens.history import game_option
from engine.errors import Refused

_SEARCHED = 100


def number_in(option: str) -> int:
    found = re.match(r"\s*(?:game|match)?[\s#]*([0-9]{1,15})\b", option, re.I)
    if not found:
        raise Refused("`game` is a game's number. Pick one from the list, or see `/history`.")
    return int(found[1])


async def game_here(request: Request) -> int:
    match_id = await request.services.games.live_id(request.user_id, request.channel_id)
    if match_id is not None:
        return match_id
    elsewhere = await request.services.games.live_of(request.user_id)
    lines = ["You have no game in this channel. `/play` or `/challenge` starts one."]
    lines += [f"{wording.title(record)} is at {wording.link(record)}" for record in elsewhere[:5]]
    lines += ["If a game's channel is gone, `/board game:` brings it here."] * bool(elsewhere)
    raise Refused("\n".join(lines))


async def own_live_game(request: Request, option: str | None) -> Table:
    match_id = number_in(option) if option else await game_here(request)
    table = await request.services.games.table(match_id)
    if table.record.seat_of(request.user_id) is None:
        raise NoSuchGame
    if table.match.result:
        raise Refused("That game is over. `/history` has it.")
    return table


async def past_game_id(request: Request, option: str | None) -> int:
    if option:
        return number_in(option)
    latest = await request.services.archive.recent(request.viewer, request.user_id, 1)
    latest = latest or await request.services.archive.uploads(request.user_id)
    if not latest:
        raise Refused("You have no finished game yet. This works once a game is over.")
    return latest[0].id


async def finished_game(request: Request, match_id: int) -> Table:
    table = await request.services.archive.finished_game(request.viewer, match_id)
    await check_shareable(request, table.record)
    return table


async def check_shareable(request: Request, record: Record) -> None:
    own = record.seat_of(request.user_id) is not None or record.uploader_id == request.user_id
    if own or not request.sharing:
        return
    if not await request.services.archive.may_see(request.audience, record.id):
        raise Refused("Not everyone here may see that game, so only its players can share it.")


def side_for(request: Request, record: Record) -> int:
    """Players look back from their own side; everyone else from light's."""
    return record.seat_of(request.user_id) or 0


async def suggest_finished(request: Request, typed: str) -> list[tuple[str, str]]:
    records = await request.services.archive.recent(request.viewer, request.user_id, _SEARCHED)
    records += await request.services.archive.uploads(request.user_id)
    records.sort(key=lambda record: (record.ended_at, record.id), reverse=True)
    options = (game_option(record, request.user_id) for record in records)
    return _matching([(f"{o.label} · {o.description}", o.value) for o in options], typed)


async def suggest_live(request: Request, typed: str) -> list[tuple[str, str]]:
    def label(record: Record) -> str:
        opponent = record.players[1 - side_for(request, record)].name
        against = "on one screen" if record.mode is Mode.HOTSEAT else f"vs {opponent}"
        return f"{record.id}: {wording.one_line(against)} · {wording.count(record.turns, 'turn')}"

    records = await request.services.games.live_of(request.user_id)
    return _matching([(label(record), str(record.id)) for record in records], typed)


def _matching(choices: list[tuple[str, str]], typed: str) -> list[tuple[str, str]]:
    return [choice for choice in choices if typed.strip().lower() in choice[0].lower()]


def with_scope_note(screen: Screen, viewer: Viewer, player_id: int) -> Screen:
    """Says so when a list may be leaving games out."""
    if viewer.user_id == player_id:
        return screen
    who = "you" if viewer.user_id else "everyone here"
    note = f"-# Only games from this server's channels that {who} can view."
    return replace(screen, text=f"{screen.text}\n{note}")
