"""Friends, and anyone's card."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from bot.core.moderation.values import Why
from bot.core.people import Player
from bot.core.social.circle import Acquaintance, Activity, Relation
from bot.miniapp.frames import Person
from bot.miniapp.replies.asker import PAGE_SIZE, Asker, Paged, paged
from bot.miniapp.replies.profile import Achievement, Record, achievement_of, record_of
from bot.miniapp.topics import About
from bot.wording.names import full_name
from bot.wording.sanctions import WHY

ABOUT_LISTED = 12
LATEST_GAMES = 10


class Friend(TypedDict):
    person: Person
    relation: Relation
    activity: Activity | None
    muted: bool
    """Whether the viewer takes no invitations from them."""


class Friends(Paged):
    rows: list[Friend]
    link: str


class Rivalry(TypedDict):
    ahead: int
    behind: int
    latest: list[int]
    """The oldest first: 1 where the viewer finished ahead, -1 behind, and 0 level."""
    lines: list[str]


class Cause(TypedDict):
    cause: Why
    label: str


class Card(TypedDict):
    person: Person
    record: Record | None
    """Null for a computer and a deleted account."""
    achievements: list[Achievement]
    friend: Friend | None
    """Null also for the viewer's own card."""
    rivalry: Rivalry | None
    muted: bool
    causes: list[Cause]
    """What they can be reported for."""


async def friends(asker: Asker, page: int) -> Friends:
    found = await asker.core.circle.of(asker.viewer, page, PAGE_SIZE)
    link = asker.links.friend(await asker.core.friends.link_of(asker.viewer))
    return {**paged(found), "rows": await _friends(asker, found.rows), "link": link}


async def friends_about(asker: Asker) -> list[Friend]:
    return await _friends(asker, await asker.core.circle.about(asker.viewer, ABOUT_LISTED))


async def card(asker: Asker, token: str) -> Card:
    _, core, viewer = asker.locale, asker.core, asker.viewer
    player = await core.people.players.with_handle(token)
    profile = await core.standings.profiles.card(player) if player.telegram_id else None
    known = await core.circle.with_(viewer, player)
    asker.follow(About.SEAT, player.id)
    return {
        "person": asker.person(player) | {"name": full_name(_, player)},
        "record": record_of(_, player.rating, profile) if profile else None,
        "achievements": [achievement_of(_, n) for n in profile.achievements] if profile else [],
        "friend": _friend(known, asker.person(player)) if known else None,
        "rivalry": await _rivalry(asker, player) if known else None,
        "muted": viewer.has_muted(player),
        "causes": [
            {"cause": cause, "label": _(WHY[cause])}
            for cause in await core.moderation.reports.causes(viewer, player)
        ],
    }


async def _friends(asker: Asker, shown: Iterable[Acquaintance]) -> list[Friend]:
    asker.follow(About.ONLINE)
    for friend_id in await asker.core.circle.friend_ids(asker.viewer):
        asker.follow(About.SEAT, friend_id)
    people = asker.people(each.player for each in shown)
    return [_friend(each, people[each.player.id]) for each in shown]


def _friend(known: Acquaintance, person: Person) -> Friend:
    _, relation, activity, muted = known
    return {"person": person, "relation": relation, "activity": activity, "muted": muted}


async def _rivalry(asker: Asker, rival: Player) -> Rivalry | None:
    _, score = asker.locale, await asker.core.rivalries.against(asker.viewer, rival)
    lines = []
    if leads := score.leads:
        fools = _("Times the fool: {own} : {other}", own=score.own_fools, other=score.friends_fools)
        lines += [_.plural("{n} game as opponents", "{n} games as opponents", len(leads)), fools]
    if score.as_partners:
        together = _.plural("{n} game as partners", "{n} games as partners", score.as_partners)
        lines.append(together + " · " + _.plural("{n} win", "{n} wins", score.won_together))
    latest = list(leads[-LATEST_GAMES:])
    shown: Rivalry = {
        "ahead": leads.count(1),
        "behind": leads.count(-1),
        "latest": latest,
        "lines": lines,
    }
    return shown if lines else None
