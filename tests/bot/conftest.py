import asyncio
import logging
import shutil
import sqlite3
from contextlib import closing

import aiosqlite
import pytest
from playwright.async_api import async_playwright

from bot.commands.audit import faults_in
from bot.core.tables.thinking import ThinkingPool
from engine.ai import greedy_move
from engine.coach.review import Findings, Moment, view_at
from storage.database import open_database
from tests.bot.core.bench import Bench
from tests.bot.sandbox.browser import CHROMIUM, lasting_chromium
from tests.bot.story.world import World
from tests.storage.ballast import Ballast


@pytest.fixture(scope="session")
def _empty_database(tmp_path_factory):
    async def migrate(path):
        async with open_database(path):
            return path

    return asyncio.run(migrate(tmp_path_factory.mktemp("empty") / "durak.db"))


@pytest.fixture(scope="session")
def _ballast(tmp_path_factory, _empty_database):
    with closing(Ballast(shutil.copy(_empty_database, tmp_path_factory.mktemp("ballast")))) as big:
        yield big


@pytest.fixture
def _no_query_grows(_ballast):
    """No query holds up the event loop for longer as the database grows."""
    with pytest.MonkeyPatch.context() as patch:
        faults = _ballast.watch(patch)
        yield
    assert not faults, "\n".join(faults)


@pytest.fixture
def folder(tmp_path, _empty_database):
    """With a new database in it. Copying one is much quicker than running the migrations."""
    shutil.copy(_empty_database, tmp_path)
    return tmp_path


@pytest.fixture
async def world(request, folder, caplog, _no_query_grows):
    """Whatever a test does, no hidden card is shown, no call refused and no error logged,
    and the books balance."""
    caplog.set_level(logging.ERROR, "apscheduler")
    options = request.node.get_closest_marker("world")
    async with World(folder, **(options.kwargs if options else {})) as world:
        yield world
    assert not await faults_in(world.database_path)
    world.secrecy.check()
    assert not world.secrecy.leaks
    assert world.expects_refusals or not world.refused_calls
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert world.expects_errors or not errors


@pytest.fixture
async def still(world):
    """Time passes only when the test says so."""
    async with world.instant():
        yield


@pytest.fixture
async def bench(request, folder, caplog, _no_query_grows):
    """Whatever a test does, no error is logged unless it clears the log, and the books balance."""
    options = request.node.get_closest_marker("bench")
    async with Bench(folder, **(options.kwargs if options else {})) as bench:
        yield bench
    assert not await faults_in(bench.path)
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("slow")


@pytest.fixture(scope="session")
def chromium_address(tmp_path_factory):
    if not CHROMIUM:
        pytest.skip("there is no chromium on PATH")
    with lasting_chromium(tmp_path_factory.mktemp("chromium")) as address:
        yield address


@pytest.fixture
async def browser(chromium_address):
    """All tests use one Chromium, but each page has its own storage and ends with its test."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.connect_over_cdp(chromium_address)
        yield browser
        await browser.close()


@pytest.fixture
def first_move_was_a_blunder(monkeypatch):
    """Stands in for a review's search, whose findings vary with the time that it gets."""

    async def review(_pool, game, seat):
        number, move = next(each for each in enumerate(game.moves) if each[1].seat == seat)
        moment = Moment(number, move, 0.31, 0.62)
        moment = moment._replace(better=greedy_move(view_at(game, moment)))
        return Findings([moment], [(number + 1, 0.31), (len(game.moves), 0)])

    monkeypatch.setattr(ThinkingPool, "review", review)


@pytest.fixture
def refuse_commits(world, monkeypatch):
    """Makes the disk full for so many commits. The test fails if fewer are tried."""
    commit, refusals = aiosqlite.Connection.commit, []

    async def on_a_full_disk(self):
        if refusals:
            raise refusals.pop()
        await commit(self)

    def refuse(count):
        world.expects_errors = True
        refusals.extend(sqlite3.OperationalError("database or disk is full") for _ in range(count))

    monkeypatch.setattr(aiosqlite.Connection, "commit", on_a_full_disk)
    yield refuse
    assert not refusals
