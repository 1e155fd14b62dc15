"""What entering a tournament means: its dates, its clock, and how ties are broken."""

from bot.service.tournament import turning_up
from bot.store.records import Terms
from bot.store.tournament_records import Period, SeriesState, Stage, Tournament
from bot.ui.screens import rules, wording
from bot.ui.screens.game.clocks import terms_line
from bot.ui.screens.tournament.naming import FORMAT_NAMES, title
from engine.tournament.fixtures import Format
from engine.tournament.progress import count_rounds

TIE_BREAKS = {
    Format.ROUND_ROBIN: "-# Ties go by results between the tied, then the wins of those they beat.",
    Format.SWISS: "-# Ties go by the total wins of one's opponents, then results between the tied.",
}
_PERIODS = {Period.WEEKLY: "weekly", Period.MONTHLY: "monthly"}


def heading(tournament: Tournament) -> str:
    matches = "single games" if tournament.length == 1 else f"matches to {tournament.length}"
    parts = [
        FORMAT_NAMES[tournament.format],
        *rules.names_unless_standard(tournament.rules),
        matches,
    ]
    if tournament.series and tournament.series.state is not SeriesState.STOPPED:
        parts.append(_PERIODS[tournament.series.period])
    return f"🏆 {title(tournament)}\n{' · '.join(parts)}"


def clock_line(tournament: Tournament) -> str:
    if tournament.window and not tournament.time_control.is_one_sitting:
        least = wording.duration(turning_up.least_share(tournament))
        return (
            "⏱️ When a match begins, you each get half of the time left in its round, "
            f"and at least {least}. If yours runs out, you lose."
        )
    if not tournament.time_control.can_run_out:
        return "⏱️ Up to three days for each turn. If your time runs out, you lose."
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
        return [f"Round {tournament.rounds_drawn} of {rounds}."] if is_swiss else []
    last = f"The last round ends <t:{tournament.ends_at}:f>."
    if tournament.rounds_open == rounds:
        return [last]
    ends = f"<t:{tournament.round_ends_at}:R>"
    return [f"Round {tournament.rounds_open} of {rounds} ends {ends}. {last}"]


def _planned_rounds(tournament: Tournament) -> list[str]:
    if tournament.window is None and tournament.format is not Format.SWISS:
        return []
    players = max(len(tournament.entrants), tournament.format.fewest_players)
    number = count_rounds(tournament.format, players, tournament.rounds_wanted)
    rounds = wording.count(number, "round")
    if tournament.window is None:
        return [f"With {players} players: {rounds}."]
    line = f"With {players} players: {rounds} of {wording.duration(tournament.window)}."
    if tournament.starts_at:
        line += f" The last round ends <t:{tournament.starts_at + number * tournament.window}:f>."
    return [line]


def small_print(tournament: Tournament) -> str:
    if tournament.window:
        return "-# Matches are rated. Begin yours at any time in its round; a no-show loses."
    time_to_come = wording.duration(turning_up.time_to_come(tournament))
    return f"-# Matches are rated. I ping you for each, and you have {time_to_come} to turn up."
