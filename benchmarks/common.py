"""Statistics and self-play shared by the benchmarks."""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random

import psutil

from engine.match import Phase
from tests.harness.matches import rolled_by

OUT = Path(__file__).with_name("out")
OUT.mkdir(exist_ok=True)
ROOT = OUT.resolve().parents[1]
RELEASE = "7064ef6"
ONLY_THE_RELEASE_NEEDS = "sgfmill==1.1.1"


@contextmanager
def checked_out_release():
    """The folder of the last release's source, with the same shared files beside it."""
    with tempfile.TemporaryDirectory() as parent:
        folder = f"{parent}/release"
        Path(folder).mkdir()
        Path(parent, "shared").symlink_to(ROOT.parent / "shared")
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder]
        subprocess.run([*install, ONLY_THE_RELEASE_NEEDS], check=True)
        yield folder


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def mean_and_error(values, digits=3):
    error = statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):.{digits}f} ± {error:.{digits}f}"


def cpu_seconds(evaluator):
    """CPU used so far by this process and the evaluator's worker."""
    return time.process_time() + sum(psutil.Process(evaluator.pid).cpu_times()[:2])


def self_play(players, seed, length=1):
    """A whole match between two `Computer`s."""
    referee = rolled_by(Random(seed), length)
    while not (match := referee.match).result:
        seat = match.actor
        player, position, stakes = players[seat], match.game.seen_by(seat), match.stakes(seat)
        if match.phase is Phase.DOUBLED:
            referee.answer_double(seat, take=player.takes(position, stakes))
        elif match.phase is Phase.MOVE:
            play = player.choose(position, match.game.dice, stakes)
            referee.move(seat, [step.hop for step in play.steps])
            referee.done(seat)
        elif player.doubles(position, stakes):
            referee.double(seat)
        else:
            referee.roll(seat)
        referee.advance()
    return match
