"""What follows the end of a match. It shares the ending transaction, so it happens exactly once."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.service import tournament_rules
from bot.service.durations import DAY
from bot.store import matches, ratings, tournaments
from bot.store.database import Connection
from bot.store.records import MatchRecord, Unrated
from engine.events import Ending
from engine.match import DARK, LIGHT, Match
from engine.rating import rate, weight_after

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
    if not match.both_have_played:
        return replace(record, unrated_because=Unrated.UNPLAYED)
    return record


def update_ratings(db: Connection, record: MatchRecord, match: Match) -> MatchRecord:
    guild_id, winner, now = record.place.guild_id, record.winner, record.ended_at or 0
    if not record.rated or record.unrated_because or winner is None or guild_id is None:
        return record
    loser = 1 - winner
    weight = weight_after(ratings.results_between(db, record, since=now - DAY))
    before = [ratings.get(db, guild_id, player.user_id) for player in record.players]
    winners_rating, losers_rating = rate(before[winner], before[loser], record.length, weight)
    players = list(record.players)
    for seat, rating in ((winner, winners_rating), (loser, losers_rating)):
        change = rating.points - before[seat].points
        ratings.put(db, guild_id, players[seat], rating, won=seat == winner, weight=weight, at=now)
        matches.set_rating(db, record.id, seat, rating.points, change)
        players[seat] = replace(players[seat], rating=rating.points, rating_change=change)
    return replace(record, players=(players[LIGHT], players[DARK]), rating_weight=weight)


def advance_tournament(db: Connection, record: MatchRecord, match: Match) -> MatchRecord:
    assert match.result is not None
    if record.tournament_id and (tournament := tournaments.get(db, record.tournament_id)):
        tournament_rules.take_result(tournament, record, match.result.ending)
        tournaments.save(db, tournament, due_at=record.ended_at)
    return record


LISTENERS: Sequence[ResultListener] = (
    free_seats,
    unrate_if_unplayed,
    update_ratings,
    advance_tournament,
)


def run_listeners(db: Connection, record: MatchRecord, match: Match) -> MatchRecord:
    for listener in LISTENERS:
        record = listener(db, record, match)
    return record
