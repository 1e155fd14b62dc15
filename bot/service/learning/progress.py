"""What a player's reviews add up to: are they getting better, and at what?"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from bot.store.showings import Showing
from engine.ai.review import Errors
from engine.reasons import PlayTheme

_FEWEST_TO_COMPARE = 50  # decisions, on each side
_MOST_TO_COMPARE = 1500
_CLEAR_CHANGE = 1.65  # standard errors


class Trend(Enum):
    """How the latest decisions compare with those before."""

    BETTER = auto()
    WORSE = auto()
    UNCLEAR = auto()


@dataclass(frozen=True, slots=True)
class Figures:
    """Some showings, added up. Each decision counts once, so a short game counts for little."""

    showings: Sequence[Showing]

    @property
    def overall(self) -> Errors:
        return added(each.overall for each in self.showings)

    @property
    def cube(self) -> Errors:
        return added(each.details.cube for each in self.showings if each.details)

    @property
    def checkers(self) -> Errors:
        overall, cube = self.overall, self.cube
        return Errors(overall.decisions - cube.decisions, overall.loss - cube.loss)

    @property
    def themes(self) -> dict[PlayTheme, Errors]:
        """The mistakes of each kind, the costliest first."""
        all_themes = [each.details.themes for each in self.showings if each.details]
        totals = {
            theme: added(themes[theme] for themes in all_themes if theme in themes)
            for theme in PlayTheme
        }
        by_cost = sorted(totals.items(), key=lambda each: -each[1].loss)
        return {theme: errors for theme, errors in by_cost if errors.decisions}

    def share_of(self, theme: PlayTheme) -> float:
        """What that kind of mistake adds to the loss in an average decision."""
        return self.themes.get(theme, Errors(0, 0)).loss / max(1, self.overall.decisions)

    @property
    def variance_of_rate(self) -> float:
        overall = self.overall
        squares = sum(each.details.squares for each in self.showings if each.details)
        return max(0, squares / overall.decisions - overall.rate**2) / overall.decisions

    @property
    def is_mostly_matches(self) -> bool:
        in_matches = added(each.overall for each in self.showings if not each.is_default_game)
        return in_matches.decisions > self.overall.decisions / 2

    @property
    def in_detail(self) -> "Figures":
        return Figures([each for each in self.showings if each.details])

    def before_and_lately(self) -> "tuple[Figures, Figures] | None":
        """Two runs of about as many decisions. None if there are too few to compare."""
        showings = list(self.in_detail.showings)
        wanted = min(_MOST_TO_COMPARE, self.in_detail.overall.decisions // 2)
        lately, before = _take_latest(showings, wanted, keep=1), _take_latest(showings, wanted)
        if min(before.overall.decisions, lately.overall.decisions) < _FEWEST_TO_COMPARE:
            return None
        return before, lately


def added(parts: Iterable[Errors]) -> Errors:
    listed = list(parts)
    return Errors(sum(each.decisions for each in listed), sum(each.loss for each in listed))


def _take_latest(showings: list[Showing], decisions: int, keep: int = 0) -> Figures:
    taken: list[Showing] = []
    while len(showings) > keep and decisions > 0:
        taken.insert(0, showings.pop())
        decisions -= taken[0].overall.decisions
    return Figures(taken)


def trend(before: Figures, lately: Figures) -> Trend:
    gain = before.overall.rate - lately.overall.rate
    if abs(gain) <= _CLEAR_CHANGE * math.sqrt(before.variance_of_rate + lately.variance_of_rate):
        return Trend.UNCLEAR
    return Trend.BETTER if gain > 0 else Trend.WORSE
