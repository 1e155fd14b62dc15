"""Match files that players send, and which side in them is the sender's."""

import traceback
from collections.abc import Sequence
from datetime import UTC, datetime, time
from functools import partial
from typing import NamedTuple

from bot.durations import TimeSource
from bot.service import limits
from bot.service.errors import NoSuchGame
from bot.service.game.match_edit import summarised
from bot.service.runtime.slow_lane import SlowLane
from bot.store import events, matches, modes, reviews, uploads
from bot.store.database import Connection, Database
from bot.store.records import MatchRecord, Place, Player, TurnClock
from bot.store.time_controls import TimeControl
from engine.errors import Refused
from engine.files.fingerprint import fingerprint
from engine.files.reader import MatchFile, read_match
from engine.text import text

_EARLIEST_DATE = 946_684_800  # the year 2000; before that, a file's date is a stand-in


class ReadFile(NamedTuple):
    """A match, with all that is slow to work out from it."""

    found: MatchFile
    packed_events: str
    position_ids: set[str]
    fingerprint: str


class Uploads:
    """Keeps a match file as a finished match that only its uploader can open."""

    def __init__(self, database: Database, slow_lane: SlowLane, now: TimeSource) -> None:
        self._database = database
        self._slow_lane = slow_lane
        self._now = now

    async def add(self, user_id: int, place: Place, data: bytes) -> MatchRecord:
        """A match that they have sent before is not stored again."""
        read = await self._slow_lane.run(user_id, partial(read_file, data, limits.UPLOAD_TURNS))
        stored = await self._database.write(store, user_id, place.channel_id, read, self._now())
        await self._database.write(trim, user_id)
        return stored

    async def needs_asking(self, user_id: int, records: Sequence[MatchRecord]) -> list[MatchRecord]:
        """Those in which the user has no side, and has not said that they are neither."""
        answered = await self._database.read(uploads.answered_names, user_id)
        return [
            record
            for record in records
            if record.uploader_id == user_id
            and record.seat_of(user_id) is None
            and _names(record) - answered
            and len(_names(record)) == 2
        ]

    async def choose_side(self, user_id: int, match_ids: Sequence[int], seat: int | None) -> None:
        """That seat's name is theirs, in every upload. With no `seat`, no name in these is."""

        def choose(db: Connection) -> None:
            records = matches.get(db, match_ids)
            if not records or any(each.uploader_id != user_id for each in records):
                raise NoSuchGame
            own = None if seat is None else records[0].players[seat].name
            others = {name for each in records for name in _names(each) if name != own}
            uploads.set_names(db, user_id, own, others)
            uploads.seat_uploader(db, user_id)

        await self._database.write(choose)


def _names(record: MatchRecord) -> set[str]:
    return {player.name for player in record.players}


def read_file(data: bytes, most_turns: int) -> ReadFile:
    """Slow."""
    try:
        found = read_match(data, most_turns=most_turns)
    except Refused as refusal:
        traceback.clear_frames(refusal.__traceback__)  # or it keeps all that was read
        raise
    position_ids = {entry.before.id for _, entry in found.match.entries()}
    return ReadFile(found, events.pack(found.events), position_ids, fingerprint(found.match))


def store(db: Connection, user_id: int, channel_id: int, read: ReadFile, now: int) -> MatchRecord:
    for live in matches.live_of(db, user_id):
        if read.position_ids.intersection(live.protected_positions):
            raise Refused(
                text(
                    "That file reaches the position now on the board in your game {number}. "
                    "Send it again once you have moved on.",
                    number=live.id,
                )
            )
    match_id = None
    if read.found.match.turn_count:  # with no plays, all matches look alike
        match_id = uploads.with_fingerprint(db, user_id, read.fingerprint)
    if match_id is None:
        match_id = matches.create(db, _record(user_id, channel_id, read.found, now), seed=b"")
        events.append(db, match_id, 0, read.packed_events)
        reviews.put_notes(db, match_id, read.found.notes)
        uploads.seat_uploader(db, user_id)
    uploads.note_sent(db, match_id, read.fingerprint, now)
    [stored] = matches.get(db, [match_id])
    return stored


def trim(db: Connection, user_id: int) -> None:
    """The figures of the uploads that fall off are kept."""
    uploads.trim(db, user_id, limits.UPLOADS_KEPT, limits.UPLOAD_TURNS_KEPT)


def _record(user_id: int, channel_id: int, found: MatchFile, now: int) -> MatchRecord:
    light, dark = (Player(None, name) for name in found.names)
    played_at = now
    if found.played_on:
        played_at = int(datetime.combine(found.played_on, time(12), UTC).timestamp())
    record = MatchRecord(
        mode=modes.UPLOAD,
        players=(light, dark),
        place=Place(None, channel_id, None),
        length=found.match.length,
        time_control=TimeControl.UNTIMED,
        uploader_id=user_id,
        started_at=played_at if _EARLIEST_DATE < played_at < now else now,
        clock=TurnClock(now),
        acted_at=now,
        ended_at=now,
    )
    return summarised(record, found.match, len(found.events))
