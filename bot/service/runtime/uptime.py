"""Noticing that the bot was away, so that the time is charged to no player."""

import math
from dataclasses import replace

from bot.durations import TimeSource
from bot.service.game import clocks
from bot.service.tournament import turning_up
from bot.store import matches, meta, tournaments
from bot.store.database import Connection, Database
from bot.store.time_controls import TimeControl

_SLACK = 3  # seconds; a shorter gap is no outage
_ALIVE_AT, _NEXT_NOTE_AT = "alive_at", "next_note_at"


class Uptime:
    """The bot was away if it has just started, has lost Discord, or is late with its note.

    It notes that it is there as often as the fastest running clock needs. A crash is taken to have
    come right after the last note, so players can gain that much time, and never lose any.
    """

    def __init__(self, database: Database, now: TimeSource) -> None:
        self._database = database
        self._now = now
        self._connected = True
        self._was_away = True
        self._lost_at: int | None = None  # presses on other shards can cut an outage into pieces

    @property
    def is_connected(self) -> bool:
        return self._connected

    async def going_away(self, silent_for: float = 0) -> None:
        """The bot is stopping, or has lost its connection, which was last heard that long ago."""

        last_heard_at = self._now() - math.ceil(silent_for)

        def note(db: Connection) -> None:
            self.note(db)
            meta.put_time(db, _ALIVE_AT, last_heard_at)

        if self._connected:
            try:
                await self._database.write(note)
            finally:
                self._connected, self._was_away, self._lost_at = False, True, last_heard_at

    async def back(self) -> None:
        def note(db: Connection) -> None:
            self.note(db)
            db.wake_at(self._now())

        self._connected = True
        await self._database.write(note)

    def note(self, db: Connection, *starting: TimeControl) -> bool:
        """Record that the bot is here. True if it had been away, and clocks were put back.

        `starting` is the kind of a clock that may be about to run.
        """
        now, alive_at = self._now(), meta.get_time(db, _ALIVE_AT)
        promised = meta.get_time(db, _NEXT_NOTE_AT)
        was_away = self._was_away or (promised is not None and now > promised + _SLACK)
        was_out = False
        if was_away and alive_at is not None and now > alive_at + _SLACK:
            _discount_outage(db, alive_at, now, now - (self._lost_at or alive_at))
            db.wake_at(now)
            was_out = True
        in_play = matches.running_time_controls(db).union(starting)
        pauses = [each.allowance.uptime_noted_every for each in in_play]
        next_at = min((now + pause for pause in pauses if pause), default=None)
        if self._connected or was_out:  # or an outage could be noted away a second at a time
            meta.put_time(db, _ALIVE_AT, now)
        meta.put_time(db, _NEXT_NOTE_AT, next_at)
        if next_at:
            db.wake_at(next_at)
        db.after_commit.append(self._noted)
        return was_out

    def note_before_reading(self, db: Connection, time_control: TimeControl) -> bool:
        """`note`, if a clock of this kind could otherwise be wrong, now or after a crash."""
        now, promised = self._now(), meta.get_time(db, _NEXT_NOTE_AT)
        pause = time_control.allowance.uptime_noted_every
        on_time = promised is not None and now <= promised <= now + pause
        if on_time and not self._was_away:
            return False
        return self.note(db, time_control)

    def note_if_due(self, db: Connection) -> None:
        promised = meta.get_time(db, _NEXT_NOTE_AT)
        if self._was_away or promised is None or promised <= self._now():
            self.note(db)
        else:
            db.wake_at(promised)

    def _noted(self) -> None:
        self._was_away = not self._connected
        if self._connected:
            self._lost_at = None


def _discount_outage(db: Connection, since: int, now: int, length: int) -> None:
    for record in matches.get(db, matches.live_ids(db)):
        if not record.time_control.is_timed:
            continue
        after = clocks.after_outage(record, since, now, length)
        matches.update(db, record, after if after.clock.shown else replace(after, due_at=now))
    for tournament in tournaments.running(db):
        turning_up.discount_outage(tournament, since, now, length)
        tournaments.save(db, tournament, due_at=now)
