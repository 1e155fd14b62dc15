"""Names, turns and results in words."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime

from bot.durations import DAY, HOUR, MINUTE
from bot.language import _, ngettext, pgettext, translated
from bot.render.words import COLOURS, roll_text
from bot.store.erasure import DELETED_NAME
from bot.store.records import MatchRecord, Settings, Unrated
from bot.ui.screens import rules
from engine.events import Ending
from engine.match import DARK, LIGHT, CubeAction, Game, Match, Turn
from engine.notation import notation, point_name
from engine.obstacles import Cause, Obstacle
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


def numbering(settings: Settings, near_seat: int) -> int | None:
    """The seat in whose numbers moves are written, or None for each mover's own."""
    return None if settings.movers_numbers else near_seat


def is_mirrored(numbered_for: int | None, mover: int) -> bool:
    return numbered_for not in (None, mover)


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def hours(seconds: int) -> str:
    return _("{hours} h {minutes} min", hours=seconds // HOUR, minutes=seconds % HOUR // MINUTE)


def date(moment: datetime) -> str:
    """For places where Discord's own timestamps do not work, or would differ by reader."""
    month = _MONTHS[moment.month - 1]
    # Translators: a date, such as "3 Feb 2026". Use your language's order and punctuation.
    return _("{day} {month} {year}", day=moment.day, month=month, year=moment.year)


def action(entry: Turn | CubeAction, numbered_for: int | None) -> str:
    """What was done, for a list of moves. `numbered_for` is what `numbering` gives."""
    if isinstance(entry, CubeAction):
        return _cube_action(entry)
    return f"{roll_text(entry.dice)}: {_play(entry, numbered_for)}"


def _play(turn: Turn, numbered_for: int | None) -> str:
    if turn.illegal_result:
        # Translators: after a roll and a colon, in place of the moves.
        return "⚠️ " + _("an illegal play, which stood")
    if not turn.steps:
        # Translators: after a roll and a colon, in place of the moves.
        return _("no move")
    return f"`{notation(turn.steps, mirrored=is_mirrored(numbered_for, turn.seat))}`"


def _cube_action(entry: CubeAction) -> str:
    match entry.kind:
        case "double":
            return pgettext("list of moves", "doubles to {cube}", cube=entry.raised_to)
        case "beaver":
            return pgettext("list of moves", "beavers to {cube}", cube=entry.raised_to)
        case "raccoon":
            return pgettext("list of moves", "raccoons to {cube}", cube=entry.raised_to)
        case "take":
            return pgettext("list of moves", "takes")
        case "drop":
            return pgettext("list of moves", "drops")


def cube_sentence(who: str, entry: CubeAction) -> str:
    match entry.kind:
        case "double":
            return _("{player} doubles to {cube}.", player=who, cube=entry.raised_to)
        case "beaver":
            return _("{player} beavers to {cube}.", player=who, cube=entry.raised_to)
        case "raccoon":
            return _("{player} raccoons to {cube}.", player=who, cube=entry.raised_to)
        case "take":
            # Translators: accepts a double.
            return _("{player} takes.", player=who)
        case "drop":
            # Translators: refuses a double, and so loses the game.
            return _("{player} drops.", player=who)


def narrated(record: MatchRecord, entry: Turn | CubeAction, numbered_for: int | None) -> str:
    is_computer = record.mode.computer_plays and entry.seat == DARK
    who = pgettext("player", "Computer") if is_computer else name(record, entry.seat)
    parts = [CHIPS[entry.seat]]
    if isinstance(entry, CubeAction):
        parts.append(cube_sentence(who, entry))
        if entry.kind == "take":
            parts.append(
                ngettext(
                    "The game is now worth **{n} point**.",
                    "The game is now worth **{n} points**.",
                    entry.cube * 2,
                )
            )
        return " ".join(parts)
    roll, play = roll_text(entry.dice), _play(entry, numbered_for)
    parts.append(_("{player} rolled {roll}: {play}", player=who, roll=roll, play=play))
    if entry.automatic and entry.steps:
        # Translators: after a play that was made automatically. A tip quotes this word.
        parts.append(_("(auto)"))
    if any(step.hit for step in entry.steps):
        # Translators: after a play that hit a checker.
        parts.append(_("💥 **hit!**"))
    return " ".join(parts)


def why_lost(lost: Obstacle, *, mirrored: bool = False) -> str:
    """Why dice could not be played, to go in brackets or after a colon."""
    if lost.cause is Cause.ENTRY_BLOCKED:
        points = [point_name(point, mirrored=mirrored) for point in lost.entry_points]
        # Translators: in brackets, why a roll could not be played. {points} are point numbers.
        return ngettext(
            "on the bar, and {points} is blocked",
            "on the bar, and {points} are blocked",
            len(points),
            points=listed(points),
        )
    if lost.cause is Cause.ONLY_ONE_DIE:
        return _("only one die can be played, so it must be the larger")
    if len(lost.dice) == 1:
        return _("no checker can move a {die}", die=lost.dice[0])
    die, other_die = lost.dice
    return _("no checker can move a {die} or a {other_die}", die=die, other_die=other_die)


def game_result(record: MatchRecord, game: Game, number: int) -> str:
    result = game.result
    if result is None or result.winner is None:
        return _("Game {number} has no result.", number=number)
    points, size = result.points, result.points // game.cube
    places = {"number": number, "winner": name(record, result.winner)}
    match result.ending:
        case Ending.RESIGNED:
            line = ngettext(
                "Game {number}: {winner} wins {n} point by resignation.",
                "Game {number}: {winner} wins {n} points by resignation.",
                points,
                **places,
            )
        case Ending.DROPPED:
            line = ngettext(
                "Game {number}: {winner} wins {n} point, as the double was dropped.",
                "Game {number}: {winner} wins {n} points, as the double was dropped.",
                points,
                **places,
            )
        case Ending.UNRECORDED:
            line = ngettext(
                "Game {number}: {winner} wins {n} point, by plays that I couldn't read.",
                "Game {number}: {winner} wins {n} points, by plays that I couldn't read.",
                points,
                **places,
            )
        case Ending.BORNE_OFF if size == 3:
            line = ngettext(
                "Game {number}: {winner} wins {n} point with a backgammon.",
                "Game {number}: {winner} wins {n} points with a backgammon.",
                points,
                **places,
            )
        case Ending.BORNE_OFF if size == 2:
            line = ngettext(
                "Game {number}: {winner} wins {n} point with a gammon.",
                "Game {number}: {winner} wins {n} points with a gammon.",
                points,
                **places,
            )
        case Ending.BORNE_OFF:
            line = ngettext(
                "Game {number}: {winner} wins {n} point by bearing off first.",
                "Game {number}: {winner} wins {n} points by bearing off first.",
                points,
                **places,
            )
        case _:
            line = ngettext(
                "Game {number}: {winner} wins {n} point.",
                "Game {number}: {winner} wins {n} points.",
                points,
                **places,
            )
    return f"**{line}**"


def outcome(record: MatchRecord, match: Match) -> str:
    result = match.result
    if result is None:
        return _without_result(record, match)
    if result.ending is Ending.ABORTED:
        return _aborted(record)
    if result.winner is None:
        return _closed(record, result.ending)
    line = "🏆 " + _win(record, match, result.winner, result.ending)
    why = _why_won(result.ending, loser=name(record, 1 - result.winner))
    return f"{line} {why}" if why else line


def _without_result(record: MatchRecord, match: Match) -> str:
    score = "{}–{}".format(*match.score)
    if match.length:
        return _("Unfinished, at {score} in a match to {length}.", score=score, length=match.length)
    if match.most_points and match.game.result:
        stakes = _("A money game, with its stakes limited to {points}.", points=match.most_points)
        return f"{stakes} {game_result(record, match.game, 1)}"
    return _("Money play, ending {score}.", score=score)


def _aborted(record: MatchRecord) -> str:
    if record.aborted_by is None:
        line = _("**Aborted:** a player resigned before both had played a turn.")
    else:
        who = name(record, record.aborted_by)
        line = _("**Aborted:** {player} resigned before both had played a turn.", player=who)
    return line + " " + _("It is unrated.") if record.rating_weight is None else line


def _closed(record: MatchRecord, ending: Ending) -> str:
    if ending is Ending.MODERATOR:
        if record.is_single_game:
            return _("**This game was closed by a moderator.** Nobody wins.")
        return _("**This match was closed by a moderator.** Nobody wins.")
    if record.is_single_game:
        return _("**This game was closed after a long silence.** Nobody wins.")
    return _("**This match was closed after a long silence.** Nobody wins.")


def _win(record: MatchRecord, match: Match, winner: int, ending: Ending) -> str:
    who = player(record, winner)
    if ending in (Ending.MODERATOR, Ending.AWARDED):  # at whatever score
        if record.is_single_game:
            return _("{player} **wins the game!**", player=who)
        return _("{player} **wins the match!**", player=who)
    if match.is_single_game:
        return _("{player} **wins!**", player=who)
    score = f"{match.score[winner]}–{match.score[1 - winner]}"
    return _("{player} **wins the match {score}!**", player=who, score=score)


def _why_won(ending: Ending, loser: str) -> str | None:
    match ending:
        case Ending.RESIGNED:
            return _("{player} resigned.", player=loser)
        case Ending.CLAIMED:
            return _("The win was claimed after {player} fell silent.", player=loser)
        case Ending.TIME:
            return _("{player} ran out of time.", player=loser)
        case Ending.MODERATOR:
            return _("A moderator decided it.")
        case Ending.AWARDED:
            return _("The tournament's organiser decided it.")
        case _:
            return None


def listing(record: MatchRecord, seat: int) -> tuple[str, str]:
    """A finished match as a headline and details, without Markdown. Names are not escaped."""
    details = [] if record.is_single_game else [score_from(record, seat)]
    details.append(ngettext("{n} turn", "{n} turns", record.turns))
    details += rules.names_unless_standard(record.rules)
    is_others_abort = record.aborted_by not in (None, seat)
    if record.rating_weight is not None and not is_others_abort:
        details.append(pgettext("list of games", "rated"))
    if record.unrated_because is Unrated.VOID:
        details.append(pgettext("list of games", "voided"))
    if record.hinted:
        details.append(pgettext("list of games", "with hints"))
    return _headline(record, seat), " · ".join(details)


def score_from(record: MatchRecord, seat: int) -> str:
    """That seat's points first, and what the match is played to."""
    score = f"{record.score[seat]}–{record.score[1 - seat]}"
    if not record.length:
        return _("{score} in money play", score=score)
    # Translators: as in "2-1 to 5", the score in a match to 5 points.
    return _("{score} to {length}", score=score, length=record.length)


def _headline(record: MatchRecord, seat: int) -> str:
    if record.mode.one_screen:
        if record.winner is None:
            return _("No result on one screen")
        return _("{side} won on one screen", side=COLOURS[record.winner])
    if not record.mode.played_here:
        first, second = bare_name(record, LIGHT), bare_name(record, DARK)
        return _("Upload: {first} vs {second}", first=first, second=second)
    opponent = bare_name(record, 1 - seat)
    if record.winner == seat:
        return _("Won vs {opponent}", opponent=opponent)
    if record.winner is not None:
        return _("Lost vs {opponent}", opponent=opponent)
    if record.unrated_because is Unrated.UNPLAYED or record.aborted_by is not None:
        return _("Aborted vs {opponent}", opponent=opponent)
    return _("No result vs {opponent}", opponent=opponent)
