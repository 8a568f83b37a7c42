"""The calendar on which an admin picks a championship's first and last day."""

from markupsafe import Markup

from bot.chat.championships.buttons import GoByMonth, OpenChampionship, PickDates, SetDates
from bot.chat.ui.buttons import Nothing
from bot.chat.ui.keyboards import GAP, back
from bot.chat.ui.screen import Button, Screen
from bot.chat.ui.text import bold, dotted, italic, lines, paragraphs, spaced
from bot.core.championships.calendar import Schedule, fingerprint
from bot.locales import Locale
from bot.wording.championships import dates_of, loss
from bot.wording.times import date
from engine.scoring.calendar import DAY, month_end, month_start
from engine.scoring.championship import Championship

DAYS_IN_ROW = 6
"""A whole week would be clipped on a narrow phone."""


def calendar_screen(_: Locale, schedule: Schedule, tap: PickDates) -> Screen:
    """Asks for the first day, or for the last if `tap` has a first that may still be chosen."""
    limits, running, planned = schedule.limits, schedule.running, schedule.planned
    first = tap.first if tap.first in limits.first_days() else 0
    days = limits.last_days(first) if first else limits.first_days()
    month = month_start(min(max(tap.month or limits.today, days[0]), days[-1]))

    def day(at: int) -> Button:
        if at not in days or month_start(at) != month:
            return GAP
        pick = PickDates(first=first, last=at) if first else PickDates(month=at, first=at)
        return Button(date(_, at, "d"), pick, "primary" if at == (first or limits.today) else None)

    def turn(label: str, at: int) -> Button:
        return Button(label, PickDates(month=at, first=first)) if at in days else GAP

    starts = range(month, month_end(month), DAYS_IN_ROW * DAY)
    grid = [[day(start + n * DAY) for n in range(DAYS_IN_ROW)] for start in starts]
    by_admin = running.by_admin or planned
    return Screen(
        paragraphs(
            lines(
                _heading(_),
                _("Running now: {dates}", dates=dates_of(_, running)),
                _("Next championship: {dates}", dates=dates_of(_, planned)) if planned else None,
            ),
            bold(_("It starts on {date}. Tap its last day.", date=date(_, first, "EEEE, d MMM")))
            if first
            else bold(_("Tap the championship's first day.")),
        ),
        [
            [Button(dates_of(_, Championship(0, month, month_end(month))), Nothing())],
            *(row for row in grid if row.count(GAP) < len(row)),
            [turn("◀️", month - DAY), turn("▶️", month_end(month))],
            [Button(_("By calendar month"), GoByMonth())] if by_admin and not first else [],
            [back(_, PickDates(month=first) if first else OpenChampionship())],
        ],
    )


def confirmation_screen(_: Locale, schedule: Schedule, first: int, last: int) -> Screen:
    running = schedule.running
    chosen = running._replace(starts_at=first, ends_at=last + DAY)
    if first > schedule.now:
        shortened = running._replace(ends_at=min(running.ends_at, first))
        effect = _(
            "This will be the next championship. The running one is {dates}.",
            dates=dates_of(_, shortened),
        )
    else:
        effect = _(
            "These dates replace the running championship's. Only games within them will count."
        )
    days = _.plural("{n} day", "{n} days", (last - first) // DAY + 1)
    dropped = schedule.dropped_by(chosen)
    tap = SetDates(first=first, last=last, dropping=fingerprint(dropped))
    if dropped:
        confirm = Button(_("Yes, replace"), tap, "danger")
    else:
        confirm = Button("✅ " + _("Set the dates"), tap, "success")
    return Screen(
        paragraphs(
            lines(_heading(_), dotted(bold(dates_of(_, chosen)), days)),
            effect,
            _losses(_, schedule, dropped),
            italic(_("Days are counted in UTC. Afterwards championships go by calendar month.")),
        ),
        [[confirm], [back(_, PickDates(month=last, first=first))]],
    )


def by_month_screen(_: Locale, schedule: Schedule) -> Screen:
    dropped = schedule.dropped_by(None)
    return Screen(
        paragraphs(
            lines(_heading(_), _("Go by calendar month again?")), _losses(_, schedule, dropped)
        ),
        [
            [Button(_("Yes, replace"), GoByMonth(dropping=fingerprint(dropped)), "danger")],
            [back(_, PickDates())],
        ],
    )


def _losses(_: Locale, schedule: Schedule, dropped: list[Championship]) -> Markup:
    return lines(
        *(
            spaced("⚠️", _(loss(schedule, championship), dates=bold(dates_of(_, championship))))
            for championship in dropped
        )
    )


def _heading(_: Locale) -> Markup:
    return bold("🗓 " + _("The championship's dates"))
