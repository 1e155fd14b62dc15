"""One player's live games and open challenges."""

from collections.abc import Sequence

from bot.language import _, ngettext, translated
from bot.service.game.loaded_match import LoadedMatch
from bot.service.history import paged
from bot.store.records import Challenge
from bot.store.tournament_records import Tournament
from bot.ui import buttons
from bot.ui.screens import result_words, wording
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
        (
            _("Your move") if each.waits_for(user_id) else _("Waiting for them"),
            _game(each, user_id, now),
        )
        for each in games
    ]
    entries += [(_("Open challenges"), _challenge(each, user_id)) for each in challenges]
    entries += [
        (_("Tournaments"), _tournament(each, user_id))
        for each in tournaments
        if each.is_still_in(user_id)
    ]
    if not entries:
        return Screen(_("You have no live games. `/play` or `/challenge` starts one."))
    page, pages = paged(page, len(entries), _A_PAGE)
    lines, section = [], None
    for heading, line in entries[page * _A_PAGE : (page + 1) * _A_PAGE]:
        if heading != section:
            lines.append(f"**{heading}**")
            section = heading
        lines.append(line)
    if pages > 1:
        lines.append("-# " + _("Page {page} of {pages}", page=page + 1, pages=pages))
    return Screen("\n".join(lines), [pager((_("Prev"), _("Next")), page, pages, buttons.MyGames)])


def next_game_screen(waiting: Sequence[LoadedMatch], user_id: int) -> Screen:
    """After a turn: the way to the next game in which someone waits for this user."""
    first = waiting[0]
    opponent = wording.name(first.record, 1 - first.seat_for(user_id))
    row: list[Button | Link] = [Link(_("Next game"), wording.link(first.record))]
    if len(waiting) == 1:
        return Screen(_("It is also your move against **{opponent}**.", opponent=opponent), [row])
    line = ngettext(
        "It is also your move against **{opponent}**, and in {n} other game.",
        "It is also your move against **{opponent}**, and in {n} other games.",
        len(waiting) - 1,
        opponent=opponent,
    )
    return Screen(line, [[*row, Button(_("My games"), buttons.MyGames(page=0))]])


def _game(loaded: LoadedMatch, user_id: int, now: int) -> str:
    record, seat = loaded.record, wording.side_of(loaded.record, user_id)
    title = f"[{wording.title(record)}](<{wording.link(record)}>)"
    if record.mode.one_screen:
        # Translators: {title} reads like "Game 12".
        parts = [_("{title} on one screen", title=title)]
    else:
        # Translators: {title} reads like "Game 12".
        parts = [_("{title} vs {opponent}", title=title, opponent=wording.name(record, 1 - seat))]
    if not record.is_single_game:
        parts.append(result_words.score_from(record, seat))
    else:
        parts.append(_("turn {number}", number=record.turns + 1))
    if left := time_left(loaded, now):
        parts.append(left)
    return " · ".join(parts)


def _challenge(challenge: Challenge, user_id: int) -> str:
    link = wording.message_link(challenge.guild_id, challenge.channel_id, challenge.message_id)
    if challenge.opponent_id == user_id:
        challenger = wording.plain(challenge.challenger.name)
        whose = _("[Challenge](<{link}>) from {challenger}", link=link, challenger=challenger)
    elif challenge.opponent_id:
        opponent = f"<@{challenge.opponent_id}>"
        whose = _("[Challenge](<{link}>) to {opponent}", link=link, opponent=opponent)
    else:
        whose = _("[Challenge](<{link}>) to anyone", link=link)
    return whose + " · " + _("expires {when}", when=f"<t:{challenge.expires_at}:R>")


def _tournament(tournament: Tournament, user_id: int) -> str:
    pairing, name = tournament.open_pairing_of(user_id), naming.title(tournament)
    if not pairing or not pairing.called or pairing.match_id:
        stage = translated(naming.STAGE_NAMES[tournament.stage])
        return wording.labelled(name, f"[{stage}](<{naming.link(tournament)}>)")
    link = naming.call_link(tournament, pairing)
    if not pairing.deadline:
        return _("{tournament}: [your match](<{link}>) is ready", tournament=name, link=link)
    return _(
        "{tournament}: [your match](<{link}>) must begin by {date}",
        tournament=name,
        link=link,
        date=f"<t:{pairing.deadline}:f>",
    )
