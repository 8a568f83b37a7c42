"""The SQLite file: its connections and transactions."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import aiosqlite
from filelock import FileLock, Timeout

from storage.schema import MIGRATIONS, OutdatedDatabase, UnusableDatabase, migrate, version_of

Row = sqlite3.Row
StorageFailed = sqlite3.Error
"""A full or failing disk, a damaged file, or any other error of the database."""
Values = Sequence[Any] | Mapping[str, Any]


OLDEST_SQLITE = (3, 37)  # for STRICT tables

log = logging.getLogger(__name__)


class Reader:
    """Runs queries on one connection."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def all(self, sql: str, values: Values = ()) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def one(self, sql: str, values: Values = ()) -> Row | None:
        return next(iter(await self.all(sql, values)), None)

    async def value(self, sql: str, values: Values = ()) -> Any:
        """The first column of the first row, or None."""
        row = await self.one(sql, values)
        return row[0] if row else None

    async def pairs(self, sql: str, values: Values = ()) -> dict[Any, Any]:
        """A dict from the first column to the second."""
        return {row[0]: row[1] for row in await self.all(sql, values)}

    async def column(self, sql: str, values: Values = ()) -> list[Any]:
        return [row[0] for row in await self.all(sql, values)]

    async def damage(self, *, thorough: bool = False) -> str | None:
        """The first fault that SQLite finds in the file. `thorough` also compares the indexes."""
        try:
            verdict = await self.value(f"PRAGMA {'integrity' if thorough else 'quick'}_check(1)")
        except sqlite3.DatabaseError as error:
            return str(error)
        return None if verdict == "ok" else " ".join(verdict.split())


class Writes:
    """Statements that are stored together or not at all, and what follows once they are."""

    def __init__(self) -> None:
        self.statements: list[tuple[str, Values]] = []
        self._callbacks: list[Callable[[], object]] = []

    def queue(self, sql: str, values: Values = ()) -> None:
        self.statements.append((sql, values))

    def queue_many(self, sql: str, rows: Iterable[Values]) -> None:
        self.statements += ((sql, row) for row in rows)

    def queue_update(self, table: str, row_id: int, row: Mapping[str, Any]) -> None:
        columns = ", ".join(f"{column} = ?" for column in row)
        self.queue(f"UPDATE {table} SET {columns} WHERE rowid = ?", [*row.values(), row_id])

    def after_commit(self, callback: Callable[[], object]) -> None:
        """Run `callback` after the commit, so that caches and screens show only stored data."""
        self._callbacks.append(callback)

    def committed(self) -> None:
        for callback in self._callbacks:
            try:
                callback()
            except Exception:
                log.exception("a step after a commit failed")


_Group = dict[Writes, Exception | None]
"""The writes that share a commit, each with the error that undid it."""


class _WithWrites(NamedTuple):
    """Passed as a statement's values, to have queued writes run just before that statement."""

    statements: list[tuple[str, Values]]
    group: _Group
    values: Values


class _Connection(sqlite3.Connection):
    def execute(self, sql: str, values: Any = (), /) -> sqlite3.Cursor:
        if isinstance(values, _WithWrites):
            self._run(values.statements)
            for member in values.group:
                values.group[member] = self._try(member)
            values = values.values
        return super().execute(sql, values)

    def _run(self, statements: list[tuple[str, Values]]) -> None:
        for sql, values in statements:
            try:
                super().execute(sql, values)
            except sqlite3.Error as error:
                error.add_note(f"in the queued statement: {sql}")
                raise

    def _try(self, member: Writes) -> Exception | None:
        try:
            self._run([("SAVEPOINT member", ()), *member.statements, ("RELEASE member", ())])
        except Exception as error:
            if not self.in_transaction:  # after some errors SQLite rolls everything back
                raise
            self._run([("ROLLBACK TO member", ()), ("RELEASE member", ())])
            return error
        return None


class Transaction(Reader, Writes):
    """Writes that depend on what is read. It holds up every other writer until it ends.

    So plain writes are only queued, and make their trip to the connection's thread with the next
    query, `flush` or the commit.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        Reader.__init__(self, connection)
        Writes.__init__(self)
        self.group: _Group = {}
        """Others' writes. A transaction that carries them makes no query but its commit."""

    async def all(self, sql: str, values: Values = ()) -> list[Row]:
        statements, self.statements = self.statements, []
        return await super().all(sql, _WithWrites(statements, self.group, values))

    async def flush(self, expected: str, meaning: Exception) -> None:
        """Run the queued writes now. An error that begins with `expected` raises `meaning`."""
        try:
            await self.all("SELECT 1")
        except sqlite3.IntegrityError as error:
            if str(error).startswith(expected):
                raise meaning from error
            raise

    async def insert(self, table: str, row: Mapping[str, Any]) -> int:
        """Add a row and return its id."""
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        return int(await self.value(f"{sql} RETURNING rowid", list(row.values())))


class Database:
    """One writer, and readers that see only what is committed."""

    def __init__(self, writer: aiosqlite.Connection, quick_reader: Reader, reader: Reader) -> None:
        self._writer = writer
        # Tasks that share a connection would share its transaction.
        self._lock = asyncio.Lock()
        self._group: _Group = {}
        self._group_commit: asyncio.Task[None]
        self.failing = False
        """Whether the last write failed."""
        self.damaged = False
        """Whether the file was found damaged. Later successful writes do not clear this."""
        self.quick_reader = quick_reader
        self.reader = reader
        """For boards and other long reads, so that no move waits behind one."""

    async def rewrite(self) -> None:
        """Vacuum the file, so that deleted and replaced values no longer linger in it."""
        async with self._lock:
            await self._writer.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._lock:
            transaction = Transaction(self._writer)
            try:
                transaction.queue("BEGIN IMMEDIATE")
                yield transaction
                await transaction.all("COMMIT")
            except BaseException as error:
                self._note(error)
                await self._writer.rollback()
                raise
            self.failing = False
            transaction.committed()

    async def commit(self, writes: Writes) -> None:
        """Store writes with all others that wait for the next commit, so one fsync serves many.

        It returns once they are on disk and their callbacks have run. A caller that is cancelled
        also waits for that, or it would give up its locks while memory is still behind the disk.
        """
        group = self._group
        if not group:
            self._group_commit = asyncio.create_task(self._commit_group())
        group[writes] = None
        await _to_its_end(self._group_commit)
        if error := group[writes]:
            raise error

    async def _commit_group(self) -> None:
        async with self.transaction() as tx:
            tx.group, self._group = self._group, {}
            tx.after_commit(lambda: self._committed(tx.group))

    def _committed(self, group: _Group) -> None:
        for writes, error in group.items():
            if error:
                self._note(error)
            else:
                writes.committed()

    def _note(self, error: BaseException) -> None:
        self.failing |= isinstance(error, StorageFailed)
        self.damaged |= type(error) is sqlite3.DatabaseError


async def _to_its_end(task: asyncio.Task[None]) -> None:
    """Await a task. If the caller is cancelled, that takes effect only when the task is done."""
    try:
        await asyncio.shield(task)
    finally:
        while not task.done():
            with suppress(asyncio.CancelledError):
                await asyncio.wait([task])


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Claim the file for this process and bring it up to date. Raises UnusableDatabase."""
    _check_sqlite()
    async with AsyncExitStack() as stack:
        try:
            # When aiosqlite fails to connect, its thread may outlive the loop and print a trace.
            sqlite3.connect(path).close()
            stack.enter_context(lock_beside(path))
            writer = await stack.enter_async_context(_connect(path))
            await writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                "PRAGMA secure_delete = FAST"
            )
            if damage := await Reader(writer).damage():
                raise UnusableDatabase(f"it is damaged ({damage}); restore a backup")
            if not (version := await version_of(writer)):
                log.info("beginning a new, empty database in %s", path)
            elif version < len(MIGRATIONS):
                await asyncio.to_thread(_copy_before_upgrade, path, version)
            await migrate(writer)
            quick_reader = Reader(await stack.enter_async_context(_connect(path)))
            reader = Reader(await stack.enter_async_context(_connect(path)))
        except Timeout as error:
            raise UnusableDatabase("another durak process is using it") from error
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(str(error)) from error
        yield Database(writer, quick_reader, reader)


@asynccontextmanager
async def snapshot(path: Path) -> AsyncIterator[Reader]:
    """The file as it is now, even while the bot writes to it. Raises UnusableDatabase."""
    _check_sqlite()
    address = _read_only(path)
    try:
        sqlite3.connect(address, uri=True).close()
        async with _connect(address, uri=True) as connection:
            await connection.execute("BEGIN")
            if await version_of(connection) < len(MIGRATIONS):
                raise OutdatedDatabase("it is not up to date; start the bot on it once")
            yield Reader(connection)
    except sqlite3.Error as error:
        raise UnusableDatabase(str(error)) from error


def copy_database(path: Path, copy: Path) -> None:
    """Write a compact copy, even while the bot runs. It appears whole or not at all.

    Blocks. Raises OSError or sqlite3.Error.
    """
    with TemporaryDirectory(dir=copy.parent, prefix=".durak-") as folder:
        _vacuum_into(path, partial := Path(folder, copy.name))
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.chmod(0o600)
        partial.replace(copy)


def _copy_before_upgrade(path: Path, version: int) -> None:
    # The name has no date, so an upgrade that fails at every start cannot fill the disk.
    copy = Path(f"{path}.schema-{version}")
    try:
        copy_database(path, copy)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"it cannot be backed up before its upgrade: {error}") from error
    log.warning("upgrading the database; to roll back, restore %s", copy)


def _vacuum_into(path: Path, copy: Path) -> None:
    with closing(sqlite3.connect(_read_only(path), uri=True)) as connection:
        connection.execute("VACUUM INTO ?", (str(copy.resolve()),))
    with closing(sqlite3.connect(copy)) as connection, connection:
        # Without `alive_at`, a restore counts as a long outage: games may have gone on since.
        if connection.execute("SELECT 1 FROM sqlite_schema WHERE name = 'meta'").fetchall():
            connection.execute("DELETE FROM meta WHERE name = 'alive_at'")


def _check_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest = ".".join(map(str, OLDEST_SQLITE))
        raise UnusableDatabase(
            f"it needs SQLite {oldest} or later, and this Python has {sqlite3.sqlite_version}"
        )


def _read_only(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def lock_beside(path: Path) -> FileLock:
    return FileLock(f"{path.resolve()}.lock", blocking=False)


@asynccontextmanager
async def _connect(path: Path | str, *, uri: bool = False) -> AsyncIterator[aiosqlite.Connection]:
    async with aiosqlite.connect(
        path, isolation_level=None, uri=uri, factory=_Connection
    ) as connection:
        connection.row_factory = Row
        yield connection
