"""Names, links and times in words, and users' text made safe to show."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime

from bot.durations import DAY, HOUR, MINUTE
from bot.language import _, ngettext, translated
from bot.render.words import COLOURS
from bot.store.erasure import DELETED_NAME
from bot.store.records import MatchRecord
from engine.match import DARK, LIGHT
from engine.text import ptext

CHIPS = ("⚪", "⚫")
# What the store calls those who have no account, and how that is shown.
_STORED_NAMES = {
    "Computer (Easy)": ptext("player", "Computer (Easy)"),
    "Computer (Medium)": ptext("player", "Computer (Medium)"),
    "Computer (Hard)": ptext("player", "Computer (Hard)"),
    # Translators: Even is the level that plays at the player's own strength.
    "Computer (Even)": ptext("player", "Computer (Even)"),
    "Guest": ptext("player", "Guest"),
    DELETED_NAME: ptext("player", "Deleted player"),
}
_MONTHS = (
    ptext("short month in a date", "Jan"),
    ptext("short month in a date", "Feb"),
    ptext("short month in a date", "Mar"),
    ptext("short month in a date", "Apr"),
    ptext("short month in a date", "May"),
    ptext("short month in a date", "Jun"),
    ptext("short month in a date", "Jul"),
    ptext("short month in a date", "Aug"),
    ptext("short month in a date", "Sep"),
    ptext("short month in a date", "Oct"),
    ptext("short month in a date", "Nov"),
    ptext("short month in a date", "Dec"),
)
_ZERO_WIDTH = "\u200b"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    """For places that Discord shows without Markdown."""
    visible = "".join(c for c in _REORDERING.sub("", text) if unicodedata.category(c) != "Cc")
    line = " ".join(visible.split()) or "?"
    if any(unicodedata.bidirectional(c) in _RIGHT_TO_LEFT for c in line):
        return f"{_ISOLATE}{line}{_END_ISOLATE}"  # or it would swap with the numbers beside it
    return line


def plain(text: str) -> str:
    """A user's text, made unable to format, mention or link."""
    escaped = re.sub(r"([\\*_~`|>\[\]#])", r"\\\1", one_line(text))
    escaped = re.sub(r"^([0-9]*)([-+.])", r"\1\\\2", escaped)  # or a line would become a list
    return re.sub(r"(@|<|:(?=/)|\.(?=\w+/))", rf"\1{_ZERO_WIDTH}", escaped)


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def duration(seconds: int) -> str:
    """In the largest unit that says it exactly."""
    if seconds % (7 * DAY) == 0:
        return ngettext("{n} week", "{n} weeks", seconds // (7 * DAY))
    if seconds % DAY == 0:
        return ngettext("{n} day", "{n} days", seconds // DAY)
    if seconds % HOUR == 0:
        return ngettext("{n} hour", "{n} hours", seconds // HOUR)
    return ngettext("{n} minute", "{n} minutes", seconds // MINUTE)


def listed(items: Sequence[str]) -> str:
    """As in "a, b and c"."""
    *others, last = map(translated, items)
    # Translators: the end of a list. {others} is one item, or several with commas between.
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def stored_name(name: str, user_id: int | None) -> str:
    """In the reader's language, if it is a name that the bot gave. It is not escaped."""
    return translated(_STORED_NAMES.get(name, name)) if user_id is None else name


def seat_name(record: MatchRecord, seat: int) -> str:
    """As `stored_name`, but the names in a file are kept. It is not escaped."""
    seated = record.players[seat]
    return stored_name(seated.name, seated.user_id) if record.mode.played_here else seated.name


def name(record: MatchRecord, seat: int) -> str:
    return translated(COLOURS[seat]) if record.mode.one_screen else plain(seat_name(record, seat))


def bare_name(record: MatchRecord, seat: int) -> str:
    """For places that Discord shows without Markdown."""
    return (
        translated(COLOURS[seat]) if record.mode.one_screen else one_line(seat_name(record, seat))
    )


def player(record: MatchRecord, seat: int) -> str:
    return f"{CHIPS[seat]} **{name(record, seat)}**"


def versus(record: MatchRecord) -> str:
    return _("{first} vs {second}", first=player(record, LIGHT), second=player(record, DARK))


def page_note(page: int, pages: int) -> str:
    return " " + _("(page {page} of {pages})", page=page + 1, pages=pages) if pages > 1 else ""


def side_of(record: MatchRecord, user_id: int) -> int:
    """Players look back from their own side; everyone else from light's."""
    seat = record.seat_of(user_id)
    return LIGHT if seat is None else seat


def title(record: MatchRecord) -> str:
    if record.is_single_game:
        return _("Game {number}", number=record.id)
    return _("Match {number}", number=record.id)


def link(record: MatchRecord, message_id: int | None = None, channel_id: int | None = None) -> str:
    place = record.place
    return message_link(
        place.guild_id, channel_id or place.channel_id, message_id or record.board_id
    )


def message_link(guild_id: int | None, channel_id: int, message_id: int | None) -> str:
    parts = guild_id or "@me", channel_id, message_id
    return "https://discord.com/channels/" + "/".join(str(part) for part in parts if part)


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def hours(seconds: int) -> str:
    return _("{hours} h {minutes} min", hours=seconds // HOUR, minutes=seconds % HOUR // MINUTE)


def date(moment: datetime) -> str:
    """For places where Discord's own timestamps do not work, or would differ by reader."""
    month = _MONTHS[moment.month - 1]
    # Translators: a date, such as "3 Feb 2026". Use your language's order and punctuation.
    return _("{day} {month} {year}", day=moment.day, month=month, year=moment.year)


def labelled(label: object, what: str) -> str:
    # Translators: Only the punctuation is yours, such as a space before the colon.
    return _("{label}: {what}", label=label, what=what)


def heading(record: MatchRecord) -> str:
    return labelled(title(record), versus(record))
