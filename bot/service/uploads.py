"""Match files that players send."""

import asyncio

from bot.service import limits
from bot.service.loaded_match import LoadedMatch
from bot.service.match_edit import summarised
from bot.service.timing import Clock
from bot.store import events, matches, modes
from bot.store.database import Connection, Database
from bot.store.records import MatchRecord, Place, Player
from engine.errors import Refused
from engine.matfile.reader import read_match


class Uploads:
    """Keeps a match file as a finished match that only its uploader can open."""

    def __init__(self, database: Database, now: Clock) -> None:
        self._database = database
        self._now = now

    async def add(self, user_id: int, place: Place, data: bytes) -> LoadedMatch:
        found = await asyncio.to_thread(read_match, data, most_turns=limits.UPLOAD_TURNS)
        match, now = found.match, self._now()
        position_ids = {entry.before.id for _, entry in match.entries()}
        light, dark = (Player(None, name) for name in found.names)
        record = MatchRecord(
            mode=modes.UPLOAD,
            players=(light, dark),
            place=Place(None, place.channel_id, None),
            length=match.length,
            time_control=modes.UPLOAD.time_control,
            uploader_id=user_id,
            started_at=now,
            turn_started_at=now,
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
            events.append(db, match_id, 0, found.events)
            matches.trim_uploads(db, user_id, limits.UPLOADS_KEPT)
            [stored] = matches.get(db, [match_id])
            return stored

        return LoadedMatch(await self._database.write(store), match)
