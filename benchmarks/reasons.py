"""How often the coach has a reason, and how often each kind of reason is right.

The games are Easy against Medium, half of them matches. The weights were tuned on seeds below
`FIRST_SEED` alone.
"""

import argparse
import json
from collections import Counter
from itertools import combinations, count
from random import Random

from benchmarks.common import OUT, self_play
from engine.ai.computer import Computer
from engine.ai.evaluator import Evaluator
from engine.ai.search import FULL_DEPTH, analyse, points_lost, rank, survey
from engine.match import Turn
from engine.position import Position
from engine.reasons import Choice, ReasonKind, all_reasons, why_better

PAIRS, FIRST_SEED, CLEARLY = 1000, 2000, 2.0
CANDIDATES = 6


def decisions(evaluator, first_seed):
    """Each decision with a few of its plays, valued one roll ahead; and, if the play made was a
    mistake, that play and the best at full depth."""
    players = [Computer(level, evaluator=evaluator, seed=1) for level in ("easy", "medium")]
    for seed in count(first_seed):
        match, random = self_play(players, seed, length=1 + 2 * (seed % 2)), Random(seed)
        for game, turn in match.entries():
            if not isinstance(turn, Turn) or turn.automatic:
                continue
            stakes = match.stakes_at(game, turn, turn.seat)
            plays = survey(evaluator, turn.before, turn.dice, stakes)
            others = random.sample(plays[1:15], min(CANDIDATES - 1, len(plays) - 1))
            valued = rank(evaluator, [each.play for each in (plays[0], *others)], stakes, 1)
            found = {
                "id": turn.before.id,
                "dice": turn.dice,
                "gammons": stakes.gammons_can_cost,
                "plays": [(each.play.result.id, each.value.equity) for each in valued],
            }
            glance = next(each for each in plays if each.play.result == turn.result)
            if points_lost(plays[0].value.equity, glance.value.equity) >= CLEARLY / 2:
                close = [each for each in plays[:3] if each != glance]
                best = analyse(evaluator, close, stakes)[0]
                [made] = rank(evaluator, [turn.play], stakes, FULL_DEPTH)
                if points_lost(best.value.equity, made.value.equity) >= CLEARLY:
                    found["mistake"] = best.play.result.id, turn.result.id
            yield found


def collect(first_seed):
    """Kept in `OUT`, since finding them takes minutes and judging them seconds."""
    path = OUT / f"decisions-{first_seed}.json"
    if not path.exists():
        found = []
        with Evaluator("sage") as evaluator:
            for decision in decisions(evaluator, first_seed):
                found.append(decision)
                if sum("mistake" in each for each in found) == PAIRS:
                    break
        path.write_text(json.dumps(found))
    return json.loads(path.read_text())


def choice(decision, better, worse):
    positions = map(Position.from_id, (decision["id"], better, worse))
    return Choice(*positions, decision["gammons"])


def report(found):
    mistakes = [choice(each, *each["mistake"]) for each in found if "mistake" in each]
    given = [why_better(each) for each in mistakes]
    print(f"{sum(map(bool, given))} of {len(mistakes)} mistakes get a reason")
    used = Counter(reason.kind for reasons in given for reason in reasons)
    right, wrong = Counter(), Counter()
    for decision in found:
        for (better, high), (worse, low) in combinations(decision["plays"], 2):
            if points_lost(high, low) < CLEARLY:
                continue
            pro = all_reasons(choice(decision, better, worse))
            con = all_reasons(choice(decision, worse, better))
            if len(pro) + len(con) == 1:  # little else differs
                (right if pro else wrong)[(pro or con)[0].kind] += 1
    for kind in ReasonKind:
        total = right[kind] + wrong[kind]
        share = right[kind] / max(1, total)
        print(f"{kind:15} given {used[kind]:3}; alone, right in {share:4.0%} of {total}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="use the games that were tuned on")
    report(collect(0 if parser.parse_args().tuning else FIRST_SEED))
