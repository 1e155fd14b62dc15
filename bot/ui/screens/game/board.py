"""The board message."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.scene import Scene, live_scene
from bot.render.words import describe_position, roll_text
from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import Settings
from bot.store.rivalries import Rivalry
from bot.ui import buttons
from bot.ui.screens import rules, wording
from bot.ui.screens.base import LONGEST_TEXT, Button, Link, Row, Screen, board_picture, with_board
from bot.ui.screens.game import board_buttons
from bot.ui.screens.game.clocks import clock_lines
from bot.ui.screens.game.ending import ending_lines
from bot.ui.screens.game.story import story
from bot.ui.screens.learning import reasons
from bot.ui.screens.learning.tips import tip_lines
from engine.ai.review import equity_of
from engine.match import LIGHT, Phase
from engine.notation import Steps, notation
from engine.obstacles import obstacle
from engine.plays import after, dice_left, next_steps
from engine.position import BAR, Dice, Position
from engine.reasons import Choice, why_better

_SPARE = 60  # characters, for mentions
_TURNS_ROUND = "-# The board turns to face whoever is to play, so their `8/3` is your `17/22`."


def board_screen(
    loaded: LoadedMatch, now: int, page: int = 0, rivalry: Rivalry | None = None
) -> Screen:
    scene = live_scene(loaded.match, loaded.near_seat)
    if loaded.match.result:
        ending = ending_lines(loaded, rivalry)
        ending += [f"-# {each}" for each in rules.names_unless_standard(loaded.match.rules)]
        return _shared_board(loaded, scene, ending, [], board_buttons.closing_rows(loaded))
    closing = [
        *_prompt(loaded),
        *clock_lines(loaded, now),
        *_first_turn_round(loaded),
        *tip_lines(loaded),
    ]
    rows = board_buttons.live_rows(loaded, page)
    return _shared_board(loaded, scene, _heading(loaded), closing, rows)


def game_over_screen(loaded: LoadedMatch, game_index: int) -> Screen:
    """The last board of one game of a match that has gone on. It stays in the channel."""
    match = loaded.match.at_end_of_game(game_index)
    assert match.game.result is not None
    winner = match.game.result.winner
    seat = LIGHT if loaded.record.mode.computer_plays or winner is None else winner
    scene = replace(live_scene(match, seat), winner=winner)
    rows = [[board_buttons.more_button(loaded)]]
    then = replace(loaded, match=match)
    return _shared_board(then, scene, _heading(then), [], rows)


def watch_screen(loaded: LoadedMatch, seat: int, settings: Settings, now: int) -> Screen:
    """A board for an onlooker, which stays on the side of `seat`."""
    record, match = loaded.record, loaded.match
    if match.result:
        closing = ending_lines(loaded, rivalry=None)
    else:
        roll = (
            f" **{roll_text(match.game.dice)}**"
            if match.phase is Phase.MOVE and match.game.dice
            else ""
        )
        closing = [f"{wording.player(record, match.actor)} to play{roll}."]
    closing.append(f"-# From {wording.name(record, seat)}'s side, as it stood <t:{now}:R>.")
    row: list[Button | Link] = [
        Button("Refresh", buttons.Watch(loaded.id, seat), "primary"),
        Button("Other side", buttons.Watch(loaded.id, 1 - seat)),
    ]
    scene = replace(live_scene(match, seat), movable=frozenset())
    words = describe_position(scene) if settings.text_board else []
    lines = _with_story(loaded, wording.numbering(settings, seat), _heading(loaded), closing, words)
    return with_board(
        lines,
        [row, [Link("Go to the game", wording.link(record)), board_buttons.more_button(loaded)]],
        scene,
        settings,
    )


def _shared_board(
    loaded: LoadedMatch, scene: Scene, opening: list[str], closing: list[str], rows: Sequence[Row]
) -> Screen:
    """It has the look of the player whom it faces, and a picture unless all want words."""
    settings = loaded.settings(scene.seat)
    readers = [player.settings for player in loaded.record.players if player.user_id] or [settings]
    words = describe_position(scene) if any(each.text_board for each in readers) else []
    lines = _with_story(loaded, wording.numbering(settings, scene.seat), opening, closing, words)
    files = [] if all(each.text_board for each in readers) else [board_picture(scene, settings)]
    return Screen("\n".join([*lines, *words]), rows, files)


def _with_story(
    loaded: LoadedMatch,
    numbered_for: int | None,
    opening: list[str],
    closing: list[str],
    words: list[str],
) -> list[str]:
    """The lines of a board's message, leaving room for the position in `words`."""
    room = LONGEST_TEXT - _SPARE - len("\n".join([*opening, *closing, *words]))
    return [*opening, *story(loaded, numbered_for, room), *closing]


def _heading(loaded: LoadedMatch) -> list[str]:
    record, match = loaded.record, loaded.match
    # In a single game between people, the last play and the prompt name them both.
    names_both = match.is_single_game and match.game.log and not record.mode.computer_plays
    lines = [] if names_both else [wording.versus(record)]
    parts = rules.names_unless_standard(match.rules)
    if not match.is_single_game:
        parts.append(f"Game {len(match.games)}")
        parts.append("{}–{}, first to {}".format(*match.score, match.length))
        if match.game.crawford and not match.game.result:
            parts.append("Crawford game: no doubling")
    if match.hinted:
        parts.append("Played with hints")
    return [*lines, " · ".join(parts)] if parts else lines


def _first_turn_round(loaded: LoadedMatch) -> list[str]:
    """Said for one turn only: the first time that a player's own move comes back mirrored."""
    match, log = loaded.match, loaded.match.game.log
    if loaded.record.mode.computer_plays or len(match.games) > 1 or len(log) != 1:
        return []
    if loaded.settings(loaded.near_seat).movers_numbers:
        return ["-# The board turns to face whoever is to play."]
    return [_TURNS_ROUND]


def _prompt(loaded: LoadedMatch) -> list[str]:
    record, match, game = loaded.record, loaded.match, loaded.match.game
    who = wording.player(record, match.actor)
    if loaded.engine_to_act:
        thinker = "The tutor" if match.phase is Phase.TUTOR else who
        return [f"{thinker} is thinking. When it is busy it takes longer, but plays no weaker."]
    lines = [
        f"{wording.player(record, seat)}'s race is being played out by a rule of thumb."
        for seat in sorted(game.racing)
    ]
    if loaded.bot_to_act:
        return lines
    if game.resignation:
        points = wording.count(game.resignation.size * game.cube, "point")
        offer = f"{wording.SIZES[game.resignation.size]} ({points})"
        lines.append(f"{wording.name(record, 1 - match.actor)} offers to resign {offer}.")
        lines.append(f"{who}: accept, or play on?")
        if loaded.can_play_past_offer and game.dice:
            lines += _move_prompt(loaded, f"To play on with **{roll_text(game.dice)}**")
        elif not loaded.can_play_past_offer:
            offerer = wording.name(record, match.on_turn)
            lines.append(f"-# It is still {offerer}'s turn. **Withdraw offer** goes on with it.")
    elif match.phase is Phase.DOUBLED:
        stake = wording.count(game.cube, "point")
        lines.append(f"{who}: take and play for {game.cube * 2}, or drop and lose {stake}?")
    elif match.phase is Phase.ROLL:
        can_double = match.stakes(match.actor).can_double
        lines.append(f"{who}: roll, or double?" if can_double else f"{who} to roll.")
    elif game.dice:
        lines += _move_prompt(loaded, f"{who} to play **{roll_text(game.dice)}**")
    if game.refused and not game.resignation:
        why = "withdrawn" if game.withdrawn else "refused, as there may be more to win"
        lines.append(f"The resignation was {why}. Play goes on.")
    return lines


def _move_prompt(loaded: LoadedMatch, opening: str) -> list[str]:
    game = loaded.match.game
    assert game.dice is not None
    if game.from_opening and not game.log and not game.moves:
        opening += " (higher die starts)"
    elif game.deciding_dice and not game.log and not game.moves:
        opening += " (starts, having thrown {} against {})".format(
            *sorted(game.deciding_dice)[::-1]
        )
    lines = [turn_status(opening, game.start, game.dice, game.steps)]
    if warning := game.warning:
        price = f"{equity_of(warning.loss):.2f} in equity"
        if loaded.match.is_default_game:
            price = f"{warning.loss:.0f}% in winning chances"
        lines.append(f"⚠️ **Tutor:** that gives up about {price}.")
        gammons = loaded.match.stakes(game.seat).gammons_can_cost
        choice = Choice(game.start, after(game.start, warning.best), game.position, gammons)
        why = " ".join(map(reasons.sentence, why_better(choice))) if warning.best else ""
        if warning.best:
            lines.append(f"**A better play:** `{notation(warning.best)}`. {why}".strip())
        lines.append("Undo and look again, ask for a Hint, or press Done to keep it.")
        lines += reasons.meanings([price, why])
    return lines


def turn_status(opening: str, start: Position, dice: Dice, steps: Steps) -> str:
    """Finishes a sentence such as "Ann to play 3-1" with the moves so far and what is left."""
    position, left = after(start, steps), dice_left(dice, steps)
    parts = [f"{opening}: `{notation(steps)}`." if steps else f"{opening}."]
    if next_steps(position, left):
        if steps:
            dice_text = " and ".join(map(str, left)) if len(left) < 3 else f"three {left[0]}s"
            parts.append(f"Still to play: {dice_text}.")
        if position.mine[BAR]:
            parts.append("You are on the bar: enter first.")
        return " ".join(parts)
    if lost := obstacle(start, dice, steps):
        parts.append(f"The rest of the roll is lost ({wording.why_lost(lost)}).")
    return " ".join([*parts, "Press **Done**, or Undo."])
