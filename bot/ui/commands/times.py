"""Times as an organiser types them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.service.durations import DAY, HOUR, MINUTE
from engine.errors import Refused

_UNITS = {"m": MINUTE, "h": HOUR, "d": DAY, "w": 7 * DAY}
_AMOUNT = r"([0-9]{1,4}) ?(m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)"
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY_AND_TIME = re.compile(
    r"(?:(?P<date>[0-9]{4}-[0-9]{2}-[0-9]{2})[ t]|(?P<day>[a-z]{3,9}) )?(?:at )?"
    r"(?P<hour>[0-9]{1,2})(?::(?P<minute>[0-9]{2})|(?= ?[ap]m)) ?(?P<half>[ap]m\b)? ?(?P<zone>.*)"
)
_OFFSET = re.compile(r"(?:utc|gmt|z)? ?(?:([+-])([0-9]{1,2})(?::?([0-9]{2}))?)?")
_EXAMPLES = "`in 2 hours`, `friday 19:00`, `friday 7pm Europe/Berlin` or `2027-01-15 19:00 UTC-5`"


def read_duration(text: str) -> int | None:
    """Such as `30m`, `an hour` or `1d 12h`."""
    text = re.sub("^an? ", "1 ", " ".join(text.lower().split()))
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
    with suppress(ValueError, KeyError, OverflowError):
        if found := _DAY_AND_TIME.fullmatch(text):
            hour = int(found["hour"])
            if found["half"] and hour <= 12:
                hour = hour % 12 + (12 if found["half"] == "pm" else 0)
            at = time(hour, int(found["minute"] or 0), tzinfo=_zone(found["zone"]))
            if found["date"]:
                return int(datetime.combine(date.fromisoformat(found["date"]), at).timestamp())
            return _next(found["day"] or "", at, now)
    raise Refused(f"I can't read that time. Write it like {_EXAMPLES}. It is UTC unless you say.")


def _zone(text: str) -> tzinfo:
    """An offset, or a region and its city. An abbreviation such as EST or IST can mean several."""
    if re.fullmatch("[a-z]+(/[a-z_]+){1,2}", text):
        return ZoneInfo(text.title())
    offset = _OFFSET.fullmatch(text)
    if not offset:
        raise ValueError(text)
    if not offset[1]:
        return UTC
    ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
    return timezone(-ahead if offset[1] == "-" else ahead)


def _next(day_name: str, at: time, now: int) -> int:
    """The first such moment after `now`, with days as they fall in that zone."""
    today = datetime.fromtimestamp(now, at.tzinfo).date()
    for ahead in range(8):
        day = today + timedelta(days=ahead)
        names = [_WEEKDAYS[day.weekday()], *{0: ["today"], 1: ["tomorrow"]}.get(ahead, [])]
        moment = int(datetime.combine(day, at).timestamp())
        if moment > now and any(name.startswith(day_name) for name in names):
            return moment
    raise ValueError(day_name)
