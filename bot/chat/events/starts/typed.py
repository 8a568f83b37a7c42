"""Reads a typed start: `fri at 8pm`, `завтра в 20:00`, `31.12 19:30 Berlin`, `45m`.

dateparser reads the day or the delay. The time of day is taken out first, because the library
makes `20h` a delay, and `Freitag 20 Uhr` the twentieth.
"""

import math
import re
from collections.abc import Sequence
from datetime import datetime, time, timedelta, tzinfo
from typing import NamedTuple

from bot.chat.events.starts.days import read_days, read_delay
from bot.chat.events.starts.places import split_zone
from bot.chat.events.starts.vocabulary import AT, HOURS, O_CLOCK, PARTS_OF_DAY, RESPELLINGS
from bot.core.refusals import Reason, Refused

LONGEST_TEXT = 100

# 20.01 and 20-01 may be dates, so only a colon or an h makes them times.
_CLOCK = re.compile(
    rf"(?<!\S)(?P<at>(?:{AT}) )?(?P<hour>[01]?\d|2[0-3])"
    r"(?:(?:[:h]|[.-](?!0[1-9]|1[0-2]))(?P<minute>[0-5]\d)(?:min)?)?"
    rf"(?: ?(?P<unit>{HOURS}|{O_CLOCK}))?(?!\S)"
)
_BARE_HOURS = re.compile(rf"(\d\d?) ?(?:{HOURS})(?:([0-5]\d)(?:min)?)?")


class Reading(NamedTuple):
    moments: list[int]
    """All that the text may mean, in order. There are none if it names only a zone."""
    named_zone: tzinfo | None
    needs_zone: bool
    """Whether the moments depend on a zone that the text does not name."""


def after(now: float, seconds: float) -> int:
    return math.ceil(now / 60) * 60 + round(seconds)


def read_start(text: str, languages: Sequence[str], now: float, zone: tzinfo) -> Reading:
    """`languages` begins with the writer's own. Raises Refused.

    Its first call loads the library's data, so run it in a thread.
    """
    if len(text) > LONGEST_TEXT:
        raise Refused(Reason.BAD_START)
    text, named = split_zone(" ".join(text.lower().replace(",", " ").split()), languages)
    if named and not text:
        return Reading([], named, needs_zone=False)
    text = _respell(text, languages)
    by_clock, delay = _meanings(text, languages, datetime.fromtimestamp(now, named or zone))
    moments = by_clock | ({after(now, delay.total_seconds())} if delay else set())
    if not moments:
        raise Refused(Reason.BAD_START)
    return Reading(sorted(moments), named, needs_zone=bool(by_clock) and not named)


def _meanings(
    text: str, languages: Sequence[str], now: datetime
) -> tuple[set[int], timedelta | None]:
    """The moments that the text may name by the clock, and the delay that it may be."""
    by_clock = _moments(text, languages, now)
    if bare := _BARE_HOURS.fullmatch(text):
        # In Portuguese 20h is a time, and in English 2h is a delay. In between, it may be either.
        signs_of_a_time = ("pt" in languages) + (12 < int(bare[1]) < 24)
        delay = timedelta(hours=int(bare[1]), minutes=int(bare[2] or 0))
        return by_clock if signs_of_a_time else set(), delay if signs_of_a_time < 2 else None
    if by_clock or re.match(rf"(?:{AT}) ", text):  # to the library, "в час" is in an hour
        return by_clock, None
    return set(), read_delay(text, languages)


def _respell(text: str, languages: Sequence[str]) -> str:
    text = re.sub("[’ʼ]", "'", text)
    for language, respellings in RESPELLINGS.items():
        for spoken, known in respellings.items() if language in languages else ():
            text = re.sub(rf"\b(?:{spoken})(?!\w)", known, text)
    return " ".join(text.split())


def _moments(text: str, languages: Sequence[str], now: datetime) -> set[int]:
    """What the text may mean as a time of day, with or without a day."""
    clocks, rest = _split_clock(text)
    moments, today = set(), now.date()
    for clock in clocks:
        earliest = today if clock > now.time() else today + timedelta(days=1)
        for day in read_days(rest, languages, earliest, today) if rest else [earliest]:
            moments.add(int(datetime.combine(day, clock, now.tzinfo).timestamp()))
    return moments


def _split_clock(text: str) -> tuple[list[time], str]:
    """The times of day that the text may name, and its other words."""
    text, allowed = _split_part_of_day(text)
    numbers = list(_CLOCK.finditer(text))
    marked = [one for one in numbers if one["at"] or one["minute"] or one["unit"]]
    if len(found := marked or (numbers if allowed is not None else [])) != 1:
        return [], text
    clock, hour = found[0], int(found[0]["hour"])
    if allowed is not None:
        hours = {h for h in ((hour,) if hour > 12 else (hour % 12, hour % 12 + 12)) if h in allowed}
    else:
        hours = {hour, hour + 12} if hour < 12 and not clock["hour"].startswith("0") else {hour}
    rest = f"{text[: clock.start()]} {text[clock.end() :]}".strip()
    return [time(one, int(clock["minute"] or 0)) for one in hours], rest


def _split_part_of_day(text: str) -> tuple[str, range | None]:
    """The text without words such as `pm` or `evening`, and the hours that they allow."""
    found: list[range] = []
    for words, hours in PARTS_OF_DAY.items():
        text, count = re.subn(rf"\b(?:{words})(?!\w)", "", text, count=1)
        found += [hours] * count
    allowed = range(max(r.start for r in found), min(r.stop for r in found)) if found else None
    return " ".join(text.split()), allowed
