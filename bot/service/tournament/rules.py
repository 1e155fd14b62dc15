"""How a tournament goes on. Each function changes the one that it is given, and nothing else."""

from collections.abc import Mapping
from dataclasses import replace

from bot.durations import DAY, HOUR, MINUTE
from bot.service.game.next_deadline import GRACE
from bot.service.tournament import notices, turning_up
from bot.store.records import MatchRecord, Unrated
from bot.store.tournament_records import NoticeKind, Out, Pairing, Stage, Tournament
from engine.events import Ending
from engine.tournament import swiss
from engine.tournament.fixtures import Fixture, Format, Outcome
from engine.tournament.progress import count_rounds, make_fixtures, settle
from engine.tournament.table import champion

LONGEST_SIGN_UP = 60 * DAY
MISSES_TO_WITHDRAW = 2
_LATEST_START = 15 * MINUTE  # after that, nobody is still waiting for it


def start(tournament: Tournament, ratings: Mapping[int | None, float], now: int) -> None:
    """Seeds follow `ratings`, and between equals the order of joining."""
    players = len(tournament.entrants)
    tournament.entrants.sort(key=lambda entrant: -ratings[entrant.user_id])
    tournament.rounds = count_rounds(tournament.format, players, tournament.rounds_wanted)
    tournament.stage = Stage.RUNNING
    add_fixtures(tournament, make_fixtures(tournament.format, players))
    if tournament.window:
        began_on_time = tournament.starts_at and 0 <= now - tournament.starts_at < MINUTE
        began_at = tournament.starts_at if tournament.starts_at and began_on_time else now
        tournament.rounds_open, tournament.round_ends_at = 1, began_at + tournament.window
    _settle(tournament)
    _tell_byes(tournament, 0)


def add_fixtures(tournament: Tournament, fixtures: list[Fixture]) -> None:
    first = len(tournament.pairings)
    tournament.pairings += [Pairing(n, fixture) for n, fixture in enumerate(fixtures, first)]


def advance(tournament: Tournament) -> None:
    """After any result, withdrawal or correction."""
    _settle(tournament)
    if not all(fixture.outcome for fixture in tournament.fixtures):
        return
    if tournament.rounds_undrawn and tournament.window is None:
        _draw_swiss_round(tournament)
        _settle(tournament)
        if tournament.open_pairings:
            _tell_byes(tournament, tournament.rounds_drawn - 1)
            return
    if not tournament.rounds_undrawn or len(_still_in(tournament)) < 2:
        _finish(tournament)


def _settle(tournament: Tournament) -> None:
    rounds_open = tournament.rounds_open if tournament.window else None
    settled = settle(tournament.format, tournament.fixtures, tournament.withdrawn, rounds_open)
    left_waiting = []
    for pairing, fixture in zip(tournament.pairings, settled, strict=True):
        if pairing.fixture.is_open and fixture.outcome and fixture.winner:
            left_waiting.append(fixture.winner)  # their opponent has just left
        set_fixture(pairing, fixture)
    tournament.revision += 1
    playing_on = {seed for pairing in tournament.open_pairings for seed in pairing.fixture.players}
    for seed in left_waiting:
        if seed not in playing_on and not all(each.outcome for each in settled):
            notices.tell(tournament, NoticeKind.BYE, [seed])


def _finish(tournament: Tournament) -> None:
    tournament.rounds = tournament.rounds_drawn
    tournament.champion = champion(tournament.format, tournament.fixtures, tournament.players)
    tournament.stage, tournament.must_announce = Stage.FINISHED, True
    tournament.failed_shows = 0


def swiss_scores(tournament: Tournament, before_round: int) -> dict[int, float]:
    """Of those still in. A match that is running late counts as half a win for each."""
    scores = dict.fromkeys(_still_in(tournament), 0.0)
    for fixture in tournament.fixtures:
        for seed in fixture.players:
            if seed in scores and fixture.round < before_round:
                scores[seed] += 0.5 if fixture.outcome is None else seed == fixture.winner
    return scores


def _draw_swiss_round(tournament: Tournament) -> None:
    number = tournament.rounds_drawn
    fixtures = swiss.pair(number, swiss_scores(tournament, number), tournament.fixtures)
    add_fixtures(tournament, fixtures)
    if not fixtures:  # all who are left have met
        tournament.rounds = number


def _still_in(tournament: Tournament) -> list[int]:
    return [seed for seed, each in enumerate(tournament.entrants, 1) if not each.withdrawn]


def _tell_byes(tournament: Tournament, number: int) -> None:
    """Those who have nobody to play in a round that has just opened."""
    in_round = [each for each in tournament.fixtures if each.round == number]
    playing = {seed for each in tournament.fixtures if each.is_open for seed in each.players}
    playing |= {seed for each in in_round if each.outcome is None for seed in each.players}
    resting = _still_in(tournament)
    if not tournament.format.has_table:
        resting = [each.winner for each in in_round if each.winner]
    notices.tell(tournament, NoticeKind.BYE, [seed for seed in resting if seed not in playing])


def next_round_at(tournament: Tournament) -> int | None:
    """When its window opens. That waits a little for the last round's no-shows to be decided."""
    has_more = tournament.rounds_open < tournament.rounds_drawn + tournament.rounds_undrawn
    if tournament.stage is not Stage.RUNNING or tournament.window is None or not has_more:
        return None
    longest_wait = tournament.round_ends_at + turning_up.least_notice(tournament)
    deadlines = [each.deadline for each in tournament.open_pairings if each.deadline]
    return GRACE + max([tournament.round_ends_at, *(d for d in deadlines if d <= longest_wait)])


def open_next_round(tournament: Tournament, now: int) -> None:
    due_at = next_round_at(tournament)
    if due_at is None or due_at > now or tournament.window is None:
        return
    if now > tournament.round_ends_at + tournament.window // 2:  # the bot was away that long
        tournament.round_ends_at = now
    if tournament.format is Format.SWISS:
        _draw_swiss_round(tournament)
    if tournament.rounds_open < tournament.rounds_drawn:
        tournament.rounds_open += 1
        tournament.round_ends_at += tournament.window
        _settle(tournament)
        _tell_byes(tournament, tournament.rounds_open - 1)
    advance(tournament)


def decide(tournament: Tournament, pairing: Pairing, winner: int | None, outcome: Outcome) -> None:
    """With no `winner`, neither goes on."""
    outcome = outcome if winner else Outcome.NEITHER
    set_fixture(pairing, replace(pairing.fixture, outcome=outcome, winner=winner))
    advance(tournament)


def set_fixture(pairing: Pairing, fixture: Fixture) -> None:
    if fixture.outcome and not pairing.fixture.outcome:
        pairing.call_is_stale = pairing.called and fixture.outcome is not Outcome.PLAYED
    pairing.fixture = fixture


def take_result(tournament: Tournament, record: MatchRecord, ending: Ending) -> None:
    pairing = next((p for p in tournament.open_pairings if p.match_id == record.id), None)
    if pairing is None:
        return  # it was decided away from the board
    if record.winner is None and ending is Ending.MODERATOR:
        pairing.match_id, pairing.present, pairing.visits = None, [], []
        turning_up.call_again(tournament, pairing)
    elif record.winner is None:
        decide(tournament, pairing, None, Outcome.NEITHER)
    elif ending is Ending.TIME and record.unrated_because is Unrated.UNPLAYED:
        decide(tournament, pairing, pairing.fixture.players[record.winner], Outcome.ABSENT)
    else:
        won, lost = record.score[record.winner], record.score[1 - record.winner]
        if won >= record.length > 1:
            pairing.score = f"{won}–{lost}"
        decide(tournament, pairing, pairing.fixture.players[record.winner], Outcome.PLAYED)


def note_match_stopped(tournament: Tournament, match_id: int) -> None:
    """It holds the tournament up until someone steps in."""
    for pairing in tournament.open_pairings:
        if pairing.match_id == match_id:
            notices.tell_organiser(tournament, NoticeKind.MATCH_STOPPED, pairing.number)


def withdraw(tournament: Tournament, seed: int, why: Out) -> None:
    """A match that they have begun is lost. The rest are not played."""
    if tournament.stage is Stage.SIGNING_UP:
        del tournament.entrants[seed - 1]
        tournament.revision += 1
        return
    tournament.entrant(seed).why_out = why
    for pairing in tournament.open_pairings:
        if pairing.match_id and seed in pairing.fixture.players:
            outcome = Outcome.PLAYED if why is Out.LEFT else Outcome.AWARDED
            winner = pairing.fixture.opponent_of(seed)
            set_fixture(pairing, replace(pairing.fixture, outcome=outcome, winner=winner))
    advance(tournament)


def meet_deadline(tournament: Tournament, seen: Pairing) -> None:
    """The time to come is up, unless the pairing has changed since it was `seen`."""
    pairing = tournament.pairings[seen.number]
    if pairing != seen or pairing not in tournament.open_pairings:
        return
    for seed in pairing.absent:
        entrant = tournament.entrant(seed)
        entrant.missed_running += 1
        others = (each.fixture for each in tournament.pairings if each is not pairing)
        has_more = tournament.rounds_undrawn or any(
            seed in each.players and not each.outcome for each in others
        )
        if entrant.missed_running >= MISSES_TO_WITHDRAW and has_more:
            entrant.why_out = Out.MISSED
            notices.tell_with_others(tournament, NoticeKind.MISSED_TOO_MANY, seed)
    decide(tournament, pairing, turning_up.winner_without_play(pairing), Outcome.ABSENT)


def call_off(tournament: Tournament, stage: Stage) -> None:
    for pairing in tournament.open_pairings:
        pairing.call_is_stale = pairing.called
    tournament.stage, tournament.failed_shows = stage, 0
    tournament.revision += 1


def sign_up_ends_at(tournament: Tournament) -> int:
    return tournament.starts_at or tournament.created_at + LONGEST_SIGN_UP


def has_missed_start(tournament: Tournament, now: int) -> bool:
    """The bot was away at the time, and going by it now would cost players their places: they
    could not join, or would be called with minutes to come at an hour that they never agreed to."""
    if tournament.starts_at is None or now <= tournament.starts_at + _LATEST_START:
        return False
    must_come_at_once = tournament.time_control.is_one_sitting and tournament.window is None
    return must_come_at_once or not tournament.has_enough_players


def put_off_start(tournament: Tournament, now: int) -> None:
    """To the same time of day, with at least an hour's notice."""
    assert tournament.starts_at is not None
    tournament.starts_at += ((now + HOUR - tournament.starts_at) // DAY + 1) * DAY
    tournament.start_reminded = False
    tournament.revision += 1
    notices.tell(tournament, NoticeKind.PUT_OFF, _still_in(tournament))


def start_reminder_at(tournament: Tournament) -> int | None:
    """None if it was posted so shortly before its start that nobody can have forgotten."""
    if tournament.stage is not Stage.SIGNING_UP or tournament.start_reminded:
        return None
    ahead = 15 * MINUTE if tournament.time_control.is_one_sitting else HOUR
    if tournament.starts_at is None or tournament.starts_at - tournament.created_at <= ahead:
        return None
    return tournament.starts_at - ahead


def remind_of_start(tournament: Tournament) -> None:
    if start_reminder_at(tournament):
        tournament.start_reminded = True
        notices.tell(tournament, NoticeKind.STARTS_SOON, _still_in(tournament))
