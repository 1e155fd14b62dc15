"""A finished match, turn by turn or as an animation."""

from dataclasses import replace
from functools import partial

from bot.language import _, ngettext
from bot.render.board import animation_gif
from bot.render.scene import faced_scene, replay_scene
from bot.render.words import alt_text
from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.screens import result_words, turn_words, wording
from bot.ui.screens.base import (
    Attachment,
    Button,
    Screen,
    Style,
    look_of,
    pager,
    share,
    with_board,
)
from bot.ui.screens.history.finished_match import Reading, cost, mark
from bot.ui.screens.history.moves import moves_button
from bot.ui.screens.learning.advice import id_line
from engine.ai.review import BLUNDER
from engine.errors import Refused
from engine.match import CubeAction, LogPlace, Turn
from engine.notation import notation
from engine.obstacles import obstacle
from engine.position_ids import setup_before

_JUMP = 10
_MOST_FRAMES = 150  # at about 50 kB each, inside the 10 MiB that Discord takes


def _turns(loaded: LoadedMatch) -> list[tuple[int, int, Turn]]:
    """Each turn, with the index of its game and its place in that game's log."""
    turns = [
        (game_index, place, entry)
        for game_index, game in enumerate(loaded.match.games)
        for place, entry in enumerate(game.log)
        if isinstance(entry, Turn)
    ]
    if not turns:
        raise Refused(_("That game ended before anyone moved, so there is nothing to replay."))
    return turns


def replay_screen_at_turn(reading: Reading, turn_index: int) -> Screen:
    entries = enumerate(reading.match.entries())
    indices = [index for index, (_game, entry) in entries if isinstance(entry, Turn)] or [0]
    return replay_screen(reading, indices[max(0, min(turn_index, len(indices) - 1))])


def replay_screen(reading: Reading, entry_index: int) -> Screen:
    """One turn just after it was played, or one cube action."""
    record, match, place = reading.record, reading.match, reading.entry_at(entry_index)
    game, entry, last = place.game, place.entry, match.entry_count - 1
    numbered_for = reading.numbered_for
    lines = [reading.heading, reading.when(place), turn_words.narrated(record, entry, numbered_for)]
    lines += _verdict_lines(reading, place, numbered_for)
    if entry is game.log[-1] and not match.is_single_game:
        lines.append(result_words.game_result(record, game, place.game_index + 1))
    if place.index == last:
        lines.append(result_words.outcome(record, match))
    if numbered_for is None and entry.seat != reading.seat and isinstance(entry, Turn):
        lines.append("-# " + _("In their own numbers: their 1 is the picture's 24."))
    lines.append(id_line(setup_before(match, game, entry), _("Before this:") + " "))

    def step(label: str, by: int) -> Button:
        enabled = place.index > 0 if by < 0 else place.index < last
        style: Style = "primary" if abs(by) == 1 else "secondary"
        return Button(label, buttons.ReplayAt(record.id, place.index + by), style, enabled)

    is_turn = isinstance(entry, Turn)
    study = buttons.Study(record.id, shown=0, entry_index=place.index)
    rows = [
        [step("−10", -_JUMP), step(_("Prev"), -1), step(_("Next"), 1), step("+10", _JUMP)],
        [
            Button(_("Best plays") if is_turn else _("Cube figures"), study),
            Button(_("Review"), buttons.Review(record.id, page=0)),
        ],
        [
            moves_button(record, place.index),
            Button(_("Animate"), buttons.Animate(record.id, place.game_index)),
            share(buttons.ReplayAt(record.id, place.index)),
        ],
    ]
    if isinstance(entry, Turn):
        scene = replay_scene(match, game, entry, reading.seat)
    else:
        scene = faced_scene(match, game, entry, reading.seat)
    return with_board(lines, rows, scene, reading.settings)


def _verdict_lines(reading: Reading, place: LogPlace, numbered_for: int | None) -> list[str]:
    if not reading.verdicts:
        return []
    verdict, faults = reading.verdicts[place.index], []
    if verdict.cube_loss:
        faults.append((verdict.cube_loss, _better_cube_action(place.entry)))
    if verdict.play_loss:
        best = notation(verdict.best, mirrored=turn_words.is_mirrored(numbered_for, verdict.seat))
        faults.append((verdict.play_loss, _("Best was `{play}`.", play=best)))
    return [
        f"{mark(loss)} {_fault(reading, loss)} {better}" for loss, better in faults if mark(loss)
    ]


def _fault(reading: Reading, loss: float) -> str:
    if loss >= BLUNDER:
        return _("**Blunder**, costing {cost}.", cost=cost(reading.match, loss))
    return _("**Mistake**, costing {cost}.", cost=cost(reading.match, loss))


def _better_cube_action(entry: Turn | CubeAction) -> str:
    if isinstance(entry, Turn):
        return _("Doubling was better.")
    return {
        "double": _("Rolling on was better."),
        "take": _("Dropping was better."),
        "drop": _("Taking was better."),
        "beaver": _("Not beavering was better."),
    }[entry.kind]


def recap_screen(
    loaded: LoadedMatch, seat: int, press: buttons.Recap, settings: Settings
) -> Screen:
    """One of several turns that went by at once."""
    turns = _turns(loaded)
    index = max(0, min(press.turn_index, len(turns) - 1))
    game_index, _place, turn = turns[index]
    numbered_for = turn_words.numbering(settings, seat)
    line = turn_words.narrated(loaded.record, turn, numbered_for)
    if lost := obstacle(turn.before, turn.dice, turn.steps):
        mirrored = turn_words.is_mirrored(numbered_for, turn.seat)
        line += f" ({turn_words.why_lost(lost, mirrored=mirrored)})"
    number, turns_shown = index - press.first + 1, press.last - press.first + 1
    lines = [_("{number} of {total}", number=number, total=turns_shown), line]
    if index >= press.last:
        lines.append(
            "-# " + _("That is all of them. The game's own board shows how things stand now.")
        )
    row = [
        Button(_("Prev"), replace(press, turn_index=index - 1), enabled=index > press.first),
        Button(_("Next"), replace(press, turn_index=index + 1), "primary", index < press.last),
    ]
    scene = replay_scene(loaded.match, loaded.match.games[game_index], turn, seat)
    return with_board(lines, [row], scene, settings)


def animation_screen(loaded: LoadedMatch, seat: int, game_index: int, settings: Settings) -> Screen:
    record, match = loaded.record, loaded.match
    played = sorted({index for index, _place, _turn in _turns(loaded)})
    game_index = next((index for index in played if index >= game_index), played[-1])
    game = match.games[game_index]
    scenes = [replay_scene(match, game, turn, seat) for turn in game.turns[-_MOST_FRAMES:]]
    if game.result:
        scenes[-1] = replace(scenes[-1], winner=game.result.winner)
    lines = [wording.heading(record)]
    if not match.is_single_game:
        lines.append(result_words.game_result(record, game, game_index + 1))
    if len(game.turns) > _MOST_FRAMES:
        lines.append(ngettext("The last {n} turn.", "The last {n} turns.", _MOST_FRAMES))
    of_game = partial(buttons.Animate, record.id)
    games = pager((_("Previous game"), _("Next game")), game_index, played[-1] + 1, of_game)
    alt = ngettext(
        "An animation of {n} turn, ending in: {board}",
        "An animation of {n} turns, ending in: {board}",
        len(scenes),
        board=alt_text(scenes[-1]),
    )
    return Screen(
        "\n".join(lines),
        [[*games, moves_button(record), share(of_game(game_index))]],
        [Attachment(f"bearoff-{record.id}.gif", animation_gif(scenes, look_of(settings)), alt)],
    )
