"""What the bot has still to tell Discord about a tournament, and the notes of having done so.

The notes change the tournament that they are given. `seen` is how it stood when the step began.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bot.durations import HOUR, MINUTE
from bot.service.game.next_deadline import GRACE
from bot.service.tournament import notices, rules, series
from bot.service.tournament.turning_up import call_again, deadline_if_called, least_notice
from bot.store.tournament_records import Notice, NoticeKind, Pairing, Stage, Tournament

_LONGEST_PAUSE = HOUR  # between attempts at a message that Discord refuses
_LONGEST_PAUSE_FOR_A_CALL = 12 * HOUR
_ATTEMPTS_ONCE_OVER = 8
_BURIED = 3  # under more messages than this, the standing message is posted again


class StepKind(Enum):
    """What a step does."""

    CALL = auto()  # give a pairing its place, and ping its players
    REMIND = auto()  # those who have not come; or try again a call that did not reach them
    UPDATE_CALL = auto()
    END_WAIT = auto()  # the time to come is up
    OPEN_ROUND = auto()
    REMIND_OF_START = auto()
    CLOSE_SIGN_UP = auto()
    TELL = auto()  # send a notice
    SHOW = auto()  # the standing message
    ANNOUNCE = auto()  # the end
    POST_NEXT_EDITION = auto()


class CallDelivery(NamedTuple):
    """How far one call got."""

    call_id: int | None
    told_by_dm: list[int]  # seeds
    reached_all: bool  # of those who have still to come


class TournamentStep(NamedTuple):
    """One thing to do, and when. The first four kinds are about a `pairing`."""

    at: int
    kind: StepKind
    pairing: Pairing | None = None
    notice: Notice | None = None


def next_step(tournament: Tournament, now: int) -> TournamentStep | None:
    """The first that is due, or else the soonest."""
    return min(_steps(tournament, now), key=lambda step: max(now, step.at), default=None)


def _steps(tournament: Tournament, now: int) -> Iterator[TournamentStep]:
    """In the order in which those that are due together are taken."""
    waiting = tournament.open_pairings
    # No-shows first, so that nobody is called to a match against a player who is about to go.
    for each in waiting:
        if each.deadline:
            yield TournamentStep(each.deadline + GRACE, StepKind.END_WAIT, each)
    if round_at := rules.next_round_at(tournament):
        yield TournamentStep(round_at, StepKind.OPEN_ROUND)
    for each in waiting:
        if not each.called:
            yield TournamentStep(now, StepKind.CALL, each)
    for each in waiting:
        if each.remind_at:
            yield TournamentStep(each.remind_at, StepKind.REMIND, each)
    for each in tournament.pairings:
        if each.call_is_stale:
            yield TournamentStep(now, StepKind.UPDATE_CALL, each)
    if tournament.stage is Stage.SIGNING_UP:
        yield TournamentStep(rules.sign_up_ends_at(tournament), StepKind.CLOSE_SIGN_UP)
    if reminder_at := rules.start_reminder_at(tournament):
        yield TournamentStep(reminder_at, StepKind.REMIND_OF_START)
    for notice in tournament.notices:
        if tournament.message_id or tournament.failed_shows:  # an invitation follows its message
            yield TournamentStep(notice.not_before, StepKind.TELL, notice=notice)
    if tournament.revision != tournament.shown_revision:
        yield TournamentStep(tournament.show_after, StepKind.SHOW)
    if tournament.must_announce:
        yield TournamentStep(tournament.show_after, StepKind.ANNOUNCE)
    if next_edition_at := series.post_next_at(tournament, now):
        yield TournamentStep(next_edition_at, StepKind.POST_NEXT_EDITION)


def is_buried(tournament: Tournament) -> bool:
    return tournament.buried_by > _BURIED and bool(tournament.pairings)


def note_posted_below(tournament: Tournament) -> None:
    """One more message stands in its channel, under the standing one."""
    tournament.buried_by += 1
    if is_buried(tournament):
        tournament.revision += 1


def note_told(tournament: Tournament, seen: Notice, again_at: int | None) -> None:
    """`again_at` is for one that Discord could not take just now."""
    notice = next((each for each in tournament.notices if each.number == seen.number), None)
    if notice is None:
        return
    if again_at:
        notice.not_before = again_at
        return
    tournament.notices.remove(notice)
    if notice.message is None and notice.kind is not NoticeKind.READY:
        note_posted_below(tournament)


def next_due(tournament: Tournament, now: int) -> int | None:
    """When the bot must next act if nobody else does."""
    step = next_step(tournament, now)
    return max(now, step.at) if step else None


def note_trying_thread(tournament: Tournament, number: int) -> None:
    tournament.pairings[number].thread_tried = True


def note_called(tournament: Tournament, seen: Pairing, delivery: CallDelivery, now: int) -> None:
    """The time to come runs only once the call has reached everyone who must come."""
    pairing = tournament.pairings[seen.number]
    pairing.calls += 1
    is_same_place = (pairing.channel_id, pairing.called) == (seen.channel_id, seen.called)
    if not is_same_place or pairing.fixture.sides != seen.fixture.sides:
        return  # it was lost, moved, begun or drawn again meanwhile
    if not pairing.called:
        tournament.revision += 1
        note_posted_below(tournament)  # the call, or Discord's note of its thread
    if delivery.reached_all and pairing.fixture.is_open:
        pairing.deadline, pairing.time_left = deadline_if_called(tournament, pairing, now), None
    has_changed = (
        (pairing.fixture, pairing.present, pairing.match_id)
        != (seen.fixture, seen.present, seen.match_id)
        or _differ(pairing.deadline, seen.deadline)
        or tournament.stage is not Stage.RUNNING
    )
    pairing.call_is_stale = has_changed or seen.call_id is not None
    pairing.called, pairing.call_id = True, delivery.call_id
    pairing.told_by_dm = delivery.told_by_dm
    if pairing.match_id or (delivery.call_id and delivery.reached_all):
        pairing.failed_calls = 0
        pairing.remind_at = pairing.deadline and pairing.deadline - least_notice(tournament)
        if pairing.remind_at and pairing.remind_at <= now + GRACE:
            pairing.remind_at = None  # the call was that reminder
    else:
        pairing.failed_calls += 1
        pairing.remind_at = now + min(MINUTE * pairing.failed_calls**3, _LONGEST_PAUSE_FOR_A_CALL)


def _differ(deadline: int | None, shown: int | None) -> bool:
    if deadline is None or shown is None:
        return deadline != shown
    return abs(deadline - shown) > GRACE


def note_call_lost(tournament: Tournament, seen: Pairing, now: int) -> None:
    pairing = tournament.pairings[seen.number]
    if pairing == seen:
        call_again(tournament, pairing, now)


def note_reminded(tournament: Tournament, number: int) -> None:
    tournament.pairings[number].remind_at = None


def note_call_updated(tournament: Tournament, seen: Pairing, stage_seen: Stage) -> None:
    pairing = tournament.pairings[seen.number]
    if pairing == seen and tournament.stage is stage_seen:
        pairing.call_is_stale = False


def note_posted(tournament: Tournament, revision: int, message_id: int) -> None:
    if message_id != tournament.message_id:
        if tournament.message_id:
            notices.delete(tournament, tournament.message_id)
        tournament.message_id, tournament.buried_by = message_id, 0
        if tournament.pairings:
            tournament.revision += 1  # its nonce may have found an older attempt, so draw it again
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


def note_announced(tournament: Tournament, seen: Tournament, message_id: int) -> None:
    if (tournament.stage, tournament.champion) == (seen.stage, seen.champion):
        tournament.must_announce, tournament.announcement_id = False, message_id
    else:  # a result was corrected while it was on its way
        notices.delete(tournament, message_id)


def note_refused(tournament: Tournament, now: int) -> None:
    """Discord did not take the standing message, or the announcement."""
    tournament.show_after = now + min(MINUTE * 2**tournament.failed_shows, _LONGEST_PAUSE)
    tournament.failed_shows = min(tournament.failed_shows + 1, _ATTEMPTS_ONCE_OVER)
    if tournament.stage.is_over and tournament.failed_shows == _ATTEMPTS_ONCE_OVER:
        tournament.shown_revision, tournament.must_announce = tournament.revision, False
