"""Bringing a match's two players together: its call, the time to come, and who has come."""

from dataclasses import replace

from bot.durations import DAY, HOUR
from bot.service.game.clocks import LONG_BREAK
from bot.service.tournament import notices
from bot.store.records import Place, Terms
from bot.store.time_controls import TimeControl
from bot.store.tournament_records import NoticeKind, Pairing, Tournament, Visits

MOST_THREADS = 3  # for one match; if all are deleted, it is played in the tournament's channel
_BETWEEN_PINGS = HOUR  # from a player who is ready, to their opponent
_SKIPPED = 100  # calls and notices at a restore, since Discord drops what it takes for a repeat


def time_to_come(tournament: Tournament) -> int:
    return tournament.window or tournament.time_control.allowance.to_turn_up


def least_notice(tournament: Tournament) -> int:
    """What a call always leaves, and what is left at the reminder."""
    return min(time_to_come(tournament) // 4, DAY)


def least_share(tournament: Tournament) -> int:
    """Of the time for a match that begins late in its round."""
    return min(time_to_come(tournament) // 2, DAY)


def ready_lasts(tournament: Tournament) -> int | None:
    """A live clock must not start days after a player said that they were there."""
    if tournament.window and tournament.time_control.is_one_sitting:
        return tournament.time_control.allowance.to_turn_up
    return None


def deadline_if_called(tournament: Tournament, pairing: Pairing, now: int) -> int | None:
    if pairing.match_id or (pairing.restored and not pairing.present):
        return None
    if pairing.deadline:
        return pairing.deadline
    left = _usual_time_left(tournament, pairing, now)
    if pairing.time_left is not None:
        left = pairing.time_left
    return now + max(left, least_notice(tournament))


def _usual_time_left(tournament: Tournament, pairing: Pairing, now: int) -> int:
    if tournament.window is None:
        return time_to_come(tournament)
    rounds_ago = tournament.rounds_open - 1 - pairing.fixture.round
    return tournament.round_ends_at - rounds_ago * tournament.window - now


def match_terms(tournament: Tournament, pairing: Pairing, now: int) -> Terms:
    """Within a window, each has half of the time that is left. So the match ends with its round,
    and a slow player uses up only their own time."""
    terms = Terms(
        tournament.length, rated=True, time_control=tournament.time_control, rules=tournament.rules
    )
    if tournament.window is None or tournament.time_control.is_one_sitting:
        return terms
    left = (deadline_if_called(tournament, pairing, now) or now) - now
    share = max(left // 2, least_share(tournament))
    return replace(terms, time_control=TimeControl.SHARE, reserve=share)


def call_again(tournament: Tournament, pairing: Pairing, now: int | None = None) -> None:
    """Whoever has come stays counted. If the time to come was running, it stands still from `now`
    until the new call has reached them."""
    if pairing.deadline and now:
        pairing.time_left = pairing.deadline - now
    pairing.called, pairing.call_id, pairing.told_by_dm = False, None, []
    pairing.deadline = pairing.remind_at = None
    tournament.revision += 1


def arrive(tournament: Tournament, pairing: Pairing, seed: int, now: int) -> None:
    tournament.entrant(seed).missed_running = 0
    if seed not in pairing.present:
        pairing.present.append(seed)
        pairing.call_is_stale = pairing.called
        if pairing.absent and pairing.called and pairing.deadline is None:
            call_again(tournament, pairing)  # the other's time can start once they know
    if tournament.window and pairing.match_id is None:
        _note_visit(tournament, pairing, seed, now)


def _note_visit(tournament: Tournament, pairing: Pairing, seed: int, now: int) -> None:
    visits = next((each for each in pairing.visits if each.seed == seed), None)
    if visits is None:
        visits = Visits(seed, now)
        pairing.visits.append(visits)
    if now // DAY > visits.latest_at // DAY:
        visits.days += 1
    visits.latest_at = now
    if not can_begin(tournament, pairing, now) and now >= visits.pinged_at + _BETWEEN_PINGS:
        visits.pinged_at = now
        others = [each for each in pairing.fixture.players if each != seed]
        notices.tell(tournament, NoticeKind.READY, others, pairing.number)


def can_begin(tournament: Tournament, pairing: Pairing, now: int) -> bool:
    if pairing.absent or pairing.match_id:
        return False
    lasts = ready_lasts(tournament)
    return lasts is None or all(now <= each.latest_at + lasts for each in pairing.visits)


def winner_without_play(pairing: Pairing) -> int | None:
    """Whoever came; or of two who came and never met, whoever came on more days."""
    if len(pairing.present) < 2:
        return next(iter(pairing.present), None)
    most = max((each.days for each in pairing.visits), default=0)
    keenest = [each.seed for each in pairing.visits if each.days == most]
    return keenest[0] if len(keenest) == 1 else None


def extend(tournament: Tournament, pairing: Pairing, seconds: int, now: int) -> None:
    """The time to come."""
    if pairing.deadline is None:
        left = pairing.time_left or max(0, _usual_time_left(tournament, pairing, now))
        pairing.time_left = left + seconds
    else:
        _move_deadline(tournament, pairing, pairing.deadline + seconds)
        pairing.call_is_stale = True


def discount_outage(tournament: Tournament, since: int, now: int, length: int) -> None:
    """Nobody could come between those times, which end an outage of that `length` so far."""
    for pairing in tournament.open_pairings:
        if pairing.deadline is None:
            continue
        left, was_reminded = pairing.deadline - since, pairing.remind_at is None
        deadline = now + max(left, min(length, least_notice(tournament)))
        if tournament.window and pairing.deadline - now >= max(length, least_notice(tournament)):
            continue  # the round keeps its date, as there is time enough left
        _move_deadline(tournament, pairing, deadline)
        if length > LONG_BREAK:
            pairing.call_is_stale = True
            tournament.revision += 1
        if was_reminded and (length <= LONG_BREAK or left > length):
            pairing.remind_at = None  # the deadline that they were told has not passed


def _move_deadline(tournament: Tournament, pairing: Pairing, deadline: int) -> None:
    pairing.deadline = deadline
    if pairing.call_id:
        pairing.remind_at = deadline - least_notice(tournament)


def restore(tournament: Tournament) -> None:
    """A match that had not begun in the backup may have been played since, so nobody can lose it
    by staying away until one of its players asks for it."""
    tournament.notices_made += _SKIPPED
    for pairing in tournament.pairings:
        pairing.calls += _SKIPPED
    for pairing in tournament.open_pairings:
        if pairing.match_id is None:
            pairing.restored, pairing.present, pairing.visits = True, [], []
            call_again(tournament, pairing)


def lose_match(tournament: Tournament, match_id: int, now: int) -> None:
    """Its board could not be posted, so its players must start it again."""
    for pairing in tournament.open_pairings:
        if pairing.match_id == match_id:
            pairing.match_id, pairing.call_is_stale = None, True
            pairing.deadline = deadline_if_called(tournament, pairing, now)
            tournament.revision += 1


def lose_channel(tournament: Tournament, now: int) -> None:
    if not tournament.channel_is_lost:
        tournament.channel_is_lost = True
        notices.tell_organiser(tournament, NoticeKind.CHANNEL_LOST)
    for pairing in tournament.open_pairings:
        if pairing.call_id and not pairing.match_id:
            call_again(tournament, pairing, now)


def move_to(tournament: Tournament, place: Place, now: int) -> None:
    """Its channel is gone, and its threads with it."""
    tournament.channel_id, tournament.is_public = place.channel_id, place.is_public
    tournament.channel_is_lost = False
    tournament.message_id, tournament.show_after = None, 0
    tournament.revision += 1
    for pairing in tournament.open_pairings:
        lose_place(tournament, pairing, now)
        pairing.places_lost = 0


def lose_place(tournament: Tournament, pairing: Pairing, now: int) -> None:
    pairing.channel_id, pairing.thread_tried = None, False
    pairing.places_lost += 1
    call_again(tournament, pairing, now)
