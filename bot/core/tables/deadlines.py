"""Looks at the deadlines, and does what is due. A timer only ever prompts a fresh look."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.core.pacing import Pace
from bot.core.people.players import Players
from bot.core.tables.clocks import Clocks, return_deadline
from bot.core.tables.computers import Computers
from bot.core.tables.dealer import Dealer
from bot.core.tables.prompts import Prompts
from bot.core.tables.tables import Tables
from bot.core.tables.watermark import UpdateWatermark
from engine import Pass, Timeout
from engine.scoring.calendar import WEEK
from engine.table.clock import Duty
from engine.table.table import Kind, LobbyMenu, Phase, Seat, Table
from storage import meta
from storage.database import Database

LOBBY_SECONDS = 15 * 60
QUICK_WAIT_SECONDS = 20
HEARTBEAT_SECONDS = 30

log = logging.getLogger(__name__)


class _Deadline(NamedTuple):
    at: float
    harmless: bool
    """What costs nobody anything needs no proof that they were silent."""
    act: Callable[[], Awaitable[object]]


class Deadlines:
    def __init__(
        self,
        db: Database,
        tables: Tables,
        players: Players,
        clocks: Clocks,
        dealer: Dealer,
        computers: Computers,
        prompts: Prompts,
        watermark: UpdateWatermark,
        pace: Pace,
    ) -> None:
        self._db = db
        self._tables = tables
        self._players = players
        self._clocks = clocks
        self._dealer = dealer
        self._computers = computers
        self._prompts = prompts
        self._watermark = watermark
        self._pace = pace
        self._next_looks: dict[int, float] = {}
        self._beat_at = 0.0
        tables.watch(lambda _old, table, _by: self._plan(table))

    async def restart(self) -> None:
        """Give everyone a full turn. Runs before the first update is read."""
        now = self._pace.steady()
        async with self._db.transaction() as tx:
            # A date in the future means that the clock was wrong, and any time may have passed.
            downtime = abs(self._pace.now() - await meta.alive_at(tx))
            self._watermark.restarted(downtime)
            for old in self._tables.live:
                table = replace(
                    old, opened_at=min(old.opened_at, now), touched_at=min(old.touched_at, now)
                )
                if table.phase is Phase.PLAYING:
                    table = self._clocks.reset(table, await self._players.many(table.player_ids))
                    table = self._clocks.after_gap(table, downtime)
                await self._tables.save(tx, table)

    async def sweep(self) -> None:
        # In this order: any outage before `handled_until` is then among the prompts.
        handled_until = self._watermark.handled_until
        await self._prompts.flush()
        now = self._pace.steady()
        for table_id in [table_id for table_id, at in self._next_looks.items() if at <= now]:
            try:
                await self._look(table_id, handled_until)
            except Exception:
                log.exception("table %d: a deadline could not be handled", table_id)
        if handled_until - self._beat_at >= HEARTBEAT_SECONDS:
            async with self._db.transaction() as tx:
                await meta.set_alive_at(tx, self._pace.wall(handled_until))
            self._beat_at = handled_until

    def _plan(self, table: Table) -> None:
        self._next_looks.pop(table.id, None)
        if times := [deadline.at for deadline in self._of(table)]:
            self._next_looks[table.id] = min(times)

    async def _look(self, table_id: int, handled_until: float) -> None:
        async with self._tables.hold(table_id) as table:
            for at, harmless, act in self._of(table):
                if at <= (self._pace.steady() if harmless else handled_until):
                    await act()
                    return

    def _of(self, table: Table) -> Iterator[_Deadline]:
        close = partial(self._close, table)
        if table.phase is Phase.LOBBY:
            yield _Deadline(table.touched_at + LOBBY_SECONDS, False, close)
            if table.kind is Kind.QUICK and not table.menu and not table.starting:
                offer = partial(self._offer_computers, table)
                yield _Deadline(table.touched_at + QUICK_WAIT_SECONDS, True, offer)
            elif table.kind is Kind.QUICK and table.starting:
                drop = partial(self._drop_the_absent, table)
                yield _Deadline(table.touched_at + QUICK_WAIT_SECONDS, False, drop)
        elif table.phase is Phase.PLAYING:
            if table.solo:
                yield _Deadline(table.touched_at + WEEK, False, close)
            if table.away:
                at = return_deadline(table, self._clocks.turn_seconds)
                yield _Deadline(at, False, partial(self._dealer.stop, table))
            for seat in table.seats:
                if (clock := seat.clock) and (due := self._clocks.due(table, clock)):
                    yield _Deadline(due, clock.duty.is_pause, partial(self._ring, table, seat))

    async def _close(self, table: Table) -> None:
        await self._tables.commit(table.closed())

    async def _offer_computers(self, table: Table) -> None:
        await self._tables.commit(replace(table, menu=LobbyMenu.COMPUTERS))

    async def _drop_the_absent(self, table: Table) -> None:
        """A quick game has no host to remove somebody who has walked away."""
        seats = tuple(seat for seat in table.seats if seat.ready)
        table = replace(table, seats=seats, starting=False, touched_at=self._pace.steady())
        await self._tables.commit(table if table.people else table.closed())

    async def _ring(self, table: Table, seat: Seat) -> None:
        assert seat.clock
        number = table.number_of(seat.player_id)
        if seat.computer and seat.clock.duty is Duty.THINK:
            self._computers.prompt(table, number, seat.computer)
        elif not seat.clock.duty.is_turn:
            await self._dealer.move(table, Pass(number))
        elif seat.clock.warned:
            await self._dealer.move(table, Timeout(number))
        else:
            warned = self._clocks.warned(table, seat.clock)
            await self._tables.commit(table.with_seat(seat.player_id, clock=warned, menu=None))
