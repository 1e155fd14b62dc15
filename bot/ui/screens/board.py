"""The board message."""

from collections.abc import Iterator

from bot.render.scene import live_scene
from bot.render.words import describe_position, roll_text
from bot.service.table import Table
from bot.store.records import Mode, Silence
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Row, Screen, custom_id, with_board
from engine.match import SEATS, CubeAction, Phase, Turn
from engine.notation import Steps, notation
from engine.offers import offers
from engine.plays import next_steps
from engine.referee import Hop, race_can_be_played_out

_PER_ROW = 5
MOVES_A_PAGE = 4 * _PER_ROW
_ROOM = 1900  # of a message's 2,000 characters, leaving some for `_LEFT_OUT`
_LEFT_OUT = "… earlier turns don't fit here; `/replay` has them after the game …"


def board_screen(table: Table, page: int = 0, seed: bytes | None = None) -> Screen:
    if table.match.result:
        closing, rows = _ending(table, seed), _closing_buttons(table)
    else:
        closing, rows = _prompt(table), _buttons(table, page)
    heading, settings = _heading(table), table.settings(table.viewer)
    scene = live_scene(table.match, table.viewer)
    text_board = describe_position(scene) if settings.text_board else []
    story = _story(table, _ROOM - len("\n".join([heading, *closing, *text_board])))
    return with_board([heading, *story, *closing], rows, scene, settings)


def encode_hops(steps: Steps) -> str:
    return ",".join(f"{step.source}-{step.target}" for step in steps)


def decode_hops(text: str) -> list[Hop]:
    return [(int(a), int(b)) for a, b in (hop.split("-") for hop in text.split(","))]


def _heading(table: Table) -> str:
    record, match = table.record, table.match
    parts = []
    if match.length > 1:
        parts.append("{}–{}, first to {}".format(*match.score, match.length))
        if match.game.crawford and not match.result:
            parts.append("Crawford game: no doubling")
    if match.hinted:
        parts.append("Played with hints")
    return "\n".join(filter(None, [wording.versus(record), " · ".join(parts)]))


def _story(table: Table, room: int) -> list[str]:
    """Every turn since the viewer last acted, oldest first."""
    lines: list[str] = []
    for line in _story_backwards(table):
        room -= len(line) + 1
        if room < 0:
            lines.append(_LEFT_OUT)
            break
        lines.append(line)
    return lines[::-1]


def _story_backwards(table: Table) -> Iterator[str]:
    match, viewer, seen_a_turn = table.match, table.viewer, False
    for number, game in reversed(list(enumerate(match.games, 1))):
        if game.result and match.length > 1 and game.result.winner is not None:
            yield wording.game_result(table.record, game, number)
        for entry in reversed(game.log):
            own_choice = entry.seat == viewer and (
                isinstance(entry, CubeAction) or not entry.automatic
            )
            if not own_choice or (game is match.game and entry is game.log[-1]):
                yield wording.narrated(table.record, entry, viewer)
            # The last play has arrows on the board, so it stays in the text across a double.
            if own_choice and (isinstance(entry, Turn) or seen_a_turn or game is not match.game):
                return
            seen_a_turn |= isinstance(entry, Turn)


def _prompt(table: Table) -> list[str]:
    record, match, game = table.record, table.match, table.match.game
    who = wording.player(record, match.actor)
    if table.engine_to_act:
        thinker = "The tutor" if match.phase is Phase.TUTOR else who
        return [f"{thinker} is thinking. When it is busy it takes longer, but plays no weaker."]
    lines = [
        f"{wording.player(record, seat)}'s race is being played out by a rule of thumb."
        for seat in sorted(game.racing)
    ]
    if table.bot_to_act:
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
        lines += _move_prompt(table, f"{who} to play **{roll_text(game.dice)}**")
    if game.refused and not game.resignation:
        lines.append("The resignation was refused, as there may be more to win. Play goes on.")
    if record.silence == Silence.CLAIMABLE:
        lines.append(f"After three silent days, {wording.name(record, 1 - match.actor)} may claim.")
    return lines


def _move_prompt(table: Table, opening: str) -> list[str]:
    game = table.match.game
    if not game.moves:
        first = " (the higher opening die starts)" if not game.log else ""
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


def _buttons(table: Table, page: int) -> list[Row]:
    match, game = table.match, table.match.game

    def at(kind: str, *more: object) -> str:
        return custom_id(kind, table.id, match.version, *more)

    waiting = table.bot_to_act
    moving = match.phase is Phase.MOVE and not waiting
    moves = offers(game.position, game.left, MOVES_A_PAGE) if moving else []
    # These three never leave their places, so a double tap finds the same button, disabled.
    controls = [
        Button("Undo", at("undo"), enabled=moving and bool(game.moves)),
        Button("Reset", at("reset"), enabled=moving and bool(game.moves)),
        Button("Done", at("done"), "success", enabled=moving and not moves),
    ]
    extras = list(_extras(table))
    if len(moves) > MOVES_A_PAGE:
        extras.insert(0, Button("More moves", at("more", int(not page))))
        moves = moves[MOVES_A_PAGE:] if page else moves[:MOVES_A_PAGE]
    choices = [Button(notation(move), at("move", encode_hops(move)), "primary") for move in moves]
    if match.phase is Phase.ROLL and not waiting:
        choices = [Button("Roll", at("roll"), "primary")]
        choices += [Button("Double", at("double"))] * match.stakes(match.actor).can_double
    elif match.phase is Phase.DOUBLED and not waiting:
        choices = [Button("Take", at("cube", 1), "primary"), Button("Drop", at("cube", 0))]
    elif match.phase is Phase.RESIGNING and not waiting:
        choices = [Button("Accept", at("offer", 1), "primary"), Button("Play on", at("offer", 0))]
    return [(controls + extras)[:_PER_ROW], *_in_rows(choices)]


def _in_rows(buttons: list[Button]) -> list[Row]:
    """As few to a row as the four rows allow, since a phone wraps a long row."""
    widest = max((len(button.label) for button in buttons), default=0)
    fits_a_phone = 4 if widest <= 5 else 3 if widest <= 8 else 2
    per_row = max(fits_a_phone, -(-len(buttons) // 4))
    return [buttons[start : start + per_row] for start in range(0, len(buttons), per_row)]


def _extras(table: Table) -> Iterator[Button]:
    match, game = table.match, table.match.game
    if table.record.silence == Silence.CLAIMABLE:
        yield Button("Claim the win", custom_id("claim", table.id), "danger")
    if game.racing:
        yield Button("Stop race", custom_id("stop", table.id))
    if table.engine_to_act:
        yield Button("Refresh", custom_id("refresh", table.id))
    if table.bot_to_act:
        return
    if race_can_be_played_out(match) and not game.moves:
        yield Button("Play out race", custom_id("race", table.id, match.version))
    if table.record.mode is not Mode.FRIEND and match.phase is not Phase.RESIGNING:
        yield Button("Hint", custom_id("hint", table.id))


def _ending(table: Table, seed: bytes | None) -> list[str]:
    record = table.record
    lines = [wording.outcome(record, table.match)]
    if ratings := [
        f"{wording.name(record, seat)} {player.rating:.0f} ({player.rating_change:+.1f})"
        for seat, player in zip(SEATS, record.players, strict=True)
        if player.rating is not None
    ]:
        lines.append(f"Ratings: {', '.join(ratings)}")
    if seed:
        lines.append(f"-# {wording.title(record)}, dice seed `{seed.hex()}`")
    return lines


def _closing_buttons(table: Table) -> list[Row]:
    return [
        [
            Button("Rematch", custom_id("rematch", table.id), "success"),
            Button("Review", custom_id("review", table.id, 0), "primary"),
            Button("Moves", custom_id("game", table.id, 0)),
        ]
    ]
