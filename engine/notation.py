"""Steps, and how players write them down."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from engine.position import BAR, OFF, opposite

# The same few hundred moves label the buttons of every game.
_REMEMBERED_MOVES = 1024

Hop = tuple[int, int]  # source and target


class Step(NamedTuple):
    """One checker moved by one die."""

    source: int
    target: int
    die: int
    hit: bool

    @property
    def hop(self) -> Hop:
        return self.source, self.target


Steps = tuple[Step, ...]


class Path(NamedTuple):
    """One checker's whole journey: where it starts, where it hits, where it ends."""

    points: tuple[int, ...]
    hits: frozenset[int]


def paths(steps: Iterable[Step]) -> list[Path]:
    """Join steps into journeys, highest source first."""
    return list(_paths(tuple(steps)))


@lru_cache(maxsize=_REMEMBERED_MOVES)
def _paths(steps: Steps) -> tuple[Path, ...]:
    journeys: list[list[int]] = []
    hits = set()
    for step in sorted(steps, reverse=True):
        journey = next((each for each in journeys if each[-1] == step.source), None)
        if journey is None:
            journeys.append([step.source, step.target])
        else:
            journey.append(step.target)
        if step.hit:
            hits.add(step.target)
    found = []
    # From one point the longer journey comes first, so that a hit is marked where it is first read.
    journeys.sort(key=lambda journey: (-journey[0], -len(journey), -journey[-1]))
    for (source, *stops, target), same in groupby(journeys):
        points = (source, *(stop for stop in stops if stop in hits), target)
        found += [Path(points, frozenset(hits.intersection(points[1:]))) for _ in same]
        hits -= found[-1].hits
    return tuple(found)


def point_name(point: int, *, mirrored: bool = False) -> str:
    if point in (BAR, OFF):
        return "bar" if point == BAR else "off"
    return str(opposite(point) if mirrored else point)


def notation(steps: Iterable[Step], *, mirrored: bool = False) -> str:
    """Standard notation, such as `bar/22* 13/11(2)`; `mirrored` uses the opponent's numbers."""
    return _notation(tuple(steps), mirrored)


@lru_cache(maxsize=_REMEMBERED_MOVES)
def _notation(steps: Steps, mirrored: bool) -> str:
    parts = []
    for (points, hits), same in groupby(_paths(steps)):
        names = []
        for point in points:
            name = point_name(point, mirrored=mirrored)
            names.append(f"{name}*" if point in hits else name)
        text = "/".join(names)
        times = len(list(same))
        parts.append(text if times == 1 else f"{text}({times})")
    return " ".join(parts)
