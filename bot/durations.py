"""Time, in seconds."""

from collections.abc import Callable

TimeSource = Callable[[], int]  # tells the time, in Unix seconds

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

SAFE_TO_SEND_AGAIN = 2 * MINUTE  # for that long, Discord drops a repeat of the same message
