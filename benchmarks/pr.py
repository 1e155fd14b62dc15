"""`bearoff review` on real matches: its PR beside eXtreme Gammon's and GNU Backgammon's, and its
time beside the last release's. The matches are read from ../shared/data."""

import os
import re
import subprocess
import sys
import time

from gvformat import compute_aggregates, convert_xg

from benchmarks.common import ROOT, checked_out_release
from tests.harness.gnubg import in_gnubg

DATA = ROOT.parent / "shared" / "data"
# GNU Backgammon's 2-ply equities, with decisions counted by XG's rules.
ANALYSE = """
gnubg.command("set analysis luck off")
gnubg.command(f'import mat "{given}"')
gnubg.command("analyse match")
match, losses = gnubg.match(analysis=1, verbose=1), {"X": [], "O": []}
for game in match["games"]:
    info, cube = game["info"], 1
    for entry in game["game"]:
        analysis, own, action = entry.get("analysis", {}), losses[entry["player"]], entry["action"]
        if "nd-cubeful-eq" in analysis:
            stakes = gnubg.cubeinfo(
                cube, -1, "XO".index(entry["player"]), match["match-info"]["match-length"],
                (info["score-X"], info["score-O"]), int(info.get("crawford", 0)),
            )
            rolled = gnubg.mwc2eq(analysis["nd-cubeful-eq"], stakes)
            taken = gnubg.mwc2eq(analysis["dt-cubeful-eq"], stakes)
            lead = rolled - min(taken, 1)
            if action == "double" and abs(lead) >= 0.001:
                own.append(max(0, lead))
            elif action == "move" and 0.001 <= abs(lead) and lead <= 0.2 and rolled > -0.9:
                own.append(max(0, -lead))
        if action in ("take", "drop"):
            own.append(max(0, taken - 1 if action == "take" else 1 - taken))
            cube *= 2
        scores = [move["score"] for move in analysis.get("moves", [])]
        if action == "move" and scores and max(scores) - min(scores) >= 0.001:
            own.append(scores[0] - scores[analysis["imove"]])
result = [500 * sum(own) / len(own) for own in losses.values()]
"""


def reviewed(root, path):
    """Each side's PR, and the seconds that it took. The release gave a tenth of it."""
    command = [
        sys.executable,
        "-c",
        "import sys, bot.cli; sys.exit(bot.cli.main())",
        "review",
        path,
    ]
    started = time.perf_counter()
    said = subprocess.check_output(command, cwd=root, env=os.environ | {"PYTHONPATH": str(root)})
    seconds = time.perf_counter() - started
    figures = [float(each) for each in re.findall(rb"PR ([0-9.]+)", said)]
    figures += [10 * float(each) for each in re.findall(rb": error rate ([0-9.]+)", said)]
    return figures, seconds


def shown(figures):
    return " ".join(f"{figure:5.1f}" for figure in figures)


def main():
    path = DATA / "xg" / "seven-points.xg"
    stored = compute_aggregates(convert_xg(path))["match"]
    theirs = stored["white"]["pr"], stored["black"]["pr"]
    print(f"{path.name}: ours {shown(reviewed(ROOT, path)[0])}, XG {shown(theirs)}")
    pairs = []
    with checked_out_release() as release:
        for path in sorted((DATA / "matches").glob("*.txt")):
            ours, seconds = reviewed(ROOT, path)
            before, seconds_before = reviewed(release, path)
            theirs, _ = in_gnubg(ANALYSE, str(path))
            pairs += zip(ours, before, theirs, strict=True)
            print(
                f"{path.stem:18} ours {shown(ours)}, release {shown(before)}, GNU {shown(theirs)}; "
                f"{seconds:.0f} s against {seconds_before:.0f} = {seconds / seconds_before:.2f}",
                flush=True,
            )
    for name, column in (("Ours", 0), ("The release", 1)):
        gaps = [(abs(each[column] - each[2]), each[2]) for each in pairs]
        near = sum(gap <= max(1, 0.15 * theirs) for gap, theirs in gaps)
        mean = sum(gap for gap, _ in gaps) / len(gaps)
        print(f"{name}: {near} of {len(gaps)} within 1 or 15% of GNU's; mean gap {mean:.2f}")


if __name__ == "__main__":
    main()
