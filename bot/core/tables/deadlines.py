"""Finds the tables at which something is due, and has it done. `expiry.py` says what is."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.agenda import Agenda
from bot.core.clocks import Clocks
from bot.core.load import SlowLane, staggered
from bot.core.refusals import Refused
from bot.core.tables.contacts import Contacts
from bot.core.tables.store import TableStore
from bot.core.tables.timekeeper import Timekeeper
from engine.table import AnyTable, Table

NOBODY = 0
# A dormant game whose deadline has changed nothing is looked at again after this long.
RETRY_SECONDS = 30
DORMANT_AT_ONCE = 20
PATIENCE_TURNS = 20

log = logging.getLogger(__name__)


class Deadline(NamedTuple):
    at: float
    act: Callable[[], Awaitable[object]]
    silent: int | None = NOBODY
    """Whose silence it acts on: a player's, or with `NOBODY` that of all chats.

    None if it costs nobody anything, and so need not wait until earlier taps are handled.
    """


@dataclass
class Deadlines:
    _store: TableStore
    _contacts: Contacts
    _timekeeper: Timekeeper
    _of: Callable[[AnyTable], Iterable[Deadline]]
    _clocks: Clocks

    def __post_init__(self) -> None:
        self._next_checks = Agenda()
        self._slow_lane = SlowLane(PATIENCE_TURNS)
        self._store.watchers.add(lambda _old, table, _by: self._plan(table))
        self._store.next_deadline = self._next

    async def sweep(self) -> None:
        self._contacts.notice_freeze()
        now = self._clocks.steady()
        due = [await self._store.get(table_id) for table_id in self._next_checks.due(now)]
        # Read before the flush, so that every outage up to then has stopped its clocks.
        heard = {table.id: self._heard_until(table) for table in due}
        await self._timekeeper.flush()
        await staggered(self._check(table_id, heard[table_id]) for table_id in heard)

    async def sweep_dormant(self) -> None:
        """Their deadlines are stored, and give way to live tables: none is a matter of seconds."""
        for table_id in await self._store.dormant_due(DORMANT_AT_ONCE):
            await self._slow_lane.enter()
            try:
                await self._check_dormant(table_id)
            except Exception:
                # Or one game that cannot be read would hold up all that are due after it.
                await self._store.put_off(table_id, self._clocks.steady() + RETRY_SECONDS)
                raise

    async def _check_dormant(self, table_id: int) -> None:
        seen = await self._store.get(table_id)
        await self._check(table_id, self._heard_until(seen))
        async with self._store.hold_game(table_id) as table:
            if table is seen:
                retry = self._clocks.steady() + RETRY_SECONDS
                await self._store.put_off(table_id, max(retry, self._next(table)))

    def _next(self, table: Table) -> float:
        return min((deadline.at for deadline in self._of(table)), default=self._clocks.steady())

    def _plan(self, table: AnyTable) -> None:
        is_stored = isinstance(table, Table) and table.dormant and not _is_about_to_move(table)
        if not is_stored and (times := [deadline.at for deadline in self._of(table)]):
            self._next_checks.set(table.id, min(times))
        else:
            self._next_checks.drop(table.id)

    def _heard_until(self, table: AnyTable) -> dict[int, float]:
        return {p: self._contacts.of(p, table.id).heard_until for p in (NOBODY, *table.people)}

    async def _check(self, table_id: int, heard_until: dict[int, float]) -> None:
        try:
            for at, act, silent in self._of(await self._store.get(table_id)):
                if at <= (self._clocks.steady() if silent is None else heard_until.get(silent, 0)):
                    await act()
                    return
        except Exception as error:
            if not (isinstance(error, Refused) and error.is_outdated):
                log.exception("table %d: a deadline could not be handled", table_id)


def _is_about_to_move(table: Table) -> bool:
    return any(seat.clock and seat.clock.duty.is_pause for seat in table.seats)
