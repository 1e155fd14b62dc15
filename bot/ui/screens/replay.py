"""A finished match, turn by turn or as an animation."""

from dataclasses import replace
from functools import partial

from bot.render.board import animation_gif
from bot.render.scene import replay_scene
from bot.render.words import alt_text
from bot.service.loaded_match import LoadedMatch
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.screens import wording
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
from bot.ui.screens.history import moves_button
from engine.errors import Refused
from engine.match import Turn
from engine.obstacles import obstacle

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
        raise Refused("That game ended before anyone moved, so there is nothing to replay.")
    return turns


def replay_screen(loaded: LoadedMatch, seat: int, index: int, settings: Settings) -> Screen:
    record, match = loaded.record, loaded.match
    turns = _turns(loaded)
    last = len(turns) - 1
    index = max(0, min(index, last))
    game_index, place, turn = turns[index]
    game = match.games[game_index]
    numbered_for = wording.numbering(settings, seat)
    which_game = f" · game {game_index + 1}" if match.length != 1 else ""
    lines = [
        f"{wording.title(record)}: {wording.versus(record)}",
        f"Turn {index + 1} of {len(turns)}{which_game}",
        wording.narrated(record, turn, numbered_for),
    ]
    for entry in game.log[place + 1 :]:
        if isinstance(entry, Turn):
            break
        lines.append(wording.narrated(record, entry, numbered_for))
    else:
        if match.length != 1:
            lines.append(wording.game_result(record, game, game_index + 1))
    if index == last:
        lines.append(wording.outcome(record, match))

    def step(label: str, by: int) -> Button:
        enabled = index > 0 if by < 0 else index < last
        style: Style = "primary" if abs(by) == 1 else "secondary"
        return Button(label, buttons.Replay(record.id, index + by), style, enabled)

    rows = [
        [step("−10", -_JUMP), step("Prev", -1), step("Next", 1), step("+10", _JUMP)],
        [
            moves_button(record),
            Button("Animate", buttons.Animate(record.id, game_index)),
            share(buttons.Replay(record.id, index)),
        ],
    ]
    return with_board(lines, rows, replay_scene(match, game, turn, seat), settings)


def recap_screen(
    loaded: LoadedMatch, seat: int, press: buttons.Recap, settings: Settings
) -> Screen:
    """One of several turns that went by at once."""
    turns = _turns(loaded)
    index = max(0, min(press.turn_index, len(turns) - 1))
    game_index, _, turn = turns[index]
    numbered_for = wording.numbering(settings, seat)
    line = wording.narrated(loaded.record, turn, numbered_for)
    if lost := obstacle(turn.before, turn.dice, turn.steps):
        line += f" ({wording.why_lost(lost, mirrored=numbered_for not in (None, turn.seat))})"
    lines = [f"{index - press.first + 1} of {press.last - press.first + 1}", line]
    if index >= press.last:
        lines.append("-# That is all of them. The game's own board shows how things stand now.")
    row = [
        Button("Prev", replace(press, turn_index=index - 1), enabled=index > press.first),
        Button("Next", replace(press, turn_index=index + 1), "primary", index < press.last),
    ]
    scene = replay_scene(loaded.match, loaded.match.games[game_index], turn, seat)
    return with_board(lines, [row], scene, settings)


def animation_screen(loaded: LoadedMatch, seat: int, game_index: int, settings: Settings) -> Screen:
    record, match = loaded.record, loaded.match
    played = sorted({index for index, _, _ in _turns(loaded)})
    game_index = next((index for index in played if index >= game_index), played[-1])
    game = match.games[game_index]
    scenes = [replay_scene(match, game, turn, seat) for turn in game.turns[-_MOST_FRAMES:]]
    if game.result:
        scenes[-1] = replace(scenes[-1], winner=game.result.winner)
    lines = [f"{wording.title(record)}: {wording.versus(record)}"]
    if match.length != 1:
        lines.append(wording.game_result(record, game, game_index + 1))
    if len(game.turns) > _MOST_FRAMES:
        lines.append(f"The last {_MOST_FRAMES} turns.")
    of_game = partial(buttons.Animate, record.id)
    games = pager(("Previous game", "Next game"), game_index, played[-1] + 1, of_game)
    alt = f"An animation of {len(scenes)} turns, ending in: {alt_text(scenes[-1])}"
    return Screen(
        "\n".join(lines),
        [[*games, moves_button(record), share(of_game(game_index))]],
        [Attachment(f"bearoff-{record.id}.gif", animation_gif(scenes, look_of(settings)), alt)],
    )
