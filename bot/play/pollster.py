"""Posts the position of the day, and shows each poll's answer a day later."""

from dataclasses import replace

from bot.durations import DAY, HOUR, SAFE_TO_SEND_AGAIN, TimeSource
from bot.play.protocols import PollMessenger
from bot.service.learning.polls import Polls
from bot.store.polls import Poll

_GIVE_UP_AFTER = DAY


class Pollster:
    """Does the one thing that a poll is due for."""

    def __init__(self, polls: Polls, now: TimeSource, messenger: PollMessenger) -> None:
        self._polls = polls
        self._now = now
        self._messenger = messenger

    async def attend(self, poll_id: int) -> None:
        poll = await self._polls.get(poll_id)
        if poll.due_at is None:
            return
        if not self._polls.is_open(poll):
            await self._reveal(poll)
        elif self._needs_posting(poll):
            await self._post(poll)
        else:
            await self._polls.save_progress(replace(poll, due_at=poll.reveal_at))

    def _needs_posting(self, poll: Poll) -> bool:
        """After a crash in mid-request it may be up already, and twice is worse than never."""
        if poll.day is None or poll.message_id:
            return False
        return poll.sent_at is None or self._now() < poll.sent_at + SAFE_TO_SEND_AGAIN

    async def _post(self, poll: Poll) -> None:
        poll = replace(poll, sent_at=poll.sent_at or self._now())
        await self._polls.save_progress(poll)
        yesterdays = await self._polls.of_day_before(poll)
        if message_id := await self._messenger.ask(poll, yesterdays):
            poll = replace(poll, message_id=message_id, due_at=poll.reveal_at)
        else:
            due_at = min(self._now() + HOUR, poll.reveal_at)
            poll = replace(poll, sent_at=None, due_at=due_at)
        await self._polls.save_progress(poll)

    async def _reveal(self, poll: Poll) -> None:
        votes = await self._polls.tally(poll)
        is_done = await self._messenger.reveal(poll, votes)
        is_done = is_done or self._now() > poll.reveal_at + _GIVE_UP_AFTER
        due_at = None if is_done else self._now() + HOUR
        await self._polls.save_progress(replace(poll, due_at=due_at))
