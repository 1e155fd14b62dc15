"""Each level's loss per decision, judged by GNU Backgammon 3-ply in a one-point match.

The judge's values are kept in benchmarks/out, so only the first run is slow.
"""

import argparse
import shelve
import statistics
from itertools import count, islice

from benchmarks.common import OUT, cpu_seconds, mean_and_error, percentile, self_play
from engine.ai import Computer
from engine.ai.evaluator import Evaluator
from engine.ai.search import Filter, best_play, rank, survey
from engine.match import Stakes

GNU_2_PLY = [Filter(2, 8, 0.16)]  # its default move filter
ONE_POINT = Stakes()


class GnuPlayer:
    def __init__(self, evaluator, filters=()):
        self.evaluator, self.filters = evaluator, filters

    def choose(self, position, dice, stakes=ONE_POINT):
        surveyed = survey(self.evaluator, position, dice, stakes)
        return best_play(self.evaluator, surveyed, stakes, self.filters)


def decisions(gnu):
    """Every unforced turn of seeded games between two GNU Backgammon 0-ply players."""
    for seed in count():
        turns = self_play([GnuPlayer(gnu)] * 2, seed).game.turns
        yield from ((turn.before, turn.dice) for turn in turns if not turn.automatic)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=1000)
    wanted = parser.parse_args().decisions
    with (
        Evaluator("sage") as sage,
        Evaluator("gnubg") as gnu,
        Evaluator("gnubg") as gnu_for_hard,
        Evaluator("gnubg", timeout=120) as judge,
        shelve.open(str(OUT / "judged")) as judged,
    ):
        cases = list(islice(decisions(judge), wanted))
        players = {
            "Easy": (Computer("easy", evaluator=sage, seed=1), sage),
            "Medium": (Computer("medium", evaluator=sage, seed=1), sage),
            "Hard": (Computer("hard", evaluator=sage), sage),
            "Hard on GNU Backgammon": (Computer("hard", evaluator=gnu_for_hard), gnu_for_hard),
            "GNU Backgammon 0-ply": (GnuPlayer(gnu), gnu),
            "GNU Backgammon 2-ply": (GnuPlayer(gnu, GNU_2_PLY), gnu),
        }
        picks = {name: [] for name in players}
        times = {name: [] for name in players}
        for name, (player, evaluator) in players.items():
            evaluator.probe()
            for case in cases:
                started = cpu_seconds(evaluator)
                picks[name].append(player.choose(*case).result)
                times[name].append(1000 * (cpu_seconds(evaluator) - started))

        def chance(result):
            if result.id not in judged:
                judged[result.id] = judge.after_play([result], ONE_POINT, 3)[0].win
            return judged[result.id]

        losses = {name: [] for name in players}
        for index, case in enumerate(cases):
            likely = [each.play for each in survey(judge, *case, ONE_POINT)[:6]]
            candidates = [each.play.result for each in rank(judge, likely, ONE_POINT, 2)[:3]]
            best = max(map(chance, candidates + [picks[name][index] for name in players]))
            for name in players:
                losses[name].append(100 * (best - chance(picks[name][index])))
    print(f"{len(cases)} decisions\n\n| Player | Loss | Worst | CPU ms, mean / p95 |")
    for name in players:
        cpu = f"{statistics.mean(times[name]):.0f} / {percentile(times[name], 0.95):.0f}"
        print(f"| {name} | {mean_and_error(losses[name])} | {max(losses[name]):.1f} | {cpu} |")


if __name__ == "__main__":
    main()
