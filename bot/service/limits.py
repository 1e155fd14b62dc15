"""Limits on one user, set well above real use, and how long the bot waits for people."""

from collections import OrderedDict, deque
from collections.abc import Callable

from engine.errors import Refused

Clock = Callable[[], int]

OPEN_CHALLENGES = 5
LIVE_GAMES = 25
HEAVY_A_MINUTE = 30
REVIEWS_AT_ONCE = 20  # for the whole bot; one for each user
UPLOADS_KEPT = 20
UPLOAD_TURNS = 5000

MINUTE = 60
DAY = 24 * 60 * MINUTE
TIME_TO_POST = 30  # after which a game with no board is taken to have been interrupted
CHALLENGE_LASTS = 15 * MINUTE
PING_AFTER = 2 * MINUTE
WARN_AFTER = 2 * DAY
CLAIM_AFTER_WARNING = DAY
SOLO_CLOSES_AFTER = 14 * DAY
FRIENDS_CLOSE_AFTER = 30 * DAY


class Throttle:
    """Counts each user's heavy commands over the last minute."""

    def __init__(self, now: Clock) -> None:
        self._now = now
        self._uses: OrderedDict[int, deque[int]] = OrderedDict()

    def spend(self, user_id: int) -> None:
        now = self._now()
        while self._uses and next(iter(self._uses.values()))[-1] <= now - MINUTE:
            self._uses.popitem(last=False)
        uses = self._uses.setdefault(user_id, deque(maxlen=HEAVY_A_MINUTE))
        if len(uses) == HEAVY_A_MINUTE and (wait := uses[0] + MINUTE - now) > 0:
            raise Refused(
                f"That is over the limit of {HEAVY_A_MINUTE} hints, reviews and other heavy "
                f"commands a minute. Try again in {wait} seconds."
            )
        uses.append(now)
        self._uses.move_to_end(user_id)
