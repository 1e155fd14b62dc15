"""Each level against the one below, in default games with the seats alternating."""

from benchmarks.common import mean_and_error, self_play
from engine.ai import Computer
from engine.ai.evaluator import Evaluator


def main():
    with Evaluator() as evaluator:
        for stronger, weaker, games in (("medium", "easy", 400), ("hard", "medium", 300)):
            pair = [Computer(level, evaluator=evaluator, seed=1) for level in (stronger, weaker)]
            wins = [
                100 * (self_play(pair[:: -1 if game % 2 else 1], game).result.winner == game % 2)
                for game in range(games)
            ]
            print(f"{stronger} beats {weaker} in {mean_and_error(wins, 1)}% of {games} games")


if __name__ == "__main__":
    main()
