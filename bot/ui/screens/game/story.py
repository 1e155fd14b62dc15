"""What has happened lately in a match, in words."""

from collections.abc import Iterator

from bot.language import _
from bot.service.game.loaded_match import LoadedMatch
from bot.ui.screens import result_words, turn_words
from engine.events import Ending
from engine.match import CubeAction, Match, Turn
from engine.obstacles import obstacle


def story(loaded: LoadedMatch, numbered_for: int | None, room: int) -> list[str]:
    """Every turn since each person last acted, oldest first, in about `room` characters."""
    lines: list[str] = []
    left_out = _("… earlier turns don't fit here; **Moves** has them after the game …")
    room -= len(left_out)
    for line in _backwards(loaded, numbered_for):
        room -= len(line) + 1
        if room < 0:
            lines.append(left_out)
            break
        lines.append(line)
    return lines[::-1]


def _backwards(loaded: LoadedMatch, numbered_for: int | None) -> Iterator[str]:
    record, match, game = loaded.record, loaded.match, loaded.match.game
    if not match.is_single_game and _has_result_of_its_own(match):
        yield result_words.game_result(record, game, len(match.games))
    explained = set()  # a long wait on the bar is explained once
    for entry in reversed(_worth_telling(loaded)):
        line = turn_words.narrated(record, entry, numbered_for)
        lost = obstacle(entry.before, entry.dice, entry.steps) if isinstance(entry, Turn) else None
        if lost and (entry.seat, lost.cause) not in explained:
            explained.add((entry.seat, lost.cause))
            mirrored = turn_words.is_mirrored(numbered_for, entry.seat)
            line += f" ({turn_words.why_lost(lost, mirrored=mirrored)})"
        yield line
    if len(match.games) > 1 and not game.result and not game.log[1:]:
        yield result_words.game_result(record, match.games[-2], len(match.games) - 1)


def _has_result_of_its_own(match: Match) -> bool:
    """Not the last game of a match that was given up, which carries all the points left."""
    result = match.game.result
    if result and result.ending is Ending.RESIGNED:
        return match.result is None
    return result is not None and result.ending in (Ending.BORNE_OFF, Ending.DROPPED)


def _worth_telling(loaded: LoadedMatch) -> list[Turn | CubeAction]:
    """Once a game is over, only what ended it. A button steps through the turns before."""
    result = loaded.match.game.result
    if result is None:
        return loaded.unseen_entries()
    if result.ending in (Ending.BORNE_OFF, Ending.DROPPED):
        return list(loaded.match.game.log[-1:])
    return []
