"""How a tournament goes on. Each function changes the one that it is given, and nothing else."""

from collections.abc import Mapping
from dataclasses import replace

from bot.durations import DAY
from bot.service.game.clocks import LONG_BREAK
from bot.store.records import MatchRecord, Place
from bot.store.tournament_records import Pairing, Stage, Tournament
from engine.events import Ending
from engine.tournament.fixtures import Fixture, Outcome, champion, make_fixtures, settle, unplayed

LONGEST_SIGN_UP = 60 * DAY
MOST_THREADS = 3  # for one match; if all are deleted, it is played in the tournament's channel
_CALLS_SKIPPED = 100  # at a restore, since Discord drops a call that it takes for a repeat


def start(tournament: Tournament, ratings: Mapping[int | None, float]) -> None:
    """Seeds follow `ratings`, and between equals the order of joining."""
    tournament.entrants.sort(key=lambda entrant: -ratings[entrant.user_id])
    fixtures = make_fixtures(tournament.format, len(tournament.entrants))
    tournament.pairings = [Pairing(number, fixture) for number, fixture in enumerate(fixtures)]
    tournament.stage = Stage.RUNNING
    advance(tournament)


def advance(tournament: Tournament) -> None:
    """After any result or withdrawal."""
    settled = settle(tournament.format, tournament.fixtures, tournament.withdrawn)
    for pairing, fixture in zip(tournament.pairings, settled, strict=True):
        _set_fixture(pairing, fixture)
    tournament.revision += 1
    if all(fixture.outcome for fixture in settled):
        tournament.champion = champion(tournament.format, settled, tournament.withdrawn)
        tournament.stage, tournament.must_announce = Stage.FINISHED, True
        tournament.failed_shows = 0


def decide(tournament: Tournament, pairing: Pairing, winner: int | None, outcome: Outcome) -> None:
    """With no `winner`, it goes as when neither player comes."""
    if winner is None:
        _set_fixture(pairing, unplayed(tournament.format, pairing.fixture, tournament.fixtures))
    else:
        _set_fixture(pairing, replace(pairing.fixture, outcome=outcome, winner=winner))
    advance(tournament)


def _set_fixture(pairing: Pairing, fixture: Fixture) -> None:
    if fixture.outcome and not pairing.fixture.outcome:
        pairing.call_is_stale = pairing.called and fixture.outcome is not Outcome.PLAYED
    pairing.fixture = fixture


def take_result(tournament: Tournament, record: MatchRecord, ending: Ending) -> None:
    pairing = next((p for p in tournament.open_pairings if p.match_id == record.id), None)
    if pairing is None:
        return  # it was decided away from the board
    if record.winner is None and ending is Ending.MODERATOR:
        pairing.match_id, pairing.present = None, []
        call_again(tournament, pairing)
    elif record.winner is None:
        decide(tournament, pairing, None, Outcome.NEITHER)
    else:
        won, lost = record.score[record.winner], record.score[1 - record.winner]
        if won >= record.length > 1:
            pairing.score = f"{won}–{lost}"
        decide(tournament, pairing, pairing.fixture.players[record.winner], Outcome.PLAYED)


def withdraw(tournament: Tournament, seed: int) -> None:
    if tournament.stage is Stage.SIGNING_UP:
        del tournament.entrants[seed - 1]
        tournament.revision += 1
    else:
        tournament.entrant(seed).withdrawn = True
        advance(tournament)


def time_to_come(tournament: Tournament) -> int:
    return tournament.time_control.allowance.to_turn_up


def least_notice(tournament: Tournament) -> int:
    """What a call always leaves, and what is left at the reminder."""
    return time_to_come(tournament) // 4


def call_again(tournament: Tournament, pairing: Pairing, now: int | None = None) -> None:
    """Whoever has come stays counted. If the time to come was running, it stands still from `now`
    until the new call has reached them."""
    if pairing.deadline and now:
        pairing.time_left = pairing.deadline - now
    pairing.called, pairing.call_id, pairing.told_by_dm = False, None, []
    pairing.deadline = pairing.remind_at = None
    tournament.revision += 1


def arrive(tournament: Tournament, pairing: Pairing, seed: int) -> None:
    if seed in pairing.present:
        return
    pairing.present.append(seed)
    pairing.call_is_stale = pairing.called
    if pairing.absent and pairing.called and pairing.deadline is None:
        call_again(tournament, pairing)  # the other's time can start once they know


def extend(tournament: Tournament, pairing: Pairing, seconds: int) -> None:
    """The time to come."""
    if pairing.deadline is None:
        pairing.time_left = (pairing.time_left or time_to_come(tournament)) + seconds
    else:
        _move_deadline(tournament, pairing, pairing.deadline + seconds)
        pairing.call_is_stale = True


def discount_outage(tournament: Tournament, since: int, now: int, length: int) -> None:
    """Nobody could come between those times, which end an outage of that `length` so far."""
    for pairing in tournament.open_pairings:
        if pairing.deadline is None:
            continue
        left, was_reminded = pairing.deadline - since, pairing.remind_at is None
        _move_deadline(tournament, pairing, now + max(left, min(length, least_notice(tournament))))
        if length > LONG_BREAK:
            pairing.call_is_stale = True
        if was_reminded and (length <= LONG_BREAK or left > length):
            pairing.remind_at = None  # the deadline that they were told has not passed


def _move_deadline(tournament: Tournament, pairing: Pairing, deadline: int) -> None:
    pairing.deadline = deadline
    if pairing.call_id:
        pairing.remind_at = deadline - least_notice(tournament)


def restore(tournament: Tournament) -> None:
    """A match that had not begun in the backup may have been played since, so nobody can lose it
    by staying away until one of its players asks for it."""
    for pairing in tournament.pairings:
        pairing.calls += _CALLS_SKIPPED
    for pairing in tournament.open_pairings:
        if pairing.match_id is None:
            pairing.restored, pairing.present = True, []
            call_again(tournament, pairing)


def lose_match(tournament: Tournament, match_id: int, now: int) -> None:
    """Its board could not be posted, so its players must start it again."""
    for pairing in tournament.open_pairings:
        if pairing.match_id == match_id:
            pairing.match_id, pairing.call_is_stale = None, True
            pairing.deadline = now + time_to_come(tournament)
            tournament.revision += 1


def call_off(tournament: Tournament, stage: Stage) -> None:
    for pairing in tournament.open_pairings:
        pairing.call_is_stale = pairing.called
    tournament.stage, tournament.failed_shows = stage, 0
    tournament.revision += 1


def meet_deadline(tournament: Tournament, seen: Pairing) -> None:
    """The time to come is up, unless the pairing has changed since it was `seen`."""
    pairing = tournament.pairings[seen.number]
    if pairing == seen and pairing in tournament.open_pairings:
        decide(tournament, pairing, next(iter(pairing.present), None), Outcome.ABSENT)


def move_to(tournament: Tournament, place: Place, now: int) -> None:
    """Its channel is gone, and its threads with it."""
    tournament.channel_id, tournament.is_public = place.channel_id, place.is_public
    tournament.message_id, tournament.show_after = None, 0
    tournament.revision += 1
    for pairing in tournament.open_pairings:
        lose_place(tournament, pairing, now)
        pairing.places_lost = 0


def lose_place(tournament: Tournament, pairing: Pairing, now: int) -> None:
    pairing.channel_id, pairing.thread_tried = None, False
    pairing.places_lost += 1
    call_again(tournament, pairing, now)


def sign_up_ends_at(tournament: Tournament) -> int:
    return tournament.starts_at or tournament.created_at + LONGEST_SIGN_UP
