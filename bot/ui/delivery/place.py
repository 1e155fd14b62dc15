"""Speaking where a match is played, with no interaction in hand."""

from dataclasses import dataclass

from bot.store.records import MatchRecord, Reach
from bot.ui.delivery.channel import ChannelSender
from bot.ui.delivery.token import TokenSender
from bot.ui.screens.base import Screen


@dataclass(frozen=True, slots=True)
class PlaceSender:
    """Goes by the channel or by the match's stored token, whichever its place allows."""

    channels: ChannelSender
    tokens: TokenSender

    async def send_notice(self, record: MatchRecord, screen: Screen, nonce: str) -> int | None:
        if record.place.reach is Reach.TOKENS:
            return await self.tokens.send(record.token, screen)
        return await self.channels.send(record.place.channel_id, screen, nonce)

    async def send_board(self, record: MatchRecord, screen: Screen) -> int | None:
        if record.place.reach is Reach.TOKENS:
            return await self.tokens.send(record.token, screen)
        return await self.channels.send_promptly(record.place.channel_id, screen)

    async def edit(self, record: MatchRecord, message_id: int, screen: Screen) -> int | None:
        """Returns None on success, and otherwise one of the codes in `errors`, or 0."""
        if record.place.reach is Reach.TOKENS:
            return await self.tokens.edit(record.token, message_id, screen)
        return await self.channels.edit(record.place.channel_id, message_id, screen)

    def delete(self, record: MatchRecord, message_id: int | None) -> None:
        if message_id is None:
            return
        if record.place.reach is Reach.TOKENS:
            self.tokens.delete(record.token, message_id)
        else:
            self.channels.delete(record.place.channel_id, message_id)
