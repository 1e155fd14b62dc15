"""Loads a table, and saves what happened at it, inside the caller's transaction."""

import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from secrets import token_bytes
from typing import Any

from bot.service import limits
from bot.service.limits import Clock
from bot.service.table import Table
from bot.store import events, matches, ratings
from bot.store.database import Connection, Database
from bot.store.records import Mode, Place, Player, Record, Silence, Terms
from engine import dice
from engine.errors import Refused
from engine.fold import fold
from engine.match import Match
from engine.rating import rate
from engine.referee import Referee

log = logging.getLogger(__name__)

_REMEMBERED = 1500


class NoSuchGame(Refused):
    def __init__(self) -> None:
        super().__init__("I can't find that game, or it is not one that you may see.")


class AlreadyPlaying(Refused):
    """`player` has a live game in the channel. The UI words it, since it shows a name."""

    def __init__(self, player: Player) -> None:
        super().__init__("A player can have one live game in each channel.")
        self.player = player


class Ledger:
    def __init__(self, database: Database, now: Clock) -> None:
        self.database = database
        self.now = now
        self.on_deadline: Callable[[int], None] = lambda _: None
        # Folded matches by id, with their event counts: a long match is slow to fold again.
        self._folded: OrderedDict[int, tuple[int, Match]] = OrderedDict()

    async def table(self, match_id: int) -> Table:
        async with self.database.reading() as db:
            return await self.load(db, match_id)

    @asynccontextmanager
    async def editing(self, match_id: int) -> AsyncIterator[tuple[Connection, Table]]:
        async with self.database.transaction() as db:
            yield db, await self.load(db, match_id)

    async def load(self, db: Connection, match_id: int) -> Table:
        """Call before writing events, so that only committed ones are ever remembered."""
        found = await matches.get(db, [match_id])
        if not found:
            raise NoSuchGame
        record = found[0]
        count, match = self._folded.pop(match_id, (0, Match(record.length)))
        if count < record.event_count:
            match = fold(match, await events.since(db, match_id, count))
        if record.ended_at is None:
            self._folded[match_id] = record.event_count, match
            if len(self._folded) > _REMEMBERED:
                self._folded.popitem(last=False)
        return Table(record, match)

    async def create(
        self,
        db: Connection,
        place: Place,
        mode: Mode,
        players: tuple[Player, Player],
        terms: Terms,
        level: str | None = None,
    ) -> Table:
        now = self.now()
        match_id = await matches.create(
            db,
            players,
            mode=mode,
            level=level,
            length=terms.length,
            rated=terms.rated,
            guild_id=place.guild_id,
            channel_id=place.channel_id,
            audience_id=place.audience_id,
            seed=token_bytes(32),
            started_at=now,
            acted_at=now,
            due_at=now + limits.TIME_TO_POST,
        )
        await self.occupy(db, match_id, players, place.channel_id)
        for user_id in (player.user_id for player in players):
            if user_id and len(await matches.live_of(db, user_id)) > limits.LIVE_GAMES:
                raise Refused(
                    f"<@{user_id}> has {limits.LIVE_GAMES} live games, which is the limit. "
                    "Finish or resign one first: `/history` lists them."
                )
        self.on_deadline(now + limits.TIME_TO_POST)
        log.info("game %d: created (%s, to %d)", match_id, mode, terms.length)
        [record] = await matches.get(db, [match_id])
        return Table(record, Match(terms.length))

    async def occupy(
        self, db: Connection, match_id: int, players: tuple[Player, Player], channel_id: int
    ) -> None:
        try:
            await matches.occupy(db, match_id, players, channel_id)
        except matches.SeatTaken as taken:
            raise AlreadyPlaying(taken.player) from None

    async def referee(self, db: Connection, table: Table) -> Referee:
        seed = await matches.seed(db, table.id)
        source = partial(dice.roll, seed, table.record.announcement_id or 0)
        return Referee(table.match, source, table.habits)

    async def save(self, db: Connection, table: Table, referee: Referee) -> Table:
        if not referee.events:
            return table
        record, match, now = table.record, referee.match, self.now()
        await events.append(db, record.id, record.event_count, referee.events)
        changes = summary(match)
        changes["event_count"] = record.event_count + len(referee.events)
        if match.version != table.match.version:
            same_turn = (match.actor, match.game.log) == (table.match.actor, table.match.game.log)
            started = table.match.version > 0
            silence = Silence.PINGED if same_turn and started else Silence.FRESH
            changes |= {"acted_at": now, "silence": silence}
        if match.result and record.ended_at is None:
            changes["ended_at"] = now
            self._folded.pop(record.id, None)
            await matches.vacate(db, record.id)
            record = await _rate(db, record, match.result.winner)
            log.info("game %d: over (%s)", record.id, match.result.ending)
        saved = Table(replace(record, **changes), match)
        if "acted_at" in changes or saved.bot_to_act != table.bot_to_act:
            changes["due_at"] = saved.next_deadline(now)
        return await self.update(db, saved, **changes)

    async def update(self, db: Connection, table: Table, **changes: Any) -> Table:
        table = Table(replace(table.record, **changes), table.match)
        await matches.update(db, table.id, guarded=" ".join(table.guarded) or None, **changes)
        if (due_at := changes.get("due_at")) and due_at > self.now():
            self.on_deadline(due_at)
        return table


def summary(match: Match) -> dict[str, Any]:
    """The columns that let a list be drawn without folding."""
    return {
        "winner": match.result.winner if match.result else None,
        "light_score": match.score[0],
        "dark_score": match.score[1],
        "turns": match.turn_count,
        "hinted": match.hinted,
    }


async def _rate(db: Connection, record: Record, winner: int | None) -> Record:
    """In the transaction that ends the match, so a result counts exactly once."""
    if not record.rated or winner is None or record.guild_id is None:
        return record
    players = list(record.players)
    seats = winner, 1 - winner
    before = [await ratings.get(db, record.guild_id, players[seat].user_id) for seat in seats]
    for seat, old, new in zip(
        seats, before, rate(before[0], before[1], record.length), strict=True
    ):
        change = new.points - old.points
        await ratings.put(db, record.guild_id, players[seat], new, won=seat == winner)
        await matches.update_seat(db, record.id, seat, rating=new.points, rating_change=change)
        players[seat] = replace(players[seat], rating=new.points, rating_change=change)
    return replace(record, players=(players[0], players[1]))
