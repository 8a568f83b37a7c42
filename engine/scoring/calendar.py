"""Days, weeks and seasons, in UTC and Unix seconds."""

from datetime import UTC, datetime

DAY = 24 * 60 * 60
WEEK = 7 * DAY
_FIRST_MONDAY = 4 * DAY


def day_start(at: float) -> int:
    return int(at // DAY) * DAY


def week_start(at: float) -> int:
    """Weeks begin on Monday."""
    return int((at - _FIRST_MONDAY) // WEEK) * WEEK + _FIRST_MONDAY


def first_season_start(at: float, days: int | None) -> int:
    return day_start(at) - (0 if days else (datetime.fromtimestamp(at, UTC).day - 1) * DAY)


def season_end(start: int, days: int | None) -> int:
    """After so many days, or else with the calendar month."""
    if days:
        return start + days * DAY
    date = datetime.fromtimestamp(start, UTC)
    return int(
        datetime(date.year + date.month // 12, date.month % 12 + 1, 1, tzinfo=UTC).timestamp()
    )
