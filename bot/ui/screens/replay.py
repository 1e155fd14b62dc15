"""A finished match, turn by turn or as an animation."""

from dataclasses import replace

from bot.render.board import animation_gif
from bot.render.scene import replay_scene
from bot.render.words import alt_text
from bot.service.table import Table
from bot.store.records import Settings
from bot.ui.screens import wording
from bot.ui.screens.base import (
    Attachment,
    Button,
    Screen,
    Style,
    custom_id,
    look_of,
    pager,
    share,
    with_board,
)
from bot.ui.screens.history import moves_button
from engine.errors import Refused
from engine.match import Turn

_JUMP = 10
_MOST_FRAMES = 150  # at about 50 kB each, inside the 10 MiB that Discord takes


def _turns(table: Table) -> list[tuple[int, int, Turn]]:
    """Each turn, with the index of its game and its place in that game's log."""
    turns = [
        (game_index, place, entry)
        for game_index, game in enumerate(table.match.games)
        for place, entry in enumerate(game.log)
        if isinstance(entry, Turn)
    ]
    if not turns:
        raise Refused("That game ended before anyone moved, so there is nothing to replay.")
    return turns


def replay_screen(table: Table, seat: int, index: int, settings: Settings) -> Screen:
    record, match = table.record, table.match
    turns = _turns(table)
    last = len(turns) - 1
    index = max(0, min(index, last))
    game_index, place, turn = turns[index]
    game = match.games[game_index]
    which_game = f" · game {game_index + 1}" * (match.length != 1)
    lines = [
        f"{wording.title(record)}: {wording.versus(record)}",
        f"Turn {index + 1} of {len(turns)}{which_game}",
        wording.narrated(record, turn, seat),
    ]
    for entry in game.log[place + 1 :]:
        if isinstance(entry, Turn):
            break
        lines.append(wording.narrated(record, entry, seat))
    else:
        lines += [wording.game_result(record, game, game_index + 1)] * (match.length != 1)
    lines += [wording.outcome(record, match)] * (index == last)

    def step(label: str, by: int) -> Button:
        enabled = index > 0 if by < 0 else index < last
        style: Style = "primary" if abs(by) == 1 else "secondary"
        return Button(label, custom_id("replay", record.id, index + by), style, enabled)

    rows = [
        [step("−10", -_JUMP), step("Prev", -1), step("Next", 1), step("+10", _JUMP)],
        [
            moves_button(record),
            Button("Animate", custom_id("animate", record.id, game_index)),
            share("replay", record.id, index),
        ],
    ]
    return with_board(lines, rows, replay_scene(match, game, turn, seat), settings)


def animation_screen(table: Table, seat: int, game_index: int, settings: Settings) -> Screen:
    """Slow: call it off the event loop."""
    record, match = table.record, table.match
    played = sorted({index for index, _, _ in _turns(table)})
    game_index = next((index for index in played if index >= game_index), played[-1])
    game = match.games[game_index]
    scenes = [replay_scene(match, game, turn, seat) for turn in game.turns[-_MOST_FRAMES:]]
    if game.result:
        scenes[-1] = replace(scenes[-1], winner=game.result.winner)
    lines = [f"{wording.title(record)}: {wording.versus(record)}"]
    lines += [wording.game_result(record, game, game_index + 1)] * (match.length != 1)
    lines += [f"The last {_MOST_FRAMES} turns."] * (len(game.turns) > _MOST_FRAMES)
    games = pager(("Previous game", "Next game"), game_index, played[-1] + 1, "animate", record.id)
    alt = f"An animation of {len(scenes)} turns, ending in: {alt_text(scenes[-1])}"
    return Screen(
        "\n".join(lines),
        [[*games, moves_button(record), share("animate", record.id, game_index)]],
        [Attachment(f"bearoff-{record.id}.gif", animation_gif(scenes, look_of(settings)), alt)],
    )
