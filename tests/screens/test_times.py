"""Starting times and durations, as an organiser types them."""

import os
import subprocess
import sys
from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.ui.commands.tournament.times import read_duration, read_moment
from engine.errors import Refused

THURSDAY = 1767225600  # 2026-01-01 00:00 UTC


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("in 90 minutes", "01-01 01:30 +0000"),
        ("1d 2h", "01-02 02:00 +0000"),
        ("in an hour", "01-01 01:00 +0000"),
        ("<t:1767229200:F>", "01-01 01:00 +0000"),
        ("19:00", "01-01 19:00 +0000"),
        ("00:00", "01-02 00:00 +0000"),
        ("tomorrow 00:00", "01-02 00:00 +0000"),
        ("19h30", "01-01 19:30 +0000"),
        ("7.30 p.m.", "01-01 19:30 +0000"),
        ("Friday 19:00", "01-02 19:00 +0000"),
        ("7pm friday", "01-02 19:00 +0000"),
        ("on Saturday, at noon", "01-03 12:00 +0000"),
        ("tonight 8pm", "01-01 20:00 +0000"),
        ("thu 00:00", "01-08 00:00 +0000"),
        ("thurs 7pm", "01-01 19:00 +0000"),
        ("next thursday 7pm", "01-08 19:00 +0000"),
        ("thursday 15 jan 7pm", "01-15 19:00 +0000"),
        ("Jan 15th, 2026 at 7pm", "01-15 19:00 +0000"),
        ("in 2 days at 7pm", "01-03 19:00 +0000"),
        ("2026-01-03 08:00", "01-03 08:00 +0000"),
        ("2026-02-03T08:00:00Z", "02-03 08:00 +0000"),
        ("2026-02-03T08:00+05:30", "02-03 08:00 +0530"),
        ("tomorrow 7:30 UTC+1", "01-02 07:30 +0100"),
        ("wed 19:30 GMT-05:00", "12-31 19:30 -0500"),
        ("friday 7pm Europe/Berlin", "01-02 19:00 +0100"),
        ("at 12:30am America/New_York", "01-01 00:30 -0500"),
        ("8pm America/New York", "12-31 20:00 -0500"),
        ("8pm america/port-au-prince", "12-31 20:00 -0500"),
        ("8pm US/Eastern", "12-31 20:00 -0500"),
        ("8pm Etc/UTC", "01-01 20:00 +0000"),
        ("8pm ET", "12-31 20:00 -0500"),
        ("8pm (PT) friday", "01-02 20:00 -0800"),
    ],
)
def test_a_time_is_read_in_the_zone_that_it_names(text, expected):
    moment = read_moment(text, THURSDAY)
    assert f"{moment:%m-%d %H:%M %z}" == expected
    assert 0 < moment.timestamp() - THURSDAY < 40 * 86400


@pytest.mark.parametrize(
    ("now", "text", "expected"),
    [
        # Summer time is on, begins or ends.
        ("2026-07-01 12:00", "8pm ET", "2026-07-01 20:00 EDT"),
        ("2026-03-07 12:00", "tomorrow 8pm ET", "2026-03-08 20:00 EDT"),
        ("2026-03-27 12:00", "monday 7pm Europe/Berlin", "2026-03-30 19:00 CEST"),
        ("2026-10-24 20:00", "19:00 Europe/Berlin", "2026-10-25 19:00 CET"),
        ("2026-03-28 12:00", "tomorrow 2:30 Europe/Berlin", "2026-03-29 03:30 CEST"),
        # The zone's date is not UTC's.
        ("2026-07-04 00:30", "tonight 9pm ET", "2026-07-03 21:00 EDT"),
        ("2026-07-04 00:30", "friday 9pm ET", "2026-07-03 21:00 EDT"),
        ("2026-07-04 00:30", "friday 8pm ET", "2026-07-10 20:00 EDT"),
        ("2026-07-04 00:30", "tomorrow 9pm ET", "2026-07-04 21:00 EDT"),
        ("2026-07-02 22:00", "today 7pm Asia/Tokyo", "2026-07-03 19:00 JST"),
        ("2026-07-02 22:00", "6am Asia/Tokyo", "2026-07-04 06:00 JST"),
        # The month or the year ends.
        ("2026-01-31 20:00", "19:00", "2026-02-01 19:00 UTC"),
        ("2026-12-31 20:00", "19:00", "2027-01-01 19:00 UTC"),
        ("2026-12-30 20:00", "saturday 19:00", "2027-01-02 19:00 UTC"),
        ("2026-12-30 20:00", "5 jan 19:00", "2027-01-05 19:00 UTC"),
    ],
)
def test_days_fall_as_they_do_in_the_zone(now, text, expected):
    seconds = int(datetime.fromisoformat(now).replace(tzinfo=UTC).timestamp())
    assert f"{read_moment(text, seconds):%Y-%m-%d %H:%M %Z}" == expected


@pytest.mark.parametrize("text", ["today 9:00", "tonight 7pm", "2026-01-01 09:00"])
def test_a_time_that_has_passed_on_the_day_named_is_not_put_off(text):
    assert read_moment(text, THURSDAY + 20 * 3600).date() == date(2026, 1, 1)


RANGES = ["19:00-21:00", "19:00 - 21:00", "19:00 -21:00", "19:00–21:00", "9:00-11:00", "7-9pm"]
RANGES += ["7pm-9pm", "7pm-9", "7 to 9pm", "tomorrow 7-9pm ET", "jan 15 7-9pm", "fri-sat 7pm"]
NO_TIME_OF_DAY = ["19", "1900", "friday", "friday 19", "tomorrow at 7", "tonight", "2026-01-03", ""]
TWO_MEANINGS = ["01/02/2026", "01/02/2026 19:00", "1.2.2026 19:00", "1 2 7pm", "march 7pm", "1h30"]
TWO_MEANINGS += ["tonight 8:00", "friday midnight", "friday 15 jan 7pm", "in 10h30", "in 2:30"]
UNCLEAR_ZONES = ["19:00 CET", "8pm EST", "tomorrow 8pm IST", "19:00 Mars/Olympus", "8pm ET PT"]
IMPOSSIBLE = ["25:00", "2026-13-01 08:00", "2026-02-30 08:00", "19:00 UTC+25", "19:00 UTC+1:75"]
IMPOSSIBLE += ["9999-12-31 23:00 UTC-5"]


@pytest.mark.parametrize(
    "text", RANGES + NO_TIME_OF_DAY + TWO_MEANINGS + UNCLEAR_ZONES + IMPOSSIBLE
)
def test_what_is_not_one_clear_moment_is_refused(text):
    with pytest.raises(Refused, match="can't read that time"):
        read_moment(text, THURSDAY)


WORDS = "7pm 19:00 0:00 31 - + in at next ago days fri feb tonight utc ET 0001-01-01 9999 ٣ \0"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=5).map(" ".join) | st.text(max_size=60))
@pytest.mark.slow
def test_any_text_is_read_or_refused(text):
    try:
        assert read_moment(text, THURSDAY).tzinfo
    except Refused:
        return


@pytest.mark.parametrize(
    ("text", "seconds"), [("30m", 1800), ("an hour", 3600), ("1d 12h", 129600), ("soon", None)]
)
def test_durations(text, seconds):
    assert read_duration(text) == seconds


def python_prints(script, **environment):
    command = [sys.executable, "-c", script]
    return subprocess.check_output(command, env=os.environ | environment, text=True).strip()


@pytest.mark.slow
def test_the_hosts_own_zones_play_no_part():
    script = f"""from bot.ui.commands.tournament.times import read_moment
print(read_moment("friday 7pm Europe/Berlin", {THURSDAY}))"""
    printed = python_prints(script, PYTHONTZPATH="", TZ="Nowhere/Special")
    assert printed == "2026-01-02 19:00:00+01:00"


@pytest.mark.slow
def test_the_bot_starts_without_loading_dateparser():
    assert python_prints("import sys, bot.app; print('dateparser' in sys.modules)") == "False"
