"""The kinds of clock, each as a value that says what it allows. Times are in seconds."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, get_args

from bot.durations import DAY, HOUR, MINUTE

ClockName = Literal["relaxed", "daily", "live"]  # what a command's `clock` option offers


@dataclass(frozen=True, slots=True, kw_only=True)
class Allowance:
    """The times of one kind of clock. `service/game/clocks.py` has the rules that use them."""

    turn: int = 0  # besides any reserve
    has_reserve: bool = False
    reserve_a_point: int = 0
    ping_after: int = 0
    warning: int = 0  # the time left when the player is warned; 0 for no warning
    to_come_back: int = 0  # left after a break, or as long as the break if that is less
    to_turn_up: int = 0  # for a tournament's match
    uptime_noted_every: int = 0  # a crash gives the player at most this much extra
    can_run_out: bool = False  # running out of time loses, with no claim
    is_one_sitting: bool = False  # both players are at the board throughout


class TimeControl(StrEnum):
    """How long a match waits for a player. The values are stored."""

    UNTIMED = "untimed"  # nobody is waiting, so there are no reminders
    RELAXED = "relaxed"  # a ping, a warning, then the opponent may claim the win
    DAILY = "daily"
    LIVE = "live"  # some seconds free each turn, then a reserve for the whole match
    SHARE = "share"  # a reserve for the whole match: half of what is left of a tournament's round

    @property
    def allowance(self) -> Allowance:
        return _ALLOWANCES[self]

    @property
    def is_timed(self) -> bool:
        return self.allowance.turn > 0

    @property
    def can_run_out(self) -> bool:
        return self.allowance.can_run_out

    @property
    def is_one_sitting(self) -> bool:
        return self.allowance.is_one_sitting


_ALLOWANCES = {
    TimeControl.UNTIMED: Allowance(),
    TimeControl.RELAXED: Allowance(
        turn=3 * DAY,
        ping_after=2 * MINUTE,
        warning=DAY,
        to_come_back=6 * HOUR,
        to_turn_up=2 * DAY,
        uptime_noted_every=6 * HOUR,
    ),
    TimeControl.DAILY: Allowance(
        turn=DAY,
        ping_after=2 * MINUTE,
        warning=6 * HOUR,
        to_come_back=6 * HOUR,
        to_turn_up=DAY,
        uptime_noted_every=HOUR,
        can_run_out=True,
    ),
    TimeControl.SHARE: Allowance(
        turn=MINUTE,
        has_reserve=True,
        ping_after=2 * MINUTE,
        warning=6 * HOUR,
        to_come_back=6 * HOUR,
        uptime_noted_every=HOUR,
        can_run_out=True,
    ),
    TimeControl.LIVE: Allowance(
        turn=30,
        has_reserve=True,
        reserve_a_point=3 * MINUTE,
        ping_after=30,
        to_come_back=MINUTE,
        to_turn_up=15 * MINUTE,
        uptime_noted_every=5,
        can_run_out=True,
        is_one_sitting=True,
    ),
}

CLOCKS = tuple(map(TimeControl, get_args(ClockName)))  # those that players can choose
