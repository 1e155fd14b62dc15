"""Turns and cube actions in words."""

from bot.language import _, ngettext, pgettext
from bot.render.words import roll_text
from bot.store.records import MatchRecord, Settings
from bot.ui.screens.wording import CHIPS, labelled, listed, name
from engine.match import DARK, CubeAction, Turn
from engine.notation import notation, point_name
from engine.obstacles import Cause, Obstacle


def numbering(settings: Settings, near_seat: int) -> int | None:
    """The seat in whose numbers moves are written, or None for each mover's own."""
    return None if settings.movers_numbers else near_seat


def is_mirrored(numbered_for: int | None, mover: int) -> bool:
    return numbered_for not in (None, mover)


def action(entry: Turn | CubeAction, numbered_for: int | None) -> str:
    """What was done, for a list of moves. `numbered_for` is what `numbering` gives."""
    if isinstance(entry, CubeAction):
        return _cube_action(entry)
    return labelled(roll_text(entry.dice), _play(entry, numbered_for))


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
