"""The SQLite file: its connections and transactions."""

import asyncio
import logging
import sqlite3
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
    Set,
)
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from storage import conversions
from storage.connections import Connection, connect, read_only
from storage.copies import copy_database, unpack_key
from storage.files import before_upgrade, hand_over
from storage.key import check_key
from storage.schema import MIGRATIONS, OutdatedDatabase, UnusableDatabase, migrate, version_of
from storage.unstoppable import Unstoppable

Row = sqlite3.Row
StorageFailed = sqlite3.Error
"""A full or failing disk, a damaged file, or any other error of the database."""
Values = Sequence[Any] | Mapping[str, Any]
T = TypeVar("T")

OLDEST_SQLITE = (3, 37)  # for STRICT tables
# Enough for a whole settlement, since a pause in one holds up all who share its commit.
QUERIES_A_TURN = 128
# How long, and in what steps, to wait while another program writes, such as Litestream.
BUSY_SECONDS, BUSY_STEP_SECONDS = 5, 0.005
# While commits are being shared, each waits this long for more to join it.
GATHER_SECONDS = 0.015
# The changed rows between two checkpoints, each of which holds up all moves. About 20 MB of log.
CHECKPOINT_ROWS = 5000

log = logging.getLogger(__name__)


class Reader:
    """Runs queries in its connection's thread."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def all(self, sql: str, values: Values = ()) -> list[Row]:
        return list(await self._connection.threaded.execute_fetchall(sql, values))

    async def one(self, sql: str, values: Values = ()) -> Row | None:
        return next(iter(await self.all(sql, values)), None)

    async def value(self, sql: str, values: Values = ()) -> Any | None:
        """The first column of the first row, or None."""
        row = await self.one(sql, values)
        return row[0] if row else None

    async def count(self, sql: str, values: Values = ()) -> int:
        return await self.value(sql, values) or 0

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
        return None if verdict == "ok" else " ".join(str(verdict).split())


class QuickReader(Reader):
    """Runs queries on the event loop, so each must be a short walk of an index."""

    _queries = 0

    async def all(self, sql: str, values: Values = ()) -> list[Row]:
        self._queries += 1
        if self._queries % QUERIES_A_TURN == 0:
            await asyncio.sleep(0)
        return self._connection.direct.execute(sql, values).fetchall()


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


class Transaction(QuickReader, Writes):
    """Writes that depend on what is read. It holds up every other writer until it ends.

    Queued writes run at the next query, `flush` or the commit.
    """

    def __init__(self, connection: Connection) -> None:
        QuickReader.__init__(self, connection)
        Writes.__init__(self)

    async def all(self, sql: str, values: Values = ()) -> list[Row]:
        self.run_queued()
        return await super().all(sql, values)

    def run_queued(self) -> None:
        statements, self.statements = self.statements, []
        for sql, values in statements:
            try:
                self._connection.direct.execute(sql, values)
            except sqlite3.Error as error:
                error.add_note(f"in the queued statement: {sql}")
                raise

    async def flush(self, expected: str, meaning: Exception) -> None:
        """Run the queued writes now. An error that begins with `expected` raises `meaning`."""
        try:
            self.run_queued()
        except sqlite3.IntegrityError as error:
            if str(error).startswith(expected):
                raise meaning from error
            raise

    async def insert(self, table: str, row: Mapping[str, Any]) -> int:
        """Add a row and return its id."""
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        [(row_id,)] = await self.all(f"{sql} RETURNING rowid", list(row.values()))
        return int(row_id)


class _Member:
    """One of those who share a commit. If it fails, only its own writes are undone."""

    def __init__(self, writes: Writes, work: Callable[[], Awaitable[None]] | None = None) -> None:
        self.writes, self._work = writes, work
        self.error: Exception | None = None

    async def attempt(self, tx: Transaction, direct: sqlite3.Connection) -> None:
        # A single statement is all or nothing by itself, and nearly every move is one.
        if guarded := self._work or len(self.writes.statements) > 1:
            direct.execute("SAVEPOINT member")
        try:
            if self._work:
                await self._work()
            tx.statements = self.writes.statements
            tx.run_queued()
        except Exception as error:
            if not direct.in_transaction:  # after some errors SQLite rolls everything back
                raise
            self.error = error
            if guarded:
                direct.execute("ROLLBACK TO member")
        if guarded:
            direct.execute("RELEASE member")


class Database:
    """One writer, and readers that see only what is committed."""

    def __init__(
        self,
        path: Path,
        writer: Connection,
        quick_reader: Reader,
        reader: Reader,
        checkpointer: Reader,
    ) -> None:
        self.path = path
        self._writer = writer
        self._checkpointer = checkpointer
        self._checkpoint_due = CHECKPOINT_ROWS
        # Tasks that share a connection would share its transaction.
        self._lock = asyncio.Lock()
        self._group: list[_Member] = []
        self._claimed: set[object] = set()
        """The subjects of the shared transactions in that group."""
        self._group_commit: Unstoppable
        self._sharing = False
        self.failing = False
        """Whether the last write failed."""
        self.damaged = False
        """Whether the file was found damaged. Later successful writes do not clear this."""
        self.quick_reader = quick_reader
        self.reader = reader
        """For boards and other long reads, so that no move waits behind one."""

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._writing() as transaction:
            yield transaction
            await Unstoppable(lambda: self._finish(transaction))

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[Transaction]:
        async with self._lock:
            try:
                await self._checkpoint_if_due()
                await self._begin()
                yield Transaction(self._writer)
            except BaseException as error:
                self._note(error)
                self._writer.direct.rollback()
                raise

    async def _checkpoint_if_due(self) -> None:
        """Copy the log into the file, while the writer holds the lock against other programs.

        SQLite's automatic checkpoints do not hold it. Before 3.51.3 they can lose pages if another
        writer, such as Litestream, begins the log anew at that moment: the "WAL-reset bug".
        """
        changes = self._writer.direct.total_changes
        if changes < self._checkpoint_due:
            return
        self._checkpoint_due = changes + CHECKPOINT_ROWS
        await self._begin()
        with suppress(sqlite3.OperationalError):  # on a full disk the log keeps its pages
            await self._checkpointer.all("PRAGMA wal_checkpoint(PASSIVE)")
        self._writer.direct.rollback()

    async def _begin(self) -> None:
        """SQLite's own wait for the lock is off, since it would block the event loop."""
        for steps_left in reversed(range(round(BUSY_SECONDS / BUSY_STEP_SECONDS))):
            try:
                self._writer.direct.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if not (steps_left and error.sqlite_errorname.startswith("SQLITE_BUSY")):
                    raise
            await asyncio.sleep(BUSY_STEP_SECONDS)

    async def _finish(self, transaction: Transaction) -> None:
        transaction.run_queued()
        await self._writer.threaded.commit()
        self.failing = False
        transaction.committed()

    async def commit(self, writes: Writes) -> None:
        """Store writes with all others that wait for the next commit, so one fsync serves many.

        It returns once they are on disk and their callbacks have run. A caller that is cancelled
        also waits for that, or it would give up its locks while memory is still behind the disk.
        """
        if not writes.statements:
            writes.committed()
        else:
            await self._join(_Member(writes))

    async def share(self, work: Callable[[Transaction], Awaitable[T]], subjects: Set[object]) -> T:
        """Run a transaction that shares its commit as `commit` does.

        Caches learn of it only after that commit, so it must name as `subjects` all that it reads
        from one and may change. Two with a subject in common never share.
        """
        while subjects & self._claimed:
            await asyncio.wait([self._group_commit])
        self._claimed |= subjects
        tx, results = Transaction(self._writer), list[T]()

        async def run() -> None:
            results.append(await work(tx))

        await self._join(_Member(tx, run))
        return results[0]

    async def _join(self, member: _Member) -> None:
        if not self._group:
            self._group_commit = Unstoppable(self._commit_group)
        self._group.append(member)
        await self._group_commit
        if member.error:
            raise member.error

    async def _commit_group(self) -> None:
        group = self._group
        try:
            if self._sharing:
                await asyncio.sleep(GATHER_SECONDS)
            async with self._writing() as tx:
                self._group, self._claimed, self._sharing = [], set(), len(group) > 1
                for member in group:
                    await member.attempt(tx, self._writer.direct)
                tx.after_commit(lambda: self._committed(group))
                await self._finish(tx)
        finally:
            if self._group is group:  # the transaction could not begin
                self._group, self._claimed = [], set()

    def _committed(self, group: list[_Member]) -> None:
        for member in group:
            if member.error:
                self._note(member.error)
            else:
                member.writes.committed()

    def _note(self, error: BaseException) -> None:
        self.failing |= isinstance(error, StorageFailed)
        self.damaged |= type(error) is sqlite3.DatabaseError


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Claim the file for this process, and upgrade it. Raises UnusableDatabase or WrongKey."""
    _check_sqlite()
    async with AsyncExitStack() as stack:
        try:
            # A path that cannot be opened is reported before a lock file is made beside it.
            sqlite3.connect(path).close()
            stack.enter_context(locked(path))
            hand_over(path, path)
            writer = await stack.enter_async_context(connect(path))
            await _prepare(writer, path)
            writer.direct.execute("PRAGMA busy_timeout = 0")
            quick_reader = QuickReader(await stack.enter_async_context(connect(path)))
            reader = Reader(await stack.enter_async_context(connect(path)))
            checkpointer = Reader(await stack.enter_async_context(connect(path)))
        except Timeout as error:
            raise UnusableDatabase("another durak process is using it") from error
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(str(error)) from error
        yield Database(path, writer, quick_reader, reader, checkpointer)


@asynccontextmanager
async def snapshot(path: Path) -> AsyncIterator[Reader]:
    """The file as it is now, even while the bot writes to it. Raises UnusableDatabase."""
    _check_sqlite()
    try:
        async with connect(read_only(path), uri=True) as connection:
            connection.direct.execute("BEGIN")
            if await version_of(connection.threaded) < len(MIGRATIONS):
                raise OutdatedDatabase("it is not up to date; start the bot on it once")
            yield Reader(connection)
    except sqlite3.Error as error:
        raise UnusableDatabase(str(error)) from error


async def _prepare(writer: Connection, path: Path) -> None:
    await writer.threaded.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        "PRAGMA secure_delete = FAST; PRAGMA wal_autocheckpoint = 0;"
        "PRAGMA cache_size = -8000"  # in KB: each running game has a page of moves
    )
    if damage := await Reader(writer).damage():
        raise UnusableDatabase(f"it is damaged ({damage}); restore a backup")
    version = await version_of(writer.threaded)
    unpack_key(path)  # in case a backup was put here by hand
    if not version:
        log.info("beginning a new, empty database in %s", path)
    if upgrading := 0 < version < len(MIGRATIONS):
        check_key(path)  # migrations need it
        await asyncio.to_thread(_copy_before_upgrade, path, version)
    conversions.register(writer.direct, path)
    await migrate(writer.threaded)
    if upgrading:  # or the values that it has replaced would linger in the file
        await writer.threaded.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")


def _copy_before_upgrade(path: Path, version: int) -> None:
    copy = before_upgrade(path, version)
    try:
        copy_database(path, copy)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"it cannot be backed up before its upgrade: {error}") from error
    log.warning("upgrading the database; to roll back, restore %s", copy)


def _check_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest = ".".join(map(str, OLDEST_SQLITE))
        raise UnusableDatabase(
            f"it needs SQLite {oldest} or later, and this Python has {sqlite3.sqlite_version}"
        )


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other durak processes from writing the database. Raises filelock's Timeout."""
    lock = Path(f"{path.resolve()}.lock")
    with FileLock(lock, blocking=False):
        hand_over(lock, path)
        yield
