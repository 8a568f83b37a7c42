"""The menus in which an organiser chooses a start."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime, time, timedelta, tzinfo
from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.ui.buttons import Nothing
from bot.chat.ui.keyboards import back, in_rows, option
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.text import bold, code, lines, paragraphs
from bot.core.events.starts import may_start
from bot.locales import Locale
from bot.wording.times import date, duration
from engine.table import Event

DAYS = 8
# In minutes: each whole hour once, and the most populous zones between them. Others are typed.
USUAL_OFFSETS = sorted([*range(-10 * 60, 14 * 60, 60), 210, 270, 330, 570])
_DELAYS = (15 * 60, 30 * 60, 3600)
# Minutes after midnight: every hour from eight, and the evening's half hours.
_TIMES = sorted([*range(8 * 60, 24 * 60, 60), *range(18 * 60 + 30, 22 * 60, 60)])


class Pick(StrEnum):
    DAY = "day"
    """Show the hours of the day that is `value` days ahead."""
    ZONES = "zones"
    CITIES = "cities"
    """Show the cities whose time is `value` minutes ahead of UTC."""
    AT = "at"
    AFTER = "after"
    BACK = "back"


class PickStart(CallbackData, prefix="when"):
    token: str
    pick: Pick
    value: int = 0


class PickCity(CallbackData, prefix="city"):
    token: str
    zone: str


def _tap(draft: Event, pick: Pick, value: int = 0) -> PickStart:
    return PickStart(token=draft.token, pick=pick, value=value)


def start_button(_: Locale, draft: Event) -> Button:
    return Button("🕒 " + _("Set the start"), _tap(draft, Pick.DAY), "primary")


def hours_screen(_: Locale, draft: Event, now: float, zone: tzinfo, ahead: int) -> Screen:
    hours = {day: _hours(now, zone, day) for day in range(DAYS + 1)}
    days = [day for day in hours if hours[day]][:DAYS]
    chosen = ahead if ahead in days else days[0]

    def day_tab(day: int) -> Button:
        label = date(_, hours[day][0], "Ed", zone) if day else _("Today")
        # The text names the chosen day, so these narrow buttons can do without the tick.
        tap = Nothing() if day == chosen else _tap(draft, Pick.DAY, day)
        return option(label, tap, day == chosen, tick=False)

    note = lines(
        date(_, hours[chosen][0], "MMMMEEEEd", zone),
        _("These hours are by your clock, which shows {time}.", time=_clock(_, now, zone)),
    )
    times = (Button(_clock(_, at, zone), _tap(draft, Pick.AT, at)) for at in hours[chosen])
    return Screen(
        _question(_, draft, _("When does it start?"), note),
        [
            _delay_row(_, draft),
            *in_rows(map(day_tab, days), 3),
            *in_rows(times, 4),
            [Button(_("My clock differs"), _tap(draft, Pick.ZONES))],
            [back(_, _tap(draft, Pick.BACK))],
        ],
    )


def clocks_screen(_: Locale, draft: Event, now: float, *, offer_delays: bool) -> Screen:
    clocks = (
        Button(date(_, now + minutes * 60, "Hm"), _tap(draft, Pick.CITIES, minutes))
        for minutes in USUAL_OFFSETS
    )
    note = _("I will remember it. Everyone sees the start in their own time.")
    return Screen(
        _question(_, draft, _("What does your clock show now?"), note, " Europe/Berlin"),
        [
            _delay_row(_, draft) if offer_delays else [],
            *in_rows(clocks, 4),
            [back(_, _tap(draft, Pick.BACK))],
        ],
    )


def cities_screen(_: Locale, draft: Event, cities: Mapping[str, str]) -> Screen:
    """`cities` has the name of each zone's city."""
    buttons = (
        Button(city, PickCity(token=draft.token, zone=zone)) for zone, city in cities.items()
    )
    note = _("Its clocks should change for summer when yours do, if they do.")
    return Screen(
        _question(_, draft, _("Which city keeps your time?"), note, " Europe/Berlin"),
        [*in_rows(buttons, 2), [back(_, _tap(draft, Pick.ZONES))]],
    )


def which_screen(_: Locale, draft: Event, moments: Iterable[int], zone: tzinfo) -> Screen:
    """For a typed start that can be read in several ways."""

    def button(at: int) -> Button:
        return Button(
            f"{date(_, at, 'MMMEd', zone)}, {_clock(_, at, zone)}", _tap(draft, Pick.AT, at)
        )

    return Screen(
        bold("🕒 " + _("Which start do you mean?")),
        [*([button(at)] for at in moments), [Button(_("Another time"), _tap(draft, Pick.DAY))]],
    )


def with_zone_note(_: Locale, screen: Screen, zone: tzinfo) -> Screen:
    """Names the zone that was typed, since two cities may share a name."""
    return replace(screen, text=paragraphs(screen.text, _("Time zone: {zone}", zone=str(zone))))


def _hours(now: float, zone: tzinfo, ahead: int) -> list[int]:
    """The starts on offer, on the day that lies so far ahead."""
    day = datetime.fromtimestamp(now, zone).date() + timedelta(days=ahead)
    times = (datetime.combine(day, time(*divmod(minutes, 60)), zone) for minutes in _TIMES)
    return [at for local in times if may_start(at := int(local.timestamp()), now)]


def _delay_row(_: Locale, draft: Event) -> Row:
    return [Button("+" + duration(_, delay), _tap(draft, Pick.AFTER, delay)) for delay in _DELAYS]


def _question(_: Locale, draft: Event, question: str, note: str, zone: str = "") -> Markup:
    """A step of the picker, with an example of a typed start that ends in `zone`."""
    example = f"/{draft.kind} {_('Tomorrow').lower()} 19:45{zone}"
    hint = _("Or begin anew with one line: {example}", example=code(example))
    return paragraphs(lines(bold(f"🕒 {question}"), note), hint)


def _clock(_: Locale, at: float, zone: tzinfo) -> str:
    return date(_, at, "Hm", zone)
