"""The daily puzzle's DM."""

import asyncio

from bot.durations import DAY
from bot.language import speaking
from bot.play.protocols import Undelivered
from bot.service.learning.exercises import CubeExercise, Exercise
from bot.store.daily_puzzles import Subscription
from bot.store.records import Settings
from bot.ui.delivery.channel import ChannelSender
from bot.ui.screens.learning.daily_puzzle import daily_screen


class DmPuzzleMessenger:
    """The `PuzzleMessenger` in Discord."""

    def __init__(self, channels: ChannelSender) -> None:
        self._channels = channels

    async def send_puzzle(
        self, subscription: Subscription, puzzle: Exercise | CubeExercise, settings: Settings
    ) -> bool:
        with speaking(settings.language):
            screen = await asyncio.to_thread(
                daily_screen, puzzle, settings, subscription.unanswered
            )
        nonce = f"p{subscription.user_id:x}:{subscription.next_at // DAY:x}"
        # All have one owner, so that many closed DMs together hold back only these.
        sent = await self._channels.post_dm(subscription.user_id, screen, nonce, "daily puzzles")
        if sent.may_work_later:
            raise Undelivered
        return sent.value is not None
