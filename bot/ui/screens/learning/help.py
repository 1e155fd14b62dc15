"""The pages of /help and /rules, from assets/lessons.toml."""

import re
import tomllib
from functools import cache
from typing import Any

import assets
from bot.language import _
from bot.render.scene import Scene, advice_scene, live_scene
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.screens.base import Button, Menu, Option, Row, Screen, share, with_board
from bot.ui.screens.learning.asset_text import asset_text
from engine.match import DARK, LIGHT, Game, Match, Turn
from engine.plays import dice_to_play
from engine.position import OPENING, Dice, Position
from engine.typed import parse_play, parse_steps


@cache
def lessons() -> dict[str, dict[str, Any]]:
    return tomllib.loads(assets.read("lessons.toml").decode())


def lesson_screen(key: str, settings: Settings, command_ids: dict[str, int]) -> Screen:
    keys = list(lessons())
    key = key if key in keys else keys[0]
    lesson, place = lessons()[key], keys.index(key)
    options = [
        Option(asset_text(each["title"]), buttons.Lesson(k)) for k, each in lessons().items()
    ]
    previous, following = keys[place - 1], keys[(place + 1) % len(keys)]
    rows: list[Row] = [
        Menu(_("Topics"), options),
        [
            Button(_("Prev"), buttons.Lesson(previous)),
            Button(_("Next"), buttons.Lesson(following)),
            share(buttons.Lesson(key)),
        ],
    ]
    if place == 0:
        rows = [*_ways_to_start(), *rows]
    lines = [
        f"## {asset_text(lesson['title'])}",
        _with_tappable_commands(asset_text(lesson["text"]), command_ids),
    ]
    if "board" not in lesson:
        return Screen("\n".join(lines), rows)
    return with_board(lines, rows, _scene(lesson["board"]), settings)


def _ways_to_start() -> list[Row]:
    return [
        [Button(_("Learn to play"), buttons.Learn(), "success")],
        [
            Button(_("Play the computer"), buttons.PlayEasy(with_tutor=False), "primary"),
            Button(_("Play a friend"), buttons.PlayFriend(), "primary"),
        ],
    ]


def _with_tappable_commands(text: str, command_ids: dict[str, int]) -> str:
    def tappable(found: re.Match[str]) -> str:
        command_id = command_ids.get(found["name"])
        return f"</{found['path']}:{command_id}>" if command_id else found[0]

    return re.sub(r"`/(?P<path>(?P<name>\w+)( \w+)?)`", tappable, text)


def _scene(board: dict[str, Any]) -> Scene:
    position = OPENING
    if "light" in board:
        light, dark = ({int(p): n for p, n in board[side].items()} for side in ("light", "dark"))
        position = Position.of(light, dark)
    if "play" not in board:
        roll = tuple(board["dice"]) if "dice" in board else None
        left = dice_to_play(roll) if roll else ()
        return Scene(LIGHT, position, dice=roll, left=left, route=tuple(board.get("route", ())))
    dice: Dice = tuple(board["dice"])
    if "reply" in board:
        return _mid_turn(position, dice, board)
    return advice_scene(LIGHT, position, dice, parse_play(position, dice, board["play"]).steps)


def _mid_turn(position: Position, dice: Dice, board: dict[str, Any]) -> Scene:
    """Dark has played, and light is partway through a reply."""
    play = parse_play(position.flipped(), dice, board["play"])
    last = Turn(DARK, position.flipped(), dice, play.steps, automatic=False, cube=1, owner=None)
    start = play.result.flipped()
    roll: Dice = tuple(board["roll"])
    steps = parse_steps(start, dice_to_play(roll), board["reply"])
    game = Game(log=(last,), start=start, dice=roll, moves=(steps,))
    return live_scene(Match(games=(game,)), LIGHT)
