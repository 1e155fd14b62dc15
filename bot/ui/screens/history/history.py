"""A player's games."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.language import _, ngettext, pgettext
from bot.service.history import History
from bot.store.history import Tally
from bot.store.records import MatchRecord, Viewer
from bot.ui import buttons
from bot.ui.screens import result_words, wording
from bot.ui.screens.base import (
    LONGEST_TEXT,
    Menu,
    Option,
    Row,
    Screen,
    fitted,
    pager,
    share,
)

_LIVE_ROOM = 900  # characters
_RESERVED = 350  # characters, for headings and notes


def day(timestamp: int) -> str:
    return wording.date(datetime.fromtimestamp(timestamp, UTC))


def won_and_lost(tallies: Iterable[Tally]) -> str:
    counted = [tally for tally in tallies if not tally.mode.one_screen]
    return wins_and_losses(sum(t.wins for t in counted), sum(t.losses for t in counted))


def wins_and_losses(wins: int, losses: int) -> str:
    # Translators: counts games and matches, as in "3 won, 2 lost".
    won = ngettext("{n} won", "{n} won", wins)
    lost = ngettext("{n} lost", "{n} lost", losses)
    return f"{won}, {lost}"


def whose(player_id: int, name: str | None) -> str:
    return f"**{wording.plain(name)}**" if name else f"<@{player_id}>"


def history_screen(history: History) -> Screen:
    player_id = history.player_id
    lines = [wording.labelled(whose(player_id, history.name), won_and_lost(history.tallies))]
    if not history.live and not history.finished:
        lines.append(_("No games to show yet. `/play` or `/challenge` starts one."))
    finished, options = [], []
    for record in history.finished:
        headline, details = result_words.listing(record, wording.side_of(record, player_id))
        finished.append(
            f"`{record.id}` {wording.plain(headline)} · <t:{record.ended_at}:d> · {details}"
        )
        label, description = game_label(record, player_id)
        options.append(
            Option(label, buttons.OpenGame(player_id, history.page, record.id), description)
        )
    if history.live and not history.page:
        room = min(_LIVE_ROOM, LONGEST_TEXT - _RESERVED - sum(map(len, lines + finished)))
        lines += [pgettext("list of games", "**Live**"), *_live(history, room)]
    if finished:
        lines += [
            pgettext("list of games", "**Finished**")
            + wording.page_note(history.page, history.pages),
            *finished,
        ]
    at_page = partial(buttons.History, player_id)
    rows: list[Row] = [Menu(_("Open a game"), options)] if options else []
    browse = pager(
        (pgettext("list of games", "Newer"), pgettext("list of games", "Older")),
        history.page,
        history.pages,
        at_page,
    )
    rows.append([*browse, share(at_page(history.page))])
    return Screen("\n".join(lines), rows)


def with_scope_note(screen: Screen, viewer: Viewer, player_id: int) -> Screen:
    """Says so when a list may be leaving games out."""
    if viewer.user_id == player_id:
        return screen
    if viewer.user_id:
        note = _(
            "Only games from this server's channels that you can view, "
            "and your own games with them."
        )
    else:
        note = _("Only games from this server's channels that everyone here can view.")
    return replace(screen, text=f"{screen.text}\n-# {note}")


def game_label(record: MatchRecord, player_id: int) -> tuple[str, str]:
    """A finished game's name and description in a menu, where there is no Markdown."""
    headline, details = result_words.listing(record, wording.side_of(record, player_id))
    return wording.labelled(record.id, headline), f"{day(record.finished_at)} · {details}"


def live_label(record: MatchRecord, player_id: int) -> str:
    opponent = wording.bare_name(record, 1 - wording.side_of(record, player_id))
    against = (
        _("on one screen") if record.mode.one_screen else _("vs {opponent}", opponent=opponent)
    )
    return (
        wording.labelled(record.id, against)
        + " · "
        + ngettext("{n} turn", "{n} turns", record.turns)
    )


def _live(history: History, room: int) -> list[str]:
    lines = []
    for record in history.live:
        opponent = wording.name(record, 1 - wording.side_of(record, history.player_id))
        against = (
            _("On one screen") if record.mode.one_screen else _("vs {opponent}", opponent=opponent)
        )
        lines.append(wording.labelled(f"`{record.id}` {against}", wording.link(record)))
    return fitted(lines, room, _("… and {} more."))
