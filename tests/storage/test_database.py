import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.core.people import Player
from storage import players
from storage.database import CHECKPOINT_ROWS, Reader, Writes, open_database
from storage.rows import to_row
from storage.schema import UnusableDatabase


@pytest.fixture
async def db(tmp_path):
    async with open_database(tmp_path / "durak.db") as db:
        yield db


async def test_commits_are_durable_and_keys_are_checked(db):
    async with db.transaction() as tx:
        pragmas = [
            await tx.value(f"PRAGMA {p}") for p in ("journal_mode", "synchronous", "foreign_keys")
        ]
    assert pragmas == ["wal", 2, 1]


async def test_the_log_stays_short_and_is_checkpointed_only_while_nobody_else_can_write(
    db, tmp_path, monkeypatch
):
    query, checkpoints = Reader.all, []

    async def with_a_rival(reader, sql, *values):
        if "checkpoint" in sql:
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                rival.execute("BEGIN IMMEDIATE")
            checkpoints.append(sql)
        return await query(reader, sql, *values)

    monkeypatch.setattr(Reader, "all", with_a_rival)
    with closing(sqlite3.connect(tmp_path / "durak.db", timeout=0)) as rival:
        for batch in range(50):
            async with db.transaction() as tx:
                assert await tx.value("PRAGMA wal_autocheckpoint") == 0
                names = [(f"{batch} {n}",) for n in range(CHECKPOINT_ROWS // 10)]
                tx.queue_many("INSERT INTO meta VALUES (?, zeroblob(900))", names)
    assert len(checkpoints) == 4
    assert (tmp_path / "durak.db-wal").stat().st_size < (tmp_path / "durak.db").stat().st_size


async def test_a_cancelled_transaction_leaves_nothing_and_tells_nobody(db):
    told, written = [], asyncio.Event()

    async def half():
        async with db.transaction() as tx:
            await players.add(tx, to_row(Player(0, 1, "Half")))
            tx.after_commit(lambda: told.append("half"))
            written.set()
            await asyncio.Event().wait()

    async def whole():
        async with db.transaction() as tx:
            await players.add(tx, to_row(Player(0, 2, "Whole")))
            tx.after_commit(lambda: told.append("whole"))

    first = asyncio.create_task(half())
    await written.wait()
    second = asyncio.create_task(whole())
    assert not await db.quick_reader.column("SELECT name FROM players WHERE telegram_id")
    first.cancel()
    await second
    assert await db.quick_reader.column("SELECT name FROM players WHERE telegram_id") == ["Whole"]
    assert told == ["whole"]


def note(name, told, value=1):
    writes = Writes()
    writes.queue("INSERT INTO meta VALUES (?, 0)", (f"{name} began",))
    writes.queue("INSERT INTO meta VALUES (?, ?)", (name, value))
    writes.after_commit(lambda: told.append(name))
    return writes


async def notes(db):
    return await db.quick_reader.column("SELECT name FROM meta WHERE name GLOB '[A-Z]*' ORDER BY 1")


async def test_waiting_writes_share_a_commit_and_one_that_fails_harms_no_other(db):
    told, statements = [], []
    db._writer.direct.set_trace_callback(statements.append)
    members = note("A", told), note("B", told, value=object()), note("C", told)
    first, second, third = await asyncio.gather(*map(db.commit, members), return_exceptions=True)
    assert (first, third) == (None, None)
    assert isinstance(second, sqlite3.Error)
    assert await notes(db) == ["A", "A began", "C", "C began"]
    assert told == ["A", "C"]
    assert statements.count("COMMIT") == 1


def noting(name, told, *, fails=False):
    async def work(tx):
        tx.queue("INSERT INTO meta VALUES (?, 0)", (name,))
        tx.after_commit(lambda: told.append(name))
        assert await tx.value("SELECT name FROM meta WHERE name = ?", (name,)) == name
        if fails:
            raise LookupError
        return list(told)

    return work


async def test_transactions_share_a_commit_with_moves_and_one_that_fails_harms_no_other(db):
    told, statements = [], []
    db._writer.direct.set_trace_callback(statements.append)
    outcomes = await asyncio.gather(
        db.share(noting("A", told), {1}),
        db.share(noting("B", told, fails=True), {2}),
        db.commit(note("C", told)),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [list, LookupError, type(None)]
    assert (await notes(db), told) == (["A", "C", "C began"], ["A", "C"])
    assert (statements.count("COMMIT"), db.failing) == (1, False)


async def test_a_transaction_waits_until_the_caches_know_of_another_with_its_subject(db):
    told = []
    works = [("A", {1, 2}), ("B", {2}), ("C", {3}), ("D", {2})]
    seen = await asyncio.gather(*(db.share(noting(n, told), subjects) for n, subjects in works))
    assert seen == [[], ["A", "C"], [], ["A", "C", "B"]]


async def test_a_commit_that_fails_fails_all_who_share_it(db):
    told = []
    # A deferred key is checked only by the commit.
    spoiler = Writes()
    spoiler.queue("PRAGMA defer_foreign_keys = ON")
    spoiler.queue("INSERT INTO moves VALUES (404, 1, '1 take')")
    outcomes = await asyncio.gather(
        db.commit(note("A", told)), db.commit(spoiler), return_exceptions=True
    )
    assert [type(outcome) for outcome in outcomes] == [sqlite3.IntegrityError] * 2
    assert (await notes(db), told, db.failing) == ([], [], True)
    await db.commit(note("A", told))
    assert (told, db.failing) == (["A"], False)


async def test_a_cancelled_writer_keeps_its_locks_until_memory_and_disk_agree(db):
    told = []
    async with db.transaction():
        waiter = asyncio.create_task(db.commit(note("A", told)))
        for _ in range(5):
            await asyncio.sleep(0)
            waiter.cancel()
        assert not waiter.done()
    await asyncio.wait([waiter])
    assert waiter.cancelled()
    assert told == ["A"]
    assert await notes(db) == ["A", "A began"]


async def test_another_programs_lock_is_waited_for_without_blocking_the_loop(db, tmp_path):
    told = []
    with closing(sqlite3.connect(tmp_path / "durak.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        waiter = asyncio.create_task(db.commit(note("A", told)))
        for _ in range(5):
            await asyncio.sleep(0)
        assert not waiter.done()
    await waiter
    assert told == ["A"]


async def test_a_lock_that_is_never_released_fails_only_those_who_waited(db, tmp_path, monkeypatch):
    told = []
    monkeypatch.setattr("storage.database.BUSY_SECONDS", 0.01)
    with closing(sqlite3.connect(tmp_path / "durak.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            await db.commit(note("A", told))
    assert db.failing
    await db.commit(note("B", told))
    assert (told, await notes(db)) == (["B"], ["B", "B began"])


async def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    path = tmp_path / "durak.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")
        with pytest.raises(UnusableDatabase, match="newer version"):
            async with open_database(path):
                pass
        assert not connection.execute("SELECT * FROM sqlite_schema").fetchall()


async def test_an_sqlite_that_is_too_old_is_refused_in_a_sentence(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.36.0")
    with pytest.raises(UnusableDatabase, match=r"needs SQLite 3\.37 or later.* has 3\.36\.0"):
        async with open_database(tmp_path / "durak.db"):
            pass
    assert not list(tmp_path.iterdir())
