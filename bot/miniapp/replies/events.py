"""Tournaments and game nights: their lists, and one of them with its entrants or its bracket."""

from typing_extensions import TypedDict

from bot.core.events.pages import EventPage, ListedEvent
from bot.core.events.tournaments import TOURNAMENT_OPTIONS
from bot.core.listing import page_of
from bot.core.people import Group
from bot.miniapp.frames import Person
from bot.miniapp.replies.asker import PAGE_SIZE, Asker, Paged, Sum, paged, sum_of
from bot.miniapp.replies.bracket import Bracket, bracket_of
from bot.miniapp.topics import About
from bot.wording import events as words
from bot.wording.setup import describe
from engine.table import EventKind, Signup, Stage
from engine.table.setup import OPTIONS

LISTED = 30


class EventRow(TypedDict):
    token: str
    kind: EventKind
    title: str
    group: str | None
    """Null if it is for everyone."""
    stage: Stage
    starts_at: int
    fee: int
    entered: int
    most: int
    signed_up: bool
    calls: bool
    """Whether its roll call waits for the viewer's answer."""


class Entrant(TypedDict):
    person: Person
    here: bool
    dealt_in: bool


class Entrants(Paged):
    rows: list[Entrant]


class Laureate(Sum):
    place: int
    person: Person


class EventDetails(EventRow):
    rules: str
    pool: int
    status: str | None
    """What it waits for from the viewer, or has come to."""
    notes: list[str]
    link: str
    takes_signups: bool
    takes_answers: bool
    dealt_in: bool
    may_call_off: bool
    repeats: str | None
    entrants: Entrants | None
    bracket: Bracket | None
    podium: list[Laureate]


async def ahead(asker: Asker) -> list[EventRow]:
    asker.follow(About.EVENTS_OF)
    groups = await asker.groups(About.EVENTS_OF)
    live = (await asker.core.events.pages.ahead_of(asker.viewer, groups))[:LISTED]
    for listed in live:
        asker.follow(About.EVENTS_OF, listed.event.group_id or 0)
    return [_row(asker, listed) for listed in live]


async def of_group(asker: Asker, group: Group) -> list[EventRow]:
    asker.follow(About.EVENTS_OF, group.id)
    live = await asker.core.events.pages.ahead_of(asker.viewer, [group])
    return [_row(asker, listed) for listed in live if listed.event.group_id == group.id]


async def past(asker: Asker) -> list[EventRow]:
    groups = await asker.groups(About.EVENTS_OF)
    ended = await asker.core.events.pages.past_of(asker.viewer, groups)
    return [_row(asker, listed) for listed in ended[:LISTED]]


async def event(asker: Asker, token: str, page: int | None) -> EventDetails:
    _, pages = asker.locale, asker.core.events.pages
    found = await pages.with_token(asker.viewer, token)
    held, signup = found.event, found.signup
    asker.follow(About.EVENT, held.id)
    options = OPTIONS if held.kind is EventKind.NIGHT else TOURNAMENT_OPTIONS
    return {
        **_row(asker, found),
        "rules": describe(_, held.setup, found.turn_seconds, options),
        "pool": held.pool,
        "status": _status(asker, found),
        "notes": _notes(asker, found),
        "link": asker.links.event(held),
        "takes_signups": held.takes_signups,
        "takes_answers": held.takes_answers,
        "dealt_in": bool(signup and signup.table_id),
        "may_call_off": held.may_be_called_off
        and await pages.organises(asker.viewer, held.group_id),
        "repeats": words.how_it_repeats(_, held),
        "entrants": None if held.has_bracket else _entrants(asker, found, page or 0),
        "bracket": bracket_of(asker, found, page) if held.has_bracket else None,
        "podium": _podium(asker, found) if held.stage is Stage.FINISHED else [],
    }


def _row(asker: Asker, listed: ListedEvent) -> EventRow:
    _, held = asker.locale, listed.event
    signup = held.signup_of(asker.viewer.id)
    is_night = held.kind is EventKind.NIGHT
    return {
        "token": held.token,
        "kind": held.kind,
        "title": _("Game night") if is_night else _("Tournament {n}", n=held.id),
        "group": asker.title(listed.group) if listed.group else None,
        "stage": held.stage,
        "starts_at": held.starts_at,
        "fee": held.fee,
        "entered": len(held.signups),
        "most": held.most,
        "signed_up": bool(signup),
        "calls": bool(signup and held.takes_answers and not (signup.here_at or signup.table_id)),
    }


def _status(asker: Asker, page: EventPage) -> str | None:
    _, held = asker.locale, page.event
    if held.stage is Stage.CANCELLED:
        return words.called_off(_, held)
    if page.signup and page.signup.absence:
        return _(words.NOT_DEALT[page.signup.absence])
    return words.status(_, page) if page.signup and held.takes_signups else None


def _notes(asker: Asker, page: EventPage) -> list[str]:
    _, held = asker.locale, page.event
    if held.kind is EventKind.NIGHT:
        return [words.how_a_night_begins(_, held)] if held.ahead else []
    if held.stage is Stage.FINISHED:
        return [words.rewards_note(_, page)]
    return list(words.prize_terms(_)) if held.live else []


def _entrants(asker: Asker, page: EventPage, number: int) -> Entrants:
    listed = page_of(page.event.signups, number, PAGE_SIZE)
    people = asker.people(page.players[each.player_id] for each in listed.rows)

    def row(signup: Signup) -> Entrant:
        person = people[signup.player_id]
        return {"person": person, "here": bool(signup.here_at), "dealt_in": bool(signup.table_id)}

    return {**paged(listed), "rows": list(map(row, listed.rows))}


def _podium(asker: Asker, page: EventPage) -> list[Laureate]:
    players = {seed: page.players[page.event.player_at(seed)] for seed in page.event.podium}
    people = asker.people(players.values())
    return [
        {**sum_of(page.prize_of(seed)), "place": place, "person": people[players[seed].id]}
        for seed, place in page.event.podium.items()
    ]
