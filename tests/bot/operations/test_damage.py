"""A damaged file or a failing disk never goes unnoticed."""

import logging
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.commands.audit import faults_in
from bot.errors import OperatorError
from bot.operations.logs import start_logging
from tests.bot.operations.test_operations import fetch
from tests.bot.story.people import from_bot
from tests.bot.story.world import World

selling = pytest.mark.world(settings={"payments": True, "operator_contact": "@operator"})


def root_pages(path):
    """Where each table and index begins in the file, to which all is first written out."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [(size,)] = db.execute("PRAGMA page_size")
        rows = db.execute("SELECT name, rootpage FROM sqlite_schema WHERE rootpage")
        return {name: ((page - 1) * size, size) for name, page in rows}


def overwrite(path, page, content=None):
    """With zeros, unless there is `content`. Returns what was there."""
    start, size = page
    with path.open("rb+") as file:
        file.seek(start)
        old = file.read(size)
        file.seek(start)
        file.write(content or bytes(size))
    return old


async def test_no_table_or_index_can_be_destroyed_and_pass_the_audit_or_the_start(world, tmp_path):
    await world.game()
    await world.stop()
    path, whole = world.database_path, tmp_path / "whole.db"
    pages = root_pages(path)
    shutil.copy(path, whole)
    assert "payments" in pages
    for name, page in pages.items():
        overwrite(path, page)
        assert "the file is damaged" in "".join(await faults_in(path)), name
        with pytest.raises(OperatorError, match=r"damaged .*restore a backup"):
            await world.start()
        shutil.copy(whole, path)


async def test_damage_that_no_query_has_met_fails_the_health_check_within_an_hour(world, port):
    await world.restart(metrics_port=port)
    world.expects_errors, page = True, root_pages(world.database_path)["payments"]
    whole = overwrite(world.database_path, page)
    await world.wait(3601)
    assert await fetch("GET", port, "/healthz") == (503, "the database is damaged\n")
    overwrite(world.database_path, page, whole)


@selling
async def test_a_payment_that_cannot_be_stored_stays_with_telegram_until_it_can(
    world, port, caplog
):
    await world.restart(metrics_port=port)
    (north,) = await world.gather(1)
    await north.browse("/shop", "Buy coins", "I accept", "100 🪙")
    world.expects_errors = True
    world.sql("CREATE TRIGGER broken BEFORE INSERT ON payments BEGIN SELECT RAISE(FAIL, 'x'); END")
    await world.telegram.pay(north.user, from_bot(north.chat)[-1])
    while caplog.text.count("could not be handled") < 2:
        await fetch("GET", port, "/healthz")
    assert world.telegram.updates.pending
    world.sql("DROP TRIGGER broken")
    await world.settle()
    assert world.money(north)[1] == 150


async def test_the_log_says_when_a_new_database_is_begun_and_only_then(tmp_path, caplog):
    caplog.set_level(logging.INFO, "storage")
    async with World(tmp_path) as world:
        await world.restart()
    assert caplog.text.count(f"new, empty database in {world.database_path}") == 1


def test_a_lasting_fault_is_logged_once_and_hides_no_other(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    start_logging("NOTSET", "1:SECRET")
    log = logging.getLogger("bot")
    for _ in range(1000):
        log.error("the disk is full")
    log.error("another fault")
    assert len(capsys.readouterr().err.splitlines()) == 2
