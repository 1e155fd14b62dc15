"""Sends each day's puzzle to those who have asked for one."""

from bot.play.protocols import PuzzleMessenger, Undelivered
from bot.service.accounts import Accounts
from bot.service.learning.daily_puzzles import DailyPuzzles
from bot.service.learning.practice import Practice
from engine.errors import Refused


class PuzzlePost:
    """Does what one subscription is due for."""

    def __init__(
        self,
        daily: DailyPuzzles,
        practice: Practice,
        accounts: Accounts,
        messenger: PuzzleMessenger,
    ) -> None:
        self._daily = daily
        self._practice = practice
        self._accounts = accounts
        self._messenger = messenger

    async def attend(self, user_id: int) -> None:
        subscription = await self._daily.begin_sending(user_id)
        if subscription is None:
            return
        try:
            # Those that went unanswered are still in the chat, so each day brings another.
            source = await self._practice.next_puzzle(user_id, skip=subscription.unanswered)
        except Refused:  # they have answered every one
            await self._daily.turn_off(user_id)
            return
        puzzle, settings = (
            await self._practice.puzzle(source),
            await self._accounts.settings(user_id),
        )
        try:
            is_open = await self._messenger.send_puzzle(subscription, puzzle, settings)
        except Undelivered:
            await self._daily.put_off(user_id)
            return
        if is_open:
            await self._daily.note_sent(user_id)
        else:
            await self._daily.turn_off(user_id)
