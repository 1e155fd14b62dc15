"""Putting a draw right: correcting a result, and letting a latecomer in.

Each function changes the tournament that it is given, or raises `Refused`.
"""

from dataclasses import replace
from itertools import cycle, islice
from typing import assert_never

from bot.service.tournament import notices, rules
from bot.store.records import Player, SentMessage
from bot.store.tournament_records import Entrant, NoticeKind, Out, Pairing, Stage, Tournament
from engine.errors import Refused
from engine.text import ntext, text
from engine.tournament import knockout, round_robin, swiss
from engine.tournament.fixtures import Fixture, Format, Outcome

_NO_ROUNDS_LEFT = text("Its last round has begun, so there is none left for that player.")


class LaterMatchBegun(Refused):
    """A result is final, because of `pairing`. The UI words it, with its players' names."""

    def __init__(self, tournament: Tournament, pairing: Pairing) -> None:
        super().__init__(
            text("That result can't be changed: a match that depends on it has begun.")
        )
        self.tournament = tournament
        self.pairing = pairing


def correct(tournament: Tournament, pairing: Pairing, winner: int, by_user_id: int) -> None:
    """Give a decided match to `winner`, and draw again what followed from it."""
    fixture = pairing.fixture
    if tournament.stage not in (Stage.RUNNING, Stage.FINISHED):
        raise Refused(text("That tournament was called off, so its results stay as they are."))
    if fixture.outcome is None or len(fixture.players) < 2 or winner not in fixture.players:
        raise Refused(text("That match has no result to correct."))
    # A win over someone who never came can be awarded too, so that staying away denies no title.
    if fixture.winner == winner and fixture.outcome.is_contested:
        raise Refused(
            text("That player has won that match already, so there is nothing to correct.")
        )
    if winner in tournament.withdrawn and not tournament.format.has_table:
        raise Refused(text("That player has left the tournament, so they can't go on in it."))
    dependents = _dependents(tournament, pairing)
    if begun := next((each for each in dependents if each.has_begun), None):
        raise LaterMatchBegun(tournament, begun)

    pairing.fixture = replace(fixture, outcome=Outcome.AWARDED, winner=winner)
    pairing.score, pairing.call_is_stale = None, pairing.called
    tournament.entrant(winner).missed_running = 0
    notices.tell(tournament, NoticeKind.CORRECTED, fixture.players, pairing.number, by_user_id)
    was_announced = tournament.stage is Stage.FINISHED and not tournament.must_announce
    champion = tournament.champion
    tournament.stage, tournament.champion, tournament.must_announce = Stage.RUNNING, None, False
    if tournament.format is Format.KNOCKOUT:
        _undraw(tournament, dependents)
    elif dependents:
        _pair_latest_round_again(tournament)
    rules.advance(tournament)
    if was_announced and tournament.must_announce and tournament.champion == champion:
        tournament.must_announce = False
    elif tournament.announcement_id:
        notices.delete(tournament, tournament.announcement_id)
        tournament.announcement_id = None


def _dependents(tournament: Tournament, pairing: Pairing) -> list[Pairing]:
    """The matches that were drawn as they are because of this one's result."""
    match tournament.format:
        case Format.KNOCKOUT:
            onward = knockout.path_onward(tournament.fixtures, pairing.number)
            return [tournament.pairings[number] for number in onward]
        case Format.ROUND_ROBIN:
            return []
        case Format.SWISS:
            players, number = set(pairing.fixture.players), pairing.fixture.round
            later = (each for each in tournament.pairings if each.fixture.round > number)
            return [each for each in later if players.intersection(each.fixture.players)]


def _undraw(tournament: Tournament, onward: list[Pairing]) -> None:
    """Each of these knockout matches, as far as the change has reached."""
    for pairing in onward:
        had_result = pairing.fixture.outcome is not None
        _start_afresh(tournament, pairing, Fixture(pairing.fixture.round))
        if not had_result:
            break


def _pair_latest_round_again(tournament: Tournament) -> None:
    """Among its matches that have not begun, changing as few as the new scores allow."""
    number = tournament.rounds_drawn - 1
    free = [
        each
        for each in tournament.pairings
        if each.fixture.round == number and not each.fixture.outcome and not each.has_begun
    ]
    seeds = {seed for each in free for seed in each.fixture.players}
    scores = {s: score for s, score in rules.swiss_scores(tournament, number).items() if s in seeds}
    earlier = [each for each in tournament.fixtures if each.round < number]
    paired = swiss.pair(number, scores, earlier, keep=[each.fixture.sides for each in free])
    old_pairs = [set(each.fixture.players) for each in free]
    new_pairs = [set(each.players) for each in paired]
    broken = [each for each in free if set(each.fixture.players) not in new_pairs]
    made = [each for each in paired if set(each.players) not in old_pairs]
    for pairing, fixture in zip(broken, made, strict=True):
        _start_afresh(tournament, pairing, fixture)


def _start_afresh(tournament: Tournament, pairing: Pairing, fixture: Fixture) -> None:
    if pairing.channel_id and pairing.call_id:
        call = SentMessage(pairing.channel_id, pairing.call_id)
        notices.say(tournament, NoticeKind.CALL_IS_OFF, call)
    tournament.pairings[pairing.number] = Pairing(pairing.number, fixture, calls=pairing.calls + 1)


def add(tournament: Tournament, player: Player, by_user_id: int) -> None:
    """Let a player in, or back in."""
    check_not_over(tournament)
    seed = tournament.seed_of(player.user_id)
    if seed:
        _take_back(tournament, seed)
    else:
        check_has_room(tournament)
        tournament.entrants.append(Entrant(player.user_id, player.name))
        seed = len(tournament.entrants)
        if tournament.stage is Stage.RUNNING:
            _find_matches(tournament, seed)
    notices.tell(tournament, NoticeKind.ADDED, [seed], by_user_id=by_user_id)
    tournament.revision += 1
    if tournament.stage is Stage.RUNNING:
        rules.advance(tournament)


def check_not_over(tournament: Tournament) -> None:
    if tournament.stage.is_over:
        raise Refused(text("That tournament is over."))


def check_has_room(tournament: Tournament) -> None:
    if len(tournament.entrants) >= tournament.format.most_players:
        raise Refused(
            ntext(
                "It is full: the most is {n} player.",
                "It is full: the most is {n} players.",
                tournament.format.most_players,
            )
        )


def _find_matches(tournament: Tournament, seed: int) -> None:
    match tournament.format:
        case Format.KNOCKOUT:
            _fill_bye(tournament, seed)
        case Format.ROUND_ROBIN:
            _add_to_round_robin(tournament, seed)
        case Format.SWISS:
            if not tournament.rounds_undrawn:  # or else the next round's draw takes them in
                raise Refused(_NO_ROUNDS_LEFT)
        case _:
            assert_never(tournament.format)


def _add_to_round_robin(tournament: Tournament, seed: int) -> None:
    opponents = [each for each in range(1, seed) if each not in tournament.withdrawn]
    rounds = _rounds_left(tournament)
    if tournament.window is None:  # rounds are then only labels, and all can play all
        rounds = list(islice(cycle(rounds), max(len(opponents), len(rounds))))
    fixtures = round_robin.for_latecomer(tournament.fixtures, seed, opponents, rounds)
    if not fixtures:
        raise Refused(_NO_ROUNDS_LEFT)
    rules.add_fixtures(tournament, fixtures)


def _rounds_left(tournament: Tournament) -> list[int]:
    """Of a round robin."""
    if tournament.window:
        return list(range(tournament.rounds_open, tournament.rounds_drawn))
    return sorted({each.round for each in tournament.fixtures if not each.outcome})


def _fill_bye(tournament: Tournament, seed: int) -> None:
    """That of the lowest seed, and if possible of one who has not been called to a match yet."""
    byes = [
        (pairing, _dependents(tournament, pairing))
        for pairing in tournament.pairings
        if pairing.fixture.round == 0
        and pairing.fixture.outcome is Outcome.BYE
        and pairing.fixture.winner not in (None, *tournament.withdrawn)
    ]
    free = [
        (bye, onward)
        for bye, onward in byes
        if not onward[0].has_begun and not onward[0].fixture.outcome
    ]
    if not free or tournament.rounds_open > 1:
        raise Refused(text("A latecomer to a knockout needs a bye to fill, and none is free."))
    bye, onward = min(
        free, key=lambda each: (each[1][0].fixture.opened, -each[0].fixture.players[0])
    )
    _start_afresh(tournament, bye, Fixture(0, (bye.fixture.winner, seed)))
    _undraw(tournament, onward)


def _take_back(tournament: Tournament, seed: int) -> None:
    entrant = tournament.entrant(seed)
    if entrant.why_out is None:
        raise Refused(text("That player is in that tournament already."))
    if entrant.why_out is Out.LEFT or not tournament.format.has_table:
        raise Refused(text("That player has left that tournament, and can't be put back in."))
    unplayed = [
        each
        for each in tournament.pairings
        if tournament.format is Format.ROUND_ROBIN
        and each.fixture.outcome is Outcome.WITHDRAWN
        and seed in each.fixture.players
        and each.fixture.round >= tournament.rounds_open
    ]
    if not unplayed and not tournament.rounds_undrawn:
        raise Refused(_NO_ROUNDS_LEFT)
    entrant.why_out, entrant.missed_running = None, 0
    for pairing in unplayed:
        _start_afresh(tournament, pairing, Fixture(pairing.fixture.round, pairing.fixture.sides))
