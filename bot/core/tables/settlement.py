"""The one path by which every game ends."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.core.clocks import Clocks
from bot.core.notices import Outbox
from bot.core.tables.notices import DayRanOut, GameEnded
from bot.core.tables.store import TableStore
from engine import Ending
from engine.table import Kind, Phase, Seat, Table
from storage.database import Transaction

Listener = Callable[[Transaction, Table], Awaitable[None]]
"""Settles its part of a game that has ended, inside the transaction that ends it."""


class Settlement:
    def __init__(self, store: TableStore, outbox: Outbox, clocks: Clocks) -> None:
        self._store = store
        self._outbox = outbox
        self._clocks = clocks
        self._listeners: dict[bool, list[Listener]] = {False: [], True: []}

    def listen(self, *listeners: Listener, lessons: bool = False) -> None:
        """Call these whenever a game ends or, with `lessons`, whenever a lesson does."""
        self._listeners[lessons] += listeners

    async def settle(self, tx: Transaction, table: Table, by: int | None = None) -> None:
        """End a game; the caller holds its lock. Without a result it is stopped, with no loser."""
        table = replace(
            table.with_seats(_vacated),
            phase=Phase.FINISHED if table.game.result else Phase.STOPPED,
            touched_at=self._clocks.now(),
        )
        await self._store.save(tx, table, by)
        ran_out = (
            table.over_days and table.game.result and table.game.result.ending is Ending.TIMED_OUT
        )
        notice = (DayRanOut if ran_out else GameEnded)(table_id=table.id)
        await self._outbox.tell_all(tx, table.people, notice)
        if table.group_id and table.kind is Kind.GROUP:
            await self._outbox.post(tx, table.group_id, notice, table.topic)
        for listener in self._listeners[table.kind is Kind.LESSON]:
            await listener(tx, table)


def _vacated(seat: Seat) -> Seat:
    return Seat(seat.player_id, seat.computer, occupied=False, presence=seat.presence)
