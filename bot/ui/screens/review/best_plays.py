"""One past decision with all its figures: the best five plays, or the cube."""

from dataclasses import replace

from bot.language import _, translated
from bot.render.scene import faced_scene
from bot.render.words import roll_text
from bot.service.learning.coach import PLAYS_IN_A_STUDY, Advice
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Posed, Row, Screen, share, with_board
from bot.ui.screens.history.finished_match import Reading
from bot.ui.screens.history.moves import moves_button
from bot.ui.screens.learning.advice import chances_line, id_line, with_stakes
from engine.ai.evaluator import CubeValues
from engine.match import CubeAction, LogPlace, Turn
from engine.text import ptext, text

_ACTIONS = {
    "double": text("{player} doubles to {cube}."),
    "take": text("{player} takes."),
    "drop": text("{player} drops."),
    "beaver": text("{player} beavers to {cube}."),
    "raccoon": text("{player} raccoons to {cube}."),
}
_CHOICES = {
    "no double": ptext("cube action", "No double"),
    # Translators: One side doubles, and the other takes.
    "double, take": text("Double, take"),
    # Translators: One side doubles, and the other drops.
    "double, drop": text("Double, drop"),
    "take": ptext("cube action", "Take"),
    "drop": ptext("cube action", "Drop"),
    "beaver": ptext("cube action", "Beaver"),
}


def study_screen(reading: Reading, place: LogPlace, advice: Advice, shown: int) -> Screen:
    entry, record = place.entry, reading.record
    shown = max(0, min(shown, len(advice.plays) - 1))
    here = buttons.Study(record.id, shown, place.index)
    scene = faced_scene(reading.match, place.game, entry, entry.seat)
    who = wording.player(record, entry.seat)
    if isinstance(entry, CubeAction):
        action = translated(_ACTIONS[entry.kind], player=who, cube=entry.raised_to)
        lines = [action, *_cube_lines(entry, advice)]
    else:
        had = _("{player} had **{roll}** to play.", player=who, roll=roll_text(entry.dice))
        lines = [with_stakes(had, advice.setup)]
        lines += _play_lines(reading, entry, advice)
        if advice.cube:
            cube = [_("**Before the roll:**"), *_doubling_lines(advice.cube, doubled=False)]
            # A missed double comes first, where a phone shows it.
            lines = [*cube, *lines] if advice.cube.should_double else [*lines, *cube]
        if advice.plays:
            play = advice.plays[shown].play
            # The picture's key calls the dashed arrows the best.
            played = entry.steps if shown == 0 and play.result != entry.result else ()
            scene = replace(scene, suggested=play.steps, played=played)
    best = advice.plays[:PLAYS_IN_A_STUDY] if len(advice.plays) > 1 else []
    last = reading.match.entry_count - 1
    rows: list[Row] = [
        [Button(f"{n + 1}", replace(here, shown=n), enabled=n != shown) for n in range(len(best))],
        [
            Button(
                _("Prev"), buttons.Study(record.id, 0, place.index - 1), enabled=place.index > 0
            ),
            Button(
                _("Next"),
                buttons.Study(record.id, 0, place.index + 1),
                "primary",
                place.index < last,
            ),
            Button(_("Replay"), buttons.ReplayAt(record.id, place.index)),
        ],
        [
            Button(_("Review"), buttons.Review(record.id, page=0)),
            moves_button(record, place.index),
            share(here),
        ],
    ]
    footer = [*reading.whose_side(entry.seat), id_line(advice.setup)]
    if not reading.match.is_default_game:
        key = _("In bold, equity; in brackets, the gap to the best. Gammons are won / lost.")
        footer.insert(0, f"-# {key}")
    if best:
        footer.insert(0, "-# " + _("A numbered button draws that play."))
    return with_board(
        [reading.heading, reading.when(place), *lines, *footer],
        rows,
        scene,
        reading.settings,
        Posed(advice.setup, shows_answer=True),
    )


def _play_lines(reading: Reading, turn: Turn, advice: Advice) -> list[str]:
    lines = []
    if turn.illegal_result:
        lines.append(_("The play in the file is illegal, so it is not judged."))
    if not advice.plays:
        return [*lines, _("There was no legal move.")]
    best = advice.plays[0].value
    for index, (play, value) in enumerate(advice.plays):
        number = f"**{index + 1}.**" if index < PLAYS_IN_A_STUDY else "…"
        chosen = _played_mark() if play.result == turn.result else ""
        if reading.match.is_default_game:
            behind = f" ({100 * (value.win - best.win):+z.1f}%)" if index else ""
            wins = _("`{play}` wins **{win}**", play=play, win=f"{value.win:.1%}")
            lines.append(f"{number} {wins}{behind}{chosen}")
        else:
            figure = _equity(value.equity, best.equity, is_best=index == 0)
            lines += [f"{number} `{play}` {figure}{chosen}", chances_line(value)]
    return lines


def _played_mark() -> str:
    # Translators: Marks the one in a list of plays or cube actions that the player chose.
    return " ← " + _("played")


def _equity(equity: float, best: float, *, is_best: bool) -> str:
    return f"**{equity:+z.3f}**" if is_best else f"**{equity:+z.3f}** ({equity - best:+z.3f})"


def _cube_lines(action: CubeAction, advice: Advice) -> list[str]:
    """The advice is from the doubler's side, and the lines from that of whoever acted."""
    assert advice.value is not None
    chances = chances_line(advice.value.for_opponent() if advice.setup.doubled else advice.value)
    if advice.cube is None and action.kind == "raccoon":
        return [_("A raccoon is not judged."), chances]
    if advice.cube is None:
        return [_("A double that could gain nothing is not judged."), chances]
    if action.kind == "double":
        return [*_doubling_lines(advice.cube, doubled=True), chances]
    equities = {"take": -advice.cube.take, "drop": -1.0}
    if action.kind == "beaver":
        equities["beaver"] = -2 * advice.cube.take
    return [*_ranked(equities, action.kind), chances]


def _doubling_lines(cube: CubeValues, *, doubled: bool) -> list[str]:
    double = "double, take" if cube.should_take else "double, drop"
    equities = {"no double": cube.no_double, double: cube.double}
    if cube.should_double:  # so that it comes first on a tie
        equities = dict(reversed(equities.items()))
    lines = _ranked(equities, double if doubled else "no double")
    if cube.should_take:
        return [*lines, "-# " + _("If they drop instead: {equity}", equity="+1.000")]
    return [*lines, "-# " + _("If they take instead: {equity}", equity=f"{cube.take:+.3f}")]


def _ranked(equities: dict[str, float], chosen: str) -> list[str]:
    """The choices are named by their keys in `_CHOICES`."""
    lines: list[str] = []
    best = max(equities.values())
    for name in sorted(equities, key=lambda name: -equities[name]):
        figure = _equity(equities[name], best, is_best=not lines)
        mark = _played_mark() if name == chosen else ""
        lines.append(wording.labelled(translated(_CHOICES[name]), figure + mark))
    return lines
