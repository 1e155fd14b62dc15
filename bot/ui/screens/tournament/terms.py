"""What entering a tournament means: its dates, its clock, and how ties are broken."""

from bot.language import _, ngettext, translated
from bot.service.tournament import turning_up
from bot.store.records import Terms
from bot.store.tournament_records import Period, SeriesState, Stage, Tournament
from bot.ui.screens import rules, wording
from bot.ui.screens.game.clocks import terms_line
from bot.ui.screens.tournament.naming import FORMAT_NAMES, title
from engine.text import text
from engine.tournament.fixtures import Format
from engine.tournament.progress import count_rounds

TIE_BREAKS = {
    Format.ROUND_ROBIN: text(
        "Ties go by results between the tied, then the wins of those they beat."
    ),
    Format.SWISS: text(
        "Ties go by the total wins of one's opponents, then results between the tied."
    ),
}
_PERIODS = {Period.WEEKLY: text("weekly"), Period.MONTHLY: text("monthly")}


def heading(tournament: Tournament) -> str:
    matches = _("single games")
    if tournament.length > 1:
        matches = _("matches to {points}", points=tournament.length)
    parts = [
        translated(FORMAT_NAMES[tournament.format]),
        *rules.names_unless_standard(tournament.rules),
        matches,
    ]
    if tournament.series and tournament.series.state is not SeriesState.STOPPED:
        parts.append(translated(_PERIODS[tournament.series.period]))
    return f"🏆 {title(tournament)}\n{' · '.join(parts)}"


def clock_line(tournament: Tournament) -> str:
    if tournament.window and not tournament.time_control.is_one_sitting:
        least = wording.duration(turning_up.least_share(tournament))
        return "⏱️ " + _(
            "When a match begins, you each get half of the time left in its round, and at least "
            "{duration}. If yours runs out, you lose.",
            duration=least,
        )
    if not tournament.time_control.can_run_out:
        return "⏱️ " + _("Up to three days for each turn. If your time runs out, you lose.")
    terms = Terms(tournament.length, time_control=tournament.time_control)
    return terms_line(terms, starts="you are both there") or ""


def rounds_lines(tournament: Tournament) -> list[str]:
    """How far it has got, and when it ends."""
    if tournament.stage is Stage.SIGNING_UP:
        return _planned_rounds(tournament)
    if tournament.stage is not Stage.RUNNING:
        return []
    rounds = tournament.rounds_drawn + tournament.rounds_undrawn
    if tournament.window is None:
        is_swiss = tournament.format is Format.SWISS
        drawn = _("Round {number} of {rounds}.", number=tournament.rounds_drawn, rounds=rounds)
        return [drawn] if is_swiss else []
    last = _("The last round ends {date}.", date=f"<t:{tournament.ends_at}:f>")
    if tournament.rounds_open == rounds:
        return [last]
    ends = _(
        "Round {number} of {rounds} ends {in_time}.",
        number=tournament.rounds_open,
        rounds=rounds,
        in_time=f"<t:{tournament.round_ends_at}:R>",
    )
    return [f"{ends} {last}"]


def _planned_rounds(tournament: Tournament) -> list[str]:
    if tournament.window is None and tournament.format is not Format.SWISS:
        return []
    players = max(len(tournament.entrants), tournament.format.fewest_players)
    number = count_rounds(tournament.format, players, tournament.rounds_wanted)
    if tournament.window is None:
        return [
            ngettext(
                "With {players} players: {n} round.",
                "With {players} players: {n} rounds.",
                number,
                players=players,
            )
        ]
    line = ngettext(
        "With {players} players: {n} round of {duration}.",
        "With {players} players: {n} rounds of {duration}.",
        number,
        players=players,
        duration=wording.duration(tournament.window),
    )
    if tournament.starts_at:
        ends_at = tournament.starts_at + number * tournament.window
        line += " " + _("The last round ends {date}.", date=f"<t:{ends_at}:f>")
    return [line]


def small_print(tournament: Tournament) -> str:
    if tournament.window:
        return "-# " + _(
            "Matches are rated. Begin yours at any time in its round; a no-show loses."
        )
    time_to_come = wording.duration(turning_up.time_to_come(tournament))
    return "-# " + _(
        "Matches are rated. I ping you for each, and you have {duration} to turn up.",
        duration=time_to_come,
    )
