"""What `/server check` posts as a test, and its report."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from bot.language import _, ngettext, translated
from bot.render.scene import Scene
from bot.store.records import Settings
from bot.ui.screens import wording
from bot.ui.screens.base import Screen, with_board
from bot.ui.screens.game import notices
from engine.match import LIGHT
from engine.position import OPENING
from engine.text import text

_TEST = text("This is a test from `/server check`. It deletes itself.")
_LONGEST_REASON = 120


class Ability(Enum):
    """Something that the bot needs to do, and what is lost without it."""

    POST = (
        text("Post a picture"),
        text("without this, there are no turn reminders, and no board after a restart."),
    )
    EDIT = (
        text("Edit my message"),
        text("without this, a board catches up only when someone presses it."),
    )
    DELETE = (text("Delete my message"), text("without this, old boards and reminders pile up."))
    PUBLIC_THREAD = (
        text("Make a public thread and post in it"),
        text("without this, a game can't have a thread of its own."),
    )
    PRIVATE_THREAD = (
        text("Make a private thread and add you"),
        text("without this, there are no private games."),
    )
    DM = (text("Send you a DM"), text("without this, you get no reminders by DM."))


@dataclass(frozen=True, slots=True)
class Finding:
    """How one attempt went. `refusal` is Discord's reason, and `missing` names permissions."""

    ability: Ability
    refusal: str | None = None
    missing: Sequence[str] = ()


def sample_picture() -> Screen:
    return with_board([translated(_TEST)], [], Scene(LIGHT, OPENING), Settings())


def sample_dm() -> Screen:
    return Screen(translated(_TEST))


def sample_thread_name() -> str:
    # Translators: the name of the thread that `/server check` makes as a test.
    return _("Bearoff check")


def not_a_member(link: str) -> Screen:
    return Screen(
        "❌ "
        + _(
            "**I am not a member of this server:** only my commands were added.\n"
            "People can play, but their games are unrated, there are no threads or late reminders, "
            "and old boards may stay in the channel.\n"
            "[Add Bearoff as a member](<{link}>), then use `/server check` again.",
            link=link,
        )
    )


def report(findings: Sequence[Finding], threads_left: int, thread_name: str, link: str) -> Screen:
    failures = [finding for finding in findings if finding.refusal]
    if failures:
        lines = [
            ngettext(
                "**{n} thing did not work in this channel.**",
                "**{n} things did not work in this channel.**",
                len(failures),
            )
        ]
    else:
        lines = [_("**These checks passed in this channel.**")]
    lines += map(_line, findings)
    missing = list(dict.fromkeys(name for finding in failures for name in finding.missing))
    if missing:
        lines.append(notices.how_to_grant(missing))
        lines.append(
            _("Or [add me again](<{link}>), which grants them for the whole server.", link=link)
        )
    tried = {finding.ability for finding in findings}
    if Ability.EDIT not in tried:
        lines.append(
            "-# " + _("Editing and deleting were not tried, since nothing could be posted.")
        )
    if Ability.PUBLIC_THREAD not in tried:
        lines.append("-# " + _("Threads were not tried: they need an ordinary text channel."))
    if Finding(Ability.PRIVATE_THREAD) in findings:
        lines.append(
            "-# "
            + _(
                "Not tried: adding an ordinary member to a private thread. Discord lets anyone add "
                "a moderator, so only a `/challenge private: True` between two members shows that."
            )
        )
    if threads_left:
        archived = ngettext(
            "I archived {n} test thread named “{name}”.",
            "I archived {n} test threads named “{name}”.",
            threads_left,
            name=thread_name,
        )
        why = _("Only someone with Manage Threads can delete a thread, or Discord's note of one.")
        lines.append(f"-# {archived} {why}")
    return Screen("\n".join(lines))


def _line(finding: Finding) -> str:
    label, loss = (translated(each) for each in finding.ability.value)
    if finding.refusal is None:
        return f"✅ {label}"
    line = "❌ " + wording.labelled(label, loss)
    if finding.ability is Ability.DM:
        return f"{line} " + _("Each member chooses that in this server's **Privacy Settings**.")
    if finding.missing:
        return line
    reason = wording.plain(finding.refusal[:_LONGEST_REASON])
    return f"{line} " + _("Discord said: {reason}", reason=reason)
