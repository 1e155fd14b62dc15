"""Times as an organiser types them."""

import re
from contextlib import suppress
from datetime import UTC, datetime

from bot.service.durations import DAY, HOUR, MINUTE
from engine.errors import Refused

_UNITS = {"m": MINUTE, "h": HOUR, "d": DAY, "w": 7 * DAY}
_AMOUNT = r"([0-9]{1,4}) ?(m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)"
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_CLOCK_TIME = re.compile(r"(?:([a-z]{3,9}) )?(?:at )?([0-9]{1,2}:[0-9]{2})(.*)")
_ZONE = re.compile(r" ?(?:utc|gmt)?(?: ?([+-])([0-9]{1,2})(?::?([0-9]{2}))?)?")
_EXAMPLES = "`in 2 hours`, `friday 19:00`, `friday 19:00 UTC+1` or `2027-01-15 19:00`"


def read_duration(text: str) -> int | None:
    """Such as `30m`, `2 days` or `1d 12h`."""
    text = " ".join(text.lower().split())
    if not re.fullmatch(rf"({_AMOUNT} ?){{1,3}}", text):
        return None
    return sum(int(number) * _UNITS[unit[0]] for number, unit in re.findall(_AMOUNT, text))


def read_start(text: str, now: int) -> int:
    """A time with no zone is UTC."""
    text = " ".join(text.lower().split())
    if stamp := re.fullmatch(r"<t:([0-9]{1,11})(:[a-z])?>", text):
        return int(stamp[1])
    if (seconds := read_duration(text.removeprefix("in "))) is not None:
        return now + seconds
    with suppress(ValueError):
        if dated := re.fullmatch(
            r"([0-9]{4}-[0-9]{2}-[0-9]{2})[ t]([0-9]{1,2}:[0-9]{2})(.*)", text
        ):
            midnight = int(datetime.fromisoformat(dated[1]).replace(tzinfo=UTC).timestamp())
            return midnight + _time_of_day(dated[2]) - _offset(dated[3])
        if timed := _CLOCK_TIME.fullmatch(text):
            return _next(timed[1], _time_of_day(timed[2]), _offset(timed[3]), now)
    raise Refused(f"I can't read that time. Write it like {_EXAMPLES}. It is UTC unless you say.")


def _time_of_day(text: str) -> int:
    time = datetime.strptime(text, "%H:%M")
    return time.hour * HOUR + time.minute * MINUTE


def _offset(text: str) -> int:
    zone = _ZONE.fullmatch(text)
    if not zone or int(zone[2] or 0) > 14:
        raise ValueError(text)
    seconds = int(zone[2] or 0) * HOUR + int(zone[3] or 0) * MINUTE
    return -seconds if zone[1] == "-" else seconds


def _next(day_name: str | None, time_of_day: int, offset: int, now: int) -> int:
    """The first such moment after `now`, with days as they fall in that zone."""
    today = (now + offset) // DAY * DAY
    for ahead in range(8):
        midnight = today + ahead * DAY
        names = [_WEEKDAYS[datetime.fromtimestamp(midnight, UTC).weekday()]]
        names += {0: ["today"], 1: ["tomorrow"]}.get(ahead, [])
        at = midnight + time_of_day - offset
        if at > now and (
            day_name in (None, "at") or any(n.startswith(day_name or "") for n in names)
        ):
            return at
    raise ValueError(day_name)
