"""Open Sage as a worker. Its n-ply is our depth n - 1."""

import json
import sys
from functools import cache
from itertools import product
from typing import Any, NamedTuple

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
# An estimate follows only these rolls, which show each face once.
SAMPLED_ROLLS = [(1, 4), (2, 5), (3, 6)]
# So few rolls overstate what a deeper look would change. This share of it predicts best.
TRUST_IN_SAMPLE = 0.7
SAME_EQUITY = 0.005
CLOSE = 0.02  # a shortcut's error in the equity of a cube action stays under this
EXACTLY = 1e-5  # its floats have single precision
STAND_IN_AWAYS = range(1, 17)
STAND_IN_CUBES = 1, 2, 4, 8
BACKGAMMON_WEIGHT = 0.1  # they are rare, so their price matters less to a play than a gammon's

Board = list[int]
Request = dict[str, Any]


class Outlook(NamedTuple):
    """A board's equity and chances for the side about to roll."""

    equity: float
    win: float
    gammon: float
    backgammon: float
    gammon_against: float
    backgammon_against: float

    def for_opponent(self) -> "Outlook":
        mine, theirs = self[2:4], self[4:6]
        return Outlook(-self.equity, 1 - self.win, *theirs, *mine)


def other_view(request: Request) -> Request:
    return {**request, "away": request["away"][::-1], "owner": OTHER_VIEW[request["owner"]]}


def doubled(request: Request) -> Request:
    return {**request, "cube": 2 * request["cube"], "owner": "them"}


def before_doubling(request: Request, doubled_equity: float) -> float:
    """An equity at twice the request's cube, as one at its own."""
    if not request["away"][0]:
        return 2 * doubled_equity
    away, cube, crawford = request["away"], request["cube"], request["crawford"]
    match_chance = native.eq2mwc(doubled_equity, *away, 2 * cube, crawford)
    won, lost = native.eq2mwc(1, *away, cube, crawford), native.eq2mwc(-1, *away, cube, crawford)
    return float((2 * match_chance - won - lost) / (won - lost))


def by_formula(request: Request, board: Board, outlook: Outlook) -> float:
    """The equity that Janowski's formula gives to an outlook's chances."""
    chances = list(outlook[1:])
    efficiency = native.cube_efficiency(chances, native.is_race(board), *native.pip_counts(board))
    cube = request["cube"], OWNERS[request["owner"]], efficiency
    score = *request["away"], request["crawford"], request["jacoby"]
    return float(native.cl2cf(chances, *cube, *score))


def prices_at(mine: int, theirs: int, cube: int) -> tuple[float, ...]:
    """What gammons and backgammons add to a win and to a loss, by Sage's match table."""
    stakes = mine, theirs, cube, True
    endings = [1, 1, 0, 0, 0], [1, 1, 1, 0, 0], [0, 0, 0, 1, 0], [0, 0, 0, 1, 1]
    gammon, backgammon, lost_gammon, lost_backgammon = (
        native.mwc2eq(native.cubeless_mwc(ending, *stakes), *stakes) for ending in endings
    )
    return gammon - 1, backgammon - gammon, -1 - lost_gammon, lost_gammon - lost_backgammon


@cache
def stand_in(prices: tuple[float, ...]) -> Request:
    """The stakes with a dead cube whose prices are nearest. Crawford kills it at any score."""

    def distance(stakes: tuple[int, int, int]) -> float:
        weights = 1, BACKGAMMON_WEIGHT, 1, BACKGAMMON_WEIGHT
        pairs = zip(weights, prices_at(*stakes), prices, strict=True)
        return sum(weight * (have - want) ** 2 for weight, have, want in pairs)

    *away, cube = min(product(STAND_IN_AWAYS, STAND_IN_AWAYS, STAND_IN_CUBES), key=distance)
    return {"away": away, "cube": cube, "owner": None, "crawford": True}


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
        if request["ask"] == "chances":
            return list(self.outlook(request | stand_in(tuple(request["prices"])), board)[1:])
        return self.value(request, board)

    def value(self, request: Request, board: Board) -> list[float]:
        away, cube, crawford = request["away"], request["cube"], request["crawford"]
        equity, win, gammon, _, gammon_against, _ = self.outlook(request, board)
        match_chance = native.eq2mwc(equity, *away, cube, crawford) if away[0] else win
        return [win, equity, match_chance, gammon, gammon_against]

    def outlook(self, request: Request, board: Board) -> Outlook:
        # A race is quick to search in full, and turns on the doubles that a sample leaves out.
        if request.get("estimate") and request["depth"] > 1 and not native.is_race(board):
            return self.estimate(request, board)
        return self.search(request, board, request["depth"])

    def search(self, request: Request, board: Board, depth: int) -> Outlook:
        """It takes the side on roll to double now, if that is right."""
        found = native.cubeful_probs_and_equity_nply(
            board,
            OWNERS[request["owner"]],
            self.strategy,
            depth + 1,
            cube_value=request["cube"],
            away1=request["away"][0],
            away2=request["away"][1],
            is_crawford=request["crawford"],
            jacoby=request["jacoby"],
            beaver=False,
            bearoff_db=self.bearoffs,
            n_threads=1,
        )
        return Outlook(found["equity"], *found["probs"])

    def estimate(self, request: Request, board: Board) -> Outlook:
        """One level short of the depth, corrected by what the last level changes for some rolls."""
        depth, theirs = request["depth"], other_view(request)
        shallow = self.search(request, board, depth - 1)
        totals = list(shallow)
        for dice in SAMPLED_ROLLS:
            reply = self.after_best_play(theirs, board, dice)
            near = self.search(theirs, reply, depth - 2).for_opponent()
            far = self.search(theirs, reply, depth - 1).for_opponent()
            for index in range(len(totals)):
                totals[index] += TRUST_IN_SAMPLE * (far[index] - near[index]) / len(SAMPLED_ROLLS)
        equity, *chances = totals
        if abs(shallow.equity - 1) < EXACTLY:  # a double that is dropped: no roll follows
            equity = shallow.equity
        return Outlook(equity, *(min(max(chance, 0.0), 1.0) for chance in chances))

    def cube(self, request: Request, board: Board) -> list[float]:
        """Worked out from values. Sage's own call for this doubles the worker's memory."""
        depth = request["depth"]
        # Each figure is a whole search. At depth, one does for both unless the decision is close.
        if depth > 1 and not native.is_race(board):
            rolling = self.after_rolling(request, board)
            take = self.take_from(rolling, request, board)
            if abs(rolling.equity - min(take, 1)) > CLOSE and abs(take - 1) > CLOSE:
                return [rolling.equity, take]
        take = before_doubling(request, self.search(doubled(request), board, depth).equity)
        best = self.search(request, board, depth).equity
        lead_over_double = best - min(take, 1)
        if lead_over_double > CLOSE:
            return [best, take]
        # `best` may be the search's own value for doubling, so rolling on is valued apart.
        # That is less exact, and must not put rolling ahead where the search did not.
        at_most = best if lead_over_double > SAME_EQUITY else min(take, 1)
        return [min(self.after_rolling(request, board).equity, at_most), take]

    def take_from(self, rolling: Outlook, request: Request, board: Board) -> float:
        """A take one level short of the depth, corrected by what the last level changed in the
        chances of rolling on."""
        depth, taken = request["depth"], doubled(request)
        shallow = self.search(request, board, depth - 1)
        change = by_formula(taken, board, rolling) - by_formula(taken, board, shallow)
        return before_doubling(request, self.search(taken, board, depth - 1).equity + change)

    def after_rolling(self, request: Request, board: Board) -> Outlook:
        """For rolling without a double."""
        theirs, depth = other_view(request), max(0, request["depth"] - 1)
        totals = [0.0] * len(Outlook._fields)
        for dice, chance in ROLLS:
            reply = self.after_best_play(theirs, board, dice)
            for index, figure in enumerate(self.search(theirs, reply, depth).for_opponent()):
                totals[index] += chance * figure
        return Outlook(*totals)

    def after_best_play(self, theirs: Request, board: Board, dice: tuple[int, int]) -> Board:
        """The board that the opponent, whose stakes are `theirs`, sees after the play that looks
        best at a glance."""
        replies: list[Board] = [
            native.flip_board(result) for result in native.possible_moves(board, *dice) or [board]
        ]

        def worth_to_them(reply: Board) -> tuple[float, float]:
            seen = self.search(theirs, reply, 0)
            # Equities tie where they would double and be dropped, whatever is played.
            return seen.equity, seen.win + seen.gammon - seen.gammon_against

        return min(replies, key=worth_to_them)


def main() -> None:
    sage = Sage()
    for line in sys.stdin:
        request = json.loads(line)
        answers = [sage.answer(request, *board) for board in request["boards"]]
        print("=" + json.dumps(answers), flush=True)


if __name__ == "__main__":
    main()
