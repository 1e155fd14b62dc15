"""`bearoff review FILE...`: a review in the terminal, of one match or of many."""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import aclosing, closing
from dataclasses import dataclass
from pathlib import Path

from bot.cli import match_files, review_text
from bot.cli.terminal import printable
from bot.config import Config, ConfigError
from bot.render.words import roll_text
from bot.service.learning.coach import advise
from bot.service.review.batch_summary import Career, Side, costliest, regulars, sides_of
from bot.service.review.judging import Judges
from bot.service.runtime.engines import EnginePool
from bot.ui.screens.learning.advice import advice_lines
from bot.ui.screens.wording import one_line
from engine import MatchFileError, read_match
from engine.ai.evaluator import Evaluator
from engine.ai.judge import Verdict
from engine.ai.review import Summary, all_slips, worst_slips
from engine.files.fingerprint import fingerprint
from engine.files.one_position import OnePosition
from engine.files.reader import MatchFile
from engine.match import SEATS, Match
from engine.position_ids import Setup, xgid

_MISTAKES_LISTED = 10
_PROGRESS_WIDTH = 50


def review(config: Config, paths: Sequence[Path], player: str | None = None) -> int:
    with closing(EnginePool(config.engine, size=config.workers, niceness=0, timeout=60)) as engine:
        if not match_files.is_one_file(paths):
            return asyncio.run(_review_many(engine, paths, player))
        try:
            found = read_match(match_files.read(paths[0]))
        except OnePosition as one:
            _print_position(config, one.setup)
            return 0
        _print_review(found, asyncio.run(_judged(engine, found.match, "Reviewing")))
    return 0


async def _judged(engine: EnginePool, match: Match, doing: str) -> list[Verdict]:
    verdicts = []
    async with aclosing(Judges(engine).verdicts(match)) as coming:
        async for verdict in coming:
            verdicts.append(verdict)
            _show_progress(f"{doing} {len(verdicts)} of {match.entry_count}")
    _show_progress("")
    return verdicts


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(text.ljust(_PROGRESS_WIDTH), end="\r", file=sys.stderr)


def _print_review(found: MatchFile, verdicts: list[Verdict]) -> None:
    match, names = found.match, [one_line(name) for name in found.names]
    length = "money play" if match.is_money_play else f"match to {match.length}"
    print(f"{names[0]} {match.score[0]}, {names[1]} {match.score[1]} ({length})")
    for note in found.notes:
        print(f"Note: {printable(note)}")
    for seat in SEATS:
        print(f"\n{names[seat]}: {review_text.showing(match, Summary.of(verdicts, seat))}")
        for slip in worst_slips(match, verdicts, seat):
            print(review_text.told(match, slip))
    if match.is_default_game:
        print("\nFigures are % of winning chances; the error rate is per decision.")
    else:
        print("\nCosts are in equity. Luck is the wins that the dice were worth.")


def _print_position(config: Config, setup: Setup) -> None:
    with Evaluator(config.engine, timeout=60) as evaluator:
        advice = advise(evaluator, setup)
    roll = f", with {roll_text(setup.dice)} to play" if setup.dice else ""
    print(f"One position{roll}: XGID={xgid(setup)}")
    for line in advice_lines(advice, _player_on_roll_wins):
        print(line.removeprefix("-# ").replace("**", "").replace("`", ""))


def _player_on_roll_wins(win: str, pips: int, other_pips: int) -> str:
    return f"The player on roll wins this game {win} of the time ({pips} pips to {other_pips})."


@dataclass(frozen=True, slots=True)
class _Reviewed:
    """One of many files."""

    name: str
    match: Match
    verdicts: list[Verdict]


async def _review_many(engine: EnginePool, paths: Sequence[Path], player: str | None) -> int:
    reviewed: list[_Reviewed] = []
    sides: list[Side] = []
    first_seen: dict[str, str] = {}
    for name, content in match_files.members(paths):
        name = printable(name)
        try:
            if isinstance(content, MatchFileError):
                raise content
            found = read_match(content)
        except MatchFileError as error:
            print(f"Not read: {name}: {printable(error)}")
            continue
        if (mark := fingerprint(found.match)) in first_seen:
            print(f"Left out: {name} is the same match as {first_seen[mark]}")
            continue
        first_seen[mark] = name
        verdicts = await _judged(engine, found.match, f"Match {len(reviewed) + 1}: reviewing")
        sides += sides_of(len(reviewed), found.names, verdicts, _MISTAKES_LISTED)
        reviewed.append(_Reviewed(name, found.match, verdicts))
        print(name)
        for side in sides[-2:]:
            print(f"  {one_line(side.name)}: {_performance(Career([side]))}")
        for note in found.notes:
            print(f"  Note: {printable(note)}", flush=True)
    if not reviewed:
        raise ConfigError("There is no match to review there.")
    for career in _careers(sides, player):
        _print_career(career, reviewed)
    return 0


def _careers(sides: Sequence[Side], player: str | None) -> list[Career]:
    if player is None:
        return regulars(sides)
    own = [side for side in sides if side.name.casefold() == player.casefold()]
    if not own:
        raise ConfigError(f"No player in those matches is named {player}.")
    return [Career(own)]


def _performance(career: Career) -> str:
    return review_text.performance(career.overall, career.checkers, career.cube)


def _print_career(career: Career, reviewed: Sequence[_Reviewed]) -> None:
    matches = f"{len(career.sides)} of {len(reviewed)} matches"
    print(f"\n{one_line(career.name)}, over {matches}: {_performance(career)}")
    mistakes = costliest(career.sides, _MISTAKES_LISTED)
    if mistakes:
        print("The costliest mistakes:")
    for side, mistake in mistakes:
        file = reviewed[side.match_number]
        [slip] = (
            each
            for each in all_slips(file.match, file.verdicts)
            if (each.entry_index, each.with_cube) == (mistake.entry_index, mistake.with_cube)
        )
        print(f"{file.name}\n{review_text.told(file.match, slip)}")
