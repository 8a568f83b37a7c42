"""The player's groups, and what their admins may set."""

import asyncio

from typing_extensions import TypedDict

from bot.core.championships.calendar import fingerprint
from bot.core.people import Group
from bot.core.tables.choices import choices_of
from bot.locales import locale_of
from bot.miniapp.frames import Person
from bot.miniapp.replies import events, tables
from bot.miniapp.replies.asker import Asker, Labelled
from bot.miniapp.replies.events import EventRow
from bot.miniapp.replies.settings import languages
from bot.miniapp.replies.tables import TableRow
from bot.miniapp.topics import About
from bot.wording.championships import dates_of, loss
from bot.wording.puzzles import tries
from bot.wording.setup import describe
from engine.scoring.calendar import DAY


class GroupRow(TypedDict):
    id: int
    title: str
    choices: dict[str, str]
    """The options with which its games start."""


class Groups(TypedDict):
    rows: list[GroupRow]
    link: str
    """It adds the bot to a group."""


class Hosts(TypedDict):
    """For whom the viewer may announce an event."""

    groups: list[GroupRow]
    everyone: bool


class AdminSettings(TypedDict):
    language: str
    languages: list[Labelled]
    admins_open: bool
    pictures: bool
    daily: bool


class Solver(TypedDict):
    person: Person
    tries: str


class GroupDetails(GroupRow):
    rules: str
    tables: list[TableRow]
    events: list[EventRow]
    solvers: list[Solver]
    """Of today's puzzle."""
    subscribed: bool
    settings: AdminSettings | None


class Dates(TypedDict):
    running: str
    earliest: int
    latest: int
    """The limits of the first day."""
    losses: list[str]
    """The championships that the chosen dates would drop."""
    dropping: int
    """The request repeats it, to agree to those losses."""


async def groups(asker: Asker) -> Groups:
    rows = [_row(asker, each) for each in await asker.groups()]
    return {"rows": rows, "link": asker.links.new_group()}


async def hosts(asker: Asker) -> Hosts:
    joined, organises = await asker.groups(), asker.core.events.pages.organises
    admin = await asyncio.gather(*(organises(asker.viewer, each.id) for each in joined))
    return {
        "groups": [_row(asker, each) for each, may in zip(joined, admin, strict=True) if may],
        "everyone": await organises(asker.viewer, None),
    }


async def group(asker: Asker, group: int) -> GroupDetails:
    core, viewer = asker.core, asker.viewer
    asker.follow(About.GROUP, group)
    found = await core.people.my_groups.one(viewer, group)
    solvers = await core.puzzles.solving.solvers(found, core.puzzles.library.today)
    people = asker.people(player for player, _ in solvers.first)
    settings: AdminSettings = {
        "language": locale_of(found).code,
        "languages": languages(),
        "admins_open": found.admins_open,
        "pictures": found.pictures,
        "daily": await core.puzzles.mornings.is_on(found.chat),
    }
    return {
        **_row(asker, found),
        "rules": describe(asker.locale, found.setup, core.infra.settings.turn_seconds),
        "tables": await tables.in_groups(asker, [found]),
        "events": await events.of_group(asker, found),
        "solvers": [
            {"person": people[p.id], "tries": tries(asker.locale, n)} for p, n in solvers.first
        ],
        "subscribed": await core.subscriptions.is_on(viewer.id, group),
        "settings": settings if await core.people.my_groups.administers(viewer, group) else None,
    }


async def dates(asker: Asker, group: int, days: tuple[int, int] | None) -> Dates:
    _, schedule = asker.locale, await asker.core.championships.calendar.of(asker.viewer, group)
    asker.follow(About.GROUP, group)
    chosen = schedule.running._replace(starts_at=days[0], ends_at=days[1] + DAY) if days else None
    dropped, first_days = schedule.dropped_by(chosen), schedule.limits.first_days()
    return {
        "running": _("Running now: {dates}", dates=dates_of(_, schedule.running)),
        "earliest": first_days.start,
        "latest": first_days.stop - DAY,
        "losses": [_(loss(schedule, each), dates=dates_of(_, each)) for each in dropped],
        "dropping": fingerprint(dropped),
    }


def _row(asker: Asker, group: Group) -> GroupRow:
    return {"id": group.id, "title": asker.title(group), "choices": choices_of(group.setup)}
