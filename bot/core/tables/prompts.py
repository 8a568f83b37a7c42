"""Reports from front ends on whether a player has been shown that it is their move.

Reports start and pause clocks. They are stored together at the next `flush`.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace

from bot.core.notices import Outbox
from bot.core.pacing import Pace
from bot.core.people.viewers import Viewers
from bot.core.tables.notices import CannotReach
from bot.core.tables.store import TableStore
from engine.table import Clock, Table, timing
from engine.table.timing import Clocks
from storage.batch import Batch
from storage.database import Transaction


@dataclass
class Prompts:
    _batch: Batch
    _store: TableStore
    _viewers: Viewers
    _clocks: Clocks
    _outbox: Outbox
    _pace: Pace

    def __post_init__(self) -> None:
        self._reports: list[tuple[int, Callable[[Table], Table]]] = []
        self._flushing = asyncio.Lock()

    @property
    def idle(self) -> bool:
        return not self._reports and not self._batch.pending

    def shown(self, table_id: int, player_id: int, clock: Clock) -> None:
        """Start this clock: the player was shown its position, or has blocked the bot."""
        now = self._pace.steady()

        def start(table: Table) -> Table:
            if (seat := table.seat_of(player_id)).clock != clock:
                return table
            table = table.with_seat(replace(seat, clock=clock.started(now)))
            return self._clocks.after_gap(table, now - (clock.paused_at or now))

        self._reports.append((table_id, start))

    def unreachable(self, table_id: int, player_id: int) -> None:
        def mention(table: Table) -> Table:
            return table.with_seat(replace(table.seat_of(player_id), mentioned=True))

        self._reports.append((table_id, mention))

    def hindered(self, player_id: int, seconds_ago: float = 0) -> None:
        """Pause a player's clock after a failure of ours, until they see their hand again."""
        if table := self._store.game_of(player_id):
            at = self._pace.steady() - seconds_ago
            self._reports.append((table.id, lambda table: timing.pause(table, at, player_id)))

    def dropped(self, player_id: int) -> None:
        """The player's own connection has broken."""
        if table := self._store.game_of(player_id):
            self._reports.append((table.id, lambda table: self._clocks.graced(table, player_id)))

    def outage(self, since: float, seconds: float) -> None:
        """No tap in a chat could have reached the bot since then."""

        def interrupt(table: Table) -> Table:
            cut_off = [player_id for player_id in table.occupants if player_id not in self._viewers]
            for player_id in cut_off:
                table = timing.pause(table, since, player_id)
            return self._clocks.after_gap(table, seconds) if cut_off else table

        self._reports += ((table.id, interrupt) for table in self._store.games)

    async def flush(self) -> None:
        """Store all that has been reported. If that fails, it is kept for the next time."""
        async with self._flushing:
            if not self.idle:
                await self._store_reports()

    async def _store_reports(self) -> None:
        count, changes = len(self._reports), defaultdict(list)
        for table_id, change in self._reports:
            changes[table_id].append(change)
        async with AsyncExitStack() as held:
            tables = [
                await held.enter_async_context(self._store.hold_game(table_id))
                for table_id in sorted(changes)
            ]
            async with self._batch.transaction() as tx:
                for table in tables:
                    if table.live:
                        await self._apply(tx, table, changes[table.id])
        del self._reports[:count]

    async def _apply(
        self, tx: Transaction, old: Table, changes: list[Callable[[Table], Table]]
    ) -> None:
        table = old
        for change in changes:
            table = change(table)
        await self._store.save(tx, table)
        for before, seat in zip(old.seats, table.seats, strict=True):
            if seat.mentioned and not before.mentioned and table.group_chat:
                notice = CannotReach(player_id=seat.player_id)
                await self._outbox.post(tx, table.group_chat, notice, table.topic)
