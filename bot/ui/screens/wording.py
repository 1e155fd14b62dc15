"""Names, turns and results in words."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime

from bot.durations import DAY, HOUR, MINUTE
from bot.render.words import COLOURS, roll_text
from bot.store.records import MatchRecord, Settings, Unrated
from bot.ui.screens import rules
from engine.events import Ending
from engine.match import DARK, LIGHT, CubeAction, Game, Match, Turn
from engine.notation import notation, point_name
from engine.obstacles import Cause, Obstacle

CHIPS = ("⚪", "⚫")
SIZES = {1: "a single game", 2: "a gammon", 3: "a backgammon"}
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
        return count(seconds // (7 * DAY), "week")
    if seconds % DAY == 0:
        return count(seconds // DAY, "day")
    if seconds % HOUR == 0:
        return count(seconds // HOUR, "hour")
    return count(seconds // MINUTE, "minute")


def listed(items: Sequence[str]) -> str:
    """As in "a, b and c"."""
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def name(record: MatchRecord, seat: int) -> str:
    return COLOURS[seat] if record.mode.one_screen else plain(record.players[seat].name)


def bare_name(record: MatchRecord, seat: int) -> str:
    """For places that Discord shows without Markdown."""
    return COLOURS[seat] if record.mode.one_screen else one_line(record.players[seat].name)


def player(record: MatchRecord, seat: int) -> str:
    return f"{CHIPS[seat]} **{name(record, seat)}**"


def versus(record: MatchRecord) -> str:
    return f"{player(record, LIGHT)} vs {player(record, DARK)}"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def page_note(page: int, pages: int) -> str:
    return f" (page {page + 1} of {pages})" if pages > 1 else ""


def side_of(record: MatchRecord, user_id: int) -> int:
    """Players look back from their own side; everyone else from light's."""
    seat = record.seat_of(user_id)
    return LIGHT if seat is None else seat


def unit(record: MatchRecord) -> str:
    return "game" if record.is_single_game else "match"


def title(record: MatchRecord) -> str:
    return f"{unit(record).title()} {record.id}"


def link(record: MatchRecord, message_id: int | None = None, channel_id: int | None = None) -> str:
    place = record.place
    return message_link(
        place.guild_id, channel_id or place.channel_id, message_id or record.board_id
    )


def message_link(guild_id: int | None, channel_id: int, message_id: int | None) -> str:
    parts = guild_id or "@me", channel_id, message_id
    return "https://discord.com/channels/" + "/".join(str(part) for part in parts if part)


def numbering(settings: Settings, near_seat: int) -> int | None:
    """The seat in whose numbers moves are written, or None for each mover's own."""
    return None if settings.movers_numbers else near_seat


def is_mirrored(numbered_for: int | None, mover: int) -> bool:
    return numbered_for not in (None, mover)


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def hours(seconds: int) -> str:
    return f"{seconds // HOUR} h {seconds % HOUR // MINUTE} min"


def date(moment: datetime) -> str:
    """For places where Discord's own timestamps do not work, or would differ by reader."""
    return f"{moment.day} {moment:%b %Y}"


def action(entry: Turn | CubeAction, numbered_for: int | None) -> str:
    """What was done. `numbered_for` is what `numbering` gives."""
    if isinstance(entry, CubeAction):
        return f"{entry.kind}s to {entry.raised_to}" if entry.raised_to else f"{entry.kind}s"
    if entry.illegal_result:
        return f"{roll_text(entry.dice)}: ⚠️ an illegal play, which stood"
    mirrored = is_mirrored(numbered_for, entry.seat)
    play = f"`{notation(entry.steps, mirrored=mirrored)}`" if entry.steps else "no move"
    return f"{roll_text(entry.dice)}: {play}"


def narrated(record: MatchRecord, entry: Turn | CubeAction, numbered_for: int | None) -> str:
    who = (
        "Computer"
        if record.mode.computer_plays and entry.seat == DARK
        else name(record, entry.seat)
    )
    if isinstance(entry, CubeAction):
        line = f"{CHIPS[entry.seat]} {who} {action(entry, numbered_for)}."
        if entry.kind == "take":
            line += f" The game is now worth **{entry.cube * 2} points**."
        return line
    notes = " (auto)" if entry.automatic and entry.steps else ""
    if any(step.hit for step in entry.steps):
        notes += " 💥 **hit!**"
    return f"{CHIPS[entry.seat]} {who} rolled {action(entry, numbered_for)}{notes}"


def why_lost(lost: Obstacle, *, mirrored: bool = False) -> str:
    """Why dice could not be played, to go in brackets or after a colon."""
    if lost.cause is Cause.ENTRY_BLOCKED:
        points = [point_name(point, mirrored=mirrored) for point in lost.entry_points]
        return f"on the bar, and {listed(points)} {'is' if len(points) == 1 else 'are'} blocked"
    if lost.cause is Cause.ONLY_ONE_DIE:
        return "only one die can be played, so it must be the larger"
    return "no checker can move " + " or ".join(f"a {die}" for die in lost.dice)


def game_result(record: MatchRecord, game: Game, number: int) -> str:
    result = game.result
    if result is None or result.winner is None:
        return f"Game {number} has no result."
    size = result.points // game.cube
    how = ""
    if result.ending is Ending.RESIGNED:
        how = " by resignation"
    elif result.ending is Ending.DROPPED:
        how = ", as the double was dropped"
    elif result.ending is Ending.UNRECORDED:
        how = ", by plays that I couldn't read"
    elif result.ending is Ending.BORNE_OFF:
        how = f" with {SIZES[size]}" if size > 1 else " by bearing off first"
    winner, points = name(record, result.winner), count(result.points, "point")
    return f"**Game {number}: {winner} wins {points}{how}.**"


def outcome(record: MatchRecord, match: Match) -> str:
    result = match.result
    if result is None and match.length:
        return "Unfinished, at {}–{} in a match to {}.".format(*match.score, match.length)
    if result is None and match.most_points and match.game.result:
        won = game_result(record, match.game, 1)
        return f"A money game, with its stakes limited to {match.most_points}. {won}"
    if result is None:
        return "Money play, ending {}–{}.".format(*match.score)
    if result.ending is Ending.ABORTED:
        who = "a player" if record.aborted_by is None else name(record, record.aborted_by)
        unrated = " It is unrated." if record.rating_weight is None else ""
        return f"**Aborted:** {who} resigned before both had played a turn.{unrated}"
    if result.winner is None:
        closer = "by a moderator" if result.ending is Ending.MODERATOR else "after a long silence"
        return f"**This {unit(record)} was closed {closer}.** Nobody wins."
    winner, loser = result.winner, 1 - result.winner
    score = "" if match.is_single_game else f" the match {match.score[winner]}–{match.score[loser]}"
    why = {
        Ending.RESIGNED: f" {name(record, loser)} resigned.",
        Ending.CLAIMED: f" The win was claimed after {name(record, loser)} fell silent.",
        Ending.TIME: f" {name(record, loser)} ran out of time.",
        Ending.MODERATOR: " A moderator decided it.",
        Ending.AWARDED: " The tournament's organiser decided it.",
    }
    if result.ending in (Ending.MODERATOR, Ending.AWARDED):
        score = f" the {unit(record)}"  # at whatever score
    return f"🏆 {player(record, winner)} **wins{score}!**{why.get(result.ending, '')}"


def listing(record: MatchRecord, seat: int) -> tuple[str, str]:
    """A finished match as a headline and details, without Markdown. Names are not escaped."""
    if record.mode.one_screen:
        result = "No result" if record.winner is None else f"{COLOURS[record.winner]} won"
        headline = f"{result} on one screen"
    elif not record.mode.played_here:
        headline = "Upload: " + " vs ".join(one_line(each.name) for each in record.players)
    else:
        result = {None: "No result", seat: "Won"}.get(record.winner, "Lost")
        if record.winner is None and (
            record.unrated_because is Unrated.UNPLAYED or record.aborted_by is not None
        ):
            result = "Aborted"
        headline = f"{result} vs {one_line(record.players[1 - seat].name)}"
    details = [count(record.turns, "turn")]
    if not record.is_single_game:
        stakes = f"to {record.length}" if record.length else "in money play"
        details.insert(0, f"{record.score[seat]}–{record.score[1 - seat]} {stakes}")
    details += rules.names_unless_standard(record.rules)
    is_others_abort = record.aborted_by not in (None, seat)
    if record.rating_weight is not None and not is_others_abort:
        details.append("rated")
    if record.unrated_because is Unrated.VOID:
        details.append("voided")
    if record.hinted:
        details.append("with hints")
    return headline, " · ".join(details)
