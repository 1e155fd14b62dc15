"""What follows the end of a match. It shares the ending transaction, so it happens exactly once."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.durations import DAY
from bot.service import limits
from bot.service.game.aborts import has_free_abort
from bot.service.game.even import move_strength
from bot.service.game.next_deadline import REVIEW_AFTER
from bot.service.game.telling import note_who_is_untold
from bot.service.tournament import rules
from bot.store import idle_reviews, matches, ratings, tournaments
from bot.store.database import Connection
from bot.store.records import MatchRecord, Unrated
from engine.events import Ending
from engine.match import DARK, LIGHT, SEATS, Match
from engine.rating import experience_of, rate, weight_after

# Gets the finished match, and gives its record back with whatever it added.
ResultListener = Callable[[Connection, MatchRecord, Match], MatchRecord]


def free_seats(db: Connection, record: MatchRecord, match: Match) -> MatchRecord:
    matches.vacate_seats(db, record.id)
    return record


def unrate_if_unplayed(db: Connection, record: MatchRecord, match: Match) -> MatchRecord:
    assert match.result is not None
    if not record.rated:
        return record
    if match.result.ending is Ending.AWARDED:
        return replace(record, unrated_because=Unrated.AWARDED)
    if match.both_have_played:
        return record
    if match.result.ending in (Ending.TIME, Ending.CLAIMED) and record.tournament_id is None:
        # Walking away from a bad first roll is an abort too.
        record = replace(record, aborted_by=match.on_turn)
    return replace(record, unrated_because=Unrated.UNPLAYED)


def update_ratings(db: Connection, record: MatchRecord, match: Match) -> MatchRecord:
    if not record.rated or record.unrated_because or record.winner is None:
        return record
    weight = weight_after(ratings.results_between(db, record, since=record.finished_at - DAY))
    return _rated(db, record, record.winner, weight, SEATS)


def charge_for_abort(db: Connection, record: MatchRecord, match: Match) -> MatchRecord:
    """It costs what a loss would. The other gains nothing, or aborts could feed them points."""
    seat = record.aborted_by
    if seat is None or has_free_abort(db, record, seat, record.finished_at):
        return record
    return _rated(db, record, winner=1 - seat, weight=1, seats=[seat])


def _rated(
    db: Connection, record: MatchRecord, winner: int, weight: float, seats: Sequence[int]
) -> MatchRecord:
    """Change the ratings of `seats`."""
    guild_id, now = record.place.guild_id, record.finished_at
    if guild_id is None:
        return record
    before = [ratings.get(db, guild_id, player.user_id) for player in record.players]
    winners_rating, losers_rating = rate(before[winner], before[1 - winner], record.length, weight)
    players = list(record.players)
    for seat in seats:
        rating = winners_rating if seat == winner else losers_rating
        change = rating.points - before[seat].points
        ratings.put(db, guild_id, players[seat], rating, won=seat == winner, weight=weight, at=now)
        matches.set_rating(db, record.id, seat, rating.points, change)
        players[seat] = replace(players[seat], rating=rating.points, rating_change=change)
    return replace(record, players=(players[LIGHT], players[DARK]), rating_weight=weight)


def take_out_of_ratings(db: Connection, record: MatchRecord, why: Unrated) -> MatchRecord:
    """Undo what a finished match did to ratings, if anything. The caller saves the record."""
    if record.rating_weight is not None:
        experience = experience_of(record.length, record.rating_weight)
        for seat in SEATS:
            if record.players[seat].rating_change is not None:  # an abort changes only one
                ratings.take_back(db, record, seat, experience)
    light, dark = (replace(each, rating=None, rating_change=None) for each in record.players)
    return replace(record, players=(light, dark), rating_weight=None, unrated_because=why)


def advance_tournament(db: Connection, record: MatchRecord, match: Match) -> MatchRecord:
    assert match.result is not None
    if record.tournament_id and (tournament := tournaments.get(db, record.tournament_id)):
        rules.take_result(tournament, record, match.result.ending)
        tournaments.save(db, tournament, due_at=record.ended_at)
    return record


def queue_for_review(db: Connection, record: MatchRecord, match: Match) -> MatchRecord:
    """So that it counts towards its players' progress, whether or not they press Review."""
    is_worth_it = match.both_have_played and record.turns <= limits.LONG_MATCH_TURNS
    if is_worth_it and not record.mode.one_screen:
        idle_reviews.add(db, record.id, not_before=record.finished_at + REVIEW_AFTER)
    return record


LISTENERS: Sequence[ResultListener] = (
    free_seats,
    unrate_if_unplayed,
    update_ratings,
    charge_for_abort,
    advance_tournament,
    move_strength,
    note_who_is_untold,
    queue_for_review,
)


def run_listeners(db: Connection, record: MatchRecord, match: Match) -> MatchRecord:
    for listener in LISTENERS:
        record = listener(db, record, match)
    return record
