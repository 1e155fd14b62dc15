"""Whether a player is getting better."""

import pytest

from bot.service.learning.progress import Figures, Trend, trend
from bot.store.showings import Details, Showing
from engine.ai.review import Errors
from engine.reasons import PlayTheme


def showing(mistakes, decisions=100):
    """With that many mistakes of 5 points, one of them with the cube."""
    themes = {
        PlayTheme.SAFETY: Errors(mistakes - 1, 5 * mistakes - 5),
        PlayTheme.CUBE: Errors(1, 5),
    }
    details = Details(Errors(10, 5), 25 * mistakes, themes)
    return Showing(0, False, Errors(decisions, 5 * mistakes), details)


@pytest.mark.parametrize(
    ("mistakes", "expected"),
    [
        ((30, 30, 15, 15), Trend.BETTER),
        ((15, 15, 30, 30), Trend.WORSE),
        ((22, 22, 20, 20), Trend.UNCLEAR),
    ],
)
def test_only_a_change_beyond_noise_is_called_one(mistakes, expected):
    before, lately = Figures(list(map(showing, mistakes))).before_and_lately()
    assert (before.overall.decisions, lately.overall.decisions) == (200, 200)
    assert trend(before, lately) is expected


def test_too_few_decisions_are_not_compared():
    assert Figures([showing(5, 40), showing(2, 40)]).before_and_lately() is None
    assert Figures([showing(5, 400)]).before_and_lately() is None


def test_the_parts_add_up_to_the_whole():
    figures = Figures([showing(9), showing(3)])
    assert (figures.checkers, figures.cube) == ((180, 50), (20, 10))
    assert list(figures.themes) == [PlayTheme.SAFETY, PlayTheme.CUBE]
    assert sum(map(figures.share_of, figures.themes)) == pytest.approx(figures.overall.rate)
