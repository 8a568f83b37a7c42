"""Days and delays, as dateparser reads them. It guesses at anything, so its answers are checked."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING

from bot.chat.events.starts.vocabulary import NEXT

if TYPE_CHECKING:
    from dateparser.date import DateData

_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)
_ANY_TIMES = datetime(2000, 1, 1), datetime(2000, 2, 2, 2, 2)


def read_days(text: str, languages: Sequence[str], earliest: date, today: date) -> set[date]:
    """The days that the text may mean. A weekday or a date is the first from `earliest` on."""
    text, says_next = re.subn(rf"\b(?:{NEXT})\b", "", text)
    # In English, 1/2 may be in either order. 1.02 is day first, but dateparser sees a time in it.
    orders = ("DMY", "MDY") if languages[0] == "en" and "/" in text else ("DMY",)
    text = re.sub(r"(?<=\d)\.(?=\d)", "/", text)
    days = {
        day
        for language in languages
        for order in orders
        if (day := _first_day(text, language, earliest, today, order))
        # Of "mon 22 jan" the library reads only the date.
        and all(one.weekday() == day.weekday() for one in _days_among(text, language, today))
    }
    if says_next:  # people disagree on which Friday is next Friday
        days = {day + weeks * _WEEK for day in days for weeks in (0, 1)} - {today}
    return days


def read_delay(text: str, languages: Sequence[str]) -> timedelta | None:
    """The hours and minutes in `45m` or `in 2 hours`."""
    for language in languages:
        readings = [_parse(text, language, base) for base in _ANY_TIMES]
        delays = {
            found.date_obj - base if found.date_obj and found.period == "time" else None
            for found, base in zip(readings, _ANY_TIMES, strict=True)
        }
        # Reject "tomorrow 20h", which the library reads as a delay of 44 hours.
        if len(delays) == 1 and (delay := delays.pop()):
            return None if _days_among(text, language, _ANY_TIMES[0].date()) else delay
    return None


def _first_day(text: str, language: str, earliest: date, today: date, order: str) -> date | None:
    day, from_eve = (_day(text, language, base, order) for base in (today, earliest - _DAY))
    counts_from_today = day and from_eve and day - from_eve == today - (earliest - _DAY)
    return day if counts_from_today or not from_eve or from_eve < earliest else from_eve


def _days_among(text: str, language: str, today: date) -> list[date]:
    """The days that single words of the text name."""
    words = (word for word in text.split() if not re.search(r"\d", word))
    return [day for word in words if (day := _day(word, language, today))]


def _day(text: str, language: str, base: date, order: str = "DMY") -> date | None:
    found = _parse(text, language, datetime.combine(base, time()), order)
    is_day = found.period == "day" and {"month", "day"} <= set(found.parts)
    return found.date_obj.date() if found.date_obj and is_day else None


def _parse(text: str, language: str, base: datetime, order: str = "DMY") -> "DateData":
    # Imported at the first use, so that the bot's start does not wait for it.
    from dateparser.date import DateData, DateDataParser

    parse = DateDataParser(
        [language],
        settings={
            "RELATIVE_BASE": base,
            "PREFER_DATES_FROM": "future",
            "DATE_ORDER": order,
            "RETURN_TIME_AS_PERIOD": True,
            "TIMEZONE": "UTC",
            "PARSERS": ["relative-time", "absolute-time"],
        },
    ).get_date_data
    found = parse(text)
    if not found.date_obj or found.date_obj.tzinfo:  # an abbreviation such as IST is no one zone
        return DateData()
    skips_a_number = any(parse(other).date_obj == found.date_obj for other in _renumbered(text))
    return DateData() if skips_a_number else found


def _renumbered(text: str) -> Iterator[str]:
    """The text with each of its numbers changed in turn."""
    for number in re.finditer(r"\d+", text):
        yield f"{text[: number.start()]}{int(number[0]) + 1}{text[number.end() :]}"
