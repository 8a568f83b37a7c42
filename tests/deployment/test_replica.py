"""Litestream as docs/server.md sets it up: under load, and after it has been down."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from storage.database import open_database
from tests.bot.story.process import _kill
from tests.deployment.server import blocks, rows, run

pytestmark = pytest.mark.slow

LOAD_SECONDS, ROWS_A_COMMIT = 15, 10
# Litestream 0.5.10 loses a commit that meets its checkpoint. This makes those far more frequent.
HASTE = "    monitor-interval: 50ms\n    min-checkpoint-page-count: 50\n"


async def caught_up(server, query):
    """The replica, once it answers the query as the database does."""
    async with asyncio.timeout(60):
        while True:
            if any(server.root.glob("bucket/ltx/*/*.ltx")):
                copy = await server.fetch_replica()
                if rows(copy, query) == rows(server.database_path, query):
                    return copy
                copy.unlink()
            await asyncio.sleep(0.5)


async def test_the_release_under_test_is_the_one_that_the_page_installs(configured):
    (installed,) = set(re.findall(r"\d+\.\d+\.\d+", blocks("2. Install")[0]))
    assert (await run("litestream", "version")).strip() == installed


@pytest.mark.parametrize(
    ("commits_a_second", "haste"), [(30, ""), (100, ""), (100, HASTE)], ids=["30", "100", "hasty"]
)
async def test_a_replica_made_under_load_is_whole(configured, commits_a_second, haste):
    """The rows are large, so that the log is checkpointed again and again."""
    config = configured.root / "etc/litestream.yml"
    config.write_text(config.read_text() + haste)
    loop = asyncio.get_running_loop()
    async with open_database(configured.database_path) as db:
        async with db.transaction() as tx:
            tx.queue("CREATE TABLE filler (name UNIQUE, bytes)")
        await configured.start_litestream()
        began = loop.time()
        for commit in range(LOAD_SECONDS * commits_a_second):
            await asyncio.sleep(began + commit / commits_a_second - loop.time())
            async with db.transaction() as tx:
                for _ in range(ROWS_A_COMMIT):
                    tx.queue("INSERT INTO filler VALUES (randomblob(16), randomblob(2000))")
        copy = await caught_up(configured, "SELECT max(rowid) FROM filler")
    assert rows(copy, "PRAGMA integrity_check(1)") == [("ok",)]
    everything = "SELECT * FROM filler"
    assert not set(rows(copy, everything)) ^ set(rows(configured.database_path, everything))


async def test_what_was_written_while_litestream_was_down_reaches_the_replica(configured):
    """It fails without the unit's ExecStartPre."""

    def write(table, count):
        for _ in range(count):
            db.execute(f"INSERT INTO {table} VALUES (randomblob(400))")

    with closing(sqlite3.connect(configured.database_path, isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE a (x); CREATE TABLE b (x)")
        await configured.start_litestream()
        for _ in range(2):  # a whole copy, and then changes to it
            write("a", 20)
            await caught_up(configured, "SELECT * FROM a")
        await _kill(configured.litestream)

        write("a", 5)
        db.execute("PRAGMA wal_checkpoint")  # as the bot does now and then
        write("b", 1)
        await configured.start_litestream()
        copy = await caught_up(configured, "SELECT * FROM b")
    assert rows(copy, "SELECT count(*) FROM a") == [(45,)]
