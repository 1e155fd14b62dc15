"""Match files that players send."""

import traceback
from functools import partial

from bot.durations import TimeSource
from bot.service import limits
from bot.service.game.match_edit import summarised
from bot.service.runtime.slow_lane import SlowLane
from bot.store import events, matches, modes, reviews
from bot.store.database import Connection, Database
from bot.store.records import MatchRecord, Place, Player, TurnClock
from bot.store.time_controls import TimeControl
from engine.errors import Refused
from engine.files.reader import MatchFile, read_match


class Uploads:
    """Keeps a match file as a finished match that only its uploader can open."""

    def __init__(self, database: Database, slow_lane: SlowLane, now: TimeSource) -> None:
        self._database = database
        self._slow_lane = slow_lane
        self._now = now

    async def add(self, user_id: int, place: Place, data: bytes) -> MatchRecord:
        found, packed, position_ids = await self._slow_lane.run(user_id, partial(_read, data))
        match, now = found.match, self._now()
        light, dark = (Player(None, name) for name in found.names)
        record = MatchRecord(
            mode=modes.UPLOAD,
            players=(light, dark),
            place=Place(None, place.channel_id, None),
            length=match.length,
            time_control=TimeControl.UNTIMED,
            uploader_id=user_id,
            started_at=now,
            clock=TurnClock(now),
            acted_at=now,
            ended_at=now,
        )

        def store(db: Connection) -> MatchRecord:
            for live in matches.live_of(db, user_id):
                if position_ids.intersection(live.protected_positions):
                    raise Refused(
                        f"That file reaches the position now on the board in your game {live.id}. "
                        "Send it again once you have moved on."
                    )
            match_id = matches.create(db, summarised(record, match, len(found.events)), seed=b"")
            events.append(db, match_id, 0, packed)
            reviews.put_notes(db, match_id, found.notes)
            [stored] = matches.get(db, [match_id])
            return stored

        stored = await self._database.write(store)
        await self._database.write(matches.trim_uploads, user_id, limits.UPLOADS_KEPT)
        return stored


def _read(data: bytes) -> tuple[MatchFile, str, set[str]]:
    """The match, its events as they are stored, and the ids of its positions."""
    try:
        found = read_match(data, most_turns=limits.UPLOAD_TURNS)
    except Refused as refusal:
        traceback.clear_frames(refusal.__traceback__)  # or it keeps all that was read
        raise
    position_ids = {entry.before.id for _, entry in found.match.entries()}
    return found, events.pack(found.events), position_ids
