"""A typed start, read on Friday, 15 January 2027, at 15:00 in a zone three hours ahead of UTC."""

from datetime import UTC, datetime

import pytest

from bot.chat.starts.typed import read_delay, read_wish
from bot.core.refusals import Reason
from bot.locales import locale_for
from tests.bot.core.bench import NOON
from tests.bot.core.shortcuts import refused

LOCALES = [locale_for(code) for code in ("en", "ru", "es")]


@pytest.mark.parametrize(
    ("text", "utc"),
    [
        ("20:00", "01-15 17:00"),
        ("9:30", "01-16 06:30"),
        ("12am", "01-15 21:00"),
        ("Tomorrow, 8:15 PM", "01-16 17:15"),
        ("fri 14:00", "01-22 11:00"),
        ("20:00 friday", "01-15 17:00"),
        ("сб 19:00", "01-16 16:00"),
        ("mañana 21:00", "01-16 18:00"),
        ("mar 21:00", "01-19 18:00"),
        ("2 февраля 19:00", "02-02 16:00"),
        ("1.02 19:00 UTC+5:45", "02-01 13:15"),
        ("2027-01-31 18:00 gmt-3", "01-31 21:00"),
        ("13:00 utc", "01-15 13:00"),
    ],
)
def test_a_start_is_the_next_moment_that_fits(text, utc):
    wish, zone = read_wish(text, LOCALES)
    at = wish.moment(NOON, 180 if zone is None else zone)
    assert f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M}" == f"2027-{utc}"


@pytest.mark.parametrize(
    "text", ["fri", "20", "25:00", "13pm", "30.02 20:00", "20:00 utc+20", "20:00 21:00", "x 20:00"]
)
def test_what_is_unclear_is_refused(text):
    assert read_delay(text) is None
    with refused(Reason.BAD_START):
        read_wish(text, LOCALES)


def test_a_delay_needs_no_zone():
    assert [read_delay(text) for text in ("45m", "in 2 h", "1h 30min")] == [2700, 7200, 5400]
