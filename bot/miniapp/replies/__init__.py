"""The replies to queries: the data of every screen but the lobby and the table.

Each module has one part of the app: its replies' types, and the functions that fill them in.
"""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from bot.miniapp.queries import Query
from bot.miniapp.replies import (
    boards,
    events,
    forms,
    groups,
    home,
    ladder,
    people,
    profile,
    puzzles,
    replay,
    settings,
    shop,
    tables,
)
from bot.miniapp.replies.asker import Asker

REPLIERS: Mapping[str, Callable[..., Awaitable[Any]]] = {
    "purse": home.purse,
    "online": home.online,
    "games": home.games,
    "group_tables": tables.of_groups,
    "tables": tables.public,
    "form": forms.form,
    "friends": people.friends,
    "friends_about": people.friends_about,
    "card": people.card,
    "board": boards.board,
    "season": boards.season,
    "past_seasons": boards.past_seasons,
    "championship": boards.championship,
    "events": events.ahead,
    "past_events": events.past,
    "event": events.event,
    "groups": groups.groups,
    "hosts": groups.hosts,
    "group": groups.group,
    "dates": groups.dates,
    "profile": profile.profile,
    "history": profile.history,
    "replay": replay.replay,
    "review": replay.review,
    "deal": replay.deal,
    "daily": puzzles.daily,
    "ladder": ladder.ladder,
    "puzzle": puzzles.puzzle,
    "shop": shop.shop,
    "settings": settings.settings,
    "text": settings.text,
}
"""By a query's name. Each takes the query's fields, and its return type becomes the page's."""


async def reply_to(asker: Asker, query: Query) -> object:
    return await REPLIERS[query.name](asker, **query.model_dump(exclude={"name"}))
