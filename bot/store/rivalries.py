"""The score between two players, as far as the readers of one place may know it."""

import json
from collections.abc import Collection
from itertools import takewhile
from typing import NamedTuple

from bot.store.database import Connection, column
from bot.store.records import MatchRecord, Place
from engine.match import DARK, LIGHT


class Rivalry(NamedTuple):
    """The games that two sides have finished. Sides are the seats of one of those games."""

    wins: tuple[int, int]
    run: int  # how many in a row the winner of the latest has won
    latest_winner: int


def of(
    db: Connection,
    game: MatchRecord,
    place: Place,
    public_channels: Collection[int],
    *,
    until: int | None = None,
) -> Rivalry | None:
    """Between the two players of `game`, or its player and its level of the computer.

    `public_channels` are those of the place's server that all its members can view.
    """
    light, dark = game.players
    has_rival = dark.user_id is not None or game.level is not None
    if light.user_id is None or not has_rival:
        return None
    light_won = column(
        db,
        """SELECT m.winner = mine.seat FROM seats mine
        CROSS JOIN seats other ON other.match_id = mine.match_id AND other.seat != mine.seat
        CROSS JOIN matches m ON m.id = mine.match_id
        WHERE mine.user_id = :light AND other.user_id IS :dark AND m.level IS :level
            AND m.winner IS NOT NULL AND (:until IS NULL OR (m.ended_at, m.id) <= (:until, :id))
            AND (:is_one_to_one OR m.channel_id = :channel
                OR NOT m.players_only AND m.guild_id = :guild
                AND m.audience_id IN (SELECT value FROM json_each(:can_view)))
        ORDER BY m.ended_at DESC, m.id DESC""",
        {
            "light": light.user_id,
            "dark": dark.user_id,
            "level": game.level,
            "until": until,
            "id": game.id,
            "is_one_to_one": place.is_one_to_one,
            "channel": place.channel_id,
            "guild": place.guild_id,
            "can_view": json.dumps([place.audience_id, *public_channels]),
        },
    )
    if not light_won:
        return None
    latest = light_won[0]
    run = len(list(takewhile(lambda won: won == latest, light_won)))
    wins = sum(light_won), len(light_won) - sum(light_won)
    return Rivalry(wins, run, LIGHT if latest else DARK)
