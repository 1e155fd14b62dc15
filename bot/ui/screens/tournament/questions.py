"""What a player or an organiser is asked before something that can't be undone."""

from collections.abc import Sequence

from bot.language import _, pgettext, translated
from bot.service.tournament.corrections import Correction
from bot.store.tournament_records import Pairing, SeriesState, Stage, Tournament
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Screen, fitted
from bot.ui.screens.tournament import bracket
from bot.ui.screens.tournament.naming import (
    STAGE_NAMES,
    date_of,
    round_name,
    short_name,
    title,
    versus,
)

_CHOICES_LISTED = 8
_ROOM_FOR_CHANGES = 1200  # characters


def ask_withdraw(tournament: Tournament, user_id: int) -> Screen:
    is_playing = tournament.match_of(user_id) is not None
    sentences = [_("Leave {tournament}?", tournament=title(tournament))]
    if is_playing:
        sentences.append(_("The match that you are playing counts as resigned."))
    sentences.append(_("You can't come back."))
    leave = Button(_("Leave for good"), buttons.Withdraw(tournament.id, int(is_playing)), "danger")
    return Screen(" ".join(sentences), [[leave, Button(_("Stay"), buttons.Dismiss())]])


def repeats(tournament: Tournament) -> bool:
    return tournament.series is not None and tournament.series.state is not SeriesState.STOPPED


def ask_cancel(tournament: Tournament) -> Screen:
    has_started = tournament.stage is Stage.RUNNING
    effect = _("It has not started yet.")
    if has_started:
        effect = _("It will have no winner. Matches that are being played go on as ordinary ones.")
    question = _("Cancel {tournament}?", tournament=title(tournament))
    text = " ".join([question, effect, _("This can't be undone.")])
    cancel = buttons.CancelTournament(tournament.id, int(has_started))
    rows = [
        [
            Button(pgettext("tournament", "Cancel it"), cancel, "danger"),
            Button(pgettext("tournament", "Keep it"), buttons.Dismiss()),
        ]
    ]
    if repeats(tournament):
        text += "\n" + _(
            "**Cancel it** also stops it repeating. **Skip this one** cancels only this date. "
            "**Stop repeating** lets this one go ahead."
        )
        skip = buttons.CancelTournament(tournament.id, int(has_started), stop_series=False)
        rows.append([Button(_("Skip this one"), skip), _stop_button(tournament)])
    return Screen(text, rows)


def ask_stop_repeating(tournament: Tournament, why_not_cancel: str) -> Screen:
    return Screen(
        f"{why_not_cancel}\n" + _("You can stop it repeating, though."),
        [[_stop_button(tournament)]],
    )


def _stop_button(tournament: Tournament) -> Button:
    return Button(_("Stop repeating"), buttons.StopSeries(tournament.id))


def ask_correction(correction: Correction) -> Screen:
    before, after = correction.before, correction.after
    old, new = before.pairings[correction.number], after.pairings[correction.number]
    assert new.fixture.winner is not None
    changes = [f"- {bracket.pairing_line(before, old)} → {bracket.pairing_line(after, new)}"]
    if correction.match and correction.match.rating_weight is not None:
        ratings = ", ".join(
            f"{wording.name(correction.match, seat)} {-player.rating_change:+.1f}"
            for seat, player in enumerate(correction.match.players)
            if player.rating_change is not None
        )
        # Translators: "it" is a match.
        changes.append("- " + _("It becomes unrated: {rating_changes}", rating_changes=ratings))
    if after.champion != before.champion:
        changes.append(_title_change(after))
    for undrawn, drawn in correction.redrawn:
        change = f"{_sides(before, undrawn)} → {_sides(after, drawn)}"
        changes.append("- " + wording.labelled(round_name(after, drawn.fixture.round), change))
    press = buttons.CorrectResult(before.id, new.number, new.fixture.winner, correction.digest)
    question = _(
        "Correct this result in {tournament}, {round}?",
        tournament=title(before),
        round=round_name(before, old.fixture.round),
    )
    return Screen(
        "\n".join([question, *fitted(changes, _ROOM_FOR_CHANGES, _("… and {} more"))]),
        [
            [
                Button(pgettext("result", "Correct it"), press, "danger"),
                Button(pgettext("result", "Keep it"), buttons.Dismiss()),
            ]
        ],
    )


def _title_change(after: Tournament) -> str:
    if after.champion:
        return "- " + _("The title goes to **{player}**.", player=short_name(after, after.champion))
    return "- " + _("The title is taken back.")


def _sides(tournament: Tournament, pairing: Pairing) -> str:
    first, second = (short_name(tournament, s) if s else "?" for s in pairing.fixture.sides)
    return versus(first, second)


def too_late_to_correct(tournament: Tournament, begun: Pairing) -> Screen:
    return Screen(
        _(
            "That result can't be changed now. A match that depends on it has begun: {players} "
            "({round}).",
            players=_sides(tournament, begun),
            round=round_name(tournament, begun.fixture.round),
        )
    )


def ask_move(tournament: Tournament) -> Screen:
    move = Button(
        pgettext("tournament", "Move it here"), buttons.MoveTournament(tournament.id), "primary"
    )
    return Screen(
        _(
            "The channel of {tournament} is gone, and not everyone may have been able to see it. "
            "If you move it here, everyone in this channel will see its players and its matches.",
            tournament=title(tournament),
        ),
        [[move, Button(_("Not here"), buttons.Dismiss())]],
    )


def which_one(tournaments: Sequence[Tournament]) -> str:
    choices = [
        f"`{each.id}` **{wording.plain(each.name)}** · {date_of(each)} · "
        f"{translated(STAGE_NAMES[each.stage])} · <#{each.channel_id}>"
        for each in tournaments[:_CHOICES_LISTED]
    ]
    return "\n".join(
        [
            _("That could be more than one tournament. Which? Give its number as `tournament`."),
            *choices,
        ]
    )
