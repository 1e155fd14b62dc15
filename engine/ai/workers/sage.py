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


# Each distinct roll, with its chance.
ROLLS = [
    ((low, high), (1 if low == high else 2) / 36)
    for high in range(1, 7)
    for low in range(1, high + 1)
]
OTHER_VIEW = {None: None, "me": "them", "them": "me"}
SAME_EQUITY = 0.005
SURELY_NO_DOUBLE = 0.1

Board = list[int]
Request = dict[str, Any]


class Sage:
    """Calls the native layer: the Python analyzer searches each position twice, on two threads."""

    def __init__(self) -> None:
        weights = default_weights()
        nets = weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list
        self.bearoffs = native.BearoffDB()
        self.bearoffs.load(bearoff_db_path())
        self.strategy = native.BearoffStrategy(native.create_strategy(*nets), self.bearoffs)

    def answer(self, request: Request, mine: list[int], theirs: list[int]) -> list[float]:
        board = [theirs[25], *(mine[p] - theirs[25 - p] for p in range(1, 25)), mine[25]]
        if request["ask"] == "cube":
            return self.cube(request, board)
        return self.value(request, board)

    def value(self, request: Request, board: Board) -> list[float]:
        """It takes the side on roll to double now, if that is right."""
        away, cube, crawford = request["away"], request["cube"], request["crawford"]
        found = native.cubeful_probs_and_equity_nply(
            board,
            OWNERS[request["owner"]],
            self.strategy,
            request["depth"] + 1,
            cube_value=cube,
            away1=away[0],
            away2=away[1],
            is_crawford=crawford,
            jacoby=request["jacoby"],
            beaver=False,
            bearoff_db=self.bearoffs,
            n_threads=1,
        )
        (win, gammon, _, gammon_against, _), equity = found["probs"], found["equity"]
        match_chance = native.eq2mwc(equity, *away, cube, crawford) if away[0] else win
        return [win, equity, match_chance, gammon, gammon_against]

    def cube(self, request: Request, board: Board) -> list[float]:
        """Worked out from values. Sage's own call for this doubles the worker's memory."""
        doubled = {**request, "cube": 2 * request["cube"], "owner": "them"}
        _, equity, match_chance, *_ = self.value(doubled, board)
        take = 2 * equity
        if request["away"][0]:
            stakes = *request["away"], request["cube"], request["crawford"]
            won, lost = native.eq2mwc(1, *stakes), native.eq2mwc(-1, *stakes)
            take = (2 * match_chance - won - lost) / (won - lost)
        _, best, *_ = self.value(request, board)
        lead_over_double = best - min(take, 1)
        if lead_over_double > SURELY_NO_DOUBLE:
            return [best, take]
        # `best` may be the search's own value for doubling, so rolling on is valued apart.
        # That is less exact, and must not put rolling ahead where the search did not.
        at_most = best if lead_over_double > SAME_EQUITY else min(take, 1)
        return [min(self.after_rolling(request, board), at_most), take]

    def after_rolling(self, request: Request, board: Board) -> float:
        """The equity of rolling without a double."""
        glance = {
            **request,
            "away": request["away"][::-1],
            "owner": OTHER_VIEW[request["owner"]],
            "depth": 0,
        }
        deeper = {**glance, "depth": max(0, request["depth"] - 1)}
        total = 0.0
        for dice, chance in ROLLS:
            replies = map(native.flip_board, native.possible_moves(board, *dice) or [board])
            worst_for_them = min(replies, key=lambda reply: self.value(glance, reply)[1])
            total -= chance * self.value(deeper, worst_for_them)[1]
        return total


def main() -> None:
    sage = Sage()
    for line in sys.stdin:
        request = json.loads(line)
        answers = [sage.answer(request, *board) for board in request["boards"]]
        print("=" + json.dumps(answers), flush=True)


if __name__ == "__main__":
    main()
