"""A review in the terminal's words."""

from dataclasses import replace

from bot.render.words import roll_text
from bot.ui.screens.history.finished_match import cost, cube_fault, turn_name
from bot.ui.screens.learning.reasons import NO_SIMPLE_REASON, sentence
from engine.ai.review import Errors, Slip, Summary
from engine.match import Match, Turn
from engine.notation import notation
from engine.position_ids import setup_before, xgid


def showing(match: Match, summary: Summary) -> str:
    overall = summary.overall
    counts = (
        f"decisions {overall.decisions}, blunders {summary.blunders}, "
        f"smaller mistakes {summary.mistakes}"
    )
    if match.is_default_game:
        return f"error rate {overall.rate:.2f}, luck {summary.luck:+z.0f}%, {counts}"
    rating = performance(overall, summary.checkers, summary.cube)
    return f"{rating}, luck {summary.luck / 100:+z.1f}, {counts}"


def _part(errors: Errors) -> str:
    return f"{errors.pr:.1f} in {errors.decisions}" if errors.decisions else "not judged"


def told(match: Match, slip: Slip) -> str:
    entry, setup = slip.entry, setup_before(match, slip.game, slip.entry)
    opening = f"  {turn_name(entry, slip.turn_number)}, costs {cost(match, slip.loss)}:"
    if slip.with_cube or not isinstance(entry, Turn):
        did, better = cube_fault(entry)
        return f"{opening} {did}; {better} was better.\n    XGID={xgid(replace(setup, dice=None))}"
    why = " ".join(map(sentence, slip.reasons)) or NO_SIMPLE_REASON
    return (
        f"{opening} {roll_text(entry.dice)} played {notation(entry.steps)}.\n"
        f"    Best: {slip.best}. {why}\n    XGID={xgid(setup)}"
    )


def performance(overall: Errors, checkers: Errors, cube: Errors) -> str:
    return f"PR {overall.pr:.1f} (checker play {_part(checkers)}, cube {_part(cube)})"
