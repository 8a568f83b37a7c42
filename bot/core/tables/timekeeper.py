"""Stores what `keep_time` makes of the front ends' observations, and gives the warnings."""

import asyncio
from dataclasses import dataclass, replace

from bot.core.load import staggered
from bot.core.notices import Outbox
from bot.core.people.players import Players
from bot.core.tables.contacts import Contacts
from bot.core.tables.notices import CannotReach, TimeIsShort
from bot.core.tables.store import TableStore
from bot.core.time_zones import TimeZones
from engine.table import Seat, Table, TurnClock
from engine.table.timekeeping import keep_time, touch_needed_since
from engine.table.timing import Timing
from storage.database import Database, Transaction


@dataclass
class Timekeeper:
    _db: Database
    _store: TableStore
    _players: Players
    _contacts: Contacts
    _timing: Timing
    _outbox: Outbox
    _time_zones: TimeZones

    def __post_init__(self) -> None:
        self._flushing = asyncio.Lock()

    async def restart(self, downtime: float) -> None:
        """Give everyone at a live table a full turn. It runs before the first update is read."""
        now = self._timing.now()
        async with self._db.transaction() as tx:
            for lobby in self._store.lobbies:
                opened, touched = min(lobby.opened_at, now), min(lobby.touched_at, now)
                lobby = replace(lobby, opened_at=opened, touched_at=touched, editing=False)
                await self._store.save(tx, lobby)
            for table in self._store.games:
                table = replace(table, touched_at=min(table.touched_at, now))
                table = self._timing.reset(table, await self._players.passing_by_hand(table.people))
                await self._store.save(tx, self._timing.after_gap(table, downtime))
        self._contacts.pages_failed(since=now)

    async def begin_anew(self, tx: Transaction, table: Table) -> None:
        """Give a dormant game fresh clocks, so that whoever is to move is called again."""
        await self._store.save(tx, self._timing.reset(table, set()))

    async def flush(self) -> None:
        """Act on all that has been reported. If that fails, it is kept for the next time."""
        async with self._flushing:
            await staggered(map(self._act_on_observations, list(self._contacts.observations)))

    async def warn(self, table: Table, seat: Seat, clock: TurnClock) -> None:
        """The caller holds the table's lock."""
        warned = replace(seat, clock=self._timing.warned(table, clock), hurried=True)
        if table.over_days:  # only the hand reminds them, since a group would ring in their night
            await self._store.commit(table.with_seat(warned))
            return
        since = touch_needed_since(clock, self._timing.turn(table), self._timing.now())
        async with self._db.transaction() as tx:
            await self._store.save(tx, table.with_seat(warned))
            tx.after_commit(lambda: self._players.viewers.require_touch(seat.player_id, since))
            if table.shown_in and not (seat.hurried or seat.mentioned):
                notice = TimeIsShort(player_id=seat.player_id)
                await self._outbox.post(tx, table.shown_in, notice, table.topic)

    async def _act_on_observations(self, table_id: int) -> None:
        waiting = self._contacts.observations[table_id]
        async with self._store.hold_game(table_id) as table:
            observations = waiting.copy()
            if table.live:
                for player_id, observed in observations:
                    contact = self._contacts.of(player_id, table_id)
                    table = keep_time(table, player_id, contact, observed, self._timing)
                    if table.over_days:
                        table = await self._with_time_zone(table, player_id)
                await self._save(table, {p for p, observed in observations if observed.unreachable})
        del waiting[: len(observations)]
        if not waiting:
            del self._contacts.observations[table_id]

    async def _with_time_zone(self, table: Table, player_id: int) -> Table:
        offset = await self._time_zones.offset_of(player_id)
        return table.with_seat(replace(table.seat_of(player_id), utc_offset=offset))

    async def _save(self, table: Table, unreachable: set[int]) -> None:
        """The group is told, once a game, of each player whose chat refuses their hand."""
        unmentioned = [s for s in table.seats if s.player_id in unreachable and not s.mentioned]
        for seat in unmentioned:
            table = table.with_seat(replace(seat, mentioned=True))
        if table.over_days or not (unmentioned and table.shown_in):
            await self._store.commit(table)
            return
        async with self._db.transaction() as tx:
            await self._store.save(tx, table)
            for seat in unmentioned:
                notice = CannotReach(player_id=seat.player_id)
                await self._outbox.post(tx, table.shown_in, notice, table.topic)
