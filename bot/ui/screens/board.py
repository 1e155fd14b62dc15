"""The board message."""

import math
from collections.abc import Iterator

from bot.render.scene import live_scene
from bot.render.words import describe_position, roll_text
from bot.service.loaded_match import LoadedMatch
from bot.store.records import Silence
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import LONGEST_TEXT, Button, Row, Screen, with_board
from engine.match import SEATS, CubeAction, Phase, Turn
from engine.notation import Steps, notation
from engine.offers import offers
from engine.plays import next_steps
from engine.referee import race_can_be_played_out

_PER_ROW = 5
MOVES_A_PAGE = 4 * _PER_ROW
_ROOM = LONGEST_TEXT - 100  # leaving some for `_LEFT_OUT`
_LEFT_OUT = "… earlier turns don't fit here; `/replay` has them after the game …"


def board_screen(loaded: LoadedMatch, page: int = 0) -> Screen:
    if loaded.match.result:
        closing, rows = _ending(loaded), _closing_buttons(loaded)
    else:
        closing, rows = _prompt(loaded), _buttons(loaded, page)
    heading, settings = _heading(loaded), loaded.settings(loaded.near_seat)
    scene = live_scene(loaded.match, loaded.near_seat)
    text_board = describe_position(scene) if settings.text_board else []
    story = _story(loaded, _ROOM - len("\n".join([heading, *closing, *text_board])))
    return with_board([heading, *story, *closing], rows, scene, settings)


def _heading(loaded: LoadedMatch) -> str:
    record, match = loaded.record, loaded.match
    parts = []
    if match.length > 1:
        parts.append("{}–{}, first to {}".format(*match.score, match.length))
        if match.game.crawford and not match.result:
            parts.append("Crawford game: no doubling")
    if match.hinted:
        parts.append("Played with hints")
    return "\n".join(filter(None, [wording.versus(record), " · ".join(parts)]))


def _story(loaded: LoadedMatch, room: int) -> list[str]:
    """Every turn since the near player last acted, oldest first."""
    lines: list[str] = []
    for line in _story_backwards(loaded):
        room -= len(line) + 1
        if room < 0:
            lines.append(_LEFT_OUT)
            break
        lines.append(line)
    return lines[::-1]


def _story_backwards(loaded: LoadedMatch) -> Iterator[str]:
    match, near_seat, seen_a_turn = loaded.match, loaded.near_seat, False
    for number, game in reversed(list(enumerate(match.games, 1))):
        if game.result and match.length > 1 and game.result.winner is not None:
            yield wording.game_result(loaded.record, game, number)
        for entry in reversed(game.log):
            own_choice = entry.seat == near_seat and (
                isinstance(entry, CubeAction) or not entry.automatic
            )
            if not own_choice or (game is match.game and entry is game.log[-1]):
                yield wording.narrated(loaded.record, entry, near_seat)
            # The last play has arrows on the board, so it stays in the text across a double.
            if own_choice and (isinstance(entry, Turn) or seen_a_turn or game is not match.game):
                return
            if isinstance(entry, Turn):
                seen_a_turn = True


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
    elif match.phase is Phase.DOUBLED:
        stake = wording.count(game.cube, "point")
        lines.append(f"{who}: take and play for {game.cube * 2}, or drop and lose {stake}?")
    elif match.phase is Phase.ROLL:
        can_double = match.stakes(match.actor).can_double
        lines.append(f"{who}: roll, or double?" if can_double else f"{who} to roll.")
    elif game.dice:
        lines += _move_prompt(loaded, f"{who} to play **{roll_text(game.dice)}**")
    if game.refused and not game.resignation:
        lines.append("The resignation was refused, as there may be more to win. Play goes on.")
    if record.silence == Silence.CLAIMABLE:
        lines.append(f"After three silent days, {wording.name(record, 1 - match.actor)} may claim.")
    return lines


def _move_prompt(loaded: LoadedMatch, opening: str) -> list[str]:
    game = loaded.match.game
    if not game.moves:
        first = " (the higher opening die starts)" if game.from_opening and not game.log else ""
        return [f"{opening}{first}."]
    remaining = next_steps(game.position, game.left)
    left = " and ".join(map(str, game.left)) if len(game.left) < 3 else f"three {game.left[0]}s"
    status = f"Still to play: {left}." if remaining else "Press **Done**, or Undo."
    lines = [f"{opening}: `{notation(game.steps)}`. {status}"]
    if game.warning is not None:
        lines.append(
            f"⚠️ **Tutor:** that gives up about {game.warning:.0f}% in winning chances. "
            "Undo and look again, ask for a Hint, or press Done to keep it."
        )
    return lines


def _buttons(loaded: LoadedMatch, page: int) -> list[Row]:
    match, game = loaded.match, loaded.match.game
    at = loaded.id, match.version
    moving = match.phase is Phase.MOVE and not loaded.bot_to_act
    moves = offers(game.position, game.left, MOVES_A_PAGE) if moving else []
    # These three never leave their places, so a double tap finds the same button, disabled.
    controls = [
        Button("Undo", buttons.Undo(*at), enabled=moving and bool(game.moves)),
        Button("Reset", buttons.Reset(*at), enabled=moving and bool(game.moves)),
        Button("Done", buttons.Done(*at), "success", enabled=moving and not moves),
    ]
    if len(moves) > MOVES_A_PAGE:
        controls.append(Button("More moves", buttons.MoreMoves(*at, page=0 if page else 1)))
        moves = moves[MOVES_A_PAGE:] if page else moves[:MOVES_A_PAGE]
    controls += _extras(loaded)
    return [controls[:_PER_ROW], *_in_rows(_choices(loaded, moves))]


def _choices(loaded: LoadedMatch, moves: list[Steps]) -> list[Button]:
    """The buttons for the decision in hand."""
    match, at = loaded.match, (loaded.id, loaded.match.version)
    if loaded.bot_to_act:
        return []
    if match.phase is Phase.ROLL:
        choices = [Button("Roll", buttons.Roll(*at), "primary")]
        if match.stakes(match.actor).can_double:
            choices.append(Button("Double", buttons.Double(*at)))
        return choices
    if match.phase is Phase.DOUBLED:
        return [
            Button("Take", buttons.AnswerDouble(*at, take=True), "primary"),
            Button("Drop", buttons.AnswerDouble(*at, take=False)),
        ]
    if match.phase is Phase.RESIGNING:
        return [
            Button("Accept", buttons.AnswerResignation(*at, accept=True), "primary"),
            Button("Play on", buttons.AnswerResignation(*at, accept=False)),
        ]
    return [
        Button(notation(move), buttons.Move(*at, tuple(step.hop for step in move)), "primary")
        for move in moves
    ]


def _in_rows(choices: list[Button]) -> list[Row]:
    """As few to a row as the four rows allow, since a phone wraps a long row."""
    widest = max((len(button.label) for button in choices), default=0)
    if widest <= 5:
        fits_a_phone = 4
    elif widest <= 8:
        fits_a_phone = 3
    else:
        fits_a_phone = 2
    per_row = max(fits_a_phone, math.ceil(len(choices) / 4))
    return [choices[start : start + per_row] for start in range(0, len(choices), per_row)]


def _extras(loaded: LoadedMatch) -> Iterator[Button]:
    match, game = loaded.match, loaded.match.game
    if loaded.record.silence == Silence.CLAIMABLE:
        yield Button("Claim the win", buttons.Claim(loaded.id), "danger")
    if game.racing:
        yield Button("Stop race", buttons.StopRace(loaded.id))
    if loaded.engine_to_act:
        yield Button("Refresh", buttons.Refresh(loaded.id))
    if loaded.bot_to_act:
        return
    if race_can_be_played_out(match) and not game.moves:
        yield Button("Play out race", buttons.StartRace(loaded.id, match.version))
    if loaded.record.mode.allows_hints and match.phase is not Phase.RESIGNING:
        yield Button("Hint", buttons.Hint(loaded.id))


def _ending(loaded: LoadedMatch) -> list[str]:
    record = loaded.record
    lines = [wording.outcome(record, loaded.match)]
    if ratings := [
        f"{wording.name(record, seat)} {player.rating:.0f} ({player.rating_change:+.1f})"
        for seat, player in zip(SEATS, record.players, strict=True)
        if player.rating is not None
    ]:
        lines.append(f"Ratings: {', '.join(ratings)}")
    return lines


def _closing_buttons(loaded: LoadedMatch) -> list[Row]:
    return [
        [
            Button("Rematch", buttons.Rematch(loaded.id), "success"),
            Button("Review", buttons.Review(loaded.id, page=0), "primary"),
            Button("Moves", buttons.Moves(loaded.id, page=0)),
        ]
    ]
