"""GNU Backgammon as a worker, run by `gnubg --python`."""

import json
import sys
from functools import cache
from itertools import product
from typing import Any

import gnubg

OWNERS = {None: -1, "me": 0, "them": 1}
STAND_IN_AWAYS = range(1, 17)
STAND_IN_CUBES = 1, 2, 4, 8
BACKGAMMON_WEIGHT = 0.1  # they are rare, so their price matters less to a play than a gammon's


def cube_info(request: dict[str, Any], on_roll: int) -> Any:
    """Player 0 is the side that the request's boards are seen from."""
    away, crawford = request["away"], int(request["crawford"])
    length = max(away)
    score = length - away[0], length - away[1]
    cube = gnubg.cubeinfo(
        request["cube"], OWNERS[request["owner"]], on_roll, length, score, crawford
    )
    cube.update(jacoby=int(request["jacoby"]), beavers=0)
    return cube


@cache
def stand_in(prices: tuple[float, ...]) -> Any:
    """The score and cube whose prices, by GNU Backgammon's match table, are nearest."""

    def distance(cube: Any) -> float:
        mine, theirs = cube["gammonprice"]
        weights = 1, BACKGAMMON_WEIGHT, 1, BACKGAMMON_WEIGHT
        pairs = zip(weights, mine + theirs, prices, strict=True)
        return float(sum(weight * (have - want) ** 2 for weight, have, want in pairs))

    cubes = (
        cube_info({"away": away, "cube": cube, "owner": None, "crawford": 0, "jacoby": 0}, 0)
        for *away, cube in product(STAND_IN_AWAYS, STAND_IN_AWAYS, STAND_IN_CUBES)
    )
    return min(cubes, key=distance)


def value(chances: list[float], equity: float, cube: Any) -> list[float]:
    win, gammon, _, gammon_against, *_ = chances
    match_chance = gnubg.eq2mwc(equity, cube) if cube["matchto"] else win
    return [win, equity, match_chance, gammon, gammon_against]


def for_opponent(chances: list[float]) -> list[float]:
    win, gammon, backgammon, gammon_against, backgammon_against = chances
    return [1 - win, gammon_against, backgammon_against, gammon, backgammon]


def answer(request: dict[str, Any], mine: list[int], theirs: list[int]) -> list[float]:
    board, cube = (tuple(theirs[1:]), tuple(mine[1:])), cube_info(request, 0)
    search = {"cubeful": 1, "plies": request["depth"], "deterministic": 1, "prune": 1, "noise": 0.0}
    if request["ask"] == "cube":
        _best, no_double, take, *_ = gnubg.cfevaluate(board, cube, search)
        return [no_double, take]
    if request["ask"] == "chances":
        cube = stand_in(tuple(request["prices"]))
        return list(gnubg.evaluate(board, cube, {**search, "cubeful": 0})[:5])
    chances = gnubg.evaluate(board, cube, {**search, "cubeful": 0})
    if request["away"] == [1, 1]:
        return value(chances, 2 * chances[0] - 1, cube)
    return value(chances, gnubg.cfevaluate(board, cube, search)[0], cube)


def survey(request: dict[str, Any]) -> list[list[float] | None]:
    """Each call into gnubg sleeps 10 ms, so a roll's plays are valued by one `hint`."""
    origin = request.get("origin")
    # Setting a Match ID would silently put a Crawford game's cube back to 1.
    fits_match_id = not request["crawford"] or request["cube"] == 1
    if not origin or len(origin["plays"]) < 2 or not fits_match_id:
        return [None] * len(request["boards"])
    state = gnubg.posinfo(1, 0, 0, 1, tuple(origin["dice"]))
    gnubg.command(f"set matchid {gnubg.matchid(cube_info(request, 1), state)}")
    gnubg.command(f"set board {origin['id']}")
    cube = cube_info(request, 0)
    found = {}
    for move in gnubg.hint(len(origin["plays"]))["hint"]:
        chances = for_opponent(move["details"]["probs"])
        if request["ask"] == "chances":
            found[move["move"]] = chances
        else:
            found[move["move"]] = value(chances, -move["details"]["score"], cube)
    return [found.get(play) for play in origin["plays"]]


def main() -> None:
    for setting in ("confirm new off", "display off", "evaluation chequerplay evaluation plies 0"):
        gnubg.command(f"set {setting}")
    was_money = False
    for line in sys.stdin:
        request = json.loads(line)
        is_money = request["away"] == [0, 0]
        if is_money != was_money:
            gnubg.command("clear cache")  # it confuses money play with a one-point match
            was_money = is_money
        answers = []
        for known, board in zip(survey(request), request["boards"], strict=True):
            answers.append(answer(request, *board) if known is None else known)
        print("\n=" + json.dumps(answers), flush=True)


if __name__ == "__main__":
    main()
