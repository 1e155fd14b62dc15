"""Writes a match in the dialect that GNU Backgammon reads."""

import re
from datetime import date
from itertools import zip_longest

from engine.errors import Refused
from engine.match import DARK, LIGHT, CubeAction, Game, Match, Turn
from engine.rules import NACKGAMMON, TAVLA, Opening, Rules
from engine.text import text

_COLUMN = 32
_LONGEST_NAME_BYTES = 24  # GNU Backgammon cuts names at 31 bytes, even inside a character


def write_match(match: Match, names: tuple[str, str], day: date) -> bytes:
    """The bytes of a `.mat` file. Raises `Refused` for a match that would open as another."""
    check_can_be_written(match)
    left, right = _safe(names[LIGHT], "Light"), _safe(names[DARK], "Dark")
    if left.lower() == right.lower():
        right += " 2"
    tags = {
        "Site": "Bearoff",
        "Player 1": left,
        "Player 2": right,
        "EventDate": f"{day:%Y.%m.%d}",
        "Variation": "NackGammon" if match.rules.start == NACKGAMMON.start else "Backgammon",
        "Crawford": "On" if match.crawford_rule else "Off",
    }
    if match.rules == TAVLA:
        tags["Rules"] = "Tavla"  # so that our own reader lets a double open the game
    if match.is_money_play:
        tags["Jacoby"] = "On" if match.jacoby else "Off"
    lines = [f'; [{name} "{value}"]' for name, value in tags.items()]
    lines += ["", f" {match.length} point match"]
    for number, game in enumerate(match.games, 1):
        score = f"{left} : {game.score[LIGHT]}"
        lines += ["", f" Game {number}", f" {score:<{_COLUMN + 2}}  {right} : {game.score[DARK]}"]
        lines += _rows(game, match.rules, ends_match=game is match.game and bool(match.result))
    return "\n".join([*lines, ""]).encode()


def check_can_be_written(match: Match) -> None:
    """Raises `Refused`, with the reason, if a `.mat` file can't tell this match."""
    # GNU Backgammon discards the CubeLimit tag. In a single game the cube changes nothing.
    if not match.rules.has_cube and not match.is_single_game:
        raise Refused(
            text(
                "A match with no doubling cube can't be saved as a match file. "
                "GNU Backgammon would open it as a match with a cube, and misjudge the plays."
            )
        )
    if not all(_follows_from_its_plays(game, match.rules) for game in match.games):
        raise Refused(
            text("A game with a set-up position or an illegal play can't be saved as a match file.")
        )


def _follows_from_its_plays(game: Game, rules: Rules) -> bool:
    position = rules.start
    for turn in game.turns:
        if turn.before != position or turn.illegal_result:
            return False
        position = turn.result.flipped()
    if rules.opening is Opening.HIGHER_DIE_ROLLS:
        return game.start == position
    return game.from_opening


def _safe(name: str, fallback: str) -> str:
    """Letters, digits and a few marks: anything else can pass for the format's own syntax."""
    words = " ".join(re.sub(r"[^\w.'-]", " ", name).split())
    return words.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip() or fallback


def _rows(game: Game, rules: Rules, ends_match: bool) -> list[str]:
    # A double that was never answered changed nothing, and would swallow the result.
    cells = []
    for entry in game.log:
        cells.append(_cell(entry))
        if isinstance(entry, CubeAction) and entry.kind == "raccoon":
            cells.append(" Takes")  # which keeps the doubler's roll in their own column
    if cells and cells[-1].startswith(" Doubles"):
        cells.pop()
    if not cells and game.dice:  # with no roll at all, GNU Backgammon ignores the result
        cells = [f"{max(game.dice)}{min(game.dice)}:"]
    opener = game.log[0].seat if game.log else game.seat
    if opener == DARK:
        cells.insert(0, "")
    if game.result and game.result.winner is not None:
        points = min(game.result.points, rules.largest_win * game.cube)
        next_column = len(cells) % 2
        if next_column != game.result.winner:
            cells.append("")
        wins = f" Wins {points} points" if points > 1 else f" Wins {points} point"
        cells.append(f"{wins} and the match" if ends_match else wins)
    pairs = zip_longest(cells[::2], cells[1::2], fillvalue="")
    return [
        f"{number:3}) {left:<{_COLUMN - 1}} {right}".rstrip()
        for number, (left, right) in enumerate(pairs, 1)
    ]


def _cell(entry: Turn | CubeAction) -> str:
    if isinstance(entry, CubeAction):
        verb = f" {entry.kind.title()}s"
        return f"{verb} => {entry.raised_to}" if entry.raised_to else verb
    hops = []
    for step in entry.steps:
        hop = f"{step.source}/{step.target}"
        hops.append(f"{hop}*" if step.hit else hop)
    return f"{max(entry.dice)}{min(entry.dice)}: {' '.join(hops)}"
