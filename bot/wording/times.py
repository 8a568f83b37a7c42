"""Dates and durations as text."""

from datetime import UTC, datetime, tzinfo

from babel.dates import format_skeleton

from bot.locales import Locale


def date(_: Locale, at: float, fields: str = "MMMd", zone: tzinfo = UTC) -> str:
    """`fields` is a CLDR skeleton: it names the parts, and the language arranges them."""
    text = format_skeleton(fields, datetime.fromtimestamp(at, zone), locale=_.babel)
    return text.replace("\u202f", " ")  # the pictures' font has no narrow space


def date_and_time(_: Locale, at: float) -> str:
    return f"{date(_, at)}, {date(_, at, 'Hm')} UTC"


def duration(_: Locale, seconds: float) -> str:
    if seconds < 120:
        return _("{n} s", n=max(1, round(seconds)))
    if seconds < 2 * 3600 and seconds != 3600:
        return _("{n} min", n=round(seconds / 60))
    if seconds < 2 * 86_400 and seconds != 86_400:
        return _("{n} h", n=round(seconds / 3600))
    return _.plural("{n} day", "{n} days", round(seconds / 86_400))
