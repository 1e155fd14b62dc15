"""The board message."""

from collections.abc import Sequence
from dataclasses import replace

from bot.language import _, ngettext, translated
from bot.render.scene import Scene, live_scene
from bot.render.words import describe_position, roll_text
from bot.service.game.loaded_match import LoadedMatch
from bot.store.records import Settings
from bot.store.rivalries import Rivalry
from bot.ui import buttons
from bot.ui.screens import rules, turn_words, wording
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
    elif match.phase is Phase.MOVE and match.game.dice:
        closing = [_to_play(wording.player(record, match.actor), match.game.dice) + "."]
    else:
        closing = [_("{player} to play.", player=wording.player(record, match.actor))]
    side, when = wording.name(record, seat), f"<t:{now}:R>"
    closing.append("-# " + _("From {player}'s side, as it stood {when}.", player=side, when=when))
    row: list[Button | Link] = [
        Button(_("Refresh"), buttons.Watch(loaded.id, seat), "primary"),
        Button(_("Other side"), buttons.Watch(loaded.id, 1 - seat)),
    ]
    scene = replace(live_scene(match, seat), movable=frozenset())
    words = describe_position(scene) if settings.text_board else []
    lines = _with_story(
        loaded, turn_words.numbering(settings, seat), _heading(loaded), closing, words
    )
    return with_board(
        lines,
        [row, [Link(_("Go to the game"), wording.link(record)), board_buttons.more_button(loaded)]],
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
    lines = _with_story(loaded, turn_words.numbering(settings, scene.seat), opening, closing, words)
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
        parts.append(_("Game {number}", number=len(match.games)))
        score = "{}–{}".format(*match.score)
        parts.append(_("{score}, first to {length}", score=score, length=match.length))
        if match.game.crawford and not match.game.result:
            parts.append(_("Crawford game: no doubling"))
    if match.hinted:
        parts.append(_("Played with hints"))
    return [*lines, " · ".join(parts)] if parts else lines


def _first_turn_round(loaded: LoadedMatch) -> list[str]:
    """Said for one turn only: the first time that a player's own move comes back mirrored."""
    match, log = loaded.match, loaded.match.game.log
    if loaded.record.mode.computer_plays or len(match.games) > 1 or len(log) != 1:
        return []
    if loaded.settings(loaded.near_seat).movers_numbers:
        return ["-# " + _("The board turns to face whoever is to play.")]
    return [
        "-# " + _("The board turns to face whoever is to play, so their `8/3` is your `17/22`.")
    ]


def _prompt(loaded: LoadedMatch) -> list[str]:
    record, match, game = loaded.record, loaded.match, loaded.match.game
    who = wording.player(record, match.actor)
    if loaded.engine_to_act:
        if match.phase is Phase.TUTOR:
            return [
                _("The tutor is thinking. When it is busy it takes longer, but plays no weaker.")
            ]
        # Translators: {player} is the computer.
        return [
            _(
                "{player} is thinking. When it is busy it takes longer, but plays no weaker.",
                player=who,
            )
        ]
    lines = [
        _(
            "{player}'s race is being played out by a rule of thumb.",
            player=wording.player(record, seat),
        )
        for seat in sorted(game.racing)
    ]
    if loaded.bot_to_act:
        return lines
    if game.resignation:
        return lines + _offer_prompt(loaded, game.resignation.size)
    if match.phase is Phase.DOUBLED:
        lines.append(
            ngettext(
                "{player}: take and play for {doubled}, or drop and lose {n} point?",
                "{player}: take and play for {doubled}, or drop and lose {n} points?",
                game.cube,
                player=who,
                doubled=game.cube * 2,
            )
        )
    elif match.phase is Phase.ROLL and match.stakes(match.actor).can_double:
        lines.append(_("{player}: roll, or double?", player=who))
    elif match.phase is Phase.ROLL:
        lines.append(_("{player} to roll.", player=who))
    elif game.dice:
        lines += _move_prompt(loaded, _to_play(who, game.dice))
    if game.refused and game.withdrawn:
        lines.append(_("The resignation was withdrawn. Play goes on."))
    elif game.refused:
        lines.append(_("The resignation was refused, as there may be more to win. Play goes on."))
    return lines


def _to_play(who: str, dice: Dice) -> str:
    # Translators: a full stop follows, or a colon and the moves so far.
    return _("{player} to play **{roll}**", player=who, roll=roll_text(dice))


def _offer_prompt(loaded: LoadedMatch, size: int) -> list[str]:
    record, match, game = loaded.record, loaded.match, loaded.match.game
    lines = [
        _offer(wording.name(record, 1 - match.actor), size, size * game.cube),
        _("{player}: accept, or play on?", player=wording.player(record, match.actor)),
    ]
    if loaded.can_play_past_offer and game.dice:
        # Translators: a full stop follows, or a colon and the moves so far.
        lines += _move_prompt(loaded, _("To play on with **{roll}**", roll=roll_text(game.dice)))
    elif not loaded.can_play_past_offer:
        who = wording.name(record, match.on_turn)
        note = _("It is still {player}'s turn. **Withdraw offer** goes on with it.", player=who)
        lines.append(f"-# {note}")
    return lines


def _offer(who: str, size: int, points: int) -> str:
    if size == 1:
        return ngettext(
            "{player} offers to resign a single game ({n} point).",
            "{player} offers to resign a single game ({n} points).",
            points,
            player=who,
        )
    if size == 2:
        return ngettext(
            "{player} offers to resign a gammon ({n} point).",
            "{player} offers to resign a gammon ({n} points).",
            points,
            player=who,
        )
    return ngettext(
        "{player} offers to resign a backgammon ({n} point).",
        "{player} offers to resign a backgammon ({n} points).",
        points,
        player=who,
    )


def _move_prompt(loaded: LoadedMatch, opening: str) -> list[str]:
    game = loaded.match.game
    assert game.dice is not None
    if game.from_opening and not game.log and not game.moves:
        opening += " " + _("(higher die starts)")
    elif game.deciding_dice and not game.log and not game.moves:
        low, high = sorted(game.deciding_dice)
        # Translators: after "Ann to play 3-1". Each player threw one die to see who starts.
        opening += " " + _("(starts, having thrown {high} against {low})", high=high, low=low)
    return [turn_status(opening, game.start, game.dice, game.steps), *_tutor_lines(loaded)]


def _tutor_lines(loaded: LoadedMatch) -> list[str]:
    game, warning = loaded.match.game, loaded.match.game.warning
    if not warning:
        return []
    if loaded.match.is_default_game:
        loss = f"{warning.loss:.0f}%"
        price = _("**Tutor:** that gives up about {loss} in winning chances.", loss=loss)
    else:
        loss = f"{equity_of(warning.loss):.2f}"
        price = _("**Tutor:** that gives up about {loss} in equity.", loss=loss)
    lines, why = [f"⚠️ {price}"], ""
    if warning.best:
        gammons = loaded.match.stakes(game.seat).gammons_can_cost
        choice = Choice(game.start, after(game.start, warning.best), game.position, gammons)
        why = " ".join(translated(reasons.sentence(each)) for each in why_better(choice))
        better = _("**A better play:** `{play}`.", play=notation(warning.best))
        lines.append(f"{better} {why}".strip())
    lines.append(_("Undo and look again, ask for a Hint, or press Done to keep it."))
    return lines + reasons.meanings([price, why])


def turn_status(opening: str, start: Position, dice: Dice, steps: Steps) -> str:
    """Finishes a sentence such as "Ann to play 3-1" with the moves so far and what is left."""
    position, left = after(start, steps), dice_left(dice, steps)
    parts = [wording.labelled(opening, f"`{notation(steps)}`.") if steps else f"{opening}."]
    if next_steps(position, left):
        if steps and len(left) < 3:
            parts.append(
                _("Still to play: {dice}.", dice=wording.listed([str(die) for die in left]))
            )
        elif steps:
            # Translators: three moves of a double are left, as in "three 4s".
            parts.append(_("Still to play: three {die}s.", die=left[0]))
        if position.mine[BAR]:
            parts.append(_("You are on the bar: enter first."))
        return " ".join(parts)
    if lost := obstacle(start, dice, steps):
        parts.append(
            _("The rest of the roll is lost ({reason}).", reason=turn_words.why_lost(lost))
        )
    return " ".join([*parts, _("Press **Done**, or Undo.")])
