"""Hints, and pasted positions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.language import _, ngettext
from bot.render.scene import Cube, Scene
from bot.render.words import roll_text
from bot.service.game.loaded_match import LoadedMatch
from bot.service.learning.coach import Advice
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.custom_ids import Press
from bot.ui.screens import rules
from bot.ui.screens.base import Button, Posed, Screen, share, with_board
from bot.ui.screens.learning import cube
from bot.ui.screens.learning.reasons import explain, meanings, sentence
from engine.ai.evaluator import Value
from engine.match import DARK, LIGHT, Stakes
from engine.plays import Play, dice_to_play
from engine.position_ids import Setup, xgid
from engine.reasons import Choice, merit

_TOO_CLOSE = 0.02  # equity

# Words the chance of winning, given that and the two pip counts.
WhoWins = Callable[[str, int, int], str]


def hint_screen(loaded: LoadedMatch, advice: Advice, shown: int) -> Screen:
    match = loaded.match
    settings = loaded.settings(loaded.near_seat)
    lines = advice_lines(advice, you_win, shown)
    if advice.setup.doubled:
        return Screen("\n".join([*lines, id_line(advice.setup)]))
    if match.game.moves:
        lines.append(
            "-# " + _("These are whole plays, from the start of your turn: undo your moves first.")
        )
    lines.append(id_line(advice.setup))
    row = _play_buttons(advice, shown, partial(buttons.Hint, loaded.id, len(match.rolls)))
    return with_board(lines, [row], _scene(advice.setup, loaded.near_seat, advice, shown), settings)


def position_screen(setup: Setup, advice: Advice | None, shown: int, settings: Settings) -> Screen:
    """Whoever must decide is drawn as light."""
    showing = partial(buttons.ShowPosition, xgid(setup), side_assumed=setup.side_assumed or "")
    if setup.doubled:
        question = _("**Light** is doubled to **{cube}**.", cube=2 * setup.stakes.cube)
        label = _("Take or drop?")
    elif setup.dice:
        question = _("**Light** to play **{roll}**.", roll=roll_text(setup.dice))
        label = _("Best plays")
    else:
        question = _("**Light** to roll.")
        label = _("Double or not?") if setup.stakes.can_double else _("Who is winning?")
    lines = [f"⚪ {with_stakes(question, setup)}"]
    if advice is None:
        row = [Button(label, showing(0), "primary"), share(showing(buttons.NO_ANALYSIS))]
    else:
        lines += advice_lines(advice, light_wins, shown)
        if not setup.dice and not setup.doubled:
            lines.append("-# " + _("Add `dice:` to `/position` to see the best plays."))
        row = [share(showing(shown))]
    rows = [_play_buttons(advice, shown, showing) if advice else [], row]
    if setup.side_assumed:
        lines.append(_assumption(setup))
        row.extend(_swap_button(setup, buttons.NO_ANALYSIS if advice is None else 0))
    lines.append(id_line(setup))
    return with_board(
        lines,
        rows,
        _scene(setup, LIGHT, advice, shown),
        settings,
        Posed(setup, shows_answer=advice is not None),
    )


def _assumption(setup: Setup) -> str:
    if setup.doubled and setup.side_assumed == "White":
        taken = _("I took the id's **White** to have doubled.")
    elif setup.doubled:
        taken = _("I took the id's **Black** to have doubled.")
    elif setup.side_assumed == "White":
        taken = _("I took the id's **White** to be on roll.")
    else:
        taken = _("I took the id's **Black** to be on roll.")
    return " ".join([taken, _("Some programs write that the other way round.")])


def _swap_button(setup: Setup, shown: int) -> list[Button]:
    other = setup.swapped()
    if other.doubled and other.stakes.owner == "them":
        return []  # only the cube's owner can have doubled
    swap = buttons.ShowPosition(xgid(other), shown, other.side_assumed or "")
    return [Button(_("Swap sides"), swap)]


def id_line(setup: Setup, label: str = "") -> str:
    """For pasting into `/position`, or into another program."""
    line = f"-# {label}`XGID={xgid(setup)}`"
    if setup.fits_an_id:
        return line
    return " ".join([line, _("An id can't say that there is no cube.")])


def with_stakes(sentence: str, setup: Setup) -> str:
    """Followed by one that says what is being played for, unless that is a single game."""
    if setup.is_single_game:
        return sentence
    return " ".join([sentence, _stakes(setup), *rules.lack_of_cube(setup.stakes)])


def _stakes(setup: Setup) -> str:
    """The score is that of whoever must decide."""
    if setup.length == 0 and setup.stakes.jacoby:
        return _("This is money play with the Jacoby rule.")
    if setup.length == 0:
        return _("This is money play.")
    mine, theirs = (setup.length - away for away in setup.as_decider.stakes.away)
    score, length = f"{mine}–{theirs}", setup.length
    if setup.stakes.crawford:
        return _(
            "It is {score} in a match to {length}, in the Crawford game.",
            score=score,
            length=length,
        )
    return _("It is {score} in a match to {length}.", score=score, length=length)


def you_win(win: str, pips: int, other_pips: int) -> str:
    return ngettext(
        "You win this game **{win}** of the time ({n} pip to {other_pips}).",
        "You win this game **{win}** of the time ({n} pips to {other_pips}).",
        pips,
        win=win,
        other_pips=other_pips,
    )


def light_wins(win: str, pips: int, other_pips: int) -> str:
    return ngettext(
        "Light wins this game **{win}** of the time ({n} pip to {other_pips}).",
        "Light wins this game **{win}** of the time ({n} pips to {other_pips}).",
        pips,
        win=win,
        other_pips=other_pips,
    )


def advice_lines(advice: Advice, who_wins: WhoWins, shown: int = 0) -> list[str]:
    setup = advice.setup
    if figures := advice.cube_figures:
        lines = [*cube.lesson(setup, figures), cube.equities(setup, figures)]
        return [*lines, *cube.few_meanings(lines)]
    if advice.value is None:
        lines = _ranked_plays(advice, shown)
    elif setup.doubled:
        lines = [
            _("**Take.** Dropping would lose the match, so there is nothing to save."),
            cube.chances(setup, advice.value),
        ]
    else:
        lines = _with_no_cube(setup, advice.value, who_wins)
    return [*lines, *meanings(lines)]


def _with_no_cube(setup: Setup, value: Value, who_wins: WhoWins) -> list[str]:
    lines = [who_wins(f"{value.win:.0%}", setup.position.pips, setup.position.flipped().pips)]
    if setup.stakes.flipped().gammons_can_cost:
        lines.append(
            _("That includes a gammon {gammon} of the time.", gammon=f"{value.gammon:.0%}")
        )
    if not setup.is_single_game:
        lines.append(_why_no_double(setup.stakes))
    return lines


def _why_no_double(stakes: Stakes) -> str:
    if not stakes.has_cube:
        return _("These rules have no doubling cube.")
    if stakes.crawford:
        return _("Nobody may double in the Crawford game.")
    if stakes.owner == "them":
        return _("Only the other side may double, since it owns the cube.")
    return _("A double could gain nothing, since any win here wins the match.")


def _ranked_plays(advice: Advice, shown: int) -> list[str]:
    if not advice.plays:
        return [_("There is no legal move.")]
    setup = advice.setup
    lines = []
    for place, (play, value) in enumerate(advice.plays, 1):
        lines.append(f"**{place}.** {_worth(play, value, setup.length)}")
        if not setup.is_single_game:
            lines.append(chances_line(value))
    best, *others = advice.plays
    if not others:
        return [*lines, _("That is the only legal play.")]
    worse = [
        place
        for place, (_play, value) in enumerate(advice.plays)
        if best.value.equity - value.equity >= _TOO_CLOSE
    ]
    if 1 not in worse:
        lines.append(
            _("It hardly matters which of 1 and 2 you play: they are almost equally good.")
        )
    if worse:
        place = shown if shown in worse else worse[0]
        other, gammons = advice.plays[place].play, setup.stakes.gammons_can_cost
        why = explain(Choice(setup.position, best.play.result, other.result, gammons))
        # Translators: 1 and {other} are places in a list of plays. {reasons} is whole sentences.
        lines.append(_("**Why 1 over {other}?** {reasons}", other=place + 1, reasons=why))
    elif gain := merit(setup.position, best.play.result):
        # Translators: The first in a list of plays. {reason} is a whole sentence.
        lines.append(_("**Play 1:** {reason}", reason=sentence(gain)))
    return lines


def chances_line(value: Value) -> str:
    return "-# " + _(
        "Wins {win} · gammons {gammon} / {gammon_against}",
        win=f"{value.win:.1%}",
        gammon=f"{value.gammon:.1%}",
        gammon_against=f"{value.gammon_against:.1%}",
    )


def _worth(play: Play, value: Value, length: int) -> str:
    """The one figure by which plays are ranked. In a match, the most wins may not be best."""
    if length == 1:
        return _("`{play}` wins **{win}**", play=play, win=f"{value.win:.1%}")
    return _("`{play}` has equity **{equity}**", play=play, equity=f"{value.equity:+.3f}")


def _play_buttons(advice: Advice, shown: int, showing: Callable[[int], Press]) -> list[Button]:
    if len(advice.plays) < 2:
        return []
    return [
        # Translators: Draws that play of a list. Three of these buttons share a row.
        Button(_("Show {number}", number=index + 1), showing(index), enabled=index != shown)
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
    if not setup.has_cube or setup.stakes.crawford:
        return scene
    owner = {None: None, "me": seat, "them": 1 - seat}[setup.stakes.owner]
    return replace(scene, cube=Cube(setup.stakes.cube, owner))
