"""Finds a time zone by its name, its city or its clock. First calls read files: use a thread."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel.core import get_global
from babel.dates import get_timezone_location
from babel.languages import get_official_languages

from bot.core.time_zones import utc_offset, zone_names
from engine.scoring.calendar import DAY

MOST_CITIES = 8
OFFSETS = range(-12 * 60, 14 * 60 + 1, 15)
"""In minutes ahead of UTC."""

_OFFSET = re.compile(r"\b(?:utc|gmt)(?: ?([+−-])(\d\d?)(?::([0-5]\d))?)?$")
_NICKNAMES = {"мск": "Europe/Moscow", "msk": "Europe/Moscow"}


def split_zone(text: str, languages: Sequence[str]) -> tuple[str, tzinfo | None]:
    """The text without the zone at its end, and that zone. The text is in lower case."""
    if found := _OFFSET.search(text):
        minutes = (int(found[2] or 0) * 60 + int(found[3] or 0)) * (1 if found[1] == "+" else -1)
        if minutes in OFFSETS:
            return text[: found.start()].strip(), timezone(timedelta(minutes=minutes))
    words = text.split()
    for start in range(len(words)):
        for language in languages:
            if name := _zones_by_name(language).get(_folded(" ".join(words[start:]))):
                return " ".join(words[:start]), ZoneInfo(name)
    return text, None


def cities_at(minutes: int, now: float, language: str) -> dict[str, str]:
    """Some zones that are this far ahead of UTC now, with their cities, the likeliest first.

    Every other such zone keeps the same time as one of them, all through the coming year.
    """
    zones = [zone for zone in _countries() if utc_offset(zone, now) == timedelta(minutes=minutes)]
    zones.sort(key=lambda zone: (not _speaks(zone, language), zone.key not in _well_known()))
    kinds: dict[tuple[timedelta, ...], ZoneInfo] = {}
    for zone in zones:
        kinds.setdefault(tuple(utc_offset(zone, now + day * DAY) for day in range(366)), zone)
    offered = list(dict.fromkeys([*kinds.values(), *zones]))[: max(MOST_CITIES, len(kinds))]
    return {zone.key: _city(zone, language) for zone in zones if zone in offered}


@cache
def _countries() -> dict[ZoneInfo, str]:
    """The zones that people live in, each with its country's code."""
    table = files("tzdata").joinpath("zoneinfo", "zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    return {ZoneInfo(row[2]): row[0] for row in rows if not row[2].startswith("Antarctica/")}


@cache
def _well_known() -> set[str]:
    """The short list that Windows offers, which Babel has under the zones' former names."""
    names = get_global("windows_zone_mapping").values()
    return {*names, *(get_global("zone_aliases").get(name, name) for name in names)}


@cache
def _zones_by_name(language: str) -> dict[str, str]:
    cities = {_folded(_city(zone, language)): zone.key for zone in _countries()}
    return cities | {_folded(name): name for name in zone_names()} | _NICKNAMES


def _speaks(zone: ZoneInfo, language: str) -> bool:
    return language in get_official_languages(_countries()[zone], de_facto=True)


def _city(zone: ZoneInfo, language: str) -> str:
    return get_timezone_location(zone, language, return_city=True)


def _folded(name: str) -> str:
    """Without case, accents and hyphens, so that `sao paulo` finds São Paulo."""
    letters = unicodedata.normalize("NFD", re.sub("[-_]", " ", name.casefold()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
