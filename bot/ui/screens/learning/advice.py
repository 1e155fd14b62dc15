"""Hints, and pasted positions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.render.scene import Cube, Scene
from bot.render.words import roll_text
from bot.service.game.loaded_match import LoadedMatch
from bot.service.learning.coach import Advice
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.custom_ids import Press
from bot.ui.screens import wording
from bot.ui.screens.base import Button, Posed, Screen, share, with_board
from bot.ui.screens.learning.reasons import explain, meanings, sentence
from engine.ai.evaluator import CubeValues, Value
from engine.match import DARK, LIGHT, Stakes
from engine.plays import dice_to_play
from engine.position_ids import Setup, xgid
from engine.reasons import Choice, merit

_TOO_CLOSE = 0.02  # equity
_USUALLY_ENOUGH = 0.25
_MANY_GAMMONS = 0.1


def hint_screen(loaded: LoadedMatch, advice: Advice, shown: int) -> Screen:
    match = loaded.match
    settings = loaded.settings(loaded.near_seat)
    lines = advice_lines(advice, "You win", shown)
    if advice.setup.doubled:
        return Screen("\n".join([*lines, id_line(advice.setup)]))
    if match.game.moves:
        lines.append(
            "-# These are whole plays, from the start of your turn: undo your moves first."
        )
    lines.append(id_line(advice.setup))
    row = _play_buttons(advice, shown, partial(buttons.Hint, loaded.id, len(match.rolls)))
    return with_board(lines, [row], _scene(advice.setup, loaded.near_seat, advice, shown), settings)


def position_screen(setup: Setup, advice: Advice | None, shown: int, settings: Settings) -> Screen:
    """Whoever must decide is drawn as light."""
    showing = partial(buttons.ShowPosition, xgid(setup), side_assumed=setup.side_assumed or "")
    if setup.doubled:
        question, label = f"is doubled to **{2 * setup.stakes.cube}**", "Take or drop?"
    elif setup.dice:
        question, label = f"to play **{roll_text(setup.dice)}**", "Best plays"
    else:
        question, label = "to roll", "Who is winning?"
    lines = [f"⚪ **Light** {question}{stakes_note(setup)}."]
    if advice is None:
        row = [Button(label, showing(0), "primary"), share(showing(buttons.NO_ANALYSIS))]
    else:
        lines += advice_lines(advice, "Light wins", shown)
        if not setup.dice and not setup.doubled:
            lines.append("-# Add `dice:` to `/position` to see the best plays.")
        row = [share(showing(shown))]
    rows = [_play_buttons(advice, shown, showing) if advice else [], row]
    if setup.side_assumed:
        role = "have doubled" if setup.doubled else "be on roll"
        lines.append(
            f"I took the id's **{setup.side_assumed}** to {role}. Some programs write that the "
            "other way round."
        )
        row.extend(_swap_button(setup, buttons.NO_ANALYSIS if advice is None else 0))
    lines.append(id_line(setup))
    return with_board(
        lines,
        rows,
        _scene(setup, LIGHT, advice, shown),
        settings,
        Posed(setup, shows_answer=advice is not None),
    )


def _swap_button(setup: Setup, shown: int) -> list[Button]:
    other = setup.swapped()
    if other.doubled and other.stakes.owner == "them":
        return []  # only the cube's owner can have doubled
    swap = buttons.ShowPosition(xgid(other), shown, other.side_assumed or "")
    return [Button("Swap sides", swap)]


def id_line(setup: Setup, label: str = "") -> str:
    """For pasting into `/position`, or into another program."""
    return f"-# {label}`XGID={xgid(setup)}`"


def stakes_note(setup: Setup) -> str:
    """The score is that of whoever must decide."""
    if setup.length == 0:
        return f", in money play{' with the Jacoby rule' if setup.stakes.jacoby else ''}"
    if setup.length == 1:
        return ""
    mine, theirs = (setup.length - away for away in setup.as_decider.stakes.away)
    crawford = ", in the Crawford game" if setup.stakes.crawford else ""
    return f", at {mine}–{theirs} in a match to {setup.length}{crawford}"


def answer_to_double(cube: CubeValues, chances: Value, stakes: Stakes) -> list[str]:
    """`chances` and `stakes` are the doubled side's."""
    verdict = "Take" if cube.should_take else "Drop"
    lines = [f"**{verdict}.** You win this game {chances.win:.0%} of the time."]
    mine, theirs = stakes.away
    score = f"you need {wording.count(mine, 'point')} and they need {theirs}"
    gammons_count = replace(stakes, cube=2 * stakes.cube, owner="me").gammons_can_cost
    if cube.should_take == (chances.win >= _USUALLY_ENOUGH):
        lines.append("The rule of thumb agrees: take with 25% or more.")
    elif cube.should_take:
        extra = f", and {score}" if mine else ""
        lines.append(f"That is under the usual 25%, but only you could double next{extra}.")
    elif gammons_count and chances.gammon_against >= _MANY_GAMMONS:
        lines.append(
            f"25% is usually enough, but here you lose a gammon {chances.gammon_against:.0%} of "
            "the time, which costs twice as much."
        )
    elif mine:
        lines.append(f"25% is usually enough, but not at this score: {score}.")
    else:
        lines.append("25% is usually just enough, but here gammons tip the balance.")
    lines.append(f"-# Equity: taking {-cube.take:+.2f}, dropping -1.")
    return lines


def advice_lines(advice: Advice, who_wins: str, shown: int = 0) -> list[str]:
    if advice.setup.doubled and advice.value:
        stakes, chances = advice.setup.as_decider.stakes, advice.value.for_opponent()
        lines = ["**Take.** Dropping would lose the match, so there is nothing to save."]
        if advice.cube:
            lines = answer_to_double(advice.cube, chances, stakes)
    elif advice.value:
        lines = _before_rolling(advice, advice.value, who_wins)
    else:
        lines = _ranked_plays(advice, shown)
    return [*lines, *meanings(lines)]


def _before_rolling(advice: Advice, value: Value, who_wins: str) -> list[str]:
    position = advice.setup.position
    pips = f"{position.pips} pips to {position.flipped().pips}"
    lines = [f"{who_wins} this game **{value.win:.0%}** of the time ({pips})."]
    if cube := advice.cube:
        if value.gammon >= _MANY_GAMMONS and advice.setup.stakes.flipped().gammons_can_cost:
            lines.append(f"That includes a gammon {value.gammon:.0%} of the time.")
        lines += [
            _whether_to_double(cube),
            f"-# Equity: no double {cube.no_double:+.2f}, taken {cube.take:+.2f}, dropped +1.",
        ]
    return lines


def _whether_to_double(cube: CubeValues) -> str:
    if cube.should_double:
        answer = "take" if cube.should_take else "drop"
        return f"**Double.** Doubled now, the other side should {answer}."
    if cube.should_take:
        return "**Don't double.** The lead is not big enough to hand the other side the cube."
    return "**Too good to double.** They would drop, so play on for a gammon."


def _ranked_plays(advice: Advice, shown: int) -> list[str]:
    if not advice.plays:
        return ["There is no legal move."]
    setup = advice.setup
    lines = []
    for place, (play, value) in enumerate(advice.plays, 1):
        lines.append(f"**{place}.** `{play}` {worth(value, setup.length)}")
        if setup.length != 1:
            lines.append(chances_line(value))
    best, *others = advice.plays
    if not others:
        return [*lines, "That is the only legal play."]
    worse = [
        place
        for place, (_, value) in enumerate(advice.plays)
        if best.value.equity - value.equity >= _TOO_CLOSE
    ]
    if 1 not in worse:
        lines.append("It hardly matters which of 1 and 2 you play: they are almost equally good.")
    if worse:
        place = shown if shown in worse else worse[0]
        other, gammons = advice.plays[place].play, setup.stakes.gammons_can_cost
        why = explain(Choice(setup.position, best.play.result, other.result, gammons))
        lines.append(f"**Why 1 over {place + 1}?** {why}")
    elif gain := merit(setup.position, best.play.result):
        lines.append(f"**Play 1:** {sentence(gain)}")
    return lines


def chances_line(value: Value) -> str:
    return f"-# Wins {value.win:.1%} · gammons {value.gammon:.1%} / {value.gammon_against:.1%}"


def worth(value: Value, length: int) -> str:
    """The one figure by which plays are ranked. In a match, the most wins may not be best."""
    if length == 1:
        return f"wins **{value.win:.1%}**"
    return f"has equity **{value.equity:+.3f}**"


def _play_buttons(advice: Advice, shown: int, showing: Callable[[int], Press]) -> list[Button]:
    if len(advice.plays) < 2:
        return []
    return [
        Button(f"Show {index + 1}", showing(index), enabled=index != shown)
        for index in range(len(advice.plays))
    ]


def _scene(setup: Setup, seat: int, advice: Advice | None, shown: int) -> Scene:
    scene = setup_scene(setup, seat)
    if advice and advice.plays:
        return replace(scene, suggested=advice.plays[min(shown, len(advice.plays) - 1)].play.steps)
    return scene


def setup_scene(setup: Setup, seat: int) -> Scene:
    """Whoever must decide has the checkers of `seat`."""
    if setup.doubled:
        offered = Cube(2 * setup.stakes.cube, seat, offered=True)
        return replace(setup_scene(setup.as_decider, seat), cube=offered)
    left = dice_to_play(setup.dice) if setup.dice else ()
    scene = Scene(seat, setup.position, dice=setup.dice, left=left)
    if setup.length > 1:
        mine, theirs = (setup.length - away for away in setup.stakes.away)
        score = (theirs, mine) if seat == DARK else (mine, theirs)
        scene = replace(scene, score=score, length=setup.length)
    if setup.length == 1 or setup.stakes.crawford:
        return scene
    owner = {None: None, "me": seat, "them": 1 - seat}[setup.stakes.owner]
    return replace(scene, cube=Cube(setup.stakes.cube, owner))
