"""The part of /stats that says whether a player is getting better, and at what."""

from bot.service.learning.progress import Figures, Trend, trend
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button
from bot.ui.screens.learning.reasons import THEME_ADVICE, THEME_NAMES
from engine.ai.review import pr_of

_TRENDS = {
    Trend.BETTER: "📈 **Getting better:**",
    Trend.WORSE: "📉 **Worse lately:**",
    Trend.UNCLEAR: "No clear change yet:",
}


def progress_lines(figures: Figures) -> list[str]:
    if not figures.showings:
        return []

    def shown(rate: float) -> str:
        return f"{pr_of(rate):.1f}" if figures.is_mostly_matches else f"{rate:.2f}"

    overall, detailed = figures.overall, figures.in_detail
    figure = f"Error rate **{shown(overall.rate)}**"
    if figures.is_mostly_matches:
        figure = f"**PR {shown(overall.rate)}**"
    decisions = wording.count(overall.decisions, "decision")
    games = wording.count(len(figures.showings), "reviewed game")
    lines = [f"{figure} over {decisions} in {games}; lower is better."]

    compared = figures.before_and_lately()
    if compared:
        before, lately = (each.overall for each in compared)
        lines.append(
            f"{_TRENDS[trend(*compared)]} {shown(lately.rate)} in the latest {lately.decisions} "
            f"decisions, after {shown(before.rate)} in the {before.decisions} before."
        )
    if detailed.cube.decisions:
        checkers, cube = detailed.checkers, detailed.cube
        lines.append(
            f"Checker play {shown(checkers.rate)} in "
            f"{wording.count(checkers.decisions, 'decision')}, "
            f"and the cube {shown(cube.rate)} in {cube.decisions}."
        )
    if detailed.themes:
        lines.append(f"**What mistakes add to it,** over {detailed.overall.decisions} decisions")
    for theme, errors in detailed.themes.items():
        line = f"{shown(detailed.share_of(theme))} from {THEME_NAMES[theme]}"
        line += f" · {wording.count(errors.decisions, 'mistake')}"
        if compared:
            line += " · {} → {}".format(*(shown(each.share_of(theme)) for each in compared))
        lines.append(line)
    if worst := next(iter(detailed.themes), None):
        lines.append(f"🎯 {THEME_ADVICE[worst]}")
    return lines


def practise_button(figures: Figures) -> list[Button]:
    """For the costliest kind of mistake."""
    worst = next(iter(figures.themes), None)
    if worst is None:
        return []
    press = buttons.NextPuzzle(f"{buttons.OWN_FIRST}.{worst}")
    return [Button(f"Practise {THEME_NAMES[worst]}", press, "primary")]
