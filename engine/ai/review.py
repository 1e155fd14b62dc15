"""What a match's verdicts add up to: each side's showing, its mistakes and its best moment."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.ai.judge import Verdict
from engine.match import CubeAction, Game, Match, Stakes, Turn
from engine.plays import Play, after
from engine.reasons import Choice, PlayTheme, Reason, merit, why_better

MISTAKE = 2.0  # points of winning chances
BLUNDER = 4.0
_HIGHLIGHTS_SEARCHED = 40
_PR_A_POINT = 10  # PR is 500 times the equity lost in an average decision


class Errors(NamedTuple):
    """What some decisions cost in all, in points."""

    decisions: int
    loss: float

    @classmethod
    def of(cls, losses: Iterable[float | None]) -> "Errors":
        counted = [loss for loss in losses if loss is not None]
        return cls(len(counted), sum(counted))

    @property
    def rate(self) -> float:
        return self.loss / max(1, self.decisions)

    @property
    def pr(self) -> float:
        return pr_of(self.rate)


def pr_of(error_rate: float) -> float:
    return _PR_A_POINT * error_rate


def equity_of(points: float) -> float:
    return points / 50


@dataclass(frozen=True, slots=True)
class Summary:
    """One side's showing."""

    overall: Errors
    checkers: Errors
    cube: Errors
    mistakes: int
    blunders: int
    luck: float

    @classmethod
    def of(cls, verdicts: Sequence[Verdict], seat: int) -> "Summary":
        own = [verdict for verdict in verdicts if verdict.seat == seat]
        losses = [loss for v in own for loss in (v.play_loss, v.cube_loss) if loss is not None]
        return cls(
            overall=Errors.of(losses),
            checkers=Errors.of(verdict.play_loss for verdict in own),
            cube=Errors.of(verdict.cube_loss for verdict in own),
            mistakes=sum(MISTAKE <= loss < BLUNDER for loss in losses),
            blunders=sum(loss >= BLUNDER for loss in losses),
            luck=sum(verdict.luck for verdict in own),
        )


@dataclass(frozen=True, slots=True)
class Slip:
    """One mistake, with the checkers or with the cube."""

    loss: float
    turn_number: int  # counted through the whole match; a cube action has that of the turn before
    game: Game
    entry: Turn | CubeAction
    verdict: Verdict
    with_cube: bool
    entry_index: int  # in `Match.entries`
    stakes: Stakes

    @property
    def best(self) -> Play:
        return Play(self.verdict.best, after(self.entry.before, self.verdict.best))

    @property
    def reasons(self) -> list[Reason]:
        """Why the best play is better. There are none for a cube decision."""
        if self.with_cube or not isinstance(self.entry, Turn):
            return []
        turn, gammons = self.entry, self.stakes.gammons_can_cost
        return why_better(Choice(turn.before, self.best.result, turn.result, gammons))

    @property
    def theme(self) -> PlayTheme | None:
        if self.with_cube:
            return PlayTheme.CUBE
        return next((reason.kind.theme for reason in self.reasons), None)


def all_slips(match: Match, verdicts: Sequence[Verdict]) -> list[Slip]:
    """Both sides', in the order of play."""
    slips, turn_number = [], 0
    for index, ((game, entry), verdict) in enumerate(zip(match.entries(), verdicts, strict=True)):
        if isinstance(entry, Turn):
            turn_number += 1
        for loss, with_cube in ((verdict.cube_loss, True), (verdict.play_loss, False)):
            if loss and loss >= MISTAKE:
                stakes = match.stakes_at(game, entry, entry.seat)
                slips.append(
                    Slip(loss, turn_number, game, entry, verdict, with_cube, index, stakes)
                )
    return slips


def worst_slips(
    match: Match, verdicts: Sequence[Verdict], seat: int, most: int | None = None
) -> list[Slip]:
    own = [slip for slip in all_slips(match, verdicts) if slip.entry.seat == seat]
    return sorted(own, key=lambda slip: -slip.loss)[:most]


class Highlight(NamedTuple):
    """A best play that achieved something."""

    turn_number: int
    turn: Turn
    merit: Reason


def highlight(match: Match, verdicts: Sequence[Verdict], seat: int) -> Highlight | None:
    """The side's best play with the most to show for it, among its latest."""
    turns = [
        (entry, verdict)
        for (_, entry), verdict in zip(match.entries(), verdicts, strict=True)
        if isinstance(entry, Turn)
    ]
    well_played = [
        (number, turn)
        for number, (turn, verdict) in enumerate(turns, 1)
        if turn.seat == seat and verdict.play_loss == 0
    ]
    found = [
        Highlight(number, turn, gain)
        for number, turn in well_played[-_HIGHLIGHTS_SEARCHED:]
        if (gain := merit(turn.before, turn.result))
    ]
    return max(found, key=lambda each: each.merit.weight, default=None)


def costliest_theme(slips: Sequence[Slip]) -> tuple[PlayTheme, list[Slip]] | None:
    by_theme: dict[PlayTheme, list[Slip]] = {}
    for slip in slips:
        if theme := slip.theme:
            by_theme.setdefault(theme, []).append(slip)
    return max(by_theme.items(), key=lambda each: sum(s.loss for s in each[1]), default=None)
