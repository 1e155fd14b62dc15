"""One mistake of a review, on the board that the player faced."""

from dataclasses import replace

from bot.render.scene import faced_scene
from bot.render.words import roll_text
from bot.service.learning.exercises import mistake_source
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Posed, Row, Screen, share, with_board
from bot.ui.screens.history.finished_match import Reading, cost, cube_fault, mark, turn_name
from bot.ui.screens.learning import advice, reasons
from engine.ai.review import Slip
from engine.match import Turn
from engine.notation import notation
from engine.position_ids import setup_before
from engine.reasons import Choice

_MOST_MEANINGS = 2  # more would push the board off a phone


def mistake_screen(
    reading: Reading, slip: Slip, title: str, browsing: list[Row], press: buttons.Mistake
) -> Screen:
    """`browsing` is the controls that lead to the other mistakes."""
    entry, match = slip.entry, reading.match
    setup = setup_before(match, slip.game, entry)
    scene = faced_scene(match, slip.game, entry, entry.seat)
    when = turn_name(entry, slip.turn_number).lower()
    if len(match.games) > 1:
        when += f", game {match.entry_at(slip.entry_index).game_index + 1}"
    unit = "" if match.is_default_game else " equity"
    price = f"{mark(slip.loss)} {title} · {when} · costs **{cost(match, slip.loss)}**{unit}"
    study = buttons.Study(reading.record.id, shown=0, entry_index=slip.entry_index)
    if slip.with_cube or not isinstance(entry, Turn):
        setup, scene = replace(setup, dice=None), replace(scene, dice=None, left=())
        told = _cube_lines(reading, slip, advice.stakes_note(setup))
        closer = [Button("Cube figures", study)]
    else:
        scene = replace(scene, played=entry.steps, suggested=slip.best.steps)
        told = _play_lines(reading, slip, entry, advice.stakes_note(setup))
        again = buttons.Practise(mistake_source(reading.record.id, slip.entry_index))
        closer = [Button("Try again", again, "success"), Button("Best plays", study)]
    # Those who bring files know the words.
    meanings = reasons.meanings([price, told[-1]]) if reading.record.mode.played_here else []
    lines = [
        reading.heading,
        price,
        *told,
        *reading.whose_side(entry.seat),
        *meanings[:_MOST_MEANINGS],
        advice.id_line(setup),
    ]
    replay = Button("Replay", buttons.ReplayAt(press.match_id, slip.entry_index))
    rows = [*browsing, closer, [replay, share(press)]]
    return with_board(lines, rows, scene, reading.settings, Posed(setup, shows_answer=True))


def _cube_lines(reading: Reading, slip: Slip, stakes: str) -> list[str]:
    entry, (did, better) = slip.entry, cube_fault(slip.entry)
    race = f"{entry.before.pips} pips against {entry.before.flipped().pips}"
    who = wording.player(reading.record, entry.seat)
    return [f"{who} {did} with {race}{stakes}.", f"**{better.capitalize()}** was better."]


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
