"""`bearoff review FILE`: a review in the terminal."""

import sys
from pathlib import Path

from bot.config import Config, ConfigError
from bot.render.words import roll_text
from bot.ui.screens.reasons import NO_SIMPLE_REASON, sentence
from bot.ui.screens.wording import one_line
from engine.ai.evaluator import Evaluator
from engine.ai.review import Slip, Summary, judge, worst_slips
from engine.match import SEATS, Turn
from engine.matfile.reader import read_match
from engine.matfile.text import LARGEST_FILE
from engine.notation import notation

_WORST_A_SIDE = 5


def review(config: Config, path: Path) -> int:
    try:
        with path.open("rb") as file:
            found = read_match(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from error
    match, names = found.match, [one_line(name) for name in found.names]
    entries, verdicts = list(match.entries()), []
    with Evaluator(config.engine) as evaluator:
        for game, entry in entries:
            verdicts.append(judge(evaluator, match, game, entry))
            if sys.stderr.isatty():
                print(f"Reviewing {len(verdicts)} of {len(entries)}", end="\r", file=sys.stderr)
    length = f"match to {match.length}" if match.length else "money play"
    print(f"{names[0]} {match.score[0]}, {names[1]} {match.score[1]} ({length})".ljust(30))
    for seat in SEATS:
        summary = Summary.of(verdicts, seat)
        print(
            f"\n{names[seat]}: error rate {summary.error_rate:.2f}, luck {summary.luck:+.0f}, "
            f"decisions {summary.decisions}, blunders {summary.blunders}, "
            f"smaller mistakes {summary.mistakes}"
        )
        for slip in worst_slips(match, verdicts, seat, _WORST_A_SIDE):
            print(f"  Turn {slip.turn_number}, position {slip.entry.before.id}: {_told(slip)}")
    print("\nFigures are points in 100 of winning chances; the error rate is per decision.")
    return 0


def _told(slip: Slip) -> str:
    entry, cost = slip.entry, f"costs {slip.loss:.1f}"
    if slip.with_cube or not isinstance(entry, Turn):
        return "{}; {} was better ({}).".format(*slip.cube_words, cost)
    return (
        f"{roll_text(entry.dice)} played {notation(entry.steps)} ({cost}).\n"
        f"    Best: {slip.best}. {' '.join(map(sentence, slip.reasons)) or NO_SIMPLE_REASON}"
    )
