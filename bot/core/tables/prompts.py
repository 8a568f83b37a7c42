"""Reports from front ends on whether a player has been shown that it is their move.

Reports start and pause clocks. They are stored together at the next `flush`.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Coroutine, Iterator
from dataclasses import dataclass, replace
from typing import Any

from bot.core.load import staggered
from bot.core.notices import Outbox
from bot.core.pacing import Pace
from bot.core.people.viewers import Viewers
from bot.core.tables.notices import CannotReach
from bot.core.tables.store import TableStore
from engine.table import Clock, Table, timing
from engine.table.timing import Clocks
from storage.batch import Batch
from storage.database import Database


@dataclass
class Prompts:
    _db: Database
    _batch: Batch
    _store: TableStore
    _viewers: Viewers
    _clocks: Clocks
    _outbox: Outbox
    _pace: Pace

    def __post_init__(self) -> None:
        self._reports: defaultdict[int, list[Callable[[Table], Table]]] = defaultdict(list)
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

        self._reports[table_id].append(start)

    def unreachable(self, table_id: int, player_id: int) -> None:
        def mention(table: Table) -> Table:
            return table.with_seat(replace(table.seat_of(player_id), mentioned=True))

        self._reports[table_id].append(mention)

    def hindered(self, player_id: int, seconds_ago: float = 0) -> None:
        """Pause a player's clock after a failure of ours, until they see their hand again."""
        if table := self._store.game_of(player_id):
            at = self._pace.steady() - seconds_ago
            self._reports[table.id].append(lambda table: timing.pause(table, at, player_id))

    def dropped(self, player_id: int) -> None:
        """The player's own connection has broken."""
        if table := self._store.game_of(player_id):
            self._reports[table.id].append(lambda table: self._clocks.graced(table, player_id))

    def outage(self, since: float, seconds: float) -> None:
        """No tap in a chat could have reached the bot since then."""

        def interrupt(table: Table) -> Table:
            cut_off = [player_id for player_id in table.occupants if player_id not in self._viewers]
            for player_id in cut_off:
                table = timing.pause(table, since, player_id)
            return self._clocks.after_gap(table, seconds) if cut_off else table

        for table in self._store.games:
            self._reports[table.id].append(interrupt)

    async def flush(self) -> None:
        """Store all that has been reported. If that fails, it is kept for the next time."""
        async with self._flushing:
            if not self.idle:
                await staggered(self._stores())

    def _stores(self) -> Iterator[Coroutine[Any, Any, None]]:
        yield self._batch.flush()
        yield from map(self._store_reports, list(self._reports))

    async def _store_reports(self, table_id: int) -> None:
        async with self._store.hold_game(table_id) as old:
            changes, table = self._reports[table_id].copy(), old
            if old.live:
                for change in changes:
                    table = change(table)
                await self._save(old, table)
        del self._reports[table_id][: len(changes)]
        if not self._reports[table_id]:
            del self._reports[table_id]

    async def _save(self, old: Table, table: Table) -> None:
        pairs = zip(old.seats, table.seats, strict=True)
        mentioned = [seat for before, seat in pairs if seat.mentioned and not before.mentioned]
        if not (mentioned and table.group_chat):
            await self._store.commit(table)
            return
        async with self._db.transaction() as tx:
            await self._store.save(tx, table)
            for seat in mentioned:
                notice = CannotReach(player_id=seat.player_id)
                await self._outbox.post(tx, table.group_chat, notice, table.topic)
