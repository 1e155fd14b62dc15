"""One player's live games and open challenges."""

from collections.abc import Sequence

from bot.service.game.loaded_match import LoadedMatch
from bot.service.history import paged
from bot.store.records import Challenge
from bot.store.tournament_records import Tournament
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Link, Screen, pager
from bot.ui.screens.game.clocks import time_left
from bot.ui.screens.tournament import naming

_A_PAGE = 7  # a line with its link can take 250 characters


def my_games_screen(
    games: Sequence[LoadedMatch],
    challenges: Sequence[Challenge],
    tournaments: Sequence[Tournament],
    user_id: int,
    page: int,
    now: int,
) -> Screen:
    """`games` are in order, those that wait for this user first."""
    entries = [
        ("Your move" if each.waits_for(user_id) else "Waiting for them", _game(each, user_id, now))
        for each in games
    ]
    entries += [("Open challenges", _challenge(each, user_id)) for each in challenges]
    entries += [
        ("Tournaments", _tournament(each, user_id))
        for each in tournaments
        if each.is_still_in(user_id)
    ]
    if not entries:
        return Screen("You have no live games. `/play` or `/challenge` starts one.")
    page, pages = paged(page, len(entries), _A_PAGE)
    lines, section = [], None
    for heading, line in entries[page * _A_PAGE : (page + 1) * _A_PAGE]:
        if heading != section:
            lines.append(f"**{heading}**")
            section = heading
        lines.append(line)
    if pages > 1:
        lines.append(f"-# Page {page + 1} of {pages}")
    return Screen("\n".join(lines), [pager(("Prev", "Next"), page, pages, buttons.MyGames)])


def next_game_screen(waiting: Sequence[LoadedMatch], user_id: int) -> Screen:
    """After a turn: the way to the next game in which someone waits for this user."""
    first = waiting[0]
    opponent = wording.name(first.record, 1 - first.seat_for(user_id))
    text = f"It is also your move against **{opponent}**"
    row: list[Button | Link] = [Link("Next game", wording.link(first.record))]
    if len(waiting) > 1:
        text += f", and in {wording.count(len(waiting) - 1, 'other game')}"
        row.append(Button("My games", buttons.MyGames(page=0)))
    return Screen(f"{text}.", [row])


def _game(loaded: LoadedMatch, user_id: int, now: int) -> str:
    record, seat = loaded.record, wording.side_of(loaded.record, user_id)
    against = "on one screen" if record.mode.one_screen else f"vs {wording.name(record, 1 - seat)}"
    parts = [f"[{wording.title(record)}](<{wording.link(record)}>) {against}"]
    if not record.is_single_game:
        parts.append(f"{record.score[seat]}–{record.score[1 - seat]} to {record.length}")
    else:
        parts.append(f"turn {record.turns + 1}")
    if left := time_left(loaded, now):
        parts.append(left)
    return " · ".join(parts)


def _challenge(challenge: Challenge, user_id: int) -> str:
    if challenge.opponent_id == user_id:
        whose = f"from {wording.plain(challenge.challenger.name)}"
    elif challenge.opponent_id:
        whose = f"to <@{challenge.opponent_id}>"
    else:
        whose = "to anyone"
    link = wording.message_link(challenge.guild_id, challenge.channel_id, challenge.message_id)
    return f"[Challenge](<{link}>) {whose} · expires <t:{challenge.expires_at}:R>"


def _tournament(tournament: Tournament, user_id: int) -> str:
    pairing, name = tournament.open_pairing_of(user_id), naming.title(tournament)
    if pairing and pairing.called and not pairing.match_id:
        link = naming.call_link(tournament, pairing)
        when = f"must begin by <t:{pairing.deadline}:f>" if pairing.deadline else "is ready"
        return f"{name}: [your match](<{link}>) {when}"
    link = naming.link(tournament)
    return f"{name}: [{naming.STAGE_NAMES[tournament.stage]}](<{link}>)"
