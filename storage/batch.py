"""Writes that nobody waits for. They are stored together, and tried again if that fails."""

import asyncio
from collections.abc import Callable

from storage.database import Database, Writes


class Batch:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._flushing = asyncio.Lock()
        self.pending: list[Callable[[Writes], None]] = []

    def add(self, write: Callable[[Writes], None]) -> None:
        self.pending.append(write)

    async def flush(self) -> None:
        async with self._flushing:
            writes, count = Writes(), len(self.pending)
            for write in self.pending:
                write(writes)
            writes.after_commit(lambda: self._forget(count))
            await self._db.commit(writes)

    def _forget(self, count: int) -> None:
        del self.pending[:count]
