"""Posts the position of the day, and shows each question's answer a day later."""

from dataclasses import replace

from bot.durations import DAY, HOUR, MINUTE
from bot.play.protocols import ClubMessenger
from bot.service.services import Services
from bot.store.polls import Question

_SAFE_TO_SEND_AGAIN = 2 * MINUTE  # for that long, Discord drops a repeat of the same message
_GIVE_UP_AFTER = DAY


class Quizmaster:
    """Does the one thing that a question is due for."""

    def __init__(self, services: Services, messenger: ClubMessenger) -> None:
        self._questions = services.questions
        self._now = services.now
        self._messenger = messenger

    async def attend(self, question_id: int) -> None:
        question = await self._questions.get(question_id)
        if question.due_at is None:
            return
        if not self._questions.is_open(question):
            await self._reveal(question)
        elif self._needs_posting(question):
            await self._post(question)
        else:
            await self._questions.save_progress(replace(question, due_at=question.reveal_at))

    def _needs_posting(self, question: Question) -> bool:
        """After a crash in mid-request it may be up already, and twice is worse than never."""
        if question.day is None or question.message_id:
            return False
        return question.sent_at is None or self._now() < question.sent_at + _SAFE_TO_SEND_AGAIN

    async def _post(self, question: Question) -> None:
        question = replace(question, sent_at=question.sent_at or self._now())
        await self._questions.save_progress(question)
        yesterdays = await self._questions.of_day_before(question)
        if message_id := await self._messenger.ask(question, yesterdays):
            question = replace(question, message_id=message_id, due_at=question.reveal_at)
        else:
            due_at = min(self._now() + HOUR, question.reveal_at)
            question = replace(question, sent_at=None, due_at=due_at)
        await self._questions.save_progress(question)

    async def _reveal(self, question: Question) -> None:
        votes = await self._questions.tally(question)
        is_done = await self._messenger.reveal(question, votes)
        is_done = is_done or self._now() > question.reveal_at + _GIVE_UP_AFTER
        due_at = None if is_done else self._now() + HOUR
        await self._questions.save_progress(replace(question, due_at=due_at))
