"""Times as an organiser types them.

dateparser reads the day and the time. It guesses where it is unsure, so what could mean two things
is refused before it is asked. Zones are read here, since it misses names such as US/Eastern.
"""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.durations import DAY, HOUR, MINUTE
from bot.language import _
from engine.errors import Refused

_UNITS = {"m": MINUTE, "h": HOUR, "d": DAY, "w": 7 * DAY}
_AMOUNT = r"([0-9]{1,4}) ?(m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)"

# Not EST, CET or IST: people write the first two in summer too, and the last is three zones.
_SHORT_ZONE_NAMES = {
    "et": "America/New_York",
    "ct": "America/Chicago",
    "mt": "America/Denver",
    "pt": "America/Los_Angeles",
}
# A minus counts only after UTC or GMT, or `19:00-21:00` would be a time and an offset.
_OFFSET = re.compile(
    r"(?:(?<![a-z])(?:utc|gmt|z) ?|(?=\+))"
    r"(?:(?P<sign>[+-])(?P<hours>0?\d|1[0-4])(?::?(?P<minutes>[0-5]\d))?)?(?!\S)"
)

_TIME_OF_DAY = re.compile(
    r"""\b(?: \d\d?(?:[:.]\d\d)?\ ?[ap]\.?m  # 7pm, 7.30 p.m.
        | \d\d?:\d\d(?::\d\d)?               # 19:00
        | \d\dh\d\d                          # 19h30, but 1h30 may be a duration
        | noon )\b""",
    re.VERBOSE,
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY_OF_MONTH = r"\d\d?(?:st|nd|rd|th)?"
_DATE_WITH_ONE_MEANING = re.compile(
    rf"""\b(?: \d\d\d\d-(?:0\d|1[0-2])-\d\d
        | {_DAY_OF_MONTH}\ (?:of\ )?{_MONTH}(?:\ \d\d\d\d)?
        | {_MONTH}\ {_DAY_OF_MONTH}(?:\ \d\d\d\d)?
        | in\ \d\d?\ (?:days?|weeks?) )(?!\S)""",
    re.VERBOSE,
)
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(rf"\b({'|'.join(_WEEKDAYS)})(?:s|r|rs|day|sday|nesday|rsday|urday)?\b")
_TODAY_OR_EARLIER = re.compile("today|tonight|this|yesterday|last|ago")


def read_duration(text: str) -> int | None:
    """Such as `30m`, `an hour` or `1d 12h`."""
    text = re.sub("^an? ", "1 ", " ".join(text.lower().split()))
    if not re.fullmatch(rf"({_AMOUNT} ?){{1,3}}", text):
        return None
    return sum(int(number) * _UNITS[unit[0]] for number, unit in re.findall(_AMOUNT, text))


def read_moment(text: str, now: int) -> datetime:
    """The moment, in the zone that was named or else in UTC. It may have passed.

    The first call loads dateparser and the zones' names, so call it off the event loop.
    """
    text = " ".join(re.sub("[(),]", " ", text.lower()).split())
    if stamp := re.fullmatch(r"<t:([0-9]{1,11})(:[a-z])?>", text):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    if (seconds := read_duration(text.removeprefix("in "))) is not None:
        return datetime.fromtimestamp(now + seconds, UTC)
    text, zone = _split_off_zone(text)
    local_now = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
    local_time = _read_local_time(text, local_now)
    try:
        # By way of UTC, so that a time which summer time skips becomes one that exists.
        return local_time.replace(tzinfo=zone).astimezone(UTC).astimezone(zone)
    except OverflowError:
        raise _unreadable() from None


def _split_off_zone(text: str) -> tuple[str, tzinfo]:
    """The text without its zone, and the zone."""
    for spelling, name in _zone_names().items():
        before, found, after = f" {text.replace('_', ' ')} ".partition(f" {spelling} ")
        if found:
            return f"{before} {after}", ZoneInfo(name)
    offset = _OFFSET.search(text)
    if not offset:
        return text, UTC
    ahead = timedelta(hours=int(offset["hours"] or 0), minutes=int(offset["minutes"] or 0))
    if offset["sign"] == "-":
        ahead = -ahead
    return _OFFSET.sub(" ", text, count=1), timezone(ahead)


@cache
def _zone_names() -> dict[str, str]:
    """Each zone's name, by its spelling in lower case and with spaces."""
    names = {name.lower().replace("_", " "): name for name in available_timezones() if "/" in name}
    return names | _SHORT_ZONE_NAMES


def _read_local_time(text: str, now: datetime) -> datetime:
    """Neither `now` nor the result has a zone: both are what a clock on the wall shows."""
    text = re.sub(r"(?<=\d)t(?=\d)", " ", text)  # 2027-01-15T19:00
    text = _WEEKDAY.sub(r"\1", text)  # dateparser knows `thu`, but not `thurs`
    day, times_named = _TIME_OF_DAY.subn(" ", text)
    # Any other number is half of a range (7-9pm), or of a date with two readings (01/02).
    has_stray_number = re.search(r"\d", _DATE_WITH_ONE_MEANING.sub("", day, count=1))
    is_duration = day.split() == ["in"]  # in 2:30
    if times_named != 1 or has_stray_number or is_duration:
        raise _unreadable()

    names_date = bool(_DATE_WITH_ONE_MEANING.search(day))
    # Asked for the future, dateparser skips today's weekday, and takes `19:00` on the evening of
    # the 31st to the 1st of the same month. So only a date's year is left to it.
    found = _ask_dateparser(text, now, prefer="future" if names_date else "current_period")
    weekday = _WEEKDAY.search(day)
    if weekday and weekday[1] != _WEEKDAYS[found.weekday()]:
        raise _unreadable()  # the date that was named falls on another day
    if found.hour < 12 and re.search("afternoon|evening|night", day):
        raise _unreadable()  # `tonight 8:00` and `friday night 1am` are not that morning
    if found > now or names_date or _TODAY_OR_EARLIER.search(day):
        return found
    return found + timedelta(days=7 if weekday else 1)


def _ask_dateparser(text: str, now: datetime, prefer: str) -> datetime:
    from dateparser.date import DateDataParser  # it is large, and many bots never need it

    settings = {
        # It sees a time of day only where that differs from now's, as in `tomorrow 9:00` at 9:00.
        "RELATIVE_BASE": now.replace(microsecond=1),
        "PREFER_DATES_FROM": prefer,
        "RETURN_TIME_AS_PERIOD": True,
        "TIMEZONE": "UTC",  # or it would look for the host's
    }
    data = DateDataParser(languages=["en"], settings=settings).get_date_data(text)
    found: datetime | None = data.date_obj
    # A zone in its answer is an abbreviation such as EST, or a second zone.
    if found is None or found.tzinfo or data.period != "time" or "day" not in data.parts:
        raise _unreadable()
    return found


def _unreadable() -> Refused:
    return Refused(
        # Translators: times are typed in English, so leave what is in backticks as it is.
        _(
            "I can't read that time. Write one time, like `in 2 hours`, `friday 19:00`, `8pm ET`, "
            "`friday 7pm Europe/Berlin` or `2027-01-15 19:00 UTC-5`. It is UTC unless you say."
        )
    )
