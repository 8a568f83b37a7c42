"""Dates and durations as text."""

from datetime import UTC, datetime

from babel.dates import format_datetime

from bot.locales import Locale


def date(_: Locale, at: float, pattern: str = "d MMM") -> str:
    return format_datetime(datetime.fromtimestamp(at, UTC), pattern, locale=_.babel)


def duration(_: Locale, seconds: float) -> str:
    if seconds < 120:
        return _("{n} s", n=max(1, round(seconds)))
    if seconds < 2 * 3600 and seconds != 3600:
        return _("{n} min", n=round(seconds / 60))
    if seconds < 2 * 86_400 and seconds != 86_400:
        return _("{n} h", n=round(seconds / 3600))
    return _.plural("{n} day", "{n} days", round(seconds / 86_400))
