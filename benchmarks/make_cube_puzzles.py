"""Writes assets/cube_puzzles.jsonl. Needs GNU Backgammon as well as Open Sage.

A puzzle is a position from a seeded game, at a seeded score, in which both engines, two rolls
ahead, agree on the double and on the take, the answer is clear but not absurd, and the coach can
say why. There are as many of each answer, and a game gives one puzzle at most. The smaller the
margin, the harder the puzzle.
"""

import json
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.common import self_play
from engine.ai.computer import Computer
from engine.ai.cube_figures import CubeChoice, CubeFigures, cube_figures
from engine.ai.evaluator import Evaluator
from engine.ai.search import FULL_DEPTH
from engine.cube_reasons import why_cube
from engine.match import Stakes
from engine.position_ids import Setup, xgid

# How many of each, by the answer and by whether a double should be taken.
WANTED = {
    (CubeChoice.DOUBLE, True): 28,
    (CubeChoice.DOUBLE, False): 12,
    (CubeChoice.NO_DOUBLE, True): 30,
    (CubeChoice.NO_DOUBLE, False): 10,  # too good
    (CubeChoice.TAKE, True): 40,
    (CubeChoice.DROP, False): 40,
}
CLEAR, MEDIUM, EASY, ABSURD = 2.5, 5.0, 9.0, 20.0  # points that the wrong answer loses
TEMPTING = 0.58  # the doubler's least chance to win
LENGTH = 7
FIRST_SEED = 7000
TARGET = Path(__file__).parents[1] / "assets" / "cube_puzzles.jsonl"


def seeded_setup(position, random):
    """Mostly in a match, and mostly with the cube in the middle. The side on roll can double."""
    length = 0 if random.random() < 0.2 else LENGTH
    away = (random.randint(2, length), random.randint(2, length)) if length else (0, 0)
    stakes = Stakes(away, 2, "me")
    if random.random() < 0.8 or not stakes.can_double:
        stakes = Stakes(away)
    return Setup(position, None, stakes, length, doubled=random.random() < 0.4)


def sort_of(setup, figures):
    return figures.best(is_doubled=setup.doubled), figures.cube.should_take


def margin(setup, figures):
    return max(map(figures.loss, CubeChoice.open_to(is_doubled=setup.doubled)))


def is_wanted(setup, figures, found):
    sort = sort_of(setup, figures)
    is_fair = CLEAR <= margin(setup, figures) <= ABSURD and figures.value.win >= TEMPTING
    return is_fair and found[sort] < WANTED[sort]


def puzzle_at(setup, sage, gnu, found):
    position, stakes = setup.position, setup.stakes
    if sage.before_roll([position], stakes, 0)[0].win < TEMPTING:
        return None
    for depth in (1, FULL_DEPTH):  # the first saves most of the deep looks
        ours = cube_figures(sage, position, stakes, depth)
        if not is_wanted(setup, ours, found) or not why_cube(setup, ours):
            return None
    theirs = CubeFigures(ours.value, gnu.cube(position, stakes, FULL_DEPTH), None)
    if sort_of(setup, theirs) != sort_of(setup, ours) or margin(setup, theirs) < CLEAR:
        return None
    found[sort_of(setup, ours)] += 1
    least = min(margin(setup, ours), margin(setup, theirs))
    return {
        "xgid": xgid(setup),
        "best": ours.best(is_doubled=setup.doubled),
        "margin": round(least, 1),
        "difficulty": "easy" if least >= EASY else "medium" if least >= MEDIUM else "hard",
        "figures": [round(number, 4) for number in ours.numbers],
    }


def main():
    puzzles, found = [], Counter()
    with Evaluator("sage") as sage, Evaluator("gnubg", timeout=60) as gnu:
        players = [Computer("medium", evaluator=sage, seed=1)] * 2
        for seed in count(FIRST_SEED):
            # The first turns of a game recur, and may be on the board of a live one.
            random, turns = Random(seed), list(self_play(players, seed).game.turns[6:])
            random.shuffle(turns)
            for turn in turns:
                if puzzle := puzzle_at(seeded_setup(turn.before, random), sage, gnu, found):
                    puzzles.append(puzzle)
                    break
            if len(puzzles) == sum(WANTED.values()):
                break
    TARGET.write_text("".join(json.dumps(each) + "\n" for each in puzzles))
    for field in ("best", "difficulty"):
        print(dict(Counter(str(each[field]) for each in puzzles)))


if __name__ == "__main__":
    main()
