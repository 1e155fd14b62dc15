"""A review: the summary with its chart, and the menu of its mistakes."""

from collections.abc import Sequence
from dataclasses import replace

from bot.language import _, ngettext, pgettext, translated
from bot.render.chart import Chart, charts_png
from bot.render.words import roll_text
from bot.ui import buttons
from bot.ui.screens import result_words, wording
from bot.ui.screens.base import Attachment, Button, Menu, Option, Row, Screen, share
from bot.ui.screens.history.finished_match import Reading, cost, mark, turn_name
from bot.ui.screens.history.moves import moves_button
from bot.ui.screens.learning import reasons
from bot.ui.screens.review import own_side
from bot.ui.screens.review.cube_faults import fault_of
from bot.ui.screens.review.mistake import mistake_screen
from engine.ai.cube_figures import CubeFigures
from engine.ai.judge import Verdict
from engine.ai.review import (
    MISTAKE,
    Errors,
    Slip,
    Summary,
    all_slips,
    costliest_theme,
    highlight,
    worst_slips,
)
from engine.errors import Refused
from engine.match import LIGHT, Turn
from engine.notation import notation
from engine.position_ids import Setup, setup_before
from engine.text import ptext

_IN_A_MENU = 23  # of Discord's 25, leaving room for the ways to the earlier and later ones
_ENOUGH_TO_GRADE = 10
_SLIPS_WEIGHED = 30
_NOTES_ROOM = 600  # characters; more go in a file
# The most PR for each, as eXtreme Gammon names them.
_GRADES = (
    (5, ptext("grade of play", "world class")),
    (7.5, ptext("grade of play", "expert")),
    (12.5, ptext("grade of play", "advanced")),
    (17.5, ptext("grade of play", "intermediate")),
)
_LOWEST_GRADE = ptext("grade of play", "learning")


def progress_screen(done: int, total: int) -> Screen:
    filled = 10 * done // max(1, total)
    bar = "▰" * filled + "▱" * (10 - filled)
    return Screen(_("Reviewing… {bar} {done} of {total}", bar=bar, done=done, total=total))


def summary_of(match_id: int) -> buttons.Mistake:
    return buttons.Mistake(match_id, in_order=False, number=0)


def ready_screen(match_id: int, user_id: int) -> Screen:
    button = Button(_("Open review"), buttons.Review(match_id, page=0), "primary")
    return Screen(
        _("{player}, your review is ready.", player=f"<@{user_id}>"), [[button]], pings=[user_id]
    )


def cube_decision_on(reading: Reading, press: buttons.Mistake) -> Setup | None:
    """If that page is a cube mistake, the decision whose figures it needs."""
    slips = _listed_slips(reading, press) if press.number > 0 else []
    if not slips:
        return None
    slip = slips[min(press.number, len(slips)) - 1]
    if not slip.with_cube:
        return None
    return replace(setup_before(reading.match, slip.game, slip.entry), dice=None)


def _listed_slips(reading: Reading, press: buttons.Mistake) -> list[Slip]:
    slips = all_slips(reading.match, reading.verdicts) if reading.verdicts else []
    if not press.in_order:
        # A player's own first, so that an easy opponent's slips do not crowd them out.
        own = reading.own_seat
        slips.sort(key=lambda slip: (own is not None and slip.entry.seat != own, -slip.loss))
    return slips


def page_of(reading: Reading, entry_index: int, *, with_cube: bool) -> buttons.Mistake:
    """That of one mistake, or the summary if there is none there."""
    summary = summary_of(reading.record.id)
    for number, slip in enumerate(_listed_slips(reading, summary), 1):
        if (slip.entry_index, slip.with_cube) == (entry_index, with_cube):
            return replace(summary, number=number)
    return summary


def review_screen(
    reading: Reading, press: buttons.Mistake, figures: CubeFigures | None = None
) -> Screen:
    """`figures` are those of `cube_decision_on` the same page."""
    verdicts = reading.verdicts
    if not verdicts:
        raise Refused(_("That game ended before anyone moved, so there is nothing to review."))
    slips = _listed_slips(reading, press)
    press = replace(press, number=max(0, min(press.number, len(slips))))
    if press.number == 0:
        return _summary_screen(reading, verdicts, slips, press)
    browse = [
        Button(_("Prev"), replace(press, number=press.number - 1), enabled=press.number > 1),
        Button(
            _("Next"), replace(press, number=press.number + 1), "primary", press.number < len(slips)
        ),
        Button(_("Summary"), buttons.Review(press.match_id, page=0)),
    ]
    title = _("Mistake {number} of {total}", number=press.number, total=len(slips))
    own_slips = sum(slip.entry.seat == reading.own_seat for slip in slips)
    if not press.in_order and press.number <= own_slips:
        title = _("Your mistake {number} of {total}", number=press.number, total=own_slips)
    browsing: list[Row] = [_menu(reading, slips, press), browse]
    return mistake_screen(reading, slips[press.number - 1], title, browsing, press, figures)


def _summary_screen(
    reading: Reading, verdicts: Sequence[Verdict], slips: list[Slip], press: buttons.Mistake
) -> Screen:
    record, match, seat = reading.record, reading.match, reading.seat
    notes, notes_files = _notes([translated(note) for note in reading.notes])
    if record.is_single_game:
        heading = _("Review of game {number}", number=record.id)
    else:
        heading = _("Review of match {number}", number=record.id)
    lines = [heading, result_words.outcome(record, match), *notes]
    has_side = record.mode.played_here or reading.is_player
    takeaways = _takeaways(reading, verdicts) if has_side else []
    lines += takeaways
    lines += [_showing(reading, Summary.of(verdicts, each), each) for each in (seat, 1 - seat)]
    if not slips:
        lines.append(_("No mistake cost {cost} or more.", cost=cost(match, MISTAKE)))
    lines += [*reasons.meanings(takeaways), _small_print(reading, verdicts)]
    rows: list[Row] = []
    if slips:
        reorder = replace(press, in_order=not press.in_order)
        rows.append(_menu(reading, slips, press))
        rows.append(
            [
                Button(_("See mistakes"), replace(press, number=1), "primary"),
                # Translators: The two ways to sort mistakes: the costliest first, or as they were
                # made.
                Button(_("By cost") if press.in_order else _("In order"), reorder),
            ]
        )
    replay = Button(_("Replay"), buttons.Replay(record.id, turn_index=0))
    rows.append([moves_button(record), replay, share(press)])
    if not record.mode.played_here:
        rows.append([Button(_("Which name is me?"), buttons.AskSide(record.id))])
    screen = Screen("\n".join(lines), rows, [_chart(reading, verdicts, slips), *notes_files])
    if reading.asks_for_side:
        return own_side.asking(replace(screen, rows=rows[:-1]), [record])
    return screen


def _notes(notes: Sequence[str]) -> tuple[list[str], list[Attachment]]:
    lines, room = [], _NOTES_ROOM
    for shown, note in enumerate(notes):
        room -= len(note)
        if room < 0:
            more = ngettext(
                "{n} more note in `notes.txt`.",
                "{n} more notes in `notes.txt`.",
                len(notes) - shown,
            )
            lines.append(f"⚠️ {more}")
            content = "".join(f"{each}\n" for each in notes).encode()
            return lines, [Attachment("notes.txt", content, _("Every note on the match file."))]
        lines.append(f"⚠️ {note}")
    return lines, []


def _takeaways(reading: Reading, verdicts: Sequence[Verdict]) -> list[str]:
    """One thing that the reader's side did well, and one to work on."""
    match, seat = reading.match, reading.seat
    lines, who = [], wording.name(reading.record, seat)
    best_plays = sum(each.seat == seat and each.play_loss == 0 for each in verdicts)
    if best := highlight(match, verdicts, seat):
        praise = _(
            "**Done well, {name}:** `{play}` on turn {turn}.",
            name=who,
            play=notation(best.turn.steps),
            turn=best.turn_number,
        )
        lines.append(f"👍 {praise} {reasons.sentence(best.merit)}")
    elif best_plays:
        praise = ngettext(
            "**Done well, {name}:** you found the very best play {n} time.",
            "**Done well, {name}:** you found the very best play {n} times.",
            best_plays,
            name=who,
        )
        lines.append(f"👍 {praise}")
    if costliest := costliest_theme(worst_slips(match, verdicts, seat, _SLIPS_WEIGHED)):
        theme, slips = costliest
        weakness = ngettext(
            "**To work on:** {theme} ({n} mistake).",
            "**To work on:** {theme} ({n} mistakes).",
            len(slips),
            theme=reasons.THEME_NAMES[theme],
        )
        lines.append(f"🎯 {weakness} {translated(reasons.THEME_ADVICE[theme])}")
    return lines


def _showing(reading: Reading, summary: Summary, seat: int) -> str:
    who, overall = wording.player(reading.record, seat), summary.overall
    if reading.match.is_default_game:
        luck = _("luck {luck}", luck=f"{summary.luck:+z.0f}%")
    else:
        # Translators: {luck} always has a sign and a decimal, as in +1.0.
        luck = _("luck {luck} games", luck=f"{summary.luck / 100:+z.1f}")
    if not overall.decisions:
        return _("{player}: no decisions to judge", player=who) + f" · {luck}"
    blunders = ngettext("{n} blunder", "{n} blunders", summary.blunders)
    mistakes = ngettext("{n} smaller mistake", "{n} smaller mistakes", summary.mistakes)
    if reading.match.is_default_game:
        # Translators: {rate} is a figure, perhaps with a grade in brackets.
        rate = ngettext(
            "{player}: error rate {rate} over {n} decision",
            "{player}: error rate {rate} over {n} decisions",
            overall.decisions,
            player=who,
            rate=f"**{overall.rate:.2f}**{_grade(overall)}",
        )
        return f"{rate} · {blunders}, {mistakes} · {luck}"
    lines = [_("{player}: **PR {pr}**", player=who, pr=f"{overall.pr:.1f}") + _grade(overall)]
    if reading.match.has_cube:
        lines.append(_parts(summary.checkers, summary.cube))
    decisions = ngettext("{n} decision", "{n} decisions", overall.decisions)
    return "\n".join([*lines, f"-# {decisions} · {luck}", f"-# {blunders}, {mistakes}"])


def _grade(overall: Errors) -> str:
    if overall.decisions < _ENOUGH_TO_GRADE:
        return ""
    grade = next((word for most, word in _GRADES if overall.pr <= most), _LOWEST_GRADE)
    return f" ({translated(grade)})"


def _parts(checkers: Errors, cube: Errors) -> str:
    of_checkers, of_cube = _("Checker play not judged"), _("cube not judged")
    if checkers.decisions:
        of_checkers = _("Checker play **{pr}**", pr=f"{checkers.pr:.1f}")
    if cube.decisions:
        of_cube = _("cube **{pr}**", pr=f"{cube.pr:.1f}")
    return f"{of_checkers} · {of_cube}"


def _small_print(reading: Reading, verdicts: Sequence[Verdict]) -> str:
    if reading.match.is_default_game:
        return "-# " + _(
            "Error rate: the % of winning chances lost in an average decision. Luck: the % of "
            "winning chances gained from the dice. Forced and automatic moves don't count."
        )
    line = "-# " + _(
        "PR, the performance rating, is 500 times the equity lost in an average decision: "
        "lower is better. Forced and obvious decisions don't count. Luck is the wins that the "
        "dice were worth."
    )
    if verdicts[0].counted_loosely:
        line += " " + _("This review is from before obvious ones were left out, so it reads low.")
    return line


def _menu(reading: Reading, slips: list[Slip], press: buttons.Mistake) -> Menu:
    start = max(0, press.number - 1) // _IN_A_MENU * _IN_A_MENU
    end = min(start + _IN_A_MENU, len(slips))
    options = [
        _option(reading, slips[index], replace(press, number=index + 1))
        for index in range(start, end)
    ]
    if start:
        earlier = _("Mistakes {first} to {last}…", first=1, last=start)
        options.insert(0, Option(earlier, replace(press, number=start)))
    if end < len(slips):
        later = _("Mistakes {first} to {last}…", first=end + 1, last=len(slips))
        options.append(Option(later, replace(press, number=end + 1)))
    if press.in_order:
        label = ngettext("{n} mistake, in order", "{n} mistakes, in order", len(slips))
    elif reading.own_seat is None:
        label = ngettext("{n} mistake, by cost", "{n} mistakes, by cost", len(slips))
    else:
        label = ngettext("{n} mistake, yours first", "{n} mistakes, yours first", len(slips))
    return Menu(label, options)


def _option(reading: Reading, slip: Slip, press: buttons.Mistake) -> Option:
    entry = slip.entry
    if slip.with_cube or not isinstance(entry, Turn):
        what = translated(fault_of(entry).in_brief)
    else:
        what = wording.labelled(roll_text(entry.dice), notation(entry.steps))
    who = f"{wording.CHIPS[entry.seat]} {wording.bare_name(reading.record, entry.seat)}"
    label = f"{press.number}. {mark(slip.loss)} {cost(reading.match, slip.loss)} · {who}"
    return Option(label, press, f"{turn_name(entry, slip.turn_number)} · {what}")


def _chart(reading: Reading, verdicts: Sequence[Verdict], slips: list[Slip]) -> Attachment:
    chances = [
        100 * (verdict.chance if reading.seat == LIGHT else 1 - verdict.chance)
        for verdict in verdicts
        if verdict.chance is not None
    ]
    first_game = reading.match.games[0]
    starts_afresh = first_game.from_opening or first_game.deciding_dice
    starts_level = starts_afresh and len(set(first_game.score)) == 1 and first_game.log
    chances.insert(0, 50.0 if starts_level or not chances else chances[0])
    turns = len(chances) - 1
    title = _chart_title(reading)
    by_cost = sorted(enumerate(slips, 1), key=lambda each: -each[1].loss)
    marks = [
        (slip.turn_number, str(number))
        for number, slip in by_cost
        if reading.own_seat in (None, slip.entry.seat)
    ]
    # Translators: Under the left end of a chart: the start of the game.
    start = pgettext("chart", "Start")
    chart = Chart(title, chances, 0, 100, (start, _("Turn {turn}", turn=turns)), "%", marks)
    subject = ngettext(
        "Chart: {title}, over {n} turn.", "Chart: {title}, over {n} turns.", turns, title=title
    )
    details = _(
        "Lowest {lowest}, highest {highest}, {last} at the end. Red marks are mistakes.",
        lowest=f"{min(chances):.0f}%",
        highest=f"{max(chances):.0f}%",
        last=f"{chances[-1]:.0f}%",
    )
    return Attachment("chances.png", charts_png([chart]), f"{subject} {details}")


def _chart_title(reading: Reading) -> str:
    is_light = reading.seat == LIGHT
    if reading.match.is_single_game or reading.match.is_money_play:
        return _("Light's chances of winning") if is_light else _("Dark's chances of winning")
    if is_light:
        # Translators: The title of a chart, with room for about 40 characters.
        return _("Light's chances of winning the match")
    return _("Dark's chances of winning the match")
