"""What is said of a group's championship."""

from babel.numbers import format_decimal

from bot.core.championships.calendar import Schedule
from bot.core.championships.table import TablePage
from bot.locales import N_, Locale
from bot.wording.times import date
from engine.scoring.championship import Championship, Entrant

SKILL = "🎯"
ABOUT_SKILL = N_(
    "{sign} is skill: it grows when you finish ahead of others, and faster if they are "
    "strong. Every game among people here counts, with a stake or without."
)


def dates_of(_: Locale, championship: Championship) -> str:
    if championship.is_month:
        month = date(_, championship.starts_at, "yMMMM")
        return month[0].upper() + month[1:]
    return f"{date(_, championship.starts_at)} – {date(_, championship.ends_at - 1, 'yMMMd')}"


def champion_title(_: Locale, table: TablePage) -> str:
    return _("Group champion") if len(table.champions) == 1 else _("Group champions")


def fool_title(_: Locale, championship: Championship) -> str:
    return _("Fool of the month") if championship.is_month else _("Fool of the championship")


def fool_record(_: Locale, fool: Entrant) -> str:
    return _.plural("{times} of {n} game", "{times} of {n} games", fool.games, times=fool.fools)


def mean_place(_: Locale, entrant: Entrant) -> str:
    return format_decimal(entrant.mean_place, "0.0", locale=_.babel)


def loss(schedule: Schedule, dropped: Championship) -> str:
    """The message that warns of dropping a championship. It has a place for the `dates`."""
    if dropped == schedule.planned:
        return N_("The championship planned for {dates} will not take place.")
    return N_("The running championship loses its dates: {dates}.")
