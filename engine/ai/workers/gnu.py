"""GNU Backgammon as a worker, run by `gnubg --python`."""

import json
import sys
from typing import Any

import gnubg

OWNERS = {None: -1, "me": 0, "them": 1}


def answer(request: dict[str, Any], mine: list[int], theirs: list[int]) -> list[float]:
    board = tuple(theirs[1:]), tuple(mine[1:])
    away = request["away"]
    length = max(away)
    score = length - away[0], length - away[1]
    cube = gnubg.cubeinfo(
        request["cube"], OWNERS[request["owner"]], 0, length, score, int(request["crawford"])
    )
    cube.update(jacoby=int(request["jacoby"]), beavers=0)
    search = {"cubeful": 1, "plies": request["depth"], "deterministic": 1, "prune": 1, "noise": 0.0}
    if request["ask"] == "cube":
        return list(gnubg.cfevaluate(board, cube, search)[1:3])
    win = gnubg.evaluate(board, cube, {**search, "cubeful": 0})[0]
    if away == [1, 1]:
        return [win, 2 * win - 1, win]
    equity = gnubg.cfevaluate(board, cube, search)[0]
    return [win, equity, gnubg.eq2mwc(equity, cube) if length else win]


def main() -> None:
    was_money = False
    for line in sys.stdin:
        request = json.loads(line)
        if was_money != (is_money := not request["away"][0]):
            gnubg.command("clear cache")  # it confuses money play with a one-point match
            was_money = is_money
        answers = [answer(request, *board) for board in request["boards"]]
        print("\n=" + json.dumps(answers), flush=True)


if __name__ == "__main__":
    main()
