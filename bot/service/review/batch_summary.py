"""What several reviewed matches add up to, for Discord and for the terminal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.service.learning.progress import added
from engine.ai.judge import Verdict
from engine.ai.review import MISTAKE, Errors, Summary
from engine.match import SEATS


class CostlyMistake(NamedTuple):
    """Where in its match's log a mistake stands."""

    loss: float
    entry_index: int
    with_cube: bool


@dataclass(frozen=True, slots=True)
class Side:
    """One player in one reviewed match."""

    match_number: int  # the match's id, or in the terminal its place among the files
    seat: int
    name: str
    opponent: str
    summary: Summary
    worst: Sequence[CostlyMistake]


def sides_of(
    match_number: int, names: Sequence[str], verdicts: Sequence[Verdict], most_mistakes: int
) -> list[Side]:
    mistakes = [
        (verdict.seat, CostlyMistake(loss, index, with_cube))
        for index, verdict in enumerate(verdicts)
        for loss, with_cube in ((verdict.cube_loss, True), (verdict.play_loss, False))
        if loss and loss >= MISTAKE
    ]
    return [
        Side(
            match_number,
            seat,
            names[seat],
            names[1 - seat],
            Summary.of(verdicts, seat),
            sorted((each for by, each in mistakes if by == seat), reverse=True)[:most_mistakes],
        )
        for seat in SEATS
    ]


@dataclass(frozen=True, slots=True)
class Career:
    """One player's sides in several matches."""

    sides: Sequence[Side]

    @property
    def name(self) -> str:
        return self.sides[0].name

    @property
    def overall(self) -> Errors:
        return added(side.summary.overall for side in self.sides)

    @property
    def checkers(self) -> Errors:
        return added(side.summary.checkers for side in self.sides)

    @property
    def cube(self) -> Errors:
        return added(side.summary.cube for side in self.sides)


def costliest(sides: Sequence[Side], most: int) -> list[tuple[Side, CostlyMistake]]:
    mistakes = [(side, mistake) for side in sides for mistake in side.worst]
    return sorted(mistakes, key=lambda each: -each[1].loss)[:most]


def regulars(sides: Sequence[Side]) -> list[Career]:
    """Whoever is in the most matches, who is probably their owner; or two, if they tie."""
    commonest = Counter(side.name for side in sides).most_common(2)
    return [
        Career([side for side in sides if side.name == name])
        for name, count in commonest
        if count == commonest[0][1]
    ]
