"""One mistake of a review, on the board that the player faced."""

from dataclasses import replace

from bot.language import _, translated
from bot.render.scene import faced_scene
from bot.render.words import roll_text
from bot.service.learning.exercises import mistake_source
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Posed, Row, Screen, share, with_board
from bot.ui.screens.history.finished_match import Reading, cost, mark
from bot.ui.screens.learning import advice, cube, reasons
from bot.ui.screens.review.cube_faults import fault_of
from engine.ai.cube_figures import CubeChoice, CubeFigures
from engine.ai.review import Slip
from engine.match import Match, Turn
from engine.notation import notation
from engine.position_ids import Setup, setup_before
from engine.reasons import Choice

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
    price = f"{mark(slip.loss)} {title} · {_when(match, slip)} · {_costs(match, slip)}"
    study = buttons.Study(reading.record.id, shown=0, entry_index=slip.entry_index)
    source = mistake_source(reading.record.id, slip.entry_index, with_cube=slip.with_cube)
    again = Button(_("Try again"), buttons.Practise(source), "success")
    if slip.with_cube or not isinstance(entry, Turn):
        setup, scene = replace(setup, dice=None), replace(scene, dice=None, left=())
        told = _cube_lines(reading, slip, setup, figures)
        closer = [again, Button(_("Cube figures"), study)]
        meanings = cube.few_meanings([price, *told[1:]])
    else:
        scene = replace(scene, played=entry.steps, suggested=slip.best.steps)
        told = _play_lines(reading, slip, entry, setup)
        closer = [again, Button(_("Best plays"), study)]
        meanings = reasons.meanings([price, told[-1]])[: cube.MOST_MEANINGS]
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
    replay = Button(_("Replay"), buttons.ReplayAt(press.match_id, slip.entry_index))
    rows = [*browsing, closer, [replay, share(press)]]
    return with_board(lines, rows, scene, reading.settings, Posed(setup, shows_answer=True))


def _when(match: Match, slip: Slip) -> str:
    turn, is_on_turn = slip.turn_number, isinstance(slip.entry, Turn)
    if len(match.games) == 1:
        return _("turn {turn}", turn=turn) if is_on_turn else _("after turn {turn}", turn=turn)
    game = match.entry_at(slip.entry_index).game_index + 1
    if is_on_turn:
        return _("turn {turn}, game {game}", turn=turn, game=game)
    return _("after turn {turn}, game {game}", turn=turn, game=game)


def _costs(match: Match, slip: Slip) -> str:
    if match.is_default_game:
        # Translators: The chance of winning that a mistake lost, as a percentage.
        return _("costs **{cost}**", cost=cost(match, slip.loss))
    return _("costs **{cost}** equity", cost=cost(match, slip.loss))


def _cube_lines(
    reading: Reading, slip: Slip, setup: Setup, figures: CubeFigures | None
) -> list[str]:
    entry, fault = slip.entry, fault_of(slip.entry)
    player = wording.player(reading.record, entry.seat)
    done = advice.with_stakes(translated(fault.done, player=player), setup)
    was_better = translated(fault.better)
    made = CubeChoice.NO_DOUBLE if isinstance(entry, Turn) else _CHOICES_MADE.get(entry.kind)
    # The review may have been made by the other engine, and this one may side with the player.
    if figures is None or figures.best(is_doubled=setup.doubled) is made:
        return [done, was_better]
    verdict, *explanation = cube.lesson(setup, figures)
    if made is None:  # a beaver
        return [done, was_better, verdict, *explanation]
    # Translators: {verdict} is such as "**Take.**"
    return [done, _("Best: {verdict}", verdict=verdict), *explanation]


def _play_lines(reading: Reading, slip: Slip, turn: Turn, setup: Setup) -> list[str]:
    player, play = wording.player(reading.record, turn.seat), notation(turn.steps)
    had = _("{player} had {roll} to play.", player=player, roll=roll_text(turn.dice))
    if reading.match.is_default_game:
        played_win, best_win = f"{slip.verdict.played_win:.0%}", f"{slip.verdict.best_win:.0%}"
        played = _("Played `{play}`, which wins {win}.", play=play, win=played_win)
        best = _("**Best** `{play}`, which wins {win}.", play=slip.best, win=best_win)
    else:  # in a match, the best play may win less often
        played = _("Played `{play}`.", play=play)
        best = _("**Best** `{play}`.", play=slip.best)
    choice = Choice(turn.before, slip.best.result, turn.result, slip.stakes.gammons_can_cost)
    return [advice.with_stakes(had, setup), played, f"{best} {reasons.explain(choice)}"]
