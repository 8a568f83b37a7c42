"""Writes that nobody waits for. They share one commit, because each commit costs an fsync."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from storage.database import Database, Transaction


class Batch:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.pending: list[Callable[[Transaction], None]] = []

    def add(self, write: Callable[[Transaction], None]) -> None:
        self.pending.append(write)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """A transaction that starts with the pending writes. If it fails, they stay pending."""
        async with self._db.transaction() as tx:
            written = len(self.pending)
            for write in self.pending:
                write(tx)
            yield tx
        del self.pending[:written]
