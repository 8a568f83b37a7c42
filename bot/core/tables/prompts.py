"""Reports from front ends on whether a player has been shown that it is their move.

Reports start and pause clocks. They are stored together at the next `flush`.

A player whom no channel reaches has usually chosen that, by blocking the bot or closing the app, so
their clock runs. But after a failure of ours they count as cut off: the game waits for them until
a channel has reached them once.
"""

import asyncio
import math
from collections import defaultdict
from collections.abc import Callable, Coroutine, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from bot.core.load import staggered
from bot.core.notices import Outbox
from bot.core.pacing import Pace
from bot.core.people.viewers import Viewers
from bot.core.tables.notices import CannotReach
from bot.core.tables.store import TableStore
from engine.table import Clock, Seat, Table, timing
from engine.table.timing import Clocks
from storage.batch import Batch
from storage.database import Database


class _CutOff(NamedTuple):
    table_id: int
    noticed_at: float
    awaited: bool = False
    """Whether the game was paused for this alone, and so goes on as soon as they are reached."""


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
        self._cut_off: dict[int, _CutOff] = {}

    @property
    def idle(self) -> bool:
        return not self._reports and not self._batch.pending

    def shown(self, table_id: int, player_id: int, clock: Clock) -> None:
        """Start this clock: the player was shown its position."""
        now = self._pace.steady()

        def start(table: Table) -> Table:
            if (seat := table.seat_of(player_id)).clock != clock:
                return table
            table = table.with_seat(replace(seat, clock=clock.started(now)))
            return self._clocks.after_gap(table, now - (clock.paused_at or now))

        self._reports[table_id].append(start)

    def reached(self, player_id: int, at: float) -> None:
        """Something that was sent to the player at this moment has arrived."""
        if (cut_off := self._cut_off.get(player_id)) and at >= cut_off.noticed_at:
            del self._cut_off[player_id]
            if cut_off.awaited:
                show_up = partial(self._clocks.showed_up, player_id=player_id)
                self._reports[cut_off.table_id].append(show_up)

    def unreachable(self, table_id: int, seat: Seat) -> None:
        """The player's chat has refused their hand."""
        player_id, clock = seat.player_id, seat.clock

        def mention(table: Table) -> Table:
            return table.with_seat(replace(table.seat_of(player_id), mentioned=True))

        if not seat.mentioned:
            self._reports[table_id].append(mention)
        if not (clock and clock.awaits_prompt):
            return
        cut_off = self._cut_off.get(player_id)
        if not cut_off or cut_off.table_id != table_id or math.isinf(clock.left):
            self.shown(table_id, player_id, clock)
        elif not cut_off.awaited:
            self._cut_off[player_id] = cut_off._replace(awaited=True)
            wait = partial(self._clocks.waiting_for, player_ids=[player_id])
            self._reports[table_id].append(wait)

    def hindered(self, player_id: int, seconds_ago: float = 0) -> None:
        """Pause a player's clock after a failure of ours, until they see their hand again."""
        if table := self._store.game_of(player_id):
            at = self._pace.steady() - seconds_ago
            self._reports[table.id].append(lambda table: timing.pause(table, at, player_id))

    def cut_off(self, player_id: int, seconds_ago: float = 0) -> None:
        """Like `hindered`, for a failure that may have taken the player's only channel."""
        if table := self._store.game_of(player_id):
            self._note_cut_off(table, player_id)
            self.hindered(player_id, seconds_ago)

    def pages_failed(self, since: float) -> None:
        """No page could have reached the bot since then."""
        for table in self._store.games:
            for player_id in table.occupants:
                self.cut_off(player_id, self._pace.steady() - since)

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
            for player_id in table.occupants:
                self._note_cut_off(table, player_id)

    async def flush(self) -> None:
        """Store all that has been reported. If that fails, it is kept for the next time."""
        async with self._flushing:
            if not self.idle:
                await staggered(self._stores())

    def _note_cut_off(self, table: Table, player_id: int) -> None:
        self._cut_off[player_id] = _CutOff(table.id, self._pace.steady())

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
