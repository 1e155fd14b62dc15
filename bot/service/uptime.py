"""Noticing that the bot was away, so that the time is charged to no player."""

from collections.abc import Callable
from functools import partial

from bot.service.durations import HOUR, Clock
from bot.store import matches, meta, tournaments
from bot.store.database import Connection, Database
from bot.store.modes import TimeControl

# How often the bot notes that it is there, by the fastest clock in play. A crash is taken to have
# come right after the last note, so players can gain this much, and never lose.
_NOTE_EVERY = {TimeControl.LIVE: 5, TimeControl.DAILY: HOUR, TimeControl.RELAXED: 6 * HOUR}
_SLACK = 3  # seconds; a shorter gap is no outage
_ALIVE_AT, _NEXT_NOTE_AT = "alive_at", "next_note_at"


class Uptime:
    """The bot was away if it has just started, has lost Discord, or is late with its note."""

    def __init__(self, database: Database, now: Clock, on_deadline: Callable[[int], None]) -> None:
        self._database = database
        self._now = now
        self._on_deadline = on_deadline
        self._connected = True
        self._was_away = True

    async def going_away(self) -> None:
        """The bot is stopping, or has lost its connection."""
        await self._database.write(self.note)
        self._connected, self._was_away = False, True

    async def back(self) -> None:
        self._connected = True
        await self._database.write(self.note)

    def note(self, db: Connection) -> bool:
        """Record that the bot is here. True if it had been away, and clocks were put back."""
        now, alive_at = self._now(), meta.get_time(db, _ALIVE_AT)
        promised = meta.get_time(db, _NEXT_NOTE_AT)
        was_away = self._was_away or (promised is not None and now > promised + _SLACK)
        was_out = False
        if was_away and alive_at is not None and now > alive_at + _SLACK:
            matches.discount_outage(db, alive_at, now)
            tournaments.discount_outage(db, alive_at, now)
            db.after_commit.append(partial(self._on_deadline, now))
            was_out = True
        pauses = [_NOTE_EVERY.get(each) for each in matches.live_time_controls(db)]
        next_at = min((now + pause for pause in pauses if pause), default=None)
        if self._connected or was_out:  # or an outage could be noted away a second at a time
            meta.put_time(db, _ALIVE_AT, now)
        meta.put_time(db, _NEXT_NOTE_AT, next_at)
        if next_at:
            db.after_commit.append(partial(self._on_deadline, next_at))
        db.after_commit.append(self._noted)
        return was_out

    def note_before_reading(self, db: Connection, time_control: TimeControl) -> bool:
        """`note`, if a clock of this kind could otherwise be wrong, now or after a crash."""
        now, promised = self._now(), meta.get_time(db, _NEXT_NOTE_AT)
        on_time = promised is not None and now <= promised <= now + _NOTE_EVERY[time_control]
        if on_time and not self._was_away:
            return False
        return self.note(db)

    def note_if_due(self, db: Connection) -> None:
        promised = meta.get_time(db, _NEXT_NOTE_AT)
        if self._was_away or promised is None or promised <= self._now():
            self.note(db)
        else:
            db.after_commit.append(partial(self._on_deadline, promised))

    def _noted(self) -> None:
        self._was_away = not self._connected
