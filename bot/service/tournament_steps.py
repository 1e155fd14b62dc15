"""What the bot has still to tell Discord about a tournament, and the notes of having done so.

The notes change the tournament that they are given. `seen` is how it stood when the step began.
"""

from enum import Enum, auto
from typing import NamedTuple

from bot.service.durations import HOUR, MINUTE
from bot.service.tournament_rules import TIME_TO_COME, sign_up_ends_at
from bot.store.tournaments import Pairing, Stage, Tournament

_LONGEST_PAUSE = HOUR  # between attempts at a message that Discord refuses
_ATTEMPTS_ONCE_OVER = 8


class Kind(Enum):
    CALL = auto()  # give a pairing its place, and ping its players
    REMIND = auto()  # those who have not come; or try again a call that could not be posted
    UPDATE_CALL = auto()
    SHOW = auto()  # the standing message
    ANNOUNCE = auto()  # the end


class Step(NamedTuple):
    """One thing to do, and when. The first three kinds are about a `pairing`."""

    at: int
    kind: Kind
    pairing: Pairing | None = None


def next_step(tournament: Tournament, now: int) -> Step | None:
    """The first that is due, or else the soonest."""
    waiting = tournament.open_pairings
    steps = [Step(now, Kind.CALL, each) for each in waiting if not each.called]
    steps += [Step(each.remind_at, Kind.REMIND, each) for each in waiting if each.remind_at]
    steps += [Step(now, Kind.UPDATE_CALL, e) for e in tournament.pairings if e.call_is_stale]
    if tournament.revision != tournament.shown_revision:
        steps.append(Step(tournament.show_after, Kind.SHOW))
    if tournament.must_announce:
        steps.append(Step(tournament.show_after, Kind.ANNOUNCE))
    return min(steps, key=lambda step: max(now, step.at), default=None)


def next_due(tournament: Tournament, now: int) -> int | None:
    """When the bot must next act if nobody else does."""
    times = [each.deadline for each in tournament.open_pairings if each.deadline]
    if tournament.stage is Stage.SIGNING_UP:
        times.append(sign_up_ends_at(tournament))
    if step := next_step(tournament, now):
        times.append(max(now, step.at))
    return min(times, default=None)


def deadline_if_called(tournament: Tournament, pairing: Pairing, now: int) -> int | None:
    if pairing.match_id:
        return None
    return max(now + TIME_TO_COME[tournament.time_control], pairing.deadline or 0)


def note_trying_thread(tournament: Tournament, number: int) -> None:
    tournament.pairings[number].thread_tried = True


def note_place(tournament: Tournament, number: int, channel_id: int) -> None:
    pairing = tournament.pairings[number]
    pairing.channel_id = pairing.channel_id or channel_id


def note_called(tournament: Tournament, seen: Pairing, call_id: int | None, now: int) -> None:
    """The time to come runs from the first attempt, and again from one that gets through."""
    pairing = tournament.pairings[seen.number]
    if pairing.channel_id != seen.channel_id:
        return  # it was lost or moved meanwhile
    if not pairing.match_id and (call_id or not pairing.called):
        pairing.deadline = max(seen.deadline or 0, pairing.deadline or 0) or None
    if not pairing.called:
        tournament.revision += 1
    has_changed = (pairing.fixture, pairing.present, pairing.match_id) != (
        seen.fixture,
        seen.present,
        seen.match_id,
    )
    pairing.call_is_stale = has_changed or tournament.stage is not Stage.RUNNING
    pairing.called, pairing.call_id, pairing.calls = True, call_id, pairing.calls + 1
    time_to_come = TIME_TO_COME[tournament.time_control]
    if pairing.deadline is None:
        pairing.remind_at = None
    elif call_id:
        pairing.remind_at = pairing.deadline - time_to_come // 4
    else:
        pairing.remind_at = now + min(MINUTE * pairing.calls**3, time_to_come // 4)


def note_reminded(tournament: Tournament, number: int) -> None:
    tournament.pairings[number].remind_at = None


def note_call_updated(tournament: Tournament, seen: Pairing, stage_seen: Stage) -> None:
    pairing = tournament.pairings[seen.number]
    if pairing == seen and tournament.stage is stage_seen:
        pairing.call_is_stale = False


def note_posted(tournament: Tournament, revision: int, message_id: int) -> None:
    tournament.message_id = message_id
    note_shown(tournament, revision, message_id)


def note_shown(tournament: Tournament, revision: int, message_id: int) -> None:
    """That revision has been drawn on the message."""
    tournament.show_after = 0
    if message_id != tournament.message_id:
        return  # a private copy
    tournament.shown_revision, tournament.failed_shows = revision, 0
    if revision != tournament.revision:
        # It may have landed on top of a newer one, so the newest must be drawn once more.
        tournament.revision += 1


def note_announced(tournament: Tournament) -> None:
    tournament.must_announce = False


def note_refused(tournament: Tournament, now: int) -> None:
    """Discord did not take the standing message, or the announcement."""
    tournament.show_after = now + min(MINUTE * 2**tournament.failed_shows, _LONGEST_PAUSE)
    tournament.failed_shows = min(tournament.failed_shows + 1, _ATTEMPTS_ONCE_OVER)
    if tournament.stage.is_over and tournament.failed_shows == _ATTEMPTS_ONCE_OVER:
        tournament.shown_revision, tournament.must_announce = tournament.revision, False
