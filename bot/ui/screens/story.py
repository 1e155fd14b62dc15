"""What has happened lately in a match, in words."""

from collections.abc import Iterator

from bot.service.loaded_match import LoadedMatch
from bot.ui.screens import wording
from engine.match import LIGHT, SEATS, CubeAction, Turn

_LEFT_OUT = "… earlier turns don't fit here; **Moves** has them after the game …"


def story(loaded: LoadedMatch, numbered_for: int | None, room: int) -> list[str]:
    """Every turn since each person last acted, oldest first, in about `room` characters."""
    lines: list[str] = []
    room -= len(_LEFT_OUT)
    for line in _backwards(loaded, numbered_for):
        room -= len(line) + 1
        if room < 0:
            lines.append(_LEFT_OUT)
            break
        lines.append(line)
    return lines[::-1]


def _backwards(loaded: LoadedMatch, numbered_for: int | None) -> Iterator[str]:
    record, match, game = loaded.record, loaded.match, loaded.match.game
    if game.result and match.length > 1 and game.result.winner is not None:
        yield wording.game_result(record, game, len(match.games))
    not_caught_up = {LIGHT} if record.mode.computer_plays else set(SEATS)
    told_a_turn = False  # the last one has arrows on the board, so it is always told
    for entry in reversed(game.log):
        if was_chosen(entry):
            not_caught_up.discard(entry.seat)
        if told_a_turn and not not_caught_up:
            return
        yield wording.narrated(record, entry, numbered_for)
        if isinstance(entry, Turn):
            told_a_turn = True
    if len(match.games) > 1 and not game.result and not game.log[1:]:
        yield wording.game_result(record, match.games[-2], len(match.games) - 1)


def was_chosen(entry: Turn | CubeAction) -> bool:
    return isinstance(entry, CubeAction) or not entry.automatic
