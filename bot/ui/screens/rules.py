"""Other rules in words. Standard rules go unnamed, so whoever chooses nothing meets nothing."""

from typing import Literal

from bot.language import _, translated
from engine.match import Match, Stakes
from engine.rules import CUBELESS, CUBELESS_NACKGAMMON, NACKGAMMON, STANDARD, TAVLA, Rules
from engine.text import ptext, text

RulesName = Literal["standard", "tavla", "nackgammon"]  # what a command's `rules` option offers

_NAMES = {
    STANDARD: ptext("rules", "Standard"),
    TAVLA: ptext("rules", "Tavla"),
    NACKGAMMON: ptext("rules", "Nackgammon"),
    CUBELESS: ptext("rules", "No cube"),
    CUBELESS_NACKGAMMON: ptext("rules", "Nackgammon with no cube"),
}
_TAVLA_MATCH = text("**Tavla:** no doubling cube, and a gammon is 2 points.")


def name(rules: Rules) -> str:
    return translated(_NAMES[rules])


def names_unless_standard(rules: Rules) -> list[str]:
    return [] if rules == STANDARD else [name(rules)]


def summary(match: Match) -> str | None:
    """What differs, for someone who is about to play."""
    if match.rules == TAVLA and match.gammons_count:
        return translated(_TAVLA_MATCH)
    if match.rules == TAVLA:
        return _("**Tavla:** whoever throws the higher die rolls both to start.")
    if match.rules == NACKGAMMON:
        return _("**Nackgammon:** you each start with four back checkers.")
    return None


def lack_of_cube(stakes: Stakes) -> list[str]:
    """For a position that is shown away from its match."""
    if stakes.has_cube:
        return []
    return [_("There is no doubling cube.") if stakes.backgammons else translated(_TAVLA_MATCH)]
