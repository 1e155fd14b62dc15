"""Playing: each method is one transaction on one live game."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from bot.service import limits
from bot.service.ledger import Ledger
from bot.service.table import Table
from bot.store import events, matches
from bot.store.database import Connection
from bot.store.records import Mode, Place, Player, Record, Silence, Terms
from engine import dice
from engine import events as ev
from engine.errors import Refused
from engine.events import Ending
from engine.referee import Hop, Referee, races_by_itself

Action = Callable[[Referee, int], None]


class Games:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._database = ledger.database
        self.table = ledger.table

    async def start_solo(
        self, place: Place, player: Player, level: str | None, length: int = 1
    ) -> Table:
        """Against the computer at `level`, or with no level on one screen."""
        mode = Mode.COMPUTER if level else Mode.HOTSEAT
        other = Player(None, f"Computer ({level.title()})" if level else "Guest")
        async with self._database.transaction() as db:
            return await self._ledger.create(db, place, mode, (player, other), Terms(length), level)

    async def commitment(self, match_id: int) -> str:
        async with self._database.reading() as db:
            return dice.commitment(await matches.seed(db, match_id))

    async def announced(self, match_id: int, message_id: int) -> Table:
        """The seed's hash is out in that message, so the dice can roll."""
        async with self._ledger.editing(match_id) as (db, table):
            table = await self._ledger.update(
                db, table, announcement_id=message_id, announced_in=table.record.channel_id
            )
            table = await self._play(db, table, Referee.advance)
            return await self._ledger.update(
                db, table, due_at=self._ledger.now() + limits.TIME_TO_POST
            )

    async def discard_unstarted(self, match_id: int) -> None:
        async with self._ledger.editing(match_id) as (db, table):
            if not table.record.event_count:
                await matches.delete(db, match_id)

    async def board_posted(self, match_id: int, message_id: int) -> Table:
        async with self._ledger.editing(match_id) as (db, table):
            if table.record.board_id is None and table.record.silence < Silence.WARNED:
                due_at = table.next_deadline(self._ledger.now())
                return await self._ledger.update(db, table, board_id=message_id, due_at=due_at)
            return await self._ledger.update(db, table, board_id=message_id)

    async def live_id(self, user_id: int, channel_id: int) -> int | None:
        async with self._database.reading() as db:
            return await matches.live_id(db, user_id, channel_id)

    async def live_of(self, user_id: int) -> list[Record]:
        async with self._database.reading() as db:
            return await matches.live_of(db, user_id)

    async def live_in(self, channel_id: int) -> list[Record]:
        async with self._database.reading() as db:
            return await matches.live_in(db, channel_id)

    async def act(
        self, match_id: int, user_id: int, action: Action, version: int | None = None
    ) -> Table:
        """A button passes the `version` that it was drawn at; if stale, nothing changes."""
        async with self._ledger.editing(match_id) as (db, table):
            seat = table.seat_for(user_id)
            if version not in (None, table.match.version):
                return table
            return await self._play(db, table, lambda referee: action(referee, seat))

    async def press_move(
        self, match_id: int, user_id: int, version: int, hops: Sequence[Hop]
    ) -> Table:
        async with self._ledger.editing(match_id) as (db, table):
            seat = table.seat_for(user_id)
            if not (behind := table.match.version - version):
                return await self._play(db, table, lambda referee: referee.move(seat, hops))
            if await _is_quick_tap(db, table, behind, hops):
                with suppress(Refused):
                    return await self._play(db, table, lambda referee: referee.move(seat, hops))
            return table

    async def stop_race(self, match_id: int, user_id: int) -> Table:
        async with self._ledger.editing(match_id) as (db, table):
            seat, racing = table.seat_for(user_id), table.match.game.racing
            own = racing if table.record.mode is Mode.HOTSEAT else racing & {seat}
            if racing and not own:
                raise Refused("It is your opponent who is having the race played out.")
            stops = [ev.RaceSet(each, automatic=False) for each in own]
            return await self._play(db, table, lambda referee: referee.record(*stops))

    async def decided(self, match_id: int, version: int, action: Action) -> Table:
        """Apply what the engine worked out, unless the game moved on while it thought."""
        async with self._ledger.editing(match_id) as (db, table):
            if table.match.version != version:
                return table
            return await self._play(db, table, lambda referee: action(referee, table.match.actor))

    async def race_on(self, match_id: int) -> Table:
        async with self._ledger.editing(match_id) as (db, table):
            if not races_by_itself(table.match):
                return table
            return await self._play(db, table, Referee.race_turn)

    async def claim(self, match_id: int, user_id: int) -> Table:
        async with self._ledger.editing(match_id) as (db, table):
            seat = table.seat_for(user_id)
            if table.match.result:
                return table
            if table.record.mode is not Mode.FRIEND:
                raise Refused("Only a game between two accounts can be claimed.")
            if seat == table.match.actor:
                raise Refused("It is your own turn, so there is nothing to claim. Play on!")
            if table.record.silence != Silence.CLAIMABLE:
                raise Refused(
                    "You can claim the win once your opponent has been warned and has stayed "
                    f"silent for three days. The last action was <t:{table.record.acted_at}:R>."
                )
            return await self.stop(db, table, seat, Ending.CLAIMED)

    async def end_by_moderator(self, match_id: int) -> Table:
        async with self._ledger.editing(match_id) as (db, table):
            if table.record.ended_at is not None:
                raise Refused("That game is already over.")
            return await self.stop(db, table, None, Ending.MODERATOR)

    async def relocate(self, match_id: int, place: Place) -> Table:
        """Carry a game to another channel. Whoever is to play gets the full time again."""
        async with self._ledger.editing(match_id) as (db, table):
            if table.match.result:
                return table
            await self._ledger.occupy(db, match_id, table.record.players, place.channel_id)
            return await self._ledger.update(
                db,
                table,
                guild_id=place.guild_id,
                channel_id=place.channel_id,
                audience_id=place.audience_id,
                board_id=None,
                notice_id=None,
                acted_at=self._ledger.now(),
                silence=Silence.FRESH,
                due_at=self._ledger.now() + limits.TIME_TO_POST,
            )

    async def stop(self, db: Connection, table: Table, winner: int | None, why: Ending) -> Table:
        return await self._play(db, table, lambda referee: referee.record(ev.Stopped(winner, why)))

    async def _play(self, db: Connection, table: Table, play: Callable[[Referee], None]) -> Table:
        referee = await self._ledger.referee(db, table)
        play(referee)
        if table.record.announcement_id:  # no dice before the seed's hash is out
            referee.advance()
        # With a person waiting on the other side, there is no reason to pause.
        while (
            table.record.mode is not Mode.COMPUTER
            and races_by_itself(referee.match)
            and len(referee.match.game.racing) == 1
        ):
            referee.race_turn()
            referee.advance()
        return await self._ledger.save(db, table, referee)


async def _is_quick_tap(db: Connection, table: Table, behind: int, hops: Sequence[Hop]) -> bool:
    """Only other moves of this turn have happened since the button was drawn."""
    if not 0 < behind <= len(table.match.game.moves):
        return False
    since = await events.since(db, table.id, table.record.event_count - behind)
    return all(
        isinstance(event, ev.Moved) and [step[:2] for step in event.steps] != list(hops)
        for event in since
    )
