"""What a player or an organiser is asked before something that can't be undone."""

from collections.abc import Sequence

from bot.service.tournament.corrections import Correction
from bot.store.tournament_records import Pairing, SeriesState, Stage, Tournament
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Screen, fitted
from bot.ui.screens.tournament import bracket
from bot.ui.screens.tournament.naming import STAGE_NAMES, date_of, round_name, short_name, title

_CHOICES_LISTED = 8
_ROOM_FOR_CHANGES = 1200  # characters


def ask_withdraw(tournament: Tournament, user_id: int) -> Screen:
    is_playing = tournament.match_of(user_id) is not None
    in_hand = " The match that you are playing counts as resigned." if is_playing else ""
    leave = Button("Leave for good", buttons.Withdraw(tournament.id, int(is_playing)), "danger")
    return Screen(
        f"Leave {title(tournament)}?{in_hand} You can't come back.",
        [[leave, Button("Stay", buttons.Dismiss())]],
    )


def repeats(tournament: Tournament) -> bool:
    return tournament.series is not None and tournament.series.state is not SeriesState.STOPPED


def ask_cancel(tournament: Tournament) -> Screen:
    has_started = tournament.stage is Stage.RUNNING
    effect = "It has not started yet."
    if has_started:
        effect = "It will have no winner. Matches that are being played go on as ordinary ones."
    text = f"Cancel {title(tournament)}? {effect} This can't be undone."
    cancel = buttons.CancelTournament(tournament.id, int(has_started))
    rows = [[Button("Cancel it", cancel, "danger"), Button("Keep it", buttons.Dismiss())]]
    if repeats(tournament):
        text += (
            "\n**Cancel it** also stops it repeating. **Skip this one** cancels only this date. "
            "**Stop repeating** lets this one go ahead."
        )
        skip = buttons.CancelTournament(tournament.id, int(has_started), stop_series=False)
        rows.append([Button("Skip this one", skip), _stop_button(tournament)])
    return Screen(text, rows)


def ask_stop_repeating(tournament: Tournament, why_not_cancel: str) -> Screen:
    return Screen(
        f"{why_not_cancel}\nYou can stop it repeating, though.", [[_stop_button(tournament)]]
    )


def _stop_button(tournament: Tournament) -> Button:
    return Button("Stop repeating", buttons.StopSeries(tournament.id))


def ask_correction(correction: Correction) -> Screen:
    before, after = correction.before, correction.after
    old, new = before.pairings[correction.number], after.pairings[correction.number]
    assert new.fixture.winner is not None
    changes = [f"- {bracket.pairing_line(before, old)} → {bracket.pairing_line(after, new)}"]
    if correction.match and correction.match.rating_weight is not None:
        ratings = ", ".join(
            f"{wording.plain(player.name)} {-player.rating_change:+.1f}"
            for player in correction.match.players
            if player.rating_change is not None
        )
        changes.append(f"- It becomes unrated: {ratings}")
    if after.champion != before.champion:
        changes.append(_title_change(after))
    changes += [
        f"- {round_name(after, drawn.fixture.round)}: "
        f"{_sides(before, undrawn)} → {_sides(after, drawn)}"
        for undrawn, drawn in correction.redrawn
    ]
    press = buttons.CorrectResult(before.id, new.number, new.fixture.winner, correction.digest)
    question = f"Correct this result in {title(before)}, {round_name(before, old.fixture.round)}?"
    return Screen(
        "\n".join([question, *fitted(changes, _ROOM_FOR_CHANGES, "… and {} more")]),
        [[Button("Correct it", press, "danger"), Button("Keep it", buttons.Dismiss())]],
    )


def _title_change(after: Tournament) -> str:
    if after.champion:
        return f"- The title goes to **{short_name(after, after.champion)}**."
    return "- The title is taken back."


def _sides(tournament: Tournament, pairing: Pairing) -> str:
    first, second = (short_name(tournament, s) if s else "?" for s in pairing.fixture.sides)
    return f"{first} vs {second}"


def too_late_to_correct(tournament: Tournament, begun: Pairing) -> Screen:
    return Screen(
        "That result can't be changed now. A match that depends on it has begun: "
        f"{_sides(tournament, begun)} ({round_name(tournament, begun.fixture.round)})."
    )


def ask_move(tournament: Tournament) -> Screen:
    move = Button("Move it here", buttons.MoveTournament(tournament.id), "primary")
    return Screen(
        f"The channel of {title(tournament)} is gone, and not everyone may have been able to see "
        "it. If you move it here, everyone in this channel will see its players and its matches.",
        [[move, Button("Not here", buttons.Dismiss())]],
    )


def which_one(tournaments: Sequence[Tournament]) -> str:
    choices = [
        f"`{each.id}` **{wording.plain(each.name)}** · {date_of(each)} · "
        f"{STAGE_NAMES[each.stage]} · <#{each.channel_id}>"
        for each in tournaments[:_CHOICES_LISTED]
    ]
    return "\n".join(
        [
            "That could be more than one tournament. Which? Give its number as `tournament`.",
            *choices,
        ]
    )
