"""A native engine in a worker process, replaced when it dies or hangs."""

import contextlib
import json
import logging
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import NamedTuple, Self

from engine.ai import cubeless
from engine.ai.worker_process import WorkerProcess
from engine.match import LONGEST_MATCH, Stakes
from engine.plays import Play, legal_plays
from engine.position import OPENING, Dice, Position
from engine.text import message_of, text

log = logging.getLogger(__name__)

ENGINES = {"sage": "Open Sage", "gnubg": "GNU Backgammon"}
INSTALL_ADVICE = text(
    "No backgammon engine runs on this machine. Open Sage (the Python package bgsage) needs "
    "macOS, or x86-64 with AVX2; anywhere else, install GNU Backgammon (apt install gnubg)."
)
NO_DIFFERENCE = 0.001  # equities that are closer than this are tied
_WORKERS = Path(__file__).with_name("workers")
_ATTEMPTS = 3
_CUBE_THAT_DECIDES_ANY_MATCH = 2 ** LONGEST_MATCH.bit_length()


class EngineUnavailable(RuntimeError):
    """No engine is installed, or the worker keeps failing."""

    @property
    def text(self) -> str:
        """The message, as a `Text` if it was given as one."""
        return message_of(self)


class Value(NamedTuple):
    """What a position is worth to one side."""

    win: float  # the chance to win this game
    equity: float  # 1 for a certain plain win at the present cube, -1 for such a loss
    match: float  # the chance to win the match
    gammon: float = 0.0  # the chance to win a gammon or better, whether or not it counts
    gammon_against: float = 0.0

    def for_opponent(self) -> "Value":
        return Value(1 - self.win, -self.equity, 1 - self.match, self.gammon_against, self.gammon)


class CubeValues(NamedTuple):
    """The doubler's equities. A dropped double is worth exactly 1."""

    no_double: float
    take: float

    @property
    def double(self) -> float:
        return min(self.take, 1.0)

    @property
    def should_double(self) -> bool:
        if self.should_take:
            return self.double > self.no_double
        # When the game is won either way, take the point now.
        return self.double > self.no_double - 0.002

    @property
    def should_take(self) -> bool:
        return self.take <= 1


class Evaluator:
    """Blocking calls to one worker. `depth` is the number of rolls looked ahead."""

    def __init__(self, engine: str = "auto", *, timeout: float = 10, niceness: int = 0) -> None:
        self._candidates = list(ENGINES) if engine == "auto" else [engine]
        self._timeout = timeout
        self._niceness = niceness
        self._lock = threading.RLock()
        self._worker: WorkerProcess | None = None
        self._engine: str | None = None
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def pid(self) -> int | None:
        return self._worker.process.pid if self._worker else None

    def probe(self) -> str:
        """Find an engine that really runs here, and return its name."""
        with self._lock:
            if self._engine is None:
                self._engine = self._first_engine_that_runs()
            return ENGINES[self._engine]

    def before_roll(self, positions: Sequence[Position], stakes: Stakes, depth: int) -> list[Value]:
        """The value of each position to the side about to roll."""
        return self._values(positions, stakes, depth)

    def after_play(self, results: Sequence[Position], stakes: Stakes, depth: int) -> list[Value]:
        """The value of each position to the side that has just moved."""
        replies = [result.flipped() for result in results]
        return [v.for_opponent() for v in self.before_roll(replies, stakes.flipped(), depth)]

    def estimate_after_play(self, results: Sequence[Position], stakes: Stakes) -> list[Value]:
        """Near to `after_play` at depth 2, in a fraction of the time. Only a few rolls of the
        reply are followed, the same for every position, so it is best at comparing like ones."""
        replies = [result.flipped() for result in results]
        values = self._values(replies, stakes.flipped(), 2, estimate=True)
        return [value.for_opponent() for value in values]

    def survey(self, position: Position, dice: Dice, stakes: Stakes) -> list[tuple[Play, Value]]:
        """Every legal play with its value at depth 0."""
        plays = legal_plays(position, dice)
        replies = [play.result.flipped() for play in plays]
        origin = None
        if self.probe() == ENGINES["gnubg"]:  # Open Sage has no use for it
            origin = {"id": position.id, "dice": dice, "plays": list(map(str, plays))}
        values = self._values(replies, stakes.flipped(), 0, origin=origin)
        return [(play, value.for_opponent()) for play, value in zip(plays, values, strict=True)]

    def cube(self, position: Position, stakes: Stakes, depth: int) -> CubeValues:
        if not stakes.has_cube:  # nothing can be gained by a double
            [value] = self.before_roll([position], stakes, depth)
            return CubeValues(no_double=value.equity, take=min(value.equity, 1.0))
        values = CubeValues(*self._ask(_request("cube", [position], stakes, depth))[0])
        # A tie is made exact, so that rounding never has the computer, a hint or a review prefer
        # a double that gains nothing, such as by a side that is sure to lose the match.
        if abs(values.double - values.no_double) < NO_DIFFERENCE:
            return values._replace(no_double=values.double)
        return values

    def close(self) -> None:
        """Safe from any thread: a call under way ends with `EngineUnavailable`."""
        self._closed = True
        if worker := self._worker:
            worker.process.kill()
        with self._lock:
            self._stop()

    def _values(
        self, positions: Sequence[Position], stakes: Stakes, depth: int, **more: object
    ) -> list[Value]:
        if stakes.has_cube:
            rows = self._ask(_request("value", positions, stakes, depth, **more))
            return [Value(*row) for row in rows]
        prices = cubeless.prices(stakes)
        rows = self._ask(_request("chances", positions, Stakes(), depth, prices=prices, **more))
        return [_without_cube(cubeless.Chances(*row), prices, stakes) for row in rows]

    def _first_engine_that_runs(self) -> str:
        for engine in self._candidates:
            try:
                self._exchange(engine, _request("value", [OPENING], Stakes(), 1))
            except OSError as error:
                log.warning("%s does not run here: %s", ENGINES.get(engine, engine), error)
            else:
                return engine
        raise EngineUnavailable(INSTALL_ADVICE)

    def _ask(self, request: str) -> list[list[float]]:
        with self._lock:
            self.probe()
            assert self._engine is not None
            for _ in range(_ATTEMPTS):
                try:
                    return self._exchange(self._engine, request)
                except OSError as error:
                    log.warning("Replacing the %s worker: %s", ENGINES[self._engine], error)
            raise EngineUnavailable(
                text("The backgammon engine keeps failing. Try again in a minute.")
            )

    def _exchange(self, engine: str, request: str) -> list[list[float]]:
        if self._closed:
            raise EngineUnavailable(text("The backgammon engine has been shut down."))
        if self._worker is None:
            self._worker = WorkerProcess(_start(engine, self._niceness), self._timeout)
        worker = self._worker
        try:
            return worker.ask(request)
        except OSError as error:
            self._stop()
            raise OSError(f"{error}; {worker.describe_end()}") from error

    def _stop(self) -> None:
        if worker := self._worker:
            self._worker = None
            worker.stop()


def _without_cube(chances: cubeless.Chances, prices: cubeless.Prices, stakes: Stakes) -> Value:
    equity = prices.equity(chances)
    is_money_play = stakes.away == (0, 0)
    match = chances.win if is_money_play else cubeless.match_chance_at(equity, stakes)
    return Value(chances.win, equity, match, chances.gammon, chances.gammon_against)


def find_gnubg() -> str | None:
    # Debian installs it in /usr/games, which is often missing from a service's PATH.
    return shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")


def _start(engine: str, niceness: int) -> subprocess.Popen[str]:
    environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    if engine == "sage":
        command = [sys.executable, "-P", str(_WORKERS / "sage.py")]
    elif engine == "gnubg" and (gnubg := find_gnubg()):
        # It loads scripts from its preferences folder, so that must be one that only we control.
        command = [gnubg, "--tty", "--quiet", "--no-rc", f"--prefsdir={_WORKERS}"]
        command += ["--python", str(_WORKERS / "gnu.py")]
        environment["PATH"] = os.defpath  # or its Python would take our environment for its own
    else:
        raise FileNotFoundError(f"{engine} is not installed")
    process = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        env={**environment, "OPENBLAS_NUM_THREADS": "1"},
        # Ctrl-C is for the bot, which finishes its moves first. Not a session of its own: Linux
        # shares the cores equally between sessions, whatever their niceness.
        process_group=0,
    )
    if niceness and hasattr(os, "setpriority"):
        with contextlib.suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
    return process


def _request(
    ask: str, positions: Sequence[Position], stakes: Stakes, depth: int, **more: object
) -> str:
    if not stakes.backgammons:
        raise ValueError("The engines cannot value a game that has a cube but no backgammons.")
    # Any cube that decides the match for both sides plays alike, and GNU Backgammon's match
    # tables end at 64: beyond that it crashes or answers nonsense.
    if stakes.away != (0, 0):
        stakes = replace(stakes, cube=min(stakes.cube, _CUBE_THAT_DECIDES_ANY_MATCH))
    boards = [[list(position.mine), list(position.theirs)] for position in positions]
    terms = {field.name: getattr(stakes, field.name) for field in fields(stakes)}  # asdict is slow
    return json.dumps({"ask": ask, "boards": boards, "depth": depth, **terms, **more})
