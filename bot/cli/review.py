"""`bearoff review FILE`: a review in the terminal."""

import asyncio
import sys
from contextlib import aclosing, closing
from dataclasses import replace
from pathlib import Path

from bot.cli.terminal import printable
from bot.config import Config, ConfigError
from bot.render.words import roll_text
from bot.service.review.judging import Judges
from bot.service.runtime.engines import EnginePool
from bot.ui.screens.history.finished_match import cost, cube_fault, turn_name
from bot.ui.screens.learning.reasons import NO_SIMPLE_REASON, sentence
from bot.ui.screens.wording import one_line
from engine.ai.judge import Verdict
from engine.ai.review import Errors, Slip, Summary, worst_slips
from engine.files.reader import LARGEST_FILE, read_match
from engine.match import SEATS, Match, Turn
from engine.notation import notation
from engine.position_ids import setup_before, xgid


def review(config: Config, path: Path) -> int:
    try:
        with path.open("rb") as file:
            found = read_match(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from error
    match, names = found.match, [one_line(name) for name in found.names]
    verdicts = asyncio.run(_judged(config, match))
    length = f"match to {match.length}" if match.length else "money play"
    print(f"{names[0]} {match.score[0]}, {names[1]} {match.score[1]} ({length})".ljust(30))
    for note in found.notes:
        print(f"Note: {printable(note)}")
    for seat in SEATS:
        print(f"\n{names[seat]}: {_showing(match, Summary.of(verdicts, seat))}")
        for slip in worst_slips(match, verdicts, seat):
            print(_told(match, slip))
    if match.is_default_game:
        print("\nFigures are % of winning chances; the error rate is per decision.")
    else:
        print("\nCosts are in equity. Luck is the wins that the dice were worth.")
    return 0


async def _judged(config: Config, match: Match) -> list[Verdict]:
    verdicts = []
    engine = EnginePool(config.engine, size=config.workers, niceness=0, timeout=60)
    with closing(engine):
        async with aclosing(Judges(engine).verdicts(match)) as coming:
            async for verdict in coming:
                verdicts.append(verdict)
                if sys.stderr.isatty():
                    progress = f"Reviewing {len(verdicts)} of {match.entry_count}"
                    print(progress, end="\r", file=sys.stderr)
    return verdicts


def _showing(match: Match, summary: Summary) -> str:
    overall = summary.overall
    counts = (
        f"decisions {overall.decisions}, blunders {summary.blunders}, "
        f"smaller mistakes {summary.mistakes}"
    )
    if match.is_default_game:
        return f"error rate {overall.rate:.2f}, luck {summary.luck:+z.0f}%, {counts}"
    parts = f"checker play {_part(summary.checkers)}, cube {_part(summary.cube)}"
    return f"PR {overall.pr:.1f} ({parts}), luck {summary.luck / 100:+z.1f}, {counts}"


def _part(errors: Errors) -> str:
    return f"{errors.pr:.1f} in {errors.decisions}" if errors.decisions else "not judged"


def _told(match: Match, slip: Slip) -> str:
    entry, setup = slip.entry, setup_before(match, slip.game, slip.entry)
    opening = f"  {turn_name(entry, slip.turn_number)}, costs {cost(match, slip.loss)}:"
    if slip.with_cube or not isinstance(entry, Turn):
        did, better = cube_fault(entry)
        return f"{opening} {did}; {better} was better.\n    XGID={xgid(replace(setup, dice=None))}"
    why = " ".join(map(sentence, slip.reasons)) or NO_SIMPLE_REASON
    return (
        f"{opening} {roll_text(entry.dice)} played {notation(entry.steps)}.\n"
        f"    Best: {slip.best}. {why}\n    XGID={xgid(setup)}"
    )
