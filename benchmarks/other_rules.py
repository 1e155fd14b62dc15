"""Hard's plays in tavla and nackgammon, judged by GNU Backgammon 2-ply under the same rules.

With no cube, the judge searches cubeless with our cubeless match table loaded, and prices gammons
by its own arithmetic. It cannot count a backgammon as 2 inside its search, so that is done to its
results. Each position is also played by Hard as if there were a cube, to show what that costs.
"""

import argparse
import statistics
import tempfile
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from random import Random

from benchmarks.common import mean_and_error
from engine.ai import Computer
from engine.ai.cubeless import match_chance
from engine.ai.evaluator import Evaluator
from engine.ai.search import survey
from engine.match import LONGEST_MATCH, Stakes
from engine.plays import legal_plays
from engine.position import OPENING, Position
from tests.harness.gnubg import in_gnubg

NACKGAMMON_SIDE = {24: 2, 23: 2, 13: 4, 8: 3, 6: 4}
NACKGAMMON = Position.of(NACKGAMMON_SIDE, NACKGAMMON_SIDE)
TURNS_A_GAME = 24  # later, a game no longer shows how it began, and most gammons are decided
TAVLA = Stakes(has_cube=False, backgammons=False)
CASES = [
    *(
        (f"Tavla, needing {mine} against {theirs}", OPENING, replace(TAVLA, away=(mine, theirs)))
        for mine, theirs in [(5, 5), (2, 2), (2, 4), (3, 1), (1, 3)]
    ),
    ("Nackgammon, 5 against 5", NACKGAMMON, Stakes((5, 5))),
]
JUDGE = """
gnubg.command("set cube use " + ("on" if given["has_cube"] else "off"))
if not given["has_cube"]:
    gnubg.command(f'set matchequitytable "{given["table"]}"')
    assert abs(gnubg.met(3)[0][0][2] - given["needing_1_against_3"]) < 1e-4
length = max(given["away"])
cube = gnubg.cubeinfo(1, -1, 1, length, tuple(length - away for away in given["away"]), 0)
(price, triple), (their_price, their_triple) = cube["gammonprice"]
if not given["backgammons"]:
    triple = their_triple = 0
search = {"cubeful": int(given["has_cube"]), "plies": 2, "deterministic": 1, "prune": 1}
result = []
for mine, theirs in given["boards"]:  # after player 0's play
    board = tuple(mine), tuple(theirs)
    if given["has_cube"]:
        result.append(-gnubg.cfevaluate(board, cube, search)[0])
    else:
        loss, lost_2, lost_3, won_2, won_3, _ = gnubg.evaluate(board, cube, search)
        gained, lost = price * won_2 + triple * won_3, their_price * lost_2 + their_triple * lost_3
        result.append(1 - 2 * loss + gained - lost)
"""


def table_for_gnubg(backgammons):
    def row(chances):
        return "<row>" + "".join(f"<me>{chance:.6f}</me>" for chance in chances) + "</row>\n"

    needs = range(1, LONGEST_MATCH + 1)
    rows = [row(match_chance(mine, theirs, backgammons) for theirs in needs) for mine in needs]
    against_1 = row(match_chance(mine, 1, backgammons) for mine in needs)
    return f"""<?xml version="1.0"?>
<met>
<info><name>No cube</name><description>No cube</description><length>{len(needs)}</length></info>
<pre-crawford-table type="explicit">{"".join(rows)}</pre-crawford-table>
<post-crawford-table type="explicit" player="both">{against_1}</post-crawford-table>
</met>
"""


def judged(results, stakes):
    """Each position's equity for the side that has just played."""
    results = list(dict.fromkeys(results))
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "table.xml")
        table.write_text(table_for_gnubg(stakes.backgammons))
        given = {
            "away": stakes.away,
            "has_cube": stakes.has_cube,
            "backgammons": stakes.backgammons,
            "table": str(table),
            "needing_1_against_3": match_chance(1, 3, stakes.backgammons),
            "boards": [[list(each.mine[1:]), list(each.theirs[1:])] for each in results],
        }
        equities, _ = in_gnubg(JUDGE, given)
    return dict(zip(results, equities, strict=True))


def decisions(medium, start, stakes):
    """The first player's unforced turns, early in seeded games of Medium against itself."""
    for seed in count():
        random, position = Random(f"{stakes.away} {seed}"), start
        for turn in range(TURNS_A_GAME):
            dice = random.randint(1, 6), random.randint(1, 6)
            is_first_players = turn % 2 == 0
            if is_first_players and len(legal_plays(position, dice)) > 1:
                yield position, dice
            own = stakes if is_first_players else stakes.flipped()
            result = medium.choose(position, dice, own).result
            if result.is_won:
                break
            position = result.flipped()


def losses(sage, gnu, start, stakes, wanted):
    """Thousandths of equity lost in each decision: by the true stakes, and as if with a cube."""
    hard, medium = (Computer(level, evaluator=sage, seed=1) for level in ("hard", "medium"))
    with_cube = Stakes(stakes.away, crawford=1 in stakes.away)
    choices = []
    for position, dice in islice(decisions(medium, start, stakes), wanted):
        picks = [hard.choose(position, dice, each).result for each in (stakes, with_cube)]
        likely = [each.play.result for each in survey(gnu, position, dice, stakes)[:3]]
        choices.append(picks + likely)
    equity = judged([result for choice in choices for result in choice], stakes)
    return [
        [1000 * (max(map(equity.get, choice)) - equity[choice[pick]]) for choice in choices]
        for pick in (0, 1)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=120, help="for each row")
    wanted = parser.parse_args().decisions
    print("| Rules and score | Its best play | Loss | Loss as if with a cube | Gain |")
    gains = []
    with Evaluator("sage") as sage, Evaluator("gnubg") as gnu:
        for name, start, stakes in CASES:
            true, with_cube = losses(sage, gnu, start, stakes, wanted)
            agreed = statistics.mean(loss == 0 for loss in true)
            cells = [name, f"{agreed:.0%}", mean_and_error(true, 1), "", ""]
            if not stakes.has_cube:
                gain = [old - new for new, old in zip(true, with_cube, strict=True)]
                cells[3:] = mean_and_error(with_cube, 1), mean_and_error(gain, 1)
                gains += gain
            print(f"| {' | '.join(cells)} |", flush=True)
    print(f"Gain over all {len(gains)} decisions with no cube: {mean_and_error(gains, 2)}")


if __name__ == "__main__":
    main()
