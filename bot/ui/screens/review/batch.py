"""The summary of a zip of matches."""

from collections.abc import Sequence
from functools import partial

from bot.language import _, ngettext, translated
from bot.service.history import paged
from bot.service.learning.exercises import mistake_source
from bot.service.review.batch_summary import Career, CostlyMistake, Side, costliest, regulars
from bot.service.review.batches import MISTAKES_LISTED, ReviewedBatch
from bot.store.batches import BatchFile
from bot.store.records import MatchRecord
from bot.ui import buttons
from bot.ui.screens import wording
from bot.ui.screens.base import Attachment, Button, Menu, Option, Row, Screen, fitted, pager
from bot.ui.screens.review import own_side
from engine.ai.review import Errors, equity_of

_LINES_A_PAGE = 10
_LONGEST_NAME = 14
_ROOM_FOR_UNREAD = 350  # characters; more go in a file


def progress_screen(done: int, total: int) -> Screen:
    filled = 10 * done // max(1, total)
    bar = "▰" * filled + "▱" * (10 - filled)
    return Screen(_("Reviewing your zip… {bar} {done} of {total}", bar=bar, done=done, total=total))


def ready_screen(batch_id: int, user_id: int) -> Screen:
    button = Button(_("Open review"), buttons.ShowBatch(batch_id), "primary")
    return Screen(
        _("{player}, your review is ready.", player=f"<@{user_id}>"), [[button]], pings=[user_id]
    )


def batch_screen(
    batch: ReviewedBatch, user_id: int, page: int, to_ask_about: Sequence[MatchRecord]
) -> Screen:
    seats = {record.id: record.seat_of(user_id) for record in batch.records}
    own = [side for side in batch.sides if side.seat == seats[side.match_number]]
    careers = [Career(own)] if own else regulars(batch.sides)
    followed = [side for career in careers for side in career.sides]
    covered = {side.match_number for side in followed}
    listed = [s for s in batch.sides if s in followed or s.match_number not in covered]
    page, pages = paged(page, len(listed), _LINES_A_PAGE)
    shown = listed[page * _LINES_A_PAGE :][:_LINES_A_PAGE]
    mistakes = costliest(followed, MISTAKES_LISTED)

    lines = [ngettext("Review of {n} match", "Review of {n} matches", len(batch.records))]
    lines += map(_career, careers)
    if mistakes:
        lines += [
            _("**Costliest mistakes** (equity lost)"),
            *(_mistake(*each) for each in mistakes),
        ]
    if shown:
        lines.append(_("**PR by match** (checker play / cube)") + wording.page_note(page, pages))
        lines += map(_side, shown)
    if own and len(own) < len(batch.records):
        others = _(
            "Matches without your name, which do not count for you: {matches}.",
            matches=len(batch.records) - len(own),
        )
        lines.append(f"-# {others}")
    if batch.repeats:
        lines.append(
            "-# " + _("Files that repeat a match, which counts once: {files}.", files=batch.repeats)
        )
    unread, files = _unread(batch.unread)

    rows = _menus(shown, mistakes)
    rows.append(pager((_("Prev"), _("Next")), page, pages, partial(buttons.ShowBatch, batch.id)))
    screen = Screen("\n".join([*lines, *unread]), rows, files)
    if own or not to_ask_about:  # a match without their name asks when it is opened
        return screen
    return own_side.asking(screen, to_ask_about, batch.id)


def _name(name: str) -> str:
    return wording.plain(wording.clipped(name, _LONGEST_NAME))


def _pr(errors: Errors) -> str:
    return f"{errors.pr:.1f}" if errors.decisions else "–"


def _career(career: Career) -> str:
    overall = ngettext(
        "**{name}: PR {pr}** in {n} match",
        "**{name}: PR {pr}** in {n} matches",
        len(career.sides),
        name=_name(career.name),
        pr=_pr(career.overall),
    )
    checkers = ngettext(
        "Checker play **{pr}** in {n} decision",
        "Checker play **{pr}** in {n} decisions",
        career.checkers.decisions,
        pr=_pr(career.checkers),
    )
    # Translators: Follows "Checker play 5.1 in 80 decisions", so {n} counts decisions too.
    cube = ngettext(
        "cube **{pr}** in {n}", "cube **{pr}** in {n}", career.cube.decisions, pr=_pr(career.cube)
    )
    return f"{overall}\n{checkers} · {cube}"


def _side(side: Side) -> str:
    summary = side.summary
    figures = f"**{_pr(summary.overall)}** ({_pr(summary.checkers)} / {_pr(summary.cube)})"
    line = _(
        "{name} {figures} vs {opponent}",
        name=_name(side.name),
        figures=figures,
        opponent=_name(side.opponent),
    )
    return f"`{side.match_number}` {line}"


def _mistake(side: Side, mistake: CostlyMistake) -> str:
    return wording.labelled(f"`{side.match_number}` {_name(side.name)}", _what_it_cost(mistake))


def _what_it_cost(mistake: CostlyMistake) -> str:
    cost = f"{equity_of(mistake.loss):.3f}"
    if mistake.with_cube:
        # Translators: The equity that a mistake lost.
        return _("{cost} with the cube", cost=cost)
    # Translators: The equity that a mistake lost.
    return _("{cost} with a play", cost=cost)


def _menus(shown: Sequence[Side], mistakes: Sequence[tuple[Side, CostlyMistake]]) -> list[Row]:
    menus: list[Row] = []
    if mistakes:
        options = [
            Option(
                wording.labelled(side.match_number, _what_it_cost(mistake)),
                buttons.MistakeAt(
                    mistake_source(
                        side.match_number, mistake.entry_index, with_cube=mistake.with_cube
                    )
                ),
                _versus(side),
            )
            for side, mistake in mistakes
        ]
        menus.append(Menu(_("See a mistake"), options))
    if shown:
        matches = {
            side.match_number: Option(
                wording.labelled(side.match_number, _versus(side)),
                buttons.OpenReview(side.match_number),
            )
            for side in shown
        }
        menus.append(Menu(_("Open a match"), list(matches.values())))
    return menus


def _versus(side: Side) -> str:
    return _(
        "{name} vs {opponent}",
        name=wording.one_line(side.name),
        opponent=wording.one_line(side.opponent),
    )


def _unread(files: Sequence[BatchFile]) -> tuple[list[str], list[Attachment]]:
    lines = ["⚠️ " + wording.labelled(wording.plain(each.name), _problem(each)) for each in files]
    # Translators: {} is how many.
    rest = "⚠️ " + _("Files that I couldn't read, in `unread.txt`: {}")
    shown = fitted(lines, _ROOM_FOR_UNREAD, rest)
    if shown == lines:
        return lines, []
    text = "".join(f"{each.name}: {_problem(each)}\n" for each in files).encode()
    return shown, [Attachment("unread.txt", text, _("Each file that I couldn't read, and why."))]


def _problem(file: BatchFile) -> str:
    return translated(file.problem or "")
