"""Open Sage as a worker. Its n-ply is our depth n - 1."""

import json
import sys
from typing import Any

import bgbot_cpp as native
from bgsage.weights import bearoff_db_path, default_weights

OWNERS = {
    None: native.CubeOwner.CENTERED,
    "me": native.CubeOwner.PLAYER,
    "them": native.CubeOwner.OPPONENT,
}


class Sage:
    """Calls the native layer: the Python analyzer searches each position twice, on two threads."""

    def __init__(self) -> None:
        weights = default_weights()
        self.nets = weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list
        self.bearoffs = native.BearoffDB()
        self.bearoffs.load(bearoff_db_path())
        self.strategy = native.BearoffStrategy(native.create_strategy(*self.nets), self.bearoffs)

    def answer(self, request: dict[str, Any], mine: list[int], theirs: list[int]) -> list[float]:
        board = [theirs[25], *(mine[p] - theirs[25 - p] for p in range(1, 25)), mine[25]]
        away, cube, crawford = request["away"], request["cube"], request["crawford"]
        owner, plies = OWNERS[request["owner"]], request["depth"] + 1
        options = {
            "away1": away[0],
            "away2": away[1],
            "is_crawford": crawford,
            "jacoby": request["jacoby"],
            "beaver": False,
            "bearoff_db": self.bearoffs,
            "n_threads": 1,
        }
        if request["ask"] == "cube":
            found = native.cube_decision_nply_unified(
                board, cube, owner, plies, *self.nets, **options
            )
            return [found["equity_nd"], found["equity_dt"]]
        found = native.cubeful_probs_and_equity_nply(
            board, owner, self.strategy, plies, cube_value=cube, **options
        )
        win, equity = found["probs"][0], found["equity"]
        return [win, equity, native.eq2mwc(equity, *away, cube, crawford) if away[0] else win]


def main() -> None:
    sage = Sage()
    for line in sys.stdin:
        request = json.loads(line)
        answers = [sage.answer(request, *board) for board in request["boards"]]
        print("=" + json.dumps(answers), flush=True)


if __name__ == "__main__":
    main()
