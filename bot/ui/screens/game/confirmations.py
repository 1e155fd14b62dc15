"""Questions before something that can't be undone. Each button carries what its question said, so
that it is asked again if that has changed."""

from dataclasses import replace
from functools import partial

from bot.service.game.aborts import ResigningCost
from bot.service.game.loaded_match import LoadedMatch
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Screen
from engine.match import Match, Phase

ABORT_RULE = "From a player's third abort in a day, each counts as a loss for them alone."
_SIZES = {1: "Single", 2: "Gammon", 3: "Backgammon"}
_KEEP = Button("Keep playing", buttons.Dismiss())
_ABORTS = "Until you have both played a turn, that aborts it: nobody wins"
_WHAT_RESIGNING_DOES = {
    ResigningCost.FREE_ABORT: _ABORTS + ", and it is unrated.",
    ResigningCost.COSTLY_ABORT: (
        f"{_ABORTS}. You have already aborted two rated games in the last day, so this one costs "
        "you rating points, as a loss would."
    ),
    ResigningCost.UNRATED_LOSS: "{other} wins.",
    ResigningCost.RATED_LOSS: "{other} wins. It is rated, so it counts as a loss.",
    ResigningCost.UNRATED_TOURNAMENT_LOSS: "{other} wins. It counts in the tournament.",
    ResigningCost.RATED_TOURNAMENT_LOSS: (
        "{other} wins. It counts in the tournament, and is rated."
    ),
}


def asked_again(question: Screen) -> Screen:
    text = f"⚠️ Things have changed since I asked, so nothing was done.\n{question.text}"
    return replace(question, text=text)


def ask_resign(loaded: LoadedMatch, seat: int, cost: ResigningCost) -> Screen:
    record, match = loaded.record, loaded.match
    giving_up = partial(
        buttons.Resign, loaded.id, len(match.games), match.game.cube, seat, cost=cost
    )
    question = f"Resign as {wording.player(record, seat)}?"
    consequence = _WHAT_RESIGNING_DOES[cost].format(other=wording.name(record, 1 - seat))
    if match.is_single_game:
        resign = Button("Resign", giving_up(size=0), "danger")
        return Screen(f"{question} {consequence}", [[resign, _KEEP]])
    sizes = [
        Button(f"{_SIZES[size]} ({size * match.game.cube})", giving_up(size=size))
        for size in _sizes_worth_offering(match, seat)
    ]
    whole = Button("Resign the match", giving_up(size=0), "danger")
    choice = (
        "Give up this game for the points shown, or the whole match. "
        "An opponent who could still win more may refuse."
    )
    if record.mode.two_accounts and seat == match.on_turn:
        choice += " Your clock runs on while they decide."
    lines = [f"{question} {choice if sizes else ''}".strip(), f"-# The whole match: {consequence}"]
    return Screen("\n".join(lines), [sizes, [whole, _KEEP]])


def _sizes_worth_offering(match: Match, seat: int) -> list[int]:
    """Not one that was just refused, nor one that loses the whole match anyway."""
    game = match.game
    if match.phase not in (Phase.ROLL, Phase.MOVE):
        return []
    refused = game.refused.size if game.refused and game.refused.seat == seat else 0
    needed, _ = match.stakes(1 - seat).away
    sizes = range(refused + 1, match.largest_win + 1)
    return [size for size in sizes if size * game.cube < needed]


def ask_forget(user_id: int, live_games: int) -> Screen:
    will_resign = ""
    if live_games:
        will_resign = f" Your {wording.count(live_games, 'live game')} will be resigned."
    return Screen(
        "**Delete everything Bearoff knows about you?** That is your settings, ratings, uploads, "
        "puzzles, answers, and games against the computer or on one screen. You leave any "
        "tournament. Your opponents keep their games with you, shown as against “Deleted "
        f"player”.{will_resign} This can't be undone.",
        [
            [
                Button("Delete my data", buttons.Forget(user_id, live_games), "danger"),
                Button("Keep it", buttons.Dismiss()),
            ]
        ],
    )
