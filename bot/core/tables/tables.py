"""The tables in memory: one lock each, one way to store a change, and word of it afterwards."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from random import Random
from typing import Any
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.core.pacing import Pace
from bot.core.refusals import Reason, Refused
from engine.proof import Proof
from engine.table.table import Table
from storage import tables
from storage.database import Database, Transaction
from storage.seats import SeatedElsewhere

ENDED_CACHED = 200

Watcher = Callable[[Table | None, Table, int | None], None]
"""Hears of a stored change: the table before, the table now, and the player who caused it."""


class Tables:
    """A cache of the database. Every live table is in it."""

    def __init__(self, db: Database, pace: Pace, rng: Random) -> None:
        self._db = db
        self._pace = pace
        self._rng = rng
        self._live: dict[int, Table] = {}
        self._seated: dict[int, Table] = {}
        self._ended: LRUCache[int, Table] = LRUCache(ENDED_CACHED)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._watchers: list[Watcher] = []

    async def load(self) -> None:
        for table in await tables.live(self._db.quick_reader):
            self._remember(None, table)

    def watch(self, watcher: Watcher) -> None:
        self._watchers.append(watcher)

    @property
    def live(self) -> list[Table]:
        return list(self._live.values())

    def in_group(self, group_id: int) -> list[Table]:
        return [table for table in self.live if table.group_id == group_id and table.group_chat]

    def with_token(self, token: str) -> Table:
        for table in self.live:
            if table.token == token:
                return table
        raise Refused(Reason.LOBBY_CLOSED)

    def of_player(self, player_id: int) -> Table | None:
        """Where the person has their one seat."""
        return self._seated.get(player_id)

    def set_aside_by(self, player_id: int) -> list[Table]:
        """Games with computers, the latest first."""
        games = [t for t in self.live if (s := t.seat(player_id)) and t.solo and not s.occupied]
        return sorted(games, key=lambda table: -table.touched_at)

    async def get(self, table_id: int) -> Table:
        if table := self._live.get(table_id) or self._ended.get(table_id):
            return table
        table = await tables.get(self._db.quick_reader, table_id)
        if not table:
            raise Refused(Reason.STALE)
        return self._ended.setdefault(table_id, table) if not table.live else table

    @asynccontextmanager
    async def hold(self, table_id: int) -> AsyncIterator[Table]:
        """The table, with nobody else changing it. Taps, timeouts and computers all queue here."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            yield await self.get(table_id)

    def blank(self, **fields: Any) -> Table:
        """A lobby that is not stored yet."""
        now = self._pace.steady()
        token, proof = secrets.token_urlsafe(12), Proof(self._rng.randbytes(32).hex())
        return Table(token=token, proof=proof, opened_at=now, touched_at=now, **fields)

    async def save(self, tx: Transaction, table: Table, by: int | None = None) -> Table:
        """Store a blank table or one that is held, once in a transaction."""
        old = await self.get(table.id) if table.id else None
        try:
            table = await tables.save(tx, old, table)
        except SeatedElsewhere:
            raise Refused(Reason.SEATED_ELSEWHERE, place="") from None
        tx.after_commit(lambda: self._publish(old, table, by))
        return table

    async def commit(self, table: Table, by: int | None = None) -> Table:
        """`save` in a transaction of its own."""
        if table == self._live.get(table.id):
            return table
        async with self._db.transaction() as tx:
            return await self.save(tx, table, by)

    def _publish(self, old: Table | None, table: Table, by: int | None) -> None:
        self._remember(old, table)
        for watcher in self._watchers:
            watcher(old, table, by)

    def _remember(self, old: Table | None, table: Table) -> None:
        for seat in old.seats if old else ():
            if seat.occupied:
                del self._seated[seat.player_id]
        self._seated |= {seat.player_id: table for seat in table.seats if seat.occupied}
        if table.live:
            self._live[table.id] = table
        else:
            self._live.pop(table.id, None)
            self._ended[table.id] = table
