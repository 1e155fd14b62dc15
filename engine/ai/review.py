"""Judges the decisions and the luck of a finished match, one entry of its log at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.ai.evaluator import Evaluator
from engine.ai.search import FULL_DEPTH, analyse, points_lost, rank, survey
from engine.match import LIGHT, CubeAction, Game, Match, Stakes, Turn
from engine.notation import Steps
from engine.plays import Play, after
from engine.reasons import Choice, Reason, Theme, merit, why_better

MISTAKE = 2.0  # points of winning chances
BLUNDER = 4.0
_HIGHLIGHTS_SEARCHED = 40
_CLOSE_CUBE = 0.2  # a no-double further than this from a double was not a real decision


@dataclass(frozen=True, slots=True)
class Verdict:
    """One entry of the log, judged. Losses are in points; None means there was no decision."""

    seat: int
    chance: float | None = None  # light's chance to win the match after a turn
    luck: float = 0.0
    play_loss: float | None = None
    cube_loss: float | None = None
    best: Steps = ()
    best_win: float = 0.0
    played_win: float = 0.0


@dataclass(frozen=True, slots=True)
class Summary:
    """One side's showing."""

    decisions: int
    error_rate: float  # points lost in an average decision
    mistakes: int
    blunders: int
    luck: float

    @classmethod
    def of(cls, verdicts: Sequence[Verdict], seat: int) -> "Summary":
        own = [verdict for verdict in verdicts if verdict.seat == seat]
        losses = [loss for v in own for loss in (v.play_loss, v.cube_loss) if loss is not None]
        return cls(
            decisions=len(losses),
            error_rate=sum(losses) / max(1, len(losses)),
            mistakes=sum(MISTAKE <= loss < BLUNDER for loss in losses),
            blunders=sum(loss >= BLUNDER for loss in losses),
            luck=sum(verdict.luck for verdict in own),
        )


@dataclass(frozen=True, slots=True)
class Slip:
    """One mistake, with the checkers or with the cube."""

    loss: float
    turn_number: int  # counted through the whole match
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
    def theme(self) -> Theme | None:
        if self.with_cube:
            return Theme.CUBE
        return next((reason.kind.theme for reason in self.reasons), None)

    @property
    def cube_words(self) -> tuple[str, str]:
        """What was done, and what was better."""
        if isinstance(self.entry, Turn):
            return "rolled", "doubling"
        return {
            "double": ("doubled", "rolling on"),
            "take": ("took the double", "dropping"),
            "drop": ("dropped the double", "taking"),
        }[self.entry.kind]


def worst_slips(match: Match, verdicts: Sequence[Verdict], seat: int, most: int) -> list[Slip]:
    slips, turn_number = [], 1
    for index, ((game, entry), verdict) in enumerate(zip(match.entries(), verdicts, strict=True)):
        for loss, with_cube in ((verdict.play_loss, False), (verdict.cube_loss, True)):
            if entry.seat == seat and loss and loss >= MISTAKE:
                stakes = match.stakes_at(game, entry, seat)
                slips.append(
                    Slip(loss, turn_number, game, entry, verdict, with_cube, index, stakes)
                )
        if isinstance(entry, Turn):
            turn_number += 1
    return sorted(slips, key=lambda slip: -slip.loss)[:most]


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


def costliest_theme(slips: Sequence[Slip]) -> tuple[Theme, list[Slip]] | None:
    by_theme: dict[Theme, list[Slip]] = {}
    for slip in slips:
        if theme := slip.theme:
            by_theme.setdefault(theme, []).append(slip)
    return max(by_theme.items(), key=lambda each: sum(s.loss for s in each[1]), default=None)


def judge(evaluator: Evaluator, match: Match, game: Game, entry: Turn | CubeAction) -> Verdict:
    stakes = match.stakes_at(game, entry, entry.seat)
    if isinstance(entry, CubeAction):
        return Verdict(entry.seat, cube_loss=_cube_action_loss(evaluator, entry, stakes))
    opens = game.is_opening_turn(entry)
    plays = survey(evaluator, entry.before, entry.dice, stakes)
    if not plays:  # the roll was blocked
        plays = rank(evaluator, [entry.play], stakes, 0)
    is_decision = len(plays) > 1 and not entry.automatic and not entry.result.is_won
    if is_decision:
        ranked = analyse(evaluator, plays, stakes, including=entry.result)
    else:
        ranked = rank(evaluator, [entry.play], stakes, 1)
    best, played = ranked[0], next(each for each in ranked if each.play.result == entry.result)
    # Looking one roll ahead is the average of the best quick values over all 36 rolls.
    expected = 0.5 if opens else evaluator.before_roll([entry.before], stakes, 1)[0].win
    could_double = stakes.can_double and not opens
    return Verdict(
        seat=entry.seat,
        chance=(played.value if entry.seat == LIGHT else played.value.for_opponent()).match,
        luck=100 * (plays[0].value.win - expected),
        play_loss=points_lost(best.value.equity, played.value.equity) if is_decision else None,
        cube_loss=_no_double_loss(evaluator, entry, stakes) if could_double else None,
        best=best.play.steps,
        best_win=best.value.win,
        played_win=played.value.win,
    )


def _cube_action_loss(evaluator: Evaluator, action: CubeAction, stakes: Stakes) -> float | None:
    position = action.before
    if action.kind != "double":
        position, stakes = position.flipped(), stakes.flipped()
    if not stakes.can_double:
        return None
    values = evaluator.cube(position, stakes, FULL_DEPTH)
    if action.kind == "double":
        return points_lost(values.no_double, values.double)
    return points_lost(values.take if action.kind == "take" else 1.0, values.double)


def _no_double_loss(evaluator: Evaluator, turn: Turn, stakes: Stakes) -> float | None:
    for depth, margin in ((1, 2 * _CLOSE_CUBE), (FULL_DEPTH, _CLOSE_CUBE)):
        values = evaluator.cube(turn.before, stakes, depth)
        if values.no_double - values.double > margin:
            return None
    return points_lost(values.double, values.no_double)
