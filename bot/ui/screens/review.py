"""A review: the summary with its chart, then one page for each of the worst mistakes."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.chart import Chart, charts_png
from bot.render.scene import Cube, Scene, advice_scene
from bot.render.words import COLOURS, roll_text
from bot.service.exercises import mistake_source
from bot.service.loaded_match import LoadedMatch
from bot.store.records import Settings
from bot.ui import buttons
from bot.ui.screens import reasons, wording
from bot.ui.screens.base import Attachment, Button, Screen, share, with_board
from bot.ui.screens.history import moves_button
from engine.ai.review import Slip, Summary, Verdict, costliest_theme, highlight, worst_slips
from engine.errors import Refused
from engine.match import LIGHT, CubeAction
from engine.notation import notation
from engine.reasons import Choice

_WORST_A_SIDE = 3
_ENOUGH_TO_GRADE = 10
_SLIPS_WEIGHED = 30
_GRADES = ((0.3, "world class"), (0.6, "expert"), (1.0, "strong"), (1.8, "intermediate"))


def progress_screen(done: int, total: int) -> Screen:
    filled = 10 * done // max(1, total)
    return Screen(f"Reviewing… {'▰' * filled}{'▱' * (10 - filled)} {done} of {total}")


def ready_screen(match_id: int, user_id: int) -> Screen:
    button = Button("Open review", buttons.Review(match_id, page=0), "primary")
    return Screen(f"<@{user_id}>, your review is ready.", [[button]], ping=user_id)


def review_screen(
    loaded: LoadedMatch, verdicts: Sequence[Verdict], seat: int, page: int, settings: Settings
) -> Screen:
    record = loaded.record
    if not verdicts:
        raise Refused("That game ended before anyone moved, so there is nothing to review.")
    # The reader's own first, so that an easy opponent's slips do not crowd them out.
    slips = [
        slip
        for side in (seat, 1 - seat)
        for slip in worst_slips(loaded.match, verdicts, side, _WORST_A_SIDE)
    ]
    page = max(0, min(page, len(slips)))
    steps = [
        Button("Prev", buttons.Review(record.id, page - 1), enabled=page > 0),
        Button(
            "Next" if page else "See mistakes",
            buttons.Review(record.id, page + 1),
            "primary",
            enabled=page < len(slips),
        ),
    ]
    at_turn = max(0, slips[page - 1].turn_number - 2) if page else 0
    replay = Button("Replay", buttons.Replay(record.id, at_turn))
    rows = [[moves_button(record), replay, share(buttons.Review(record.id, page))]]
    if slips:
        rows.insert(0, steps)
    if page:
        slip = slips[page - 1]
        lines, scene = _slip(loaded, slip, f"Mistake {page} of {len(slips)}")
        if not slip.with_cube:
            again = buttons.Practise(mistake_source(record.id, slip.entry_index))
            steps.append(Button("Try again", again, "success"))
        if slip.entry.seat != seat:
            lines.append(f"-# “You” here is {wording.name(record, slip.entry.seat)}.")
        return with_board(lines, rows, scene, settings)
    lines = [f"Review of {wording.title(record).lower()}", wording.outcome(record, loaded.match)]
    lines += _takeaways(loaded, verdicts, seat)
    lines += [_showing(loaded, Summary.of(verdicts, each), each) for each in (seat, 1 - seat)]
    if not slips:
        lines.append("No mistake cost 2% or more.")
    else:
        lines.append(f"**See mistakes** shows up to {_WORST_A_SIDE} of each side's worst.")
    unit = "winning chances" if record.length == 1 else "the stakes of a game (2% is 0.04 equity)"
    lines.append(
        f"-# Error rate: the % of {unit} lost in an average decision. Luck: the % of winning "
        "chances gained from the dice. Forced and automatic moves don't count."
    )
    return Screen("\n".join(lines), rows, [_chart(loaded, verdicts, slips, seat)])


def _takeaways(loaded: LoadedMatch, verdicts: Sequence[Verdict], seat: int) -> list[str]:
    """One thing that `seat` did well, and one to work on."""
    lines, who = [], wording.name(loaded.record, seat)
    best_plays = sum(each.seat == seat and each.play_loss == 0 for each in verdicts)
    if best := highlight(loaded.match, verdicts, seat):
        play = f"`{notation(best.turn.steps)}` on turn {best.turn_number}"
        lines.append(f"👍 **Done well, {who}:** {play}. {reasons.sentence(best.merit)}")
    elif best_plays:
        times = wording.count(best_plays, "time")
        lines.append(f"👍 **Done well, {who}:** you found the very best play {times}.")
    if costliest := costliest_theme(worst_slips(loaded.match, verdicts, seat, _SLIPS_WEIGHED)):
        theme, slips = costliest
        lines.append(
            f"🎯 **To work on:** {reasons.THEME_NAMES[theme]} "
            f"({wording.count(len(slips), 'mistake')}). {reasons.THEME_ADVICE[theme]}"
        )
    return [*lines, *reasons.meanings(lines)]


def _showing(loaded: LoadedMatch, summary: Summary, seat: int) -> str:
    who = wording.player(loaded.record, seat)
    if not summary.decisions:
        return f"{who}: no decisions to judge · luck {summary.luck:+.0f}%"
    grade = next((word for most, word in _GRADES if summary.error_rate <= most), "learning")
    grade = f" ({grade})" if summary.decisions >= _ENOUGH_TO_GRADE else ""
    return (
        f"{who}: error rate **{summary.error_rate:.2f}**{grade} over "
        f"{wording.count(summary.decisions, 'decision')} · "
        f"{wording.count(summary.blunders, 'blunder')}, "
        f"{wording.count(summary.mistakes, 'smaller mistake')} · luck {summary.luck:+.0f}%"
    )


def _chart(
    loaded: LoadedMatch, verdicts: Sequence[Verdict], slips: list[Slip], seat: int
) -> Attachment:
    chances = [50.0] + [
        100 * (verdict.chance if seat == LIGHT else 1 - verdict.chance)
        for verdict in verdicts
        if verdict.chance is not None
    ]
    turns = len(chances) - 1
    title = f"{COLOURS[seat]}'s chances of winning"
    if loaded.match.length > 1:
        title += " the match"
    marks = [(min(slip.turn_number, turns), str(page)) for page, slip in enumerate(slips, 1)]
    chart = Chart(title, chances, 0, 100, ("Start", f"Turn {turns}"), "%", marks)
    alt = (
        f"Chart: {title}, over {turns} turns. Lowest {min(chances):.0f}%, highest "
        f"{max(chances):.0f}%, {chances[-1]:.0f}% at the end. Numbers mark the mistakes."
    )
    return Attachment("chances.png", charts_png([chart]), alt)


def _slip(loaded: LoadedMatch, slip: Slip, heading: str) -> tuple[list[str], Scene]:
    entry, verdict, match = slip.entry, slip.verdict, loaded.match
    who = wording.player(loaded.record, entry.seat)
    lines = [f"{heading} · turn {slip.turn_number} · costs **{slip.loss:.1f}%**"]
    if match.length != 1:
        score = f"{slip.game.score[entry.seat]}–{slip.game.score[1 - entry.seat]}"
        lines[0] += f" ({slip.loss / 50:.3f} equity) · at {score}"
    if slip.with_cube or isinstance(entry, CubeAction):
        did, better = slip.cube_words
        race = f"{entry.before.pips} pips against {entry.before.flipped().pips}"
        lines.append(f"{who} {did} with {race}; **{better}** was better.")
        scene = Scene(entry.seat, entry.before)
    else:
        played, best = entry.play, slip.best
        played_wins = best_wins = ""
        if match.length == 1:  # in a match the cost says it, as the best play may win less often
            played_wins = f", which wins {verdict.played_win:.0%}"
            best_wins = f", which wins {verdict.best_win:.0%}"
        choice = Choice(entry.before, best.result, played.result, slip.stakes.gammons_can_cost)
        why = reasons.explain(choice)
        lines += [
            f"{who} had {roll_text(entry.dice)} to play.",
            f"Played `{notation(played.steps)}`{played_wins}.",
            f"**Best** `{notation(best.steps)}`{best_wins}. {why}",
            *reasons.meanings([lines[0], why]),
        ]
        scene = advice_scene(entry.seat, entry.before, entry.dice, best.steps, played.steps)
        if scene.start != entry.before:
            lines.append("-# What the two plays share is already moved on the board.")
    has_cube = match.length != 1 and not slip.game.crawford
    return lines, replace(scene, cube=Cube(entry.cube, entry.owner) if has_cube else None)
