"""The check that every `bench` and `world` test makes of its queries."""

import pytest

from storage.database import open_database
from tests.storage.ballast import Ballast

SCAN = "SELECT count(*) FROM groups WHERE title = ''"


@pytest.fixture
async def watched(tmp_path, monkeypatch):
    async with open_database(tmp_path / "ballast.db"):
        pass
    ballast = Ballast(tmp_path / "ballast.db")
    async with open_database(tmp_path / "durak.db") as db:
        yield db, ballast.watch(monkeypatch)
    ballast.close()


async def test_a_look_up_and_a_scan_in_a_thread_pass(watched):
    db, faults = watched
    await db.quick_reader.all("SELECT * FROM groups WHERE id = 1")
    await db.reader.all(SCAN)
    assert not faults


async def test_scans_on_the_event_loop_and_whole_tables_from_a_thread_are_faults(watched):
    db, faults = watched
    queries = SCAN, "SELECT id FROM groups", "DELETE FROM acts WHERE why = ''"
    await db.quick_reader.all(queries[0])
    await db.reader.all(queries[1])
    async with db.transaction() as tx:
        tx.queue(queries[2])
    assert tuple(fault.partition(": ")[2] for fault in faults) == queries
