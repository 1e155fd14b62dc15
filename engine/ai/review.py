"""Judges the decisions and the luck of a finished match, one entry of its log at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.ai.evaluator import Evaluator
from engine.ai.search import FULL_DEPTH, analyse, points_lost, rank, survey
from engine.match import LIGHT, CubeAction, Game, Match, Stakes, Turn
from engine.notation import Steps
from engine.plays import Play, after

MISTAKE = 2.0  # points of winning chances
BLUNDER = 4.0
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

    @property
    def best(self) -> Play:
        return Play(self.verdict.best, after(self.entry.before, self.verdict.best))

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
    for (game, entry), verdict in zip(match.entries(), verdicts, strict=True):
        for loss, with_cube in ((verdict.play_loss, False), (verdict.cube_loss, True)):
            if entry.seat == seat and loss and loss >= MISTAKE:
                slips.append(Slip(loss, turn_number, game, entry, verdict, with_cube))
        if isinstance(entry, Turn):
            turn_number += 1
    return sorted(slips, key=lambda slip: -slip.loss)[:most]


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
