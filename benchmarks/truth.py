"""Whether every claim that the coach makes is true, and how often it has a reason.

The games are Easy against Medium, half of them matches. For each decision, the best play is
explained against the one that was made, or else against the runner-up, and is praised alone. A
mistake costs 2 points or more one roll ahead. Cube decisions are positions from the same games at
seeded scores, valued one roll ahead and explained to both sides. The checks are in `tests/harness`,
and need GNU Backgammon's match equity table.
"""

import argparse
from collections import Counter
from dataclasses import replace
from itertools import count, islice
from random import Random

from benchmarks.common import self_play
from bot.ui.screens.learning import cube
from bot.ui.screens.learning.reasons import explain, sentence
from engine.ai.computer import Computer
from engine.ai.cube_figures import cube_figures
from engine.ai.evaluator import Evaluator
from engine.ai.review import MISTAKE
from engine.ai.search import points_lost, rank, survey
from engine.cube_reasons import why_cube
from engine.match import Stakes, Turn
from engine.position_ids import Setup, xgid
from engine.reasons import Choice, merit, why_better
from tests.harness.cube_claims import CUBE_CLAIMS, cube_faults
from tests.harness.play_claims import PLAY_CLAIMS, play_faults

FIRST_SEED = 60_000  # the wording and the checks were made on seeds far below


def decisions(evaluator, first_seed):
    players = [Computer(level, evaluator=evaluator, seed=1) for level in ("easy", "medium")]
    for seed in count(first_seed):
        match = self_play(players, seed, length=1 + 2 * (seed % 2))
        for game, turn in match.entries():
            if isinstance(turn, Turn) and not turn.automatic:
                stakes = match.stakes_at(game, turn, turn.seat)
                plays = survey(evaluator, turn.before, turn.dice, stakes)
                if len(plays) > 1:
                    yield turn, stakes, [each.play for each in plays]


def check_play(evaluator, turn, stakes, plays, tally):
    best, other = plays[:2]
    is_mistake = False
    if turn.result != best.result:
        (best, high), (other, low) = rank(evaluator, [best, turn.play], stakes, 1)
        is_mistake = other == turn.play and points_lost(high.equity, low.equity) >= MISTAKE
    choice = Choice(turn.before, best.result, other.result, stakes.gammons_can_cost)
    tally["decisions"] += 1
    if is_mistake:
        tally["mistakes"] += 1
        tally["mistakes with a reason"] += bool(why_better(choice))
    faults = play_faults(explain(choice), *choice)
    if gain := merit(turn.before, best.result):
        faults += play_faults(sentence(gain), turn.before, best.result, turn.before)
    return [f"{turn.before.id} {best} over {other}: {fault}" for fault in faults]


def seeded_stakes(random):
    """Any at which the side on roll can double: money, a long match, or after the Crawford game."""
    while True:
        length = random.choice([0, 3, 5, 7, 11])
        away = (random.randint(1, length), random.randint(1, length)) if length else (0, 0)
        size = random.choice([1, 1, 1, 2, 4])
        jacoby = not length and random.random() < 0.5
        stakes = Stakes(away, size, "me" if size > 1 else None, jacoby=jacoby)
        if stakes.can_double:
            return stakes, length


def check_cube(evaluator, position, random, tally):
    stakes, length = seeded_stakes(random)
    figures, faults = cube_figures(evaluator, position, stakes, 1), []
    on_roll = Setup(position, None, stakes, length)
    for setup in (on_roll, replace(on_roll, doubled=True)):
        tally["cube decisions"] += 1
        tally["cube decisions with a reason"] += bool(why_cube(setup, figures))
        text = " ".join(cube.lesson(setup, figures))
        faults += [f"{xgid(setup)}: {fault}" for fault in cube_faults(text, setup, figures)]
    return faults


def main(how_many, cube_every, first_seed):
    tally, random, faults = Counter(), Random(first_seed), []
    with Evaluator("sage") as evaluator:
        for turn, stakes, plays in islice(decisions(evaluator, first_seed), how_many):
            faults += check_play(evaluator, turn, stakes, plays, tally)
            if tally["decisions"] % cube_every == 0:
                faults += check_cube(evaluator, turn.before, random, tally)
    for name, number in tally.items():
        print(f"{number} {name}")
    for name, claims in (("plays", PLAY_CLAIMS), ("the cube", CUBE_CLAIMS)):
        print(f"{claims.checked.total()} claims about {name}; never made: {claims.never_checked}")
    print(f"{len(faults)} false or unchecked", *faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=10_000)
    parser.add_argument("--cube-every", type=int, default=25, metavar="DECISIONS")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    arguments = parser.parse_args()
    raise SystemExit(main(arguments.decisions, arguments.cube_every, arguments.first_seed))
