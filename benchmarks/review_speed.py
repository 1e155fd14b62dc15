"""The time of `bearoff review` on real 7-point matches, beside GNU Backgammon's own analysis.

Each is a whole process, start-up included, on the same two cores. GNU Backgammon has two threads
and its default analysis: plays and the cube at 2-ply, and luck. The matches are in ../shared/data.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.common import ROOT
from engine.ai.evaluator import find_gnubg

DATA = ROOT.parent / "shared" / "data"
MATCHES = [*sorted(DATA.glob("matches/*_7pt_*.txt")), DATA / "xg" / "seven-points.mat"]
CORES = 2


class Seconds(NamedTuple):
    cpu: float  # with that of all its threads and workers
    wall: float


def timed(command, **options):
    def cpu_so_far():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    cpu, wall = cpu_so_far(), time.perf_counter()
    ran = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, check=True, **options
    )
    return Seconds(cpu_so_far() - cpu, time.perf_counter() - wall), ran.stdout


def ours(path):
    command = [sys.executable, "-c", "import sys, bot.cli; sys.exit(bot.cli.main())"]
    settings = {"PYTHONPATH": str(ROOT), "BEAROFF_WORKERS": str(CORES)}
    seconds, said = timed([*command, "review", path], cwd=ROOT, env=os.environ | settings)
    assert b"PR " in said, said
    return seconds


def gnu_backgammons(path):
    commands = [
        f"set threads {CORES}",
        "set analysis chequerplay evaluation plies 2",
        "set analysis cubedecision evaluation plies 2",
        f'import mat "{path}"',
        "analyse match",
        "show statistics match",
    ]
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "commands")
        script.write_text("\n".join(commands) + "\n")
        seconds, said = timed([find_gnubg(), "-tqr", f"--prefsdir={folder}", "-c", script])
    assert b"Error rate" in said, said[-2000:]
    return seconds


def main():
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    print("| Match | CPU s, ours / theirs | Ratio | Wall s, ours / theirs | Ratio |")
    for path in MATCHES:
        pairs = zip(ours(path), gnu_backgammons(path), strict=True)
        cells = [f"{own:.1f} / {theirs:.1f} | {own / theirs:.2f}" for own, theirs in pairs]
        print(f"| {path.stem} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
