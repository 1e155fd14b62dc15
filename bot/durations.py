"""Time, in seconds."""

from collections.abc import Callable

TimeSource = Callable[[], int]  # tells the time, in Unix seconds

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
