"""Reads a typed start: `20:00`, `fri 8pm`, `31.12 19:30 UTC+3`, `2h`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone

from babel.dates import get_day_names, get_month_names

from bot.core.refusals import Reason, Refused
from bot.core.starts import ZONES
from bot.locales import Locale

_DELAY = re.compile(r"(?:in |\+)?(?:(\d{1,3}) ?h)? ?(?:(\d{1,4}) ?m(?:in)?)?")
_ZONE = re.compile(r"\b(?:utc|gmt)(?: ?([+−-])(\d\d?)(?::([0-5]\d))?)?$")
_TIME = re.compile(r"(?<!\S)(\d\d?)(?::(\d\d)|(?= ?[ap]m))(?: ?([ap])m)?(?!\S)")
_DATE = re.compile(r"(\d\d?)[. ](\w+)(?:[. ](\d{4}))?|(\d{4})-(\d\d)-(\d\d)")


@dataclass(frozen=True)
class Wish:
    """A time of day. It means the first such moment on a day that fits the other fields."""

    clock: time
    days_ahead: int | None = None
    weekday: int | None = None
    day: int | None = None
    month: int | None = None
    year: int | None = None

    def moment(self, now: float, zone: int) -> int:
        """Raises Refused if no day of the coming year fits."""
        tz = timezone(timedelta(minutes=zone))
        today = datetime.fromtimestamp(now, tz).date()
        for ahead in range(367):
            day = today + timedelta(days=ahead)
            at = int(datetime.combine(day, self.clock, tz).timestamp())
            if self._fits(day, ahead) and (at > now or self.days_ahead == 0):
                return at
        raise Refused(Reason.START_HAS_PASSED)

    def _fits(self, day: date, ahead: int) -> bool:
        wanted = self.days_ahead, self.weekday, self.day, self.month, self.year
        actual = ahead, day.weekday(), day.day, day.month, day.year
        return all(one in (None, other) for one, other in zip(wanted, actual, strict=True))


def read_delay(text: str) -> int | None:
    """The seconds in `2h`, `45 min` or `1h30m`; None if the text is not of that kind."""
    if not (found := _DELAY.fullmatch(text.lower())) or not any(found.groups()):
        return None
    return int(found[1] or 0) * 3600 + int(found[2] or 0) * 60


def read_wish(text: str, locales: Iterable[Locale]) -> tuple[Wish, int | None]:
    """The wish, and the zone if one is named. Days may be in any of `locales`. Raises Refused."""
    text, zone = text.lower().replace(",", " ").strip(), None
    try:
        if named := _ZONE.search(text):
            text, zone = text[: named.start()], _zone(named)
        if not (clock := _TIME.search(text)):
            raise ValueError("no time of day")
        rest = " ".join(text.replace(clock[0], " ", 1).split()).removesuffix(".")
        return Wish(_clock(clock), **_day(rest, list(locales))), zone
    except (ValueError, KeyError):
        raise Refused(Reason.BAD_START) from None


def _zone(found: re.Match[str]) -> int:
    minutes = int(found[2] or 0) * 60 + int(found[3] or 0)
    if (zone := minutes if found[1] == "+" else -minutes) not in ZONES:
        raise ValueError("no such zone")
    return zone


def _clock(found: re.Match[str]) -> time:
    hour, half = int(found[1]), found[3]
    if half and not 1 <= hour <= 12:
        raise ValueError("no such hour")
    return time(hour % 12 + 12 * (half == "p") if half else hour, int(found[2] or 0))


def _day(text: str, locales: list[Locale]) -> dict[str, int]:
    if not text:
        return {}
    if not (found := _DATE.fullmatch(text)):
        return _day_words(locales)[text]
    day, month, year = (found[6], found[5], found[4]) if found[4] else found.groups()[:3]
    number = int(month) if month.isdecimal() else _months(locales)[month]
    date(int(year or 2000), number, int(day))  # raises if there is none; 2000 was a leap year
    return {"day": int(day), "month": number} | ({"year": int(year)} if year else {})


def _day_words(locales: list[Locale]) -> dict[str, dict[str, int]]:
    words: dict[str, dict[str, int]] = {}
    for _ in locales:
        words |= {_("Today").lower(): {"days_ahead": 0}, _("Tomorrow").lower(): {"days_ahead": 1}}
        for names in (
            get_day_names("wide", locale=_.babel),
            get_day_names("abbreviated", locale=_.babel),
        ):
            words |= {name: {"weekday": number} for name, number in _numbered(names).items()}
    return words


def _months(locales: list[Locale]) -> dict[str, int]:
    months: dict[str, int] = {}
    for _ in locales:
        months |= _numbered(get_month_names("wide", locale=_.babel))
        months |= _numbered(get_month_names("abbreviated", locale=_.babel))
    return months


def _numbered(names: Mapping[int, str]) -> dict[str, int]:
    return {name.lower().removesuffix("."): number for number, name in names.items()}
