"""The rule for clocks, checked from outside: whoever lost on time had a board that showed the
deadline, and all their time while a press could arrive."""

import re
from collections import defaultdict
from typing import NamedTuple

from bot.durations import DAY
from engine.events import Ending

TIME_FOR_A_TURN = {"live": 30, "daily": DAY, "relaxed": 3 * DAY}


class Turn(NamedTuple):
    name: tuple
    began_at: int
    seconds: int


class ClockAudit:
    """Watches what Discord shows. Call `look` after every step, and `note_down` after a stop."""

    def __init__(self, world):
        self.world, self.losses = world, 0
        self._turns = {}  # by match id
        self._deadlines_shown = defaultdict(list)  # (message id, channel id, deadline)
        self._deleted_at = {}  # by the id of a message or a channel
        self._down = []  # (from, to)
        self._looked_at = world.now
        world.env.backend.subscribers.append(self._note_event)

    def _note_event(self, event, payload):
        if event in ("MESSAGE_DELETE", "CHANNEL_DELETE", "THREAD_DELETE"):
            self._deleted_at[int(payload["id"])] = self.world.now
        if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            shown = re.findall(r"<t:(\d+):R>", payload.get("content", ""))  # in any language
            board_of = re.search(r"'1:menu:(\d+)'", str(payload.get("components")))
            if shown and board_of:
                seen = int(payload["id"]), int(payload["channel_id"]), int(shown[-1])
                self._deadlines_shown[int(board_of[1])].append(seen)

    def note_down(self, since):
        self._down.append((since, self.world.now))

    async def look(self):
        timed = "SELECT id FROM matches WHERE ended_at IS NULL AND time_control != 'untimed'"
        live = {match_id for (match_id,) in await self.world.sql(timed)}
        existing = {match_id for (match_id,) in await self.world.sql("SELECT id FROM matches")}
        for match_id in (live | set(self._turns)) & existing:
            loaded = await self.world.services.matches.get(match_id)
            if match_id in live:
                self._note_turn(loaded)
                continue
            turn = self._turns.pop(match_id)
            if loaded.match.result.ending is Ending.TIME:
                self._check_loss(loaded.record, turn)
        self._looked_at = self.world.now

    def _note_turn(self, loaded):
        record, match = loaded.record, loaded.match
        name = len(match.games), len(match.game.log), match.on_turn
        if loaded.id not in self._turns or self._turns[loaded.id].name != name:
            seconds = TIME_FOR_A_TURN[record.time_control] + record.clock.reserves[match.on_turn]
            self._turns[loaded.id] = Turn(name, self._looked_at, seconds)

    def _check_loss(self, record, turn):
        self.losses += 1
        lost_at = min(record.ended_at, self.world.now)
        down = sum(
            max(0, min(end, lost_at) - max(start, turn.began_at)) for start, end in self._down
        )
        assert lost_at - turn.began_at - down >= turn.seconds, record
        channel = self.world.env.backend.channels.get(record.place.channel_id)
        if channel and self.world.strict.places.has_tokens_only(channel):
            return  # Discord sends no events from there
        message_id, channel_id, deadline = self._deadlines_shown[record.id][-1]
        assert deadline <= lost_at, record
        for place in (message_id, channel_id):
            assert self._deleted_at.get(place, lost_at) >= lost_at, record
