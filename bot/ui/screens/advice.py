"""Hints, and pasted positions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.render.scene import Cube, Scene, advice_scene
from bot.render.words import roll_text
from bot.service.coach import Advice
from bot.service.loaded_match import LoadedMatch
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.custom_ids import Press
from bot.ui.screens.base import Button, Screen, share, with_board
from engine.facts import compare, describe
from engine.match import DARK, LIGHT, Phase
from engine.plays import dice_to_play
from engine.position_ids import Setup, xgid

_TOO_CLOSE = 0.01  # equity


def hint_screen(loaded: LoadedMatch, advice: Advice, shown: int) -> Screen:
    match = loaded.match
    settings = loaded.settings(loaded.near_seat)
    if match.phase is Phase.DOUBLED:
        assert advice.cube is not None
        assert advice.value is not None
        return Screen(
            f"**{'Take' if advice.cube.should_take else 'Drop'}.** You win this game "
            f"{1 - advice.value.win:.0%} of the time.\n"
            f"-# Equity: taking {-advice.cube.take:+.2f}, dropping −1."
        )
    lines = _advice_lines(advice, "You win")
    if match.game.moves:
        lines.append(
            "-# These are whole plays, from the start of your turn: undo your moves first."
        )
    row = _play_buttons(advice, shown, partial(buttons.Hint, loaded.id, len(match.rolls)))
    return with_board(lines, [row], _scene(advice.setup, loaded.near_seat, advice, shown), settings)


def position_screen(setup: Setup, advice: Advice | None, shown: int, settings: Settings) -> Screen:
    """The player on roll is drawn as light."""
    showing = partial(buttons.ShowPosition, xgid(setup))
    roll = f"to play **{roll_text(setup.dice)}**" if setup.dice else "to roll"
    lines = [f"⚪ **Light** {roll}{_stakes(setup)}.", f"-# `XGID={xgid(setup)}`"]
    if advice is None:
        label = "Best plays" if setup.dice else "Who is winning?"
        row = [Button(label, showing(0), "primary"), share(showing(buttons.NO_ANALYSIS))]
    else:
        lines += _advice_lines(advice, "Light wins")
        if not setup.dice:
            lines.append("-# Add `dice:` to `/position` to see the best plays.")
        row = [*_play_buttons(advice, shown, showing), share(showing(shown))]
    return with_board(lines, [row], _scene(setup, LIGHT, advice, shown), settings)


def _stakes(setup: Setup) -> str:
    if setup.length == 0:
        return ", in money play"
    if setup.length == 1:
        return ""
    mine, theirs = (setup.length - away for away in setup.stakes.away)
    crawford = ", in the Crawford game" if setup.stakes.crawford else ""
    return f", at {mine}–{theirs} in a match to {setup.length}{crawford}"


def _advice_lines(advice: Advice, who_wins: str) -> list[str]:
    position = advice.setup.position
    if advice.value:
        pips = f"pip count {position.pips} to {position.flipped().pips}"
        lines = [f"{who_wins} this game **{advice.value.win:.0%}** of the time ({pips})."]
        if cube := advice.cube:
            waiting = "Don't double yet" if cube.should_take else "Too good to double: play on"
            lines += [
                f"**{'Double' if cube.should_double else waiting}.** Doubled now, the other side "
                f"should {'take' if cube.should_take else 'drop'}.",
                f"-# Equity: no double {cube.no_double:+.2f}, taken {cube.take:+.2f}, dropped +1.",
            ]
        return lines
    if not advice.plays:
        return ["There is no legal move."]
    lines = []
    for place, (play, value) in enumerate(advice.plays, 1):
        equity = "" if advice.setup.length == 1 else f" (equity {value.equity:+.3f})"
        lines.append(
            f"**{place}.** `{play}` wins **{value.win:.1%}**{equity}. {describe(position, play)}"
        )
    best, *others = advice.plays
    if not others:
        return [*lines, "That is the only legal play."]
    if best.value.equity - others[0].value.equity < _TOO_CLOSE:
        lines.append("**Why 1?** It hardly matters: 1 and 2 are almost equally good.")
    else:
        lines.append(f"**Why 1 over 2?** {compare(position, best.play, others[0].play)}")
    if advice.setup.length != 1:
        lines.append("-# Equity also weighs gammons, the cube and the score.")
    return lines


def _play_buttons(advice: Advice, shown: int, showing: Callable[[int], Press]) -> list[Button]:
    if len(advice.plays) < 2:
        return []
    return [
        Button(f"Show {index + 1}", showing(index), enabled=index != shown)
        for index in range(len(advice.plays))
    ]


def _scene(setup: Setup, seat: int, advice: Advice | None, shown: int) -> Scene:
    if setup.dice and advice and advice.plays:
        play = advice.plays[min(shown, len(advice.plays) - 1)].play
        scene = advice_scene(seat, setup.position, setup.dice, play.steps)
    else:
        left = dice_to_play(setup.dice) if setup.dice else ()
        scene = Scene(seat, setup.position, dice=setup.dice, left=left)
    if setup.length > 1:
        mine, theirs = (setup.length - away for away in setup.stakes.away)
        score = (theirs, mine) if seat == DARK else (mine, theirs)
        scene = replace(scene, score=score, length=setup.length)
    if setup.length == 1 or setup.stakes.crawford:
        return scene
    owner = {None: None, "me": seat, "them": 1 - seat}[setup.stakes.owner]
    return replace(scene, cube=Cube(setup.stakes.cube, owner))
