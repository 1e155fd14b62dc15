"""The limit on how often one user may ask for slow work."""

import math

from cachetools import TTLCache
from discord.app_commands import Cooldown

from bot.durations import MINUTE, TimeSource
from bot.language import ngettext
from bot.service.limits import HEAVY_A_MINUTE
from engine.errors import Refused

_USERS_KEPT = 100_000


class Throttle:
    """Counts each user's heavy commands, a minute at a time."""

    def __init__(self, now: TimeSource) -> None:
        self._now = now
        self._cooldowns: TTLCache[int, Cooldown] = TTLCache(_USERS_KEPT, MINUTE, timer=now)

    def spend(self, user_id: int) -> None:
        cooldown = self._cooldowns.setdefault(user_id, Cooldown(HEAVY_A_MINUTE, MINUTE))
        if wait := cooldown.update_rate_limit(self._now()):
            limit = ngettext(
                "That is over the limit of {n} hint, review or other heavy command a minute.",
                "That is over the limit of {n} hints, reviews and other heavy commands a minute.",
                HEAVY_A_MINUTE,
            )
            retry = ngettext(
                "Try again in {n} second.", "Try again in {n} seconds.", math.ceil(wait)
            )
            raise Refused(f"{limit} {retry}")
