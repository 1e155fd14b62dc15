"""Writes assets/puzzles.jsonl. Needs GNU Backgammon as well as Open Sage.

A puzzle is a decision from a seeded default game in which both engines, two rolls ahead, pick the
same play by a clear margin, and the coach can say why. It is hard if the coach's own rules of thumb
favour another play; otherwise it is easy or medium by its margin.
"""

import json
from collections import Counter
from itertools import count
from pathlib import Path

from benchmarks.common import self_play
from engine.ai.computer import Computer
from engine.ai.evaluator import Evaluator
from engine.ai.search import FULL_DEPTH, points_lost, rank, survey
from engine.match import Stakes
from engine.reasons import Choice, all_reasons, why_better

PUZZLES, MOST_OF_A_THEME = 520, 150
CLEAR, EASY = 2.5, 6.0  # points of winning chances over the next best play
FEWEST_PLAYS, RIVALS = 4, 3
FIRST_SEED = 5000
TARGET = Path(__file__).parents[1] / "assets" / "puzzles.jsonl"


def margin(ranked):
    return points_lost(ranked[0].value.equity, ranked[1].value.equity)


def deep_look(evaluator, turn):
    """The best plays by one engine's own search."""
    plays = [each.play for each in survey(evaluator, turn.before, turn.dice, Stakes())[:6]]
    closer = [each.play for each in rank(evaluator, plays, Stakes(), 1)[:RIVALS]]
    return rank(evaluator, closer, Stakes(), FULL_DEPTH)


def looks_better(turn, play, best):
    def case_for(one, other):
        return sum(
            each.weight for each in all_reasons(Choice(turn.before, one.result, other.result))
        )

    return case_for(play, best) >= case_for(best, play)


def puzzle_at(turn, sage, gnu, themes):
    glance = survey(sage, turn.before, turn.dice, Stakes())
    if len(glance) < FEWEST_PLAYS or margin(glance) < CLEAR or not 0.1 < glance[0].value.win < 0.92:
        return None
    guess = why_better(Choice(turn.before, glance[0].play.result, glance[1].play.result))
    if not guess or themes[guess[0].kind.theme] >= MOST_OF_A_THEME:
        return None  # known early, to save the deep looks
    ours = deep_look(sage, turn)
    best, runner_up = ours[0].play, ours[1].play
    reasons = why_better(Choice(turn.before, best.result, runner_up.result))
    if margin(ours) < CLEAR or not reasons:
        return None
    theirs = deep_look(gnu, turn)
    if theirs[0].play.result != best.result or margin(theirs) < CLEAR:
        return None
    least = min(margin(ours), margin(theirs))
    difficulty = "easy" if least >= EASY else "medium"
    if any(looks_better(turn, each.play, best) for each in glance[:10] if each.play != best):
        difficulty = "hard"
    return {
        "id": turn.before.id,
        "dice": sorted(turn.dice, reverse=True),
        "best": str(best),
        "runner_up": str(runner_up),
        "margin": round(least, 1),
        "difficulty": difficulty,
        "theme": reasons[0].kind.theme,
    }


def main():
    found, themes = {}, Counter()
    with Evaluator("sage") as sage, Evaluator("gnubg", timeout=60) as gnu:
        players = [Computer("medium", evaluator=sage, seed=1)] * 2
        for seed in count(FIRST_SEED):
            # The first turns of a game recur, and may be on the board of a live one.
            for turn in self_play(players, seed).game.turns[3:]:
                if not turn.automatic and (puzzle := puzzle_at(turn, sage, gnu, themes)):
                    found[puzzle["id"]] = puzzle
                    themes[puzzle["theme"]] += 1
            if len(found) >= PUZZLES:
                break
    TARGET.write_text("".join(json.dumps(each) + "\n" for each in found.values()))
    print(dict(themes), Counter(each["difficulty"] for each in found.values()))


if __name__ == "__main__":
    main()
