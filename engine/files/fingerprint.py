"""Tells when two files hold the same match."""

import hashlib

from engine.match import CubeAction, Game, Match, Turn


def fingerprint(match: Match) -> str:
    """64 hex digits that depend only on the match's length and on what was rolled and played.

    Formats differ in all else: names, seats, the order of dice and of hops, the worth of a
    resignation, and whether they name the rules. This may be stored, so it must not change.
    """
    games = [game for game in match.games if game.turns]
    lines = [str(match.length)]
    for game in games:
        opens_like_first_game = game.turns[0].seat == games[0].turns[0].seat
        lines.append(f"game {opens_like_first_game:d} {game.turns[0].before.id}")
        lines += map(_line, _answered(game))
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def _answered(game: Game) -> tuple[Turn | CubeAction, ...]:
    """Some files leave out a last double that got no answer."""
    last = game.log[-1]
    if isinstance(last, CubeAction) and last.kind == "double":
        return game.log[:-1]
    return game.log


def _line(entry: Turn | CubeAction) -> str:
    if isinstance(entry, CubeAction):
        return entry.kind
    return f"{max(entry.dice)}{min(entry.dice)} {entry.result.id}"
