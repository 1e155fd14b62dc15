"""The one source of time: Discord's, since that is what a deadline on a board counts down by."""

from collections.abc import Callable

from bot.store import meta
from bot.store.database import Database

_OFFSET = "clock_offset"
_TIME_TO_ANSWER = 3  # seconds; Discord takes no later first answer to an interaction
_WORTH_STORING = 1


class DiscordTime:
    """The host's clock, corrected by the time that Discord writes into each interaction's id."""

    def __init__(self, host_time: Callable[[], float]) -> None:
        self._host_time = host_time
        self._offset = self._stored_offset = 0.0

    def now(self) -> int:
        return int(self._host_time() + self._offset)

    def arrived(self, made_at: float) -> float:
        """An interaction has come, so it is at least that late. Returns how old it seems."""
        age = self._host_time() + self._offset - made_at
        if age < 0:
            self._offset -= age
        return max(0, age)

    def answered(self, made_at: float, age_on_arrival: float) -> float:
        """Discord has taken a first answer, so that interaction was new when it came. One that was
        held up on its way can't be answered, and so never puts the clock back.

        Returns how old it really was on arrival.
        """
        if age_on_arrival <= _TIME_TO_ANSWER:
            return age_on_arrival
        age_now = self._host_time() + self._offset - made_at
        if age_now > _TIME_TO_ANSWER:  # or another answer has just corrected the clock
            self._offset -= min(age_now, age_on_arrival)
        return 0

    async def load(self, database: Database) -> None:
        """So that the time is right after a restart, before anyone has pressed."""
        stored = await database.read(meta.get, _OFFSET)
        self._offset = self._stored_offset = float(stored or 0)

    async def store_if_changed(self, database: Database) -> None:
        if abs(self._offset - self._stored_offset) >= _WORTH_STORING:
            self._stored_offset = self._offset
            await database.write(meta.put, _OFFSET, str(self._offset))
