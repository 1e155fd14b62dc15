"""Reviews of 20 seeded games beside GNU Backgammon's own 2-ply analysis of their exports."""

import statistics
import tempfile
import time
from datetime import date
from pathlib import Path

from benchmarks.common import self_play
from engine.ai import Computer
from engine.ai.evaluator import Evaluator
from engine.ai.judge import judge
from engine.ai.review import BLUNDER, MISTAKE
from engine.files.mat_writer import write_match
from tests.harness.gnubg import in_gnubg

GAMES = 20
ANALYSE = """
gnubg.command("set analysis chequerplay evaluation plies 2")
gnubg.command("set analysis luck off")
result = []
for path in given:
    gnubg.command(f'import mat "{path}"')
    gnubg.command("analyse match")
    losses = []
    for turn in gnubg.match(analysis=1, verbose=1)["games"][0]["game"]:
        analysis = turn.get("analysis", {})
        scores = [move["score"] for move in analysis.get("moves", [])]
        losses.append(50 * (scores[0] - scores[analysis["imove"]]) if scores else 0)
    result.append(losses)
"""


def grade(loss):
    return (loss >= MISTAKE) + (loss >= BLUNDER)


def main():
    reviews, seconds = [], []
    with Evaluator() as evaluator, tempfile.TemporaryDirectory() as folder:
        players = [Computer(level, evaluator=evaluator, seed=1) for level in ("easy", "medium")]
        paths = [Path(folder, f"{seed}.mat") for seed in range(GAMES)]
        for seed, path in enumerate(paths):
            match = self_play(players, seed)
            path.write_bytes(write_match(match, ("a", "b"), date(2026, 1, 1)))
            started = time.perf_counter()
            reviews.append([judge(evaluator, match, *each) for each in match.entries()])
            seconds.append(time.perf_counter() - started)
        theirs, _ = in_gnubg(ANALYSE, list(map(str, paths)))
    games = [
        [
            (v.play_loss, loss)
            for v, loss in zip(ours, losses, strict=True)
            if v.play_loss is not None
        ]
        for ours, losses in zip(reviews, theirs, strict=True)
    ]
    pairs = [pair for game in games for pair in game]
    ours, gnus = zip(*pairs, strict=True)
    blunders = [gnu for own, gnu in pairs if own >= BLUNDER]
    same_worst = sum(max(game) == max(game, key=lambda pair: pair[1]) for game in games)
    print(
        f"A review takes {statistics.median(seconds):.1f} s (median), {max(seconds):.1f} s at most"
    )
    means = statistics.mean(ours), statistics.mean(gnus)
    print("{} decisions; mean loss {:.2f}, theirs {:.2f}".format(len(pairs), *means))
    print(f"Correlation {statistics.correlation(ours, gnus):.3f}")
    print(f"Same grade: {statistics.mean(grade(a) == grade(b) for a, b in pairs):.1%}")
    print(
        f"Of our {len(blunders)} blunders, {sum(g >= MISTAKE for g in blunders)} are mistakes to it"
    )
    print(f"Same worst move in {same_worst} of {GAMES} games")


if __name__ == "__main__":
    main()
