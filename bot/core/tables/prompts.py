"""What delivery reports back. It is stored in batches, because commits are scarce."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

from bot.core.notices import CannotReach, Outbox
from bot.core.pacing import Pace
from bot.core.tables import clocks
from bot.core.tables.clocks import Clocks
from bot.core.tables.tables import Tables
from engine.table.clock import Clock
from engine.table.table import Phase, Table
from storage import messages
from storage.database import Database, Transaction
from storage.messages import MessageKey, SentMessage


@dataclass
class _Batch:
    screens: dict[MessageKey, SentMessage | None] = field(default_factory=dict)
    entries: list[int] = field(default_factory=list)
    changes: list[tuple[int, Callable[[Table], Table]]] = field(default_factory=list)

    def __add__(self, later: "_Batch") -> "_Batch":
        return _Batch(
            self.screens | later.screens, self.entries + later.entries, self.changes + later.changes
        )


class Prompts:
    def __init__(
        self, db: Database, tables: Tables, clocks: Clocks, outbox: Outbox, pace: Pace
    ) -> None:
        self._clocks = clocks
        self._db = db
        self._tables = tables
        self._outbox = outbox
        self._pace = pace
        self._batch = _Batch()
        self._storing = False

    @property
    def idle(self) -> bool:
        return self._batch == _Batch() and not self._storing

    async def screens(self) -> dict[MessageKey, SentMessage]:
        return await messages.screens(self._db.quick_reader)

    def placed(self, key: MessageKey, sent: SentMessage | None) -> None:
        """A table's screen has a new message, or needs none any more."""
        self._batch.screens[key] = sent

    def posted(self, entry_id: int) -> None:
        self._batch.entries.append(entry_id)

    def prompted(self, table_id: int, player_id: int, clock: Clock) -> None:
        """A hand that showed `clock` was delivered, or refused for good."""
        now = self._pace.steady()

        def start(table: Table) -> Table:
            if not (seat := table.seat(player_id)) or seat.clock != clock:
                return table
            table = table.with_seat(player_id, clock=clock.started(now))
            return self._clocks.after_gap(table, now - (clock.paused_at or now))

        self._batch.changes.append((table_id, start))

    def unreachable(self, table_id: int, player_id: int) -> None:
        self._batch.changes.append((table_id, lambda t: t.with_seat(player_id, mentioned=True)))

    def hindered(self, player_id: int, seconds_ago: float = 0) -> None:
        """We failed this player, so their clock stands until they see their hand."""
        if table := self._tables.of_player(player_id):
            at = self._pace.steady() - seconds_ago
            self._batch.changes.append((table.id, lambda t: clocks.pause(t, at, player_id)))

    def outage(self, since: float, seconds: float) -> None:
        """Nobody's taps could have reached us since then."""

        def interrupt(table: Table) -> Table:
            return self._clocks.after_gap(clocks.pause(table, since), seconds)

        self._batch.changes += ((table.id, interrupt) for table in self._tables.live)

    async def flush(self) -> None:
        """Store all that has been reported. What fails is kept for the next time."""
        batch, self._batch = self._batch, _Batch()
        if batch == _Batch():
            return
        self._storing = True
        try:
            await self._store(batch)
        except BaseException:
            self._batch = batch + self._batch
            raise
        finally:
            self._storing = False

    async def _store(self, batch: _Batch) -> None:
        changes = defaultdict(list)
        for table_id, change in batch.changes:
            changes[table_id].append(change)
        async with AsyncExitStack() as held:
            tables = [await held.enter_async_context(self._tables.hold(i)) for i in sorted(changes)]
            async with self._db.transaction() as tx:
                await messages.save_screens(tx, batch.screens)
                await messages.delete_entries(tx, batch.entries)
                for table in tables:
                    await self._apply(tx, table, changes[table.id])

    async def _apply(
        self, tx: Transaction, old: Table, changes: list[Callable[[Table], Table]]
    ) -> None:
        if old.phase is not Phase.PLAYING:
            return
        table = old
        for change in changes:
            table = change(table)
        await self._tables.save(tx, table)
        for before, seat in zip(old.seats, table.seats, strict=True):
            if seat.mentioned and not before.mentioned and table.group_chat:
                notice = CannotReach(player_id=seat.player_id)
                await self._outbox.post(tx, table.group_chat, notice, table.topic)
