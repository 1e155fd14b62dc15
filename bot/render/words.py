"""A scene in words: alt text, and the text board for screen readers."""

from functools import cache

from bot.language import _, current, ngettext, speaking
from bot.render.scene import Cube, Scene
from engine.match import Turn
from engine.notation import notation
from engine.position import BAR, OFF, Dice, Position, opposite
from engine.text import ptext

# Translators: the sides, by the colour of their checkers. Each also stands for a player's name.
COLOURS = (ptext("side", "Light"), ptext("side", "Dark"))


def roll_text(dice: Dice) -> str:
    return f"{max(dice)}-{min(dice)}"


def describe_position(scene: Scene) -> list[str]:
    position, near, far = scene.position, COLOURS[scene.seat], COLOURS[1 - scene.seat]
    mine, theirs = _side(position, mirrored=False), _side(position.flipped(), mirrored=True)
    lines = [
        _("{side}, moving from 24 to 1: {checkers}", side=near, checkers=mine),
        _("{side}, moving from 1 to 24: {checkers}", side=far, checkers=theirs),
    ]
    if scene.cube:
        lines.append(_cube(scene.cube))
    return lines


def alt_text(scene: Scene) -> str:
    lines = [_("Backgammon board."), *describe_position(scene)]
    if scene.last:
        lines.append(_last_turn(scene.last, mirrored=scene.last.seat != scene.seat))
    if scene.dice:
        lines.append(_turn_in_hand(scene, roll_text(scene.dice)))
    if scene.played:
        lines.append(_("Played: {play}.", play=notation(scene.played)))
    if scene.suggested:
        lines.append(_("Suggested: {play}.", play=notation(scene.suggested)))
    if scene.score:
        light, dark = scene.score
        lines.append(_("Score: Light {light}, Dark {dark}.", light=light, dark=dark))
    if scene.winner is not None:
        lines.append(_("{side} wins.", side=COLOURS[scene.winner]))
    return " ".join(lines)


def _cube(cube: Cube) -> str:
    if cube.offered:
        return _("Cube {value}, on offer.", value=cube.value)
    if cube.owner is None:
        return _("Cube {value}, in the middle.", value=cube.value)
    return _("Cube {value}, held by {side}.", value=cube.value, side=COLOURS[cube.owner])


def _last_turn(turn: Turn, *, mirrored: bool) -> str:
    side, roll = COLOURS[turn.seat], roll_text(turn.dice)
    if turn.illegal_result:
        return _("{side} rolled {roll}: an illegal play.", side=side, roll=roll)
    if not turn.steps:
        return _("{side} rolled {roll}: no move.", side=side, roll=roll)
    play = notation(turn.steps, mirrored=mirrored)
    return _("{side} rolled {roll}: {play}.", side=side, roll=roll, play=play)


def _turn_in_hand(scene: Scene, roll: str) -> str:
    side = COLOURS[scene.seat if scene.roller is None else scene.roller]
    if not scene.steps:
        return _("{side} has {roll}.", side=side, roll=roll)
    return _(
        "{side} has {roll}, and moves {play}.", side=side, roll=roll, play=notation(scene.steps)
    )


def _side(side: Position, *, mirrored: bool) -> str:
    language, parts = current(), []
    for point in range(BAR, OFF - 1, -1):
        if count := side.mine[point]:
            shown = opposite(point) if mirrored and OFF < point < BAR else point
            parts.append(_checkers_on(shown, count, language))
    return f"{', '.join(parts)}. {_pip_count(side.pips, language)}"


@cache
def _pip_count(pips: int, language: str) -> str:
    with speaking(language):
        return ngettext("{n} pip.", "{n} pips.", pips)


@cache  # every board needs about twenty
def _checkers_on(point: int, count: int, language: str) -> str:
    with speaking(language):
        if point == BAR:
            # Translators: a number of checkers, in a list of where one side's checkers are.
            return ngettext("{n} on the bar", "{n} on the bar", count)
        if point == OFF:
            # Translators: a number of checkers, in a list of where one side's checkers are.
            return ngettext("{n} borne off", "{n} borne off", count)
        # Translators: a number of checkers, and the number of the point that they are on.
        return ngettext("{n} on {point}", "{n} on {point}", count, point=point)
