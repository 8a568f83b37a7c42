"""Gathers what a table's screens are drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.pacing import Pace
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.tables.clocks import Clocks
from bot.core.tables.stakes import Prices
from bot.core.tables.tables import Tables
from engine.table.people import Group, Player
from engine.table.table import Table


@dataclass(frozen=True, slots=True)
class Snapshot:
    table: Table
    players: Mapping[int, Player]
    """All whom the table names, by id."""
    group: Group | None
    now: float
    steady: float
    """The same moment on the clock that turns are measured by."""
    turn_seconds: float
    """A turn at normal speed."""
    prices: Prices


class Snapshots:
    def __init__(
        self,
        tables: Tables,
        players: Players,
        groups: Groups,
        clocks: Clocks,
        prices: Prices,
        pace: Pace,
    ) -> None:
        self._tables = tables
        self._players = players
        self._groups = groups
        self._clocks = clocks
        self._prices = prices
        self._pace = pace

    async def of(self, table_id: int) -> Snapshot:
        table = await self._tables.get(table_id)
        return Snapshot(
            table,
            await self._players.by_id(table.named),
            await self._groups.get(table.group_id) if table.group_id else None,
            self._pace.now(),
            self._pace.steady(),
            self._clocks.turn_seconds,
            self._prices,
        )
