"""What `/server check` posts as a test, and its report."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from bot.render.scene import Scene
from bot.store.records import Settings
from bot.ui.screens import wording
from bot.ui.screens.base import Screen, with_board
from bot.ui.screens.game import notices
from engine.match import LIGHT
from engine.position import OPENING

THREAD_NAME = "Bearoff check"
_TEST = "This is a test from `/server check`. It deletes itself."
TEST_DM = Screen(_TEST)
_LONGEST_REASON = 120


class Ability(Enum):
    """Something that the bot needs to do, and what is lost without it."""

    POST = "Post a picture", "there are no turn reminders, and no board after a restart"
    EDIT = "Edit my message", "a board catches up only when someone presses it"
    DELETE = "Delete my message", "old boards and reminders pile up"
    PUBLIC_THREAD = "Make a public thread and post in it", "a game can't have a thread of its own"
    PRIVATE_THREAD = "Make a private thread and add you", "there are no private games"
    DM = "Send you a DM", "you get no reminders by DM"


@dataclass(frozen=True, slots=True)
class Finding:
    """How one attempt went. `refusal` is Discord's reason, and `missing` names permissions."""

    ability: Ability
    refusal: str | None = None
    missing: Sequence[str] = ()


def sample_picture() -> Screen:
    return with_board([_TEST], [], Scene(LIGHT, OPENING), Settings())


def not_a_member(link: str) -> Screen:
    return Screen(
        "❌ **I am not a member of this server:** only my commands were added.\n"
        "People can play, but their games are unrated, there are no threads or late reminders, "
        "and old boards may stay in the channel.\n"
        f"[Add Bearoff as a member](<{link}>), then use `/server check` again."
    )


def report(findings: Sequence[Finding], threads_left: int, link: str) -> Screen:
    failures = [finding for finding in findings if finding.refusal]
    if failures:
        lines = [f"**{wording.count(len(failures), 'thing')} did not work in this channel.**"]
    else:
        lines = ["**These checks passed in this channel.**"]
    lines += map(_line, findings)
    missing = list(dict.fromkeys(name for finding in failures for name in finding.missing))
    if missing:
        lines.append(notices.how_to_grant(missing))
        lines.append(f"Or [add me again](<{link}>), which grants them for the whole server.")
    tried = {finding.ability for finding in findings}
    if Ability.EDIT not in tried:
        lines.append("-# Editing and deleting were not tried, since nothing could be posted.")
    if Ability.PUBLIC_THREAD not in tried:
        lines.append("-# Threads were not tried: they need an ordinary text channel.")
    if Finding(Ability.PRIVATE_THREAD) in findings:
        lines.append(
            "-# Not tried: adding an ordinary member to a private thread. Discord lets anyone add "
            "a moderator, so only a `/challenge private: True` between two members shows that."
        )
    if threads_left:
        lines.append(
            f"-# I archived {wording.count(threads_left, 'test thread')} named “{THREAD_NAME}”. "
            "Only someone with Manage Threads can delete a thread, or Discord's note of one."
        )
    return Screen("\n".join(lines))


def _line(finding: Finding) -> str:
    label, loss = finding.ability.value
    if finding.refusal is None:
        return f"✅ {label}"
    line = f"❌ {label}: without this, {loss}."
    if finding.ability is Ability.DM:
        return f"{line} Each member chooses that in this server's **Privacy Settings**."
    if finding.missing:
        return line
    return f"{line} Discord said: {wording.plain(finding.refusal[:_LONGEST_REASON])}"
