"""Questions before something that can't be undone. Each button carries what its question said, so
that it is asked again if that has changed."""

from dataclasses import replace
from functools import partial

from bot.language import _, ngettext, translated
from bot.service.game.aborts import ResigningCost
from bot.service.game.loaded_match import LoadedMatch
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Screen
from engine.match import Match, Phase
from engine.text import ptext, text

ABORT_RULE = text("From a player's third abort in a day, each counts as a loss for them alone.")
_SIZES = {
    1: ptext("size of a loss", "Single ({points})"),
    2: ptext("size of a loss", "Gammon ({points})"),
    3: ptext("size of a loss", "Backgammon ({points})"),
}
_WHAT_RESIGNING_DOES = {
    ResigningCost.FREE_ABORT: text(
        "Until you have both played a turn, that aborts it: nobody wins, and it is unrated."
    ),
    ResigningCost.COSTLY_ABORT: text(
        "Until you have both played a turn, that aborts it: nobody wins. You have already aborted "
        "two rated games in the last day, so this one costs you rating points, as a loss would."
    ),
    ResigningCost.UNRATED_LOSS: text("{opponent} wins."),
    ResigningCost.RATED_LOSS: text("{opponent} wins. It is rated, so it counts as a loss."),
    ResigningCost.UNRATED_TOURNAMENT_LOSS: text("{opponent} wins. It counts in the tournament."),
    ResigningCost.RATED_TOURNAMENT_LOSS: text(
        "{opponent} wins. It counts in the tournament, and is rated."
    ),
}


def asked_again(question: Screen) -> Screen:
    warning = _("Things have changed since I asked, so nothing was done.")
    return replace(question, text=f"⚠️ {warning}\n{question.text}")


def ask_resign(loaded: LoadedMatch, seat: int, cost: ResigningCost) -> Screen:
    record, match = loaded.record, loaded.match
    giving_up = partial(
        buttons.Resign, loaded.id, len(match.games), match.game.cube, seat, cost=cost
    )
    question = _("Resign as {player}?", player=wording.player(record, seat))
    consequence = translated(_WHAT_RESIGNING_DOES[cost], opponent=wording.name(record, 1 - seat))
    keep = Button(_("Keep playing"), buttons.Dismiss())
    if match.is_single_game:
        resign = Button(_("Resign"), giving_up(size=0), "danger")
        return Screen(f"{question} {consequence}", [[resign, keep]])
    sizes = [
        Button(translated(_SIZES[size], points=size * match.game.cube), giving_up(size=size))
        for size in _sizes_worth_offering(match, seat)
    ]
    whole = Button(_("Resign the match"), giving_up(size=0), "danger")
    choice = _(
        "Give up this game for the points shown, or the whole match. "
        "An opponent who could still win more may refuse."
    )
    if record.mode.two_accounts and seat == match.on_turn:
        choice += " " + _("Your clock runs on while they decide.")
    lines = [
        f"{question} {choice if sizes else ''}".strip(),
        "-# " + _("The whole match: {consequence}", consequence=consequence),
    ]
    return Screen("\n".join(lines), [sizes, [whole, keep]])


def _sizes_worth_offering(match: Match, seat: int) -> list[int]:
    """Not one that was just refused, nor one that loses the whole match anyway."""
    game = match.game
    if match.phase not in (Phase.ROLL, Phase.MOVE):
        return []
    refused = game.refused.size if game.refused and game.refused.seat == seat else 0
    needed, _ours = match.stakes(1 - seat).away
    sizes = range(refused + 1, match.largest_win + 1)
    return [size for size in sizes if size * game.cube < needed]


def ask_forget(user_id: int, live_games: int) -> Screen:
    sentences = [
        _(
            "**Delete everything Bearoff knows about you?** That is your settings, ratings, "
            "uploads, puzzles, answers, and games against the computer or on one screen. You "
            "leave any tournament. Your opponents keep their games with you, shown as against "
            "“Deleted player”."
        )
    ]
    if live_games:
        sentences.append(
            ngettext(
                "Your {n} live game will be resigned.",
                "Your {n} live games will be resigned.",
                live_games,
            )
        )
    sentences.append(_("This can't be undone."))
    return Screen(
        " ".join(sentences),
        [
            [
                Button(_("Delete my data"), buttons.Forget(user_id, live_games), "danger"),
                # Translators: a button: do not delete my data.
                Button(_("Keep it"), buttons.Dismiss()),
            ]
        ],
    )
