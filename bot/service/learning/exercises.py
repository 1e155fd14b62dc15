"""Positions to be played for practice: the steps of /learn, and the puzzles that ship with the bot.

A *source* names an exercise in buttons and in the database, so its forms are kept for ever:
`l` and a step's key; `s`, a Position ID and the dice; `m`, a match's id, a dot and the index of an
entry in its log, with `.cube` after it for the cube decision there; `c` and the Position ID of a
stock cube puzzle; or `q` and the id of a poll that was put to a channel.
"""

import json
import re
import tomllib
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import ClassVar

import assets
from engine.ai.cube_figures import CubeFigures
from engine.match import LIGHT, Stakes
from engine.plays import Play
from engine.position import Dice, Position
from engine.position_ids import Setup, read_position
from engine.reasons import PlayTheme
from engine.typed import parse_play

_CUBE = ".cube"


class Difficulty(StrEnum):
    """Of a stock puzzle. The benchmark that makes it grades it."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Exercise:
    """A roll to play, and the play that answers it."""

    source: str
    setup: Setup
    best: Play
    runner_up: Play | None = None  # the next best, or the mistake that was made
    seat: int = LIGHT

    @property
    def dice(self) -> Dice:
        assert self.setup.dice is not None
        return self.setup.dice


@dataclass(frozen=True, slots=True)
class CubeExercise:
    """Whether to double, or whether to take."""

    source: str
    setup: Setup
    figures: CubeFigures | None = None  # if they are known without the engine
    seat: int = LIGHT


@dataclass(frozen=True, slots=True)
class LearnStep:
    """One step of /learn. `assets/learn.toml` describes the fields."""

    exercise: Exercise
    index: int
    title: str
    text: str
    right: str
    wrong: str | None
    decoys: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class StockPuzzle:
    """One that ships with the bot."""

    position_id: str
    dice: Dice
    best: str
    runner_up: str
    difficulty: Difficulty
    theme: PlayTheme

    @property
    def source(self) -> str:
        return f"s{self.position_id}{self.dice[0]}{self.dice[1]}"

    @property
    def exercise(self) -> Exercise:
        position = Position.from_id(self.position_id)
        exercise = _exercise(self.source, position, self.dice, self.best)
        return replace(exercise, runner_up=parse_play(position, self.dice, self.runner_up))


@dataclass(frozen=True, slots=True)
class StockCubePuzzle:
    """A cube decision that ships with the bot."""

    exercise: CubeExercise
    difficulty: Difficulty
    theme: ClassVar[PlayTheme] = PlayTheme.CUBE

    @property
    def source(self) -> str:
        return self.exercise.source


@cache
def learn_steps() -> dict[str, LearnStep]:
    """By source, in order."""
    steps = {}
    for index, (key, step) in enumerate(tomllib.loads(assets.read("learn.toml").decode()).items()):
        light, dark = ({int(p): n for p, n in step[side].items()} for side in ("light", "dark"))
        exercise = _exercise(f"l{key}", Position.of(light, dark), tuple(step["dice"]), step["play"])
        texts = step["title"], step["text"].strip(), step["right"], step.get("wrong")
        steps[exercise.source] = LearnStep(exercise, index, *texts, tuple(step.get("decoys", ())))
    return steps


@cache
def stock_puzzles() -> dict[str, StockPuzzle]:
    """By source."""
    puzzles = [
        StockPuzzle(
            each["id"],
            tuple(each["dice"]),
            each["best"],
            each["runner_up"],
            Difficulty(each["difficulty"]),
            PlayTheme(each["theme"]),
        )
        for each in map(json.loads, assets.read("puzzles.jsonl").splitlines())
    ]
    return {puzzle.source: puzzle for puzzle in puzzles}


@cache
def stock_cube_puzzles() -> dict[str, StockCubePuzzle]:
    """By source."""
    puzzles = {}
    for each in map(json.loads, assets.read("cube_puzzles.jsonl").splitlines()):
        setup, figures = read_position(each["xgid"]), CubeFigures.from_numbers(each["figures"])
        exercise = CubeExercise(f"c{setup.position.id}", setup, figures)
        puzzles[exercise.source] = StockCubePuzzle(exercise, Difficulty(each["difficulty"]))
    return puzzles


def is_stock(source: str) -> bool:
    return source in stock_puzzles() or source in stock_cube_puzzles()


def is_about_cube(source: str) -> bool:
    return source.startswith("c") or source.endswith(_CUBE)


def mistake_source(match_id: int, entry_index: int, *, with_cube: bool = False) -> str:
    return f"m{match_id}.{entry_index}{_CUBE if with_cube else ''}"


def read_mistake_source(source: str) -> tuple[int, int] | None:
    """The match's id and the entry's index, if that is what `source` names."""
    source = source.removesuffix(_CUBE)
    match_id, _, index = source[1:].partition(".")
    if source.startswith("m") and match_id.isdecimal() and index.isdecimal() and len(source) < 20:
        return int(match_id), int(index)
    return None


def poll_source(poll_id: int) -> str:
    return f"q{poll_id}"


def read_poll_source(source: str) -> int | None:
    found = re.fullmatch("q([0-9]{1,15})", source)
    return int(found[1]) if found else None


def _exercise(source: str, position: Position, dice: Dice, best: str) -> Exercise:
    return Exercise(source, Setup(position, dice, Stakes(), 1), parse_play(position, dice, best))
