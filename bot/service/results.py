"""What follows the end of a match. It shares the ending transaction, so it happens exactly once."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.store import matches, ratings
from bot.store.database import Connection
from bot.store.records import MatchRecord
from engine.match import DARK, LIGHT
from engine.rating import rate

# Gets the finished match, and gives it back with whatever it added for the last board to show.
ResultListener = Callable[[Connection, MatchRecord], MatchRecord]


def free_seats(db: Connection, record: MatchRecord) -> MatchRecord:
    matches.vacate_seats(db, record.id)
    return record


def update_ratings(db: Connection, record: MatchRecord) -> MatchRecord:
    guild_id, winner = record.place.guild_id, record.winner
    if not record.rated or winner is None or guild_id is None:
        return record
    loser = 1 - winner
    before = [ratings.get(db, guild_id, player.user_id) for player in record.players]
    winners_rating, losers_rating = rate(before[winner], before[loser], record.length)
    players = list(record.players)
    for seat, rating in ((winner, winners_rating), (loser, losers_rating)):
        change = rating.points - before[seat].points
        ratings.put(db, guild_id, players[seat], rating, won=seat == winner)
        matches.set_rating(db, record.id, seat, rating.points, change)
        players[seat] = replace(players[seat], rating=rating.points, rating_change=change)
    return replace(record, players=(players[LIGHT], players[DARK]))


LISTENERS: Sequence[ResultListener] = (free_seats, update_ratings)


def run_listeners(db: Connection, record: MatchRecord) -> MatchRecord:
    for listener in LISTENERS:
        record = listener(db, record)
    return record
