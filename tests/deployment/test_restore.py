"""docs/server.md with the real Caddy and Litestream: play, lose the machine, restore."""

import asyncio
import re
import shlex
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from random import Random
from statistics import median
from uuid import uuid4

import pytest

from tests.bot.story.people import showing
from tests.bot.story.process import DURAK, _kill
from tests.bot.test_process import dealt
from tests.deployment.server import Server, blocks, rows, run

pytestmark = pytest.mark.skipif(
    not (shutil.which("caddy") and shutil.which("litestream")),
    reason="caddy and litestream are not on PATH; .ci/run shows how to install them",
)

LOOPBACK_ONLY = "{\nadmin off\nauto_https off\npersist_config off\ndefault_bind 127.0.0.1\n}\n"


@pytest.fixture
async def configured(tmp_path):
    async with Server(tmp_path) as server:
        for program, target in {
            "opt/durak/bin/durak": DURAK,
            "opt/durak/bin/python": sys.executable,
            "usr/bin/litestream": shutil.which("litestream"),
        }.items():
            (tmp_path / program).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / program).symlink_to(target)
        # The page's example values, but for those that the test has its own of.
        (example,) = blocks("1. Your values")
        await server.paste(example, *blocks("3. Configure"), **server.values)
        yield server


@pytest.fixture
async def server(configured):
    caddyfile = configured.root / "etc/caddy/Caddyfile"
    caddyfile.write_text(LOOPBACK_ONLY + caddyfile.read_text())
    await configured.spawn("caddy", "run", "--config", caddyfile)
    await start(configured)
    return configured


async def start(server):
    await start_litestream(server)
    await server.start()


async def start_litestream(server):
    unit = (server.root / "etc/systemd/system/litestream.service").read_text()
    *before, main = map(shlex.split, re.findall(r"^ExecStart(?:Pre)?=(.*)", unit, re.M))
    for command in before:
        await run(*command)
    server.litestream = await server.spawn(*main)


async def fetch_replica(server):
    copy, config = server.root / f"{uuid4()}.db", server.root / "etc/litestream.yml"
    await run("litestream", "restore", "-config", config, "-o", copy, server.database_path)
    return copy


async def open_apps(server, people):
    pages = [await server.connect(server.telegram.init_data(person.user)) for person in people]
    for page in pages:
        await page.until(lambda page=page: page.frames)
    return pages


def stored_moves(database):
    return rows(database, "SELECT count(*) FROM moves")[0][0]


async def play(server, pages, seconds):
    """Up to ten moves a second. Returns each answer's time, and the moves stored by then."""
    answered, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        await asyncio.sleep(0.1)
        if page := next((page for page in pages if page.idea()), None):
            # A game in which everything is taken lasts long enough.
            move = "take" if "take" in page["legal"] else page.idea()
            if not await page.request("move", seq=page["seq"], move=move):
                answered.append((time.monotonic(), stored_moves(server.database_path)))
    return answered


async def lose_and_restore(server, pages, *, whole_machine):
    before = stored_moves(server.database_path)
    await play(server, pages, 3)
    await asyncio.gather(_kill(server.litestream), server.kill())
    assert not any(page["over"] for page in pages)

    key = (server.folder / "durak.db.key").read_text().strip()
    put_key_back, restore = blocks("Restore")
    if whole_machine:
        shutil.rmtree(server.folder)
        await server.paste(blocks("3. Configure")[0], put_key_back, KEY=key)
    else:
        server.database_path.write_bytes(b"no longer a database")
    assert "The books balance" in await server.paste(restore)

    assert stored_moves(server.database_path) > before
    await start(server)


async def come_back(server, people):
    """The game waits for both, though the outage was short."""
    await server.telegram.until(lambda: all(showing(p.chat, "I am here") for p in people), 30)
    for person in people:
        await person.tap("I am here")
    return await open_apps(server, people)


@pytest.mark.slow
async def test_a_game_played_through_the_proxy_outlives_its_database_and_then_its_machine(server):
    people = await dealt(server, 2, "deck=52")
    pages = await open_apps(server, people)
    await lose_and_restore(server, pages, whole_machine=False)
    pages = await come_back(server, people)
    # Moves that survive this were copied after the first restore, so the replica goes on.
    await lose_and_restore(server, pages, whole_machine=True)
    await come_back(server, people)

    assert "The books balance" in await server.paste(*blocks("6. Rehearse a restore"))
    report = await server.paste("durak check")
    for subject in ("WEBHOOK_URL", "APP_URL", "Database", "Key", "Backups"):
        assert f"ok    {subject}:" in report
    assert "ERROR" not in server.log.read_text()


@pytest.mark.slow
async def test_what_was_written_while_litestream_was_down_reaches_the_replica(configured):
    def write(pages):
        for _ in range(pages):
            db.execute("INSERT INTO filler VALUES (randomblob(4000))")

    def uploads():
        return len(list(configured.root.glob("bucket/ltx/0/*.ltx")))

    async def replicate_once():
        before = uploads()
        await start_litestream(configured)
        async with asyncio.timeout(30):
            while uploads() == before:  # noqa: ASYNC110 (no event to wait for)
                await asyncio.sleep(0.05)
        await _kill(configured.litestream)

    with closing(sqlite3.connect(configured.database_path, isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE filler (bytes)")
        write(20)
        await replicate_once()
        write(5)
        db.execute("PRAGMA wal_checkpoint")  # as SQLite does by itself, every thousand pages
        write(1)
        await replicate_once()
    assert rows(await fetch_replica(configured), "SELECT count(*) FROM filler") == [(26,)]


@pytest.mark.benchmark
async def test_seconds_of_play_lost(server):
    """From the first answered move that the replica lacks to the moment when Litestream dies."""
    rng, losses = Random(1), []
    for _ in range(20):
        pages = await open_apps(server, await dealt(server, 2, "deck=52"))
        answered = await play(server, pages, rng.uniform(2, 3))
        killed_at = time.monotonic()
        await _kill(server.litestream)
        copy = await fetch_replica(server)
        lost = [at for at, stored in answered if stored > stored_moves(copy)]
        assert len(lost) < len(answered)
        losses.append(killed_at - lost[0] if lost else 0)
        await start_litestream(server)
    print(f"\nSeconds of play lost: median {median(losses):.2f}, most {max(losses):.2f}")
