"""Speaking where a match is played, with no interaction in hand."""

import asyncio
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.store.records import MatchRecord
from bot.ui.delivery.channel import Attempt, ChannelSender
from bot.ui.delivery.token import TokenSender
from bot.ui.screens.base import Screen


@dataclass(frozen=True, slots=True)
class PlaceSender:
    """Goes by the channel or by the match's stored token, whichever its place allows."""

    channels: ChannelSender
    tokens: TokenSender
    _retired: TTLCache[int, bool] = field(default_factory=lambda: TTLCache(10_000, 15 * 60))

    async def post(self, record: MatchRecord, screen: Screen, nonce: str) -> Attempt[int]:
        if not record.place.reach.can_speak_unasked:
            return Attempt(await self.tokens.send(record.token, screen))
        return await self.channels.post(record.place.channel_id, screen, nonce)

    async def send_board(
        self, record: MatchRecord, screen: Screen, nonce: str | None = None
    ) -> int | None:
        """Gives up soon, since the game's lock is held."""
        if not record.place.reach.can_speak_unasked:
            return await self.tokens.send(record.token, screen)
        return await self.channels.send_promptly(record.place.channel_id, screen, nonce)

    async def edit(self, record: MatchRecord, message_id: int, screen: Screen) -> int | None:
        """Returns None on success, and otherwise one of the codes in `errors`, or 0."""
        if not record.place.reach.can_speak_unasked:
            return await self.tokens.edit(record.token, message_id, screen)
        return await self.channels.edit(record.place.channel_id, message_id, screen)

    def delete(self, record: MatchRecord, message_id: int | None) -> None:
        if message_id is not None:
            self.start_deleting(record, message_id)

    def delete_notices(self, record: MatchRecord) -> None:
        self.delete(record, record.notice_id)
        if record.dm_notice:
            self.channels.delete(record.dm_notice.channel_id, record.dm_notice.message_id)

    def start_deleting(self, record: MatchRecord, message_id: int) -> asyncio.Task[bool]:
        """In the background. The message is retired from now on, unless that fails."""
        self.retire(message_id)
        if not record.place.reach.can_speak_unasked:
            deletion = self.tokens.delete(record.token, message_id)
        else:
            deletion = self.channels.delete(record.place.channel_id, message_id)

        def keep_if_still_there(done: asyncio.Task[bool]) -> None:
            if not done.cancelled() and not done.result():
                self._retired.pop(message_id, None)

        deletion.add_done_callback(keep_if_still_there)
        return deletion

    def retire(self, message_id: int) -> None:
        """It is going, or has become something else. A press that is already on its way must not
        make it the board again."""
        self._retired[message_id] = True

    def is_retired(self, message_id: int | None) -> bool:
        return message_id in self._retired
