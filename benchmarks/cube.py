"""Hard's cube decisions in seeded 7-point matches, judged by GNU Backgammon 2-ply."""

from benchmarks.common import mean_and_error, self_play
from engine.ai import Computer
from engine.ai.evaluator import Evaluator
from engine.match import Turn

MATCHES = 20
CLOSE = 0.2


def main():
    doubles, takes = [], []
    with Evaluator("sage") as sage, Evaluator("gnubg") as judge:
        medium, hard = (Computer(level, evaluator=sage, seed=1) for level in ("medium", "hard"))
        for seed in range(MATCHES):
            match = self_play([medium, medium], seed, length=7)
            for game, entry in match.entries():
                stakes = match.stakes_at(game, entry, entry.seat)
                on_roll = isinstance(entry, Turn) or entry.kind == "double"
                if not (on_roll and stakes.can_double) or entry is game.log[0]:
                    continue
                truth = judge.cube(entry.before, stakes, 2)
                chosen = truth.double if hard.doubles(entry.before, stakes) else truth.no_double
                loss = max(truth.double, truth.no_double) - chosen
                if not loss and abs(truth.no_double - truth.double) > CLOSE and truth.take < 1:
                    continue
                doubles.append(1000 * loss)
                took = hard.takes(entry.before.flipped(), stakes.flipped())
                takes.append(1000 * ((truth.take if took else 1) - truth.double))
    for name, losses in (("Double or not", doubles), ("Take or drop", takes)):
        agreed = sum(loss == 0 for loss in losses) / len(losses)
        print(
            f"{name}: {len(losses)} decisions, {agreed:.1%} agree, mean loss "
            f"{mean_and_error(losses, 2)} thousandths of equity, worst {max(losses):.0f}"
        )


if __name__ == "__main__":
    main()
