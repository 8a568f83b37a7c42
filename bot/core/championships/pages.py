"""What a group's people can read of its championships."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.core.championships.calendar import Schedule, read_schedule
from bot.core.championships.standings import ChampionshipStandings
from bot.core.championships.table import ROWS, TablePage
from bot.core.clocks import Clocks
from bot.core.listing import Listing, page_of
from bot.core.people import Player
from bot.core.people.my_groups import MyGroups
from bot.core.people.rights import Actor
from engine.scoring.championship import Championship
from storage.database import Database

PAST_LISTED = 6


class RunningPage(NamedTuple):
    table: TablePage
    now: float
    planned: Championship | None


@dataclass
class ChampionshipPages:
    _db: Database
    _standings: ChampionshipStandings
    _my_groups: MyGroups
    _clocks: Clocks

    async def running(
        self, viewer: Actor, group_id: int, number: int, size: int = ROWS
    ) -> RunningPage:
        schedule = await self._schedule(viewer, group_id)
        table = await self._standings.of(schedule.running)
        return RunningPage(table.page(number, _id_of(viewer), size), schedule.now, schedule.planned)

    async def final(
        self, viewer: Actor, group_id: int, championship_id: int, number: int, size: int = ROWS
    ) -> TablePage:
        await self._my_groups.check_insider(viewer, group_id)
        table = await self._standings.final(group_id, championship_id)
        return table.page(number, _id_of(viewer), size)

    async def past(self, viewer: Actor, group_id: int, number: int) -> Listing[TablePage]:
        """The first page of each closed championship, the latest first."""
        listed = page_of(await self.closed(viewer, group_id), number, PAST_LISTED)
        tables = [(await self._standings.of(one)).page() for one in listed.rows]
        return Listing(tuple(tables), number, listed.more)

    async def closed(self, viewer: Actor, group_id: int) -> list[Championship]:
        return [one for one in (await self._schedule(viewer, group_id)).past if one.games]

    async def _schedule(self, viewer: Actor, group_id: int) -> Schedule:
        await self._my_groups.check_insider(viewer, group_id)
        return await read_schedule(self._db.reader, group_id, self._clocks.now())


def _id_of(viewer: Actor) -> int | None:
    return viewer.id if isinstance(viewer, Player) else None
