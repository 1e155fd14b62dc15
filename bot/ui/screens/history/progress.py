"""The part of /stats that says whether a player is getting better, and at what."""

from bot.language import _, ngettext, translated
from bot.service.learning.progress import Figures, Trend, trend
from bot.ui import buttons
from bot.ui.screens.base import Button
from bot.ui.screens.learning.reasons import THEME_ADVICE, THEME_NAMES
from engine.ai.review import pr_of
from engine.text import text

_TRENDS = {
    Trend.BETTER: text("📈 **Getting better:**"),
    Trend.WORSE: text("📉 **Worse lately:**"),
    Trend.UNCLEAR: text("No clear change yet:"),
}


def progress_lines(figures: Figures) -> list[str]:
    if not figures.showings:
        return []

    def shown(rate: float) -> str:
        return f"{pr_of(rate):.1f}" if figures.is_mostly_matches else f"{rate:.2f}"

    overall, detailed = figures.overall, figures.in_detail
    values = {
        "rate": shown(overall.rate),
        # Translators: as in "Error rate 1.20 over 80 decisions in 3 reviewed games".
        "over_decisions": ngettext("over {n} decision", "over {n} decisions", overall.decisions),
    }
    games = len(figures.showings)
    if figures.is_mostly_matches:
        summary = ngettext(
            "**PR {rate}** {over_decisions} in {n} reviewed game; lower is better.",
            "**PR {rate}** {over_decisions} in {n} reviewed games; lower is better.",
            games,
            **values,
        )
    else:
        summary = ngettext(
            "Error rate **{rate}** {over_decisions} in {n} reviewed game; lower is better.",
            "Error rate **{rate}** {over_decisions} in {n} reviewed games; lower is better.",
            games,
            **values,
        )
    lines = [summary]

    compared = figures.before_and_lately()
    if compared:
        before, lately = (each.overall for each in compared)
        change = ngettext(
            "{rate} in the latest {n} decision, after {earlier_rate} in the {earlier} before.",
            "{rate} in the latest {n} decisions, after {earlier_rate} in the {earlier} before.",
            lately.decisions,
            rate=shown(lately.rate),
            earlier_rate=shown(before.rate),
            earlier=before.decisions,
        )
        lines.append(f"{translated(_TRENDS[trend(*compared)])} {change}")
    if detailed.cube.decisions:
        checkers, cube = detailed.checkers, detailed.cube
        lines.append(
            ngettext(
                "Checker play {rate} in {n} decision, and the cube {cube_rate} in "
                "{cube_decisions}.",
                "Checker play {rate} in {n} decisions, and the cube {cube_rate} in "
                "{cube_decisions}.",
                checkers.decisions,
                rate=shown(checkers.rate),
                cube_rate=shown(cube.rate),
                cube_decisions=cube.decisions,
            )
        )
    if detailed.themes:
        lines.append(
            ngettext(
                "**What mistakes add to it,** over {n} decision",
                "**What mistakes add to it,** over {n} decisions",
                detailed.overall.decisions,
            )
        )
    for theme, errors in detailed.themes.items():
        name = translated(THEME_NAMES[theme])
        # Translators: a theme's name can't change its case, so "{theme}: {rate}" will do.
        line = _("{rate} from {theme}", rate=shown(detailed.share_of(theme)), theme=name)
        line += " · " + ngettext("{n} mistake", "{n} mistakes", errors.decisions)
        if compared:
            line += " · {} → {}".format(*(shown(each.share_of(theme)) for each in compared))
        lines.append(line)
    if worst := next(iter(detailed.themes), None):
        lines.append(f"🎯 {translated(THEME_ADVICE[worst])}")
    return lines


def practise_button(figures: Figures) -> list[Button]:
    """For the costliest kind of mistake."""
    worst = next(iter(figures.themes), None)
    if worst is None:
        return []
    press = buttons.NextPuzzle(f"{buttons.OWN_FIRST}.{worst}")
    # Translators: a theme's name can't change its case, so put it after a colon.
    label = _("Practise {theme}", theme=translated(THEME_NAMES[worst]))
    return [Button(label, press, "primary")]
