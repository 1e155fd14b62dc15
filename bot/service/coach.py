"""Hints, analysis of pasted positions, and reviews."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

from bot.service import limits
from bot.service.engines import Engine
from bot.service.ledger import Ledger, summary
from bot.service.table import Table
from bot.store import events, matches, reviews
from bot.store.records import Mode, Place, Player
from engine import events as ev
from engine.ai.evaluator import CubeValues, Evaluator, Value
from engine.ai.review import Summary, Verdict, judge
from engine.ai.search import FULL_DEPTH, Ranked, analyse, survey
from engine.errors import Refused
from engine.match import SEATS, Phase
from engine.matfile.reader import read_match
from engine.position_ids import Setup

Progress = Callable[[int, int], Awaitable[None]]

_PLAYS_SHOWN = 3
_PROGRESS_EVERY = 20


@dataclass(frozen=True, slots=True)
class Advice:
    """With dice, the best plays. Without, the chances, and the cube if it can be turned."""

    setup: Setup
    plays: list[Ranked]
    value: Value | None = None
    cube: CubeValues | None = None


def advise(evaluator: Evaluator, setup: Setup) -> Advice:
    position, stakes = setup.position, setup.stakes
    if setup.dice:
        plays = survey(evaluator, position, setup.dice, stakes)
        ranked = analyse(evaluator, plays, stakes, at_least=_PLAYS_SHOWN)
        return Advice(setup, ranked[:_PLAYS_SHOWN])
    [value] = evaluator.before_roll([position], stakes, FULL_DEPTH)
    cube = evaluator.cube(position, stakes, FULL_DEPTH) if stakes.can_double else None
    return Advice(setup, [], value, cube)


class Coach:
    """Works on an engine of its own, so it never holds up a live move."""

    def __init__(self, ledger: Ledger, engine: Engine) -> None:
        self._ledger = ledger
        self._database = ledger.database
        self._engine = engine
        self._reviewing: set[int] = set()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.stopping = False

    async def hint(self, match_id: int, user_id: int) -> tuple[Table, Advice]:
        table = await self._ledger.table(match_id)
        seat, match = table.seat_for(user_id), table.match
        if table.record.mode is Mode.FRIEND:
            raise Refused(
                "There are no hints in a game between two accounts. `/review` it when it is over."
            )
        if seat != match.actor or match.phase not in (Phase.MOVE, Phase.ROLL, Phase.DOUBLED):
            raise Refused("A hint needs a live game with you to play.")
        game = match.game
        setup = Setup(game.start, game.dice, match.stakes(game.seat), match.length)
        advice = await self._engine.run(partial(advise, setup=setup))
        async with self._ledger.editing(match_id) as (db, current):
            if not current.match.hinted:
                referee = await self._ledger.referee(db, current)
                referee.record(ev.Hinted())
                await self._ledger.save(db, current, referee)
        return table, advice

    async def analyse(self, setup: Setup) -> Advice:
        async with self._database.reading() as db:
            if await matches.is_guarded(db, setup.position.id):
                raise Refused(
                    "That position is on the board in a live game between two people, "
                    "so I won't analyse it until they have moved on."
                )
        return await self._engine.run(partial(advise, setup=setup))

    async def upload(self, user_id: int, place: Place, data: bytes) -> Table:
        """Keep a match file as a finished match that only its uploader can open."""
        found = await asyncio.to_thread(read_match, data)
        match, now = found.match, self._ledger.now()
        if match.turn_count > limits.UPLOAD_TURNS:
            raise Refused(f"That match has more than {limits.UPLOAD_TURNS} turns, my limit.")
        positions = {entry.before for _, entry in match.entries()}
        async with self._database.transaction() as db:
            for live in await matches.live_of(db, user_id):
                table = await self._ledger.load(db, live.id)
                if table.guarded and table.match.game.start in positions:
                    raise Refused(
                        f"That file reaches the position now on the board in your game {live.id}. "
                        "Send it again once you have moved on."
                    )
            match_id = await matches.create(
                db,
                [Player(None, name) for name in found.names],
                mode=Mode.UPLOAD,
                length=match.length,
                rated=False,
                channel_id=place.channel_id,
                uploader_id=user_id,
                seed=b"",
                started_at=now,
                acted_at=now,
                ended_at=now,
                event_count=len(found.events),
                **summary(match),
            )
            await events.append(db, match_id, 0, found.events)
            await matches.trim_uploads(db, user_id, limits.UPLOADS_KEPT)
            [record] = await matches.get(db, [match_id])
        return Table(record, match)

    async def stored_review(self, match_id: int) -> list[Verdict] | None:
        async with self._database.reading() as db:
            return await reviews.get(db, match_id)

    def check_can_review(self, user_id: int) -> None:
        if user_id in self._reviewing:
            raise Refused("You already have a review running. The limit is one at a time.")
        if len(self._reviewing) >= limits.REVIEWS_AT_ONCE:
            raise Refused("I am reviewing as many games as I can. Try again in a few minutes.")

    async def review(self, table: Table, user_id: int, progress: Progress) -> list[Verdict]:
        self.check_can_review(user_id)
        self._reviewing.add(user_id)
        try:
            await progress(0, sum(1 for _ in table.match.entries()))
            async with self._locks.setdefault(table.id, asyncio.Lock()):
                stored = await self.stored_review(table.id)
                return await self._judge(table, progress) if stored is None else stored
        finally:
            self._reviewing.discard(user_id)

    async def _judge(self, table: Table, progress: Progress) -> list[Verdict]:
        entries = list(table.match.entries())
        verdicts: list[Verdict] = []
        # One entry at a time, so that hints and other reviews get their turns.
        for game, entry in entries:
            if self.stopping:
                raise Refused("The bot is restarting. Ask for the review again in a minute.")
            job = partial(judge, match=table.match, game=game, entry=entry)
            verdicts.append(await self._engine.run(job))
            if len(verdicts) % _PROGRESS_EVERY == 0:
                await progress(len(verdicts), len(entries))
        async with self._database.transaction() as db:
            await reviews.put(db, table.id, verdicts)
            for seat in SEATS:
                if (showing := Summary.of(verdicts, seat)).decisions:
                    await matches.update_seat(db, table.id, seat, error_rate=showing.error_rate)
        return verdicts
