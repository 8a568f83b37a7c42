"""Lists of tables to join or to watch."""

from typing_extensions import TypedDict

from bot.core.people import Group
from bot.core.tables.choices import filled_in
from bot.core.tables.snapshots import AnySnapshot, Search
from bot.miniapp.frames import Person
from bot.miniapp.replies.asker import PAGE_SIZE, Asker, Paged, paged
from bot.miniapp.topics import About
from bot.wording.setup import describe
from engine.table import Lobby
from engine.table.setup import OPTIONS

GROUP_TABLES_LISTED = 10
_ALL_BUT_THE_STAKE = [name for name in OPTIONS if name != "stake"]


class TableRow(TypedDict):
    table: int
    token: str
    terms: int
    """A checksum of the options. `join` repeats it, to say what the player agrees to."""
    group: str | None
    people: list[Person]
    """The host first."""
    capacity: int
    stake: int
    rules: str
    dealt: bool


class Tables(Paged):
    rows: list[TableRow]


def table_row(asker: Asker, snapshot: AnySnapshot) -> TableRow:
    table = snapshot.table
    seated = sorted(table.player_ids, key=lambda player_id: player_id != table.host_id)
    return {
        "table": table.id,
        "token": table.token,
        "terms": table.setup.fingerprint,
        "group": asker.title(snapshot.group) if snapshot.group else None,
        "people": list(asker.people(snapshot.players[p] for p in seated).values()),
        "capacity": table.setup.capacity,
        "stake": table.setup.stake,
        "rules": describe(asker.locale, table.setup, snapshot.turn_seconds, _ALL_BUT_THE_STAKE),
        "dealt": not isinstance(table, Lobby),
    }


async def public(asker: Asker, choices: dict[str, str], page: int) -> Tables:
    asker.follow(About.LOBBIES)
    stake = filled_in(choices).stake
    exact = tuple(choice for choice in choices.items() if choice[0] != "stake")
    search = Search(stake if "stake" in choices else None, choices=exact)
    found = await asker.core.tables.snapshots.public_lobbies(asker.viewer, PAGE_SIZE, page, search)
    others = (each for each in found.rows if not each.table.seat(asker.viewer.id))
    return {**paged(found), "rows": [table_row(asker, each) for each in others]}


async def of_groups(asker: Asker) -> list[TableRow]:
    return await in_groups(asker, await asker.groups())


async def in_groups(asker: Asker, groups: list[Group]) -> list[TableRow]:
    """Less those at which the viewer sits, or is awaited: the page shows these already."""
    found = await asker.core.tables.snapshots.in_groups(groups, GROUP_TABLES_LISTED)

    def is_own(snapshot: AnySnapshot) -> bool:
        table = snapshot.table
        awaited = table.awaited if isinstance(table, Lobby) else ()
        return asker.viewer.id in (*table.occupants, *awaited)

    return [table_row(asker, each) for each in found if not is_own(each)]
