"""One mistake of a review, on the board that the player faced."""

from dataclasses import replace

from bot.render.scene import faced_scene
from bot.render.words import roll_text
from bot.service.learning.exercises import mistake_source
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Posed, Row, Screen, share, with_board
from bot.ui.screens.history.finished_match import Reading, cost, cube_fault, mark, turn_name
from bot.ui.screens.learning import advice, cube, reasons
from engine.ai.cube_figures import CubeChoice, CubeFigures
from engine.ai.review import Slip
from engine.match import Turn
from engine.notation import notation
from engine.position_ids import Setup, setup_before
from engine.reasons import Choice

_MOST_MEANINGS = 2  # more would push the board off a phone
_CHOICES_MADE = {"double": CubeChoice.DOUBLE, "take": CubeChoice.TAKE, "drop": CubeChoice.DROP}


def mistake_screen(
    reading: Reading,
    slip: Slip,
    title: str,
    browsing: list[Row],
    press: buttons.Mistake,
    figures: CubeFigures | None,
) -> Screen:
    """`browsing` is the controls that lead to the other mistakes. `figures` are for a cube
    mistake, if they could be had."""
    entry, match = slip.entry, reading.match
    setup = setup_before(match, slip.game, entry)
    scene = faced_scene(match, slip.game, entry, entry.seat)
    when = turn_name(entry, slip.turn_number).lower()
    if len(match.games) > 1:
        when += f", game {match.entry_at(slip.entry_index).game_index + 1}"
    unit = "" if match.is_default_game else " equity"
    price = f"{mark(slip.loss)} {title} · {when} · costs **{cost(match, slip.loss)}**{unit}"
    study = buttons.Study(reading.record.id, shown=0, entry_index=slip.entry_index)
    source = mistake_source(reading.record.id, slip.entry_index, with_cube=slip.with_cube)
    again = Button("Try again", buttons.Practise(source), "success")
    if slip.with_cube or not isinstance(entry, Turn):
        setup, scene = replace(setup, dice=None), replace(scene, dice=None, left=())
        told = _cube_lines(reading, slip, setup, figures)
        closer = [again, Button("Cube figures", study)]
        meanings = cube.few_meanings([price, *told[1:]])
    else:
        scene = replace(scene, played=entry.steps, suggested=slip.best.steps)
        told = _play_lines(reading, slip, entry, advice.stakes_note(setup))
        closer = [again, Button("Best plays", study)]
        meanings = reasons.meanings([price, told[-1]])[:_MOST_MEANINGS]
    if not reading.record.mode.played_here:  # those who bring files know the words
        meanings = []
    lines = [
        reading.heading,
        price,
        *told,
        *reading.whose_side(entry.seat),
        *meanings,
        advice.id_line(setup),
    ]
    replay = Button("Replay", buttons.ReplayAt(press.match_id, slip.entry_index))
    rows = [*browsing, closer, [replay, share(press)]]
    return with_board(lines, rows, scene, reading.settings, Posed(setup, shows_answer=True))


def _cube_lines(
    reading: Reading, slip: Slip, setup: Setup, figures: CubeFigures | None
) -> list[str]:
    entry, (did, better) = slip.entry, cube_fault(slip.entry)
    done = f"{wording.player(reading.record, entry.seat)} {did}{advice.stakes_note(setup)}."
    was_better = f"**{better.capitalize()}** was better."
    made = CubeChoice.NO_DOUBLE if isinstance(entry, Turn) else _CHOICES_MADE.get(entry.kind)
    # The review may have been made by the other engine, and this one may side with the player.
    if figures is None or figures.best(is_doubled=setup.doubled) is made:
        return [done, was_better]
    verdict, *explanation = cube.lesson(setup, figures)
    if made is None:  # a beaver
        return [done, was_better, verdict, *explanation]
    return [done, f"Best: {verdict}", *explanation]


def _play_lines(reading: Reading, slip: Slip, turn: Turn, stakes: str) -> list[str]:
    played_wins = best_wins = ""
    if reading.match.is_default_game:  # in a match, the best play may win less often
        played_wins = f", which wins {slip.verdict.played_win:.0%}"
        best_wins = f", which wins {slip.verdict.best_win:.0%}"
    choice = Choice(turn.before, slip.best.result, turn.result, slip.stakes.gammons_can_cost)
    return [
        f"{wording.player(reading.record, turn.seat)} had {roll_text(turn.dice)} to play{stakes}.",
        f"Played `{notation(turn.steps)}`{played_wins}.",
        f"**Best** `{slip.best}`{best_wins}. {reasons.explain(choice)}",
    ]
