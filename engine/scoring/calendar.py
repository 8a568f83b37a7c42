"""Days, weeks, months and seasons, in UTC and Unix seconds."""

from datetime import UTC, datetime

DAY = 24 * 60 * 60
WEEK = 7 * DAY
_FIRST_MONDAY = 4 * DAY


def day_start(at: float) -> int:
    return int(at // DAY) * DAY


def week_start(at: float) -> int:
    """Weeks begin on Monday."""
    return int((at - _FIRST_MONDAY) // WEEK) * WEEK + _FIRST_MONDAY


def month_start(at: float) -> int:
    return day_start(at) - (datetime.fromtimestamp(at, UTC).day - 1) * DAY


def month_end(at: float) -> int:
    return month_start(month_start(at) + 31 * DAY)


def first_season_start(at: float, days: int | None) -> int:
    return day_start(at) if days else month_start(at)


def season_end(start: int, days: int | None) -> int:
    """After so many days, or else with the calendar month."""
    return start + days * DAY if days else month_end(start)
