"""The menus in which an organiser chooses a start. A zone is minutes ahead of UTC."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.buttons import Nothing, Number
from bot.chat.ui.keyboards import in_rows, option
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.text import bold, code, lines, paragraphs
from bot.core.starts import SOONEST_SECONDS
from bot.locales import Locale
from bot.wording.times import date, duration
from engine.scoring.calendar import DAY

DAYS = 8
# Each whole hour once, and the most populous zones between them. Any other can be typed.
OFFERED_ZONES = sorted([*range(-10 * 60, 14 * 60, 60), 210, 270, 330, 570])
_DELAYS = (15 * 60, 30 * 60, 3600)
# Minutes after midnight: every hour from eight, and the evening's half hours.
_TIMES = sorted([*range(8 * 60, 24 * 60, 60), *range(18 * 60 + 30, 22 * 60, 60)])


class Pick(StrEnum):
    DAY = "day"
    """Show the hours of the day that is `value` days ahead."""
    ZONES = "zones"
    AT = "at"
    AFTER = "after"
    BACK = "back"


class PickStart(CallbackData, prefix="when"):
    command: str
    token: str
    pick: Pick
    value: Number = 0
    zone: int | None = None
    """If given, it becomes the tapper's zone."""


class Draft(NamedTuple):
    """What is being scheduled: the command that makes one, and its token."""

    command: str
    token: str

    def tap(self, pick: Pick, value: int = 0, zone: int | None = None) -> PickStart:
        return PickStart(command=self.command, token=self.token, pick=pick, value=value, zone=zone)


def start_button(_: Locale, draft: Draft) -> Button:
    return Button("🕒 " + _("Set the start"), draft.tap(Pick.DAY), "primary")


def hours_screen(_: Locale, draft: Draft, now: float, zone: int, ahead: int) -> Screen:
    local = int(now) + zone * 60
    midnight = local - local % DAY

    def hours(day: int) -> list[int]:
        times = (midnight + day * DAY + minutes * 60 for minutes in _TIMES)
        return [at for at in times if at - local > SOONEST_SECONDS]

    def day_tab(day: int) -> Button:
        label = date(_, midnight + day * DAY, "Ed") if day else _("Today")
        # The text names the chosen day, so these narrow buttons can do without the tick.
        tap = Nothing() if day == chosen else draft.tap(Pick.DAY, day)
        return option(label, tap, day == chosen, tick=False)

    days = [day for day in range(DAYS + 1) if hours(day)][:DAYS]
    chosen = ahead if ahead in days else days[0]
    times = (Button(_clock(_, at), draft.tap(Pick.AT, at - zone * 60)) for at in hours(chosen))
    return Screen(
        paragraphs(
            lines(
                bold("🕒 " + _("When does it start?")),
                date(_, midnight + chosen * DAY, "MMMMEEEEd"),
                _("These hours are by your clock, which shows {time}.", time=_clock(_, local)),
            ),
            _typing_hint(_, draft),
        ),
        [
            _delay_row(_, draft),
            *in_rows(map(day_tab, days), 3),
            *in_rows(times, 4),
            [Button(_("My clock differs"), draft.tap(Pick.ZONES))],
            [Button(_("Back"), draft.tap(Pick.BACK))],
        ],
    )


def zones_screen(
    _: Locale, draft: Draft, now: float, known: int | None, typed: Mapping[int, int] | None = None
) -> Screen:
    """`typed` has, for each zone, the moment that a typed start would mean there."""

    def button(zone: int) -> Button:
        tap = draft.tap(Pick.AT, typed[zone], zone) if typed else draft.tap(Pick.DAY, 0, zone)
        return option(_clock(_, now + zone * 60), tap, zone == known, tick=False)

    return Screen(
        paragraphs(
            lines(
                bold("🕒 " + _("What does your clock show now?")),
                _("I will remember it. Everyone sees the start in their own time."),
            ),
            _typing_hint(_, draft, " UTC+5:45"),
        ),
        [
            [] if typed else _delay_row(_, draft),
            *in_rows(map(button, OFFERED_ZONES), 4),
            [Button(_("Back"), draft.tap(Pick.BACK))],
        ],
    )


def _delay_row(_: Locale, draft: Draft) -> Row:
    return [Button("+" + duration(_, delay), draft.tap(Pick.AFTER, delay)) for delay in _DELAYS]


def _typing_hint(_: Locale, draft: Draft, zone: str = "") -> str:
    example = f"/{draft.command} {_('Tomorrow').lower()} 19:45{zone}"
    return _("Or begin anew with one line: {example}", example=code(example))


def _clock(_: Locale, local: float) -> str:
    return date(_, local, "Hm")
