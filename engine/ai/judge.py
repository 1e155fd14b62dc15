"""Judges one entry of a match's log. Decisions are counted as eXtreme Gammon counts them."""

from dataclasses import dataclass

from engine.ai.evaluator import NO_DIFFERENCE, CubeValues, Evaluator
from engine.ai.search import FULL_DEPTH, Ranked, compare, points_lost, rank, survey
from engine.match import LIGHT, CubeAction, CubeKind, Game, Match, Stakes, Turn
from engine.notation import Steps

# All in equity.
_OBVIOUS_NO_DOUBLE = 0.2
_HOPELESS = -0.9
# A cube action that leads by this much one roll ahead needs no deeper look.
_PLAINLY_RIGHT = 0.06


@dataclass(frozen=True, slots=True)
class Verdict:
    """One entry of the log, judged. None means that there was no decision.

    Losses are in points: 50 times equity, which is percent of winning chances in the default game.
    """

    seat: int
    chance: float | None = None  # light's chance to win the match after a turn
    luck: float = 0.0
    play_loss: float | None = None
    cube_loss: float | None = None
    best: Steps = ()
    best_win: float = 0.0
    played_win: float = 0.0
    counted_loosely: bool = False  # plays that could change nothing were counted as decisions too


def judge(evaluator: Evaluator, match: Match, game: Game, entry: Turn | CubeAction) -> Verdict:
    stakes = match.stakes_at(game, entry, entry.seat)
    if isinstance(entry, CubeAction):
        return Verdict(entry.seat, cube_loss=_cube_action_loss(evaluator, entry, stakes))
    opens = game.is_opening_turn(entry)
    plays = survey(evaluator, entry.before, entry.dice, stakes)
    if not plays:  # the roll was blocked
        plays = rank(evaluator, [entry.play], stakes, 0)
    is_decision = _is_decision(entry, plays)
    if is_decision:
        best, played = compare(evaluator, plays, stakes, entry.result)
    else:
        best = played = rank(evaluator, [entry.play], stakes, 0)[0]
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


def _is_decision(turn: Turn, plays: list[Ranked]) -> bool:
    """The player chose among legal plays, and the choice could change something."""
    if turn.automatic or turn.illegal_result or turn.result.is_won:
        return False
    return plays[0].value.equity - plays[-1].value.equity >= NO_DIFFERENCE


def _cube_action_loss(evaluator: Evaluator, action: CubeAction, stakes: Stakes) -> float | None:
    position = action.before
    if action.kind != "double":
        position, stakes = position.flipped(), stakes.flipped()
    if not stakes.can_double or action.kind == "raccoon":
        return None
    values = evaluator.cube(position, stakes, 1)
    if _is_plainly_right(action.kind, values):
        return 0.0
    values = evaluator.cube(position, stakes, FULL_DEPTH)
    if action.kind == "double":
        if abs(values.no_double - values.double) < NO_DIFFERENCE:
            return None
        return points_lost(values.no_double, values.double)
    if action.kind == "beaver":  # a take at twice the stakes
        return points_lost(2 * values.take, min(values.double, 2 * values.take))
    if abs(values.take - 1) < NO_DIFFERENCE:
        return None
    return points_lost(values.take if action.kind == "take" else 1.0, values.double)


def _is_plainly_right(kind: CubeKind, values: CubeValues) -> bool:
    leads = {
        "double": values.double - values.no_double,
        "take": 1 - values.take,
        "drop": values.take - 1,
    }
    return kind in leads and leads[kind] >= _PLAINLY_RIGHT


def _no_double_loss(evaluator: Evaluator, turn: Turn, stakes: Stakes) -> float | None:
    values = evaluator.cube(turn.before, stakes, 1)
    if values.no_double - values.double < _PLAINLY_RIGHT and not _is_hopeless(values):
        values = evaluator.cube(turn.before, stakes, FULL_DEPTH)
    lead = values.no_double - values.double
    if abs(lead) < NO_DIFFERENCE or lead > _OBVIOUS_NO_DOUBLE or _is_hopeless(values):
        return None
    return points_lost(values.double, values.no_double)


def _is_hopeless(values: CubeValues) -> bool:
    return max(values.no_double, values.take) < _HOPELESS
