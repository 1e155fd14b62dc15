"""What a last board says: who won, the score between the two, and what it did to ratings."""

from bot.language import _, ngettext, translated
from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import MatchRecord, Unrated
from bot.store.rivalries import Rivalry
from bot.ui.screens import result_words, wording
from bot.ui.screens.game.confirmations import ABORT_RULE
from engine.match import DARK, LIGHT, SEATS
from engine.text import text

_WHY_UNRATED = {
    Unrated.UNPLAYED: text("Unrated, as it ended before both had played a turn."),
    Unrated.AWARDED: text("Unrated, as it was not decided at the board."),
    Unrated.VOID: text("Unrated, as the result was voided."),
}


def ending_lines(loaded: LoadedMatch, rivalry: Rivalry | None) -> list[str]:
    record = loaded.record
    lines = [result_words.outcome(record, loaded.match)]
    if rivalry:
        lines.append(rivalry_line(record, rivalry))
    elif record.winner is None:
        lines.insert(0, wording.versus(record))  # nothing else names them
    return lines + _strength_lines(record) + _rating_lines(record)


def rivalry_line(record: MatchRecord, rivalry: Rivalry) -> str:
    leader = LIGHT if rivalry.wins[LIGHT] >= rivalry.wins[DARK] else DARK
    ahead, behind = wording.name(record, leader), wording.name(record, 1 - leader)
    most, fewest = rivalry.wins[leader], rivalry.wins[1 - leader]
    places = {"player": ahead, "opponent": behind, "score": f"{most}–{fewest}"}
    if most == fewest:
        line = _("{player} and {opponent} are level at **{score}**.", **places)
    else:
        line = _("{player} leads {opponent} **{score}**.", **places)
    if rivalry.run > 1:
        winner = wording.name(record, rivalry.latest_winner)
        line += " " + ngettext(
            "{player} has won {n} in a row.",
            "{player} has won {n} in a row.",
            rivalry.run,
            player=winner,
        )
    return line


def _strength_lines(record: MatchRecord) -> list[str]:
    if record.next_strength is None:
        return []
    return [
        _(
            "Strength reached: **{strength}** of 100 ({change}).",
            strength=record.next_strength,
            change=f"{record.strength_change:+d}",
        )
    ]


def _rating_lines(record: MatchRecord) -> list[str]:
    lines = []
    if ratings := [
        f"{wording.name(record, seat)} {player.rating:.0f} ({player.rating_change:+.1f})"
        for seat, player in zip(SEATS, record.players, strict=True)
        if player.rating is not None
    ]:
        lines.append(_("Ratings: {ratings}", ratings=", ".join(ratings)))
    if record.rating_weight is not None and record.rating_weight < 1:
        lines.append("-# " + _("Each repeat within a day counts half as much."))
    if record.aborted_by is not None and record.rating_weight is not None:
        lines.append(f"-# {translated(ABORT_RULE)}")
    elif record.unrated_because and record.winner is not None:
        lines.append(f"-# {translated(_WHY_UNRATED[record.unrated_because])}")
    return lines
