"""Real SQLite on a real file, but without aiosqlite's threads, and on a disk that can fill up."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

from storage.connections import Connection

COMMIT_SECONDS = 0.004
SLOW_COMMIT_SECONDS = 0.3


class DiskFull(sqlite3.OperationalError):
    """An error that the bot may log."""

    sqlite_errorname = "SQLITE_FULL"


class Disk:
    def __init__(self, path, rng):
        self.path = path
        self.full = self.nearly_full = self.slow = False
        self.shared_commits = 0
        """How many served more than one caller."""
        self._rng = rng

    @asynccontextmanager
    async def connect(self, step, path, *, uri=False):
        """`step` is called around each statement, and raises if the process has died."""
        with closing(
            sqlite3.connect(path, isolation_level=None, uri=uri, factory=_OnDisk)
        ) as direct:
            direct.disk, direct.step, direct.row_factory = self, step, sqlite3.Row
            yield Connection(direct, _Threadless(direct))

    def sql(self, query, *values):
        """A look from outside the bot."""
        with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
            return connection.execute(query, values).fetchall()

    def restore(self, backup):
        for suffix in ("-wal", "-shm"):
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)
        backup.replace(self.path)

    def write(self):
        if self.full:
            raise DiskFull("database or disk is full")

    def fails_midway(self):
        return self.nearly_full and self._rng.random() < 0.1

    def undoes_everything(self):
        """SQLite may roll back the failed statement alone, or the whole transaction."""
        return self._rng.random() < 0.5

    def commit_seconds(self):
        return self._rng.uniform(0, SLOW_COMMIT_SECONDS if self.slow else COMMIT_SECONDS)


class _OnDisk(sqlite3.Connection):
    """With a write-ahead log, a small transaction first needs room when it commits."""

    def execute(self, sql, values=(), /):
        self.step()
        if sql.startswith("BEGIN"):
            self._changes_before, self._members = self.total_changes, 0
        elif sql.startswith("SAVEPOINT"):
            self._members += 1
        elif sql == "COMMIT" and self.total_changes > self._changes_before:
            self.disk.write()
            self.disk.shared_commits += self._members > 1
        elif sql.startswith(("INSERT", "UPDATE")) and self.disk.fails_midway():
            if self.disk.undoes_everything():
                self.rollback()
            raise DiskFull("database or disk is full")
        return super().execute(sql, values)


class _Threadless:
    """As much of an aiosqlite connection as the bot uses. Other tasks run between statements."""

    def __init__(self, connection):
        self._connection = connection

    async def execute_fetchall(self, sql, values=()):
        rows = self._connection.execute(sql, values).fetchall()
        await asyncio.sleep(0)
        self._connection.step()
        return rows

    async def commit(self):
        """It reaches the disk halfway through its time."""
        half = self._connection.disk.commit_seconds() / 2
        await asyncio.sleep(half)
        self._connection.execute("COMMIT")
        await asyncio.sleep(half)
        self._connection.step()

    async def executescript(self, script):
        self._connection.disk.write()
        # The simulation kills processes, not machines, so nothing needs a real fsync.
        self._connection.executescript(f"{script}; PRAGMA synchronous = OFF")
