"""How near "you need about 70%" is to the chance at which the engine changes its mind.

Each race from a seeded game gets a seeded score. One side's checkers are moved a pip at a time
until the engine's verdict, one roll ahead, flips. The figure that the coach gave at the start is
compared with the chance to win at the flip. Races only: with contact, a pip changes too much else.
"""

import argparse
from itertools import count
from random import Random
from statistics import median

from benchmarks.common import percentile, self_play
from benchmarks.make_cube_puzzles import seeded_setup
from engine.ai.computer import Computer
from engine.ai.cube_figures import cube_figures
from engine.ai.evaluator import Evaluator

RACES, FIRST_SEED = 30, 41_000
SHORTEST, MOST_STEPS = 30, 25  # pips


def a_pip_on(position):
    return position.moved(position.rearmost, position.rearmost - 1)


def chance_at_flip(evaluator, position, stakes, start, is_strong_enough):
    """The doubler's, or None if the verdict does not flip soon."""
    last = start
    for _ in range(MOST_STEPS):
        if is_strong_enough(start):
            position = a_pip_on(position.flipped()).flipped()
        else:
            position = a_pip_on(position)
        figures = cube_figures(evaluator, position, stakes, 1)
        if is_strong_enough(figures) != is_strong_enough(start):
            return (last.value.win + figures.value.win) / 2
        last = figures
    return None


def races(evaluator):
    players = [Computer("medium", evaluator=evaluator, seed=1)] * 2
    for seed in count(FIRST_SEED):
        for turn in self_play(players, seed).game.turns:
            position = turn.before
            if position.has_contact or min(position.pips, position.flipped().pips) < SHORTEST:
                continue
            stakes = seeded_setup(position, Random(seed)).stakes
            figures = cube_figures(evaluator, position, stakes, 1)
            if 0.5 < figures.value.win < 0.92:
                yield position, stakes, figures
                break


def gap_to_take(evaluator, position, stakes, figures):
    flip = chance_at_flip(
        evaluator, position, stakes, figures, lambda each: not each.cube.should_take
    )
    return None if flip is None else abs(1 - flip - figures.take_point)


def gap_to_double(evaluator, position, stakes, figures):
    if figures.double_point is None:
        return None
    flip = chance_at_flip(
        evaluator, position, stakes, figures, lambda each: each.cube.should_double
    )
    return None if flip is None else abs(flip - figures.double_point)


GAPS = {"take": gap_to_take, "double": gap_to_double}


def main(name):
    gaps = []
    with Evaluator("sage") as evaluator:
        for race in races(evaluator):
            if (gap := GAPS[name](evaluator, *race)) is not None:
                gaps.append(100 * gap)
            if len(gaps) == RACES:
                break
    print(
        f"To {name}, in {RACES} races: off by {median(gaps):.1f} points of chances at the median, "
        f"{percentile(gaps, 0.9):.1f} at p90, {max(gaps):.1f} at most"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decision", choices=GAPS)
    main(parser.parse_args().decision)
