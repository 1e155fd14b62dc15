"""How a tournament goes on. Each function changes the one that it is given, and nothing else."""

from collections.abc import Mapping
from dataclasses import replace

from bot.service.durations import DAY, MINUTE
from bot.store.modes import TimeControl
from bot.store.records import MatchRecord
from bot.store.tournaments import Pairing, Stage, Tournament
from engine import draw
from engine.draw import Fixture, Outcome
from engine.events import Ending

TIME_TO_COME = {TimeControl.RELAXED: 2 * DAY, TimeControl.DAILY: DAY, TimeControl.LIVE: 15 * MINUTE}
LONGEST_SIGN_UP = 60 * DAY


def start(tournament: Tournament, ratings: Mapping[int | None, float]) -> None:
    """Seeds follow `ratings`, and between equals the order of joining."""
    tournament.entrants.sort(key=lambda entrant: -ratings[entrant.user_id])
    fixtures = draw.draw(tournament.format, len(tournament.entrants))
    tournament.pairings = [Pairing(number, fixture) for number, fixture in enumerate(fixtures)]
    tournament.stage = Stage.RUNNING
    advance(tournament)


def advance(tournament: Tournament) -> None:
    """After any result or withdrawal."""
    settled = draw.settle(tournament.format, tournament.fixtures, tournament.withdrawn)
    for pairing, fixture in zip(tournament.pairings, settled, strict=True):
        _set_fixture(pairing, fixture)
    tournament.revision += 1
    if all(fixture.outcome for fixture in settled):
        tournament.champion = draw.champion(tournament.format, settled, tournament.withdrawn)
        tournament.stage, tournament.must_announce = Stage.FINISHED, True
        tournament.failed_shows = 0


def decide(tournament: Tournament, pairing: Pairing, winner: int | None, outcome: Outcome) -> None:
    """With no `winner`, it goes as when neither player comes."""
    if winner is None:
        _set_fixture(
            pairing, draw.unplayed(tournament.format, pairing.fixture, tournament.fixtures)
        )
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
        pairing.match_id = None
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


def call_again(tournament: Tournament, pairing: Pairing) -> None:
    pairing.called, pairing.present = False, []
    pairing.deadline = pairing.remind_at = None
    tournament.revision += 1


def mark_absent(tournament: Tournament, number: int, user_id: int | None) -> None:
    pairing = tournament.pairings[number]
    pairing.present = [seed for seed in pairing.present if seed != tournament.seed_of(user_id)]
    pairing.call_is_stale = pairing.called


def lose_match(tournament: Tournament, match_id: int, now: int) -> None:
    """Its board could not be posted, so its players must start it again."""
    for pairing in tournament.open_pairings:
        if pairing.match_id == match_id:
            pairing.match_id, pairing.call_is_stale = None, True
            pairing.deadline = now + TIME_TO_COME[tournament.time_control]
            tournament.revision += 1


def call_off(tournament: Tournament, stage: Stage) -> None:
    for pairing in tournament.open_pairings:
        pairing.call_is_stale = pairing.called
    tournament.stage, tournament.failed_shows = stage, 0
    tournament.revision += 1


def meet_deadline(tournament: Tournament, pairing: Pairing) -> None:
    """For a pairing whose time to come is up."""
    if len(pairing.present) == 2:  # both came, but their board could not be posted
        call_again(tournament, pairing)
    else:
        decide(tournament, pairing, next(iter(pairing.present), None), Outcome.ABSENT)


def move_to(tournament: Tournament, channel_id: int) -> None:
    """Its channel is gone, and its threads with it."""
    tournament.channel_id, tournament.message_id, tournament.show_after = channel_id, None, 0
    tournament.revision += 1
    for pairing in tournament.open_pairings:
        lose_place(tournament, pairing)


def lose_place(tournament: Tournament, pairing: Pairing) -> None:
    pairing.channel_id, pairing.call_id, pairing.thread_tried = None, None, False
    call_again(tournament, pairing)


def sign_up_ends_at(tournament: Tournament) -> int:
    return tournament.starts_at or tournament.created_at + LONGEST_SIGN_UP
