"""The messages of polls, which go by the channel."""

import asyncio

from bot.language import speaking
from bot.service.languages import Languages
from bot.store.polls import Poll
from bot.ui.delivery import errors
from bot.ui.delivery.channel import ChannelSender
from bot.ui.screens.learning import poll as poll_screens


class ChannelPollMessenger:
    """The `PollMessenger` in Discord. New messages have nonces, so that a crash repeats none."""

    def __init__(self, channels: ChannelSender, languages: Languages) -> None:
        self._languages = languages
        self._channels = channels

    async def ask(self, poll: Poll, yesterdays: Poll | None) -> int | None:
        if poll.guild_id and self._channels.has_left(poll.guild_id):
            return None
        with speaking(await self._languages.of_server(poll.guild_id)):
            screen = await asyncio.to_thread(poll_screens.daily_screen, poll, yesterdays)
        return await self._channels.send(poll.channel_id, screen, f"q{poll.id}")

    async def reveal(self, poll: Poll, votes: list[tuple[str, int]]) -> bool:
        channel_id, nonce = poll.channel_id, f"q{poll.id}:answer"
        with speaking(await self._languages.of_server(poll.guild_id)):
            screen = await asyncio.to_thread(poll_screens.revealed_screen, poll, votes)
            pointer = poll_screens.answer_is_up(poll)
        failure: int | None = errors.UNKNOWN_MESSAGE
        if poll.message_id:
            failure = await self._channels.edit(channel_id, poll.message_id, screen)
        if failure in errors.NOT_EDITABLE:
            return not votes or await self._channels.send(channel_id, screen, nonce) is not None
        if failure is None and votes and poll.day is None:  # no next post will point to it
            await self._channels.send(channel_id, pointer, nonce)
        return failure in (None, errors.UNKNOWN_CHANNEL)
