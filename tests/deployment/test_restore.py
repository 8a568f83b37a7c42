"""docs/server.md with the real Caddy and Litestream: play, lose the machine, restore."""

import asyncio
import shutil
import time
from random import Random
from statistics import median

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
async def server(tmp_path):
    async with Server(tmp_path) as server:
        server.command[0].parent.mkdir(parents=True)
        server.command[0].symlink_to(DURAK)
        # The page's example values, but for those that the test has its own of.
        (example,) = blocks("1. Your values")
        await server.paste(example, *blocks("3. Configure"), **server.values)
        caddyfile = tmp_path / "etc/caddy/Caddyfile"
        caddyfile.write_text(LOOPBACK_ONLY + caddyfile.read_text())
        await server.spawn("caddy", "run", "--config", caddyfile)
        await start(server)
        yield server


async def start(server):
    config = server.root / "etc/litestream.yml"
    server.litestream = await server.spawn("litestream", "replicate", "-config", config)
    await server.start()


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


@pytest.mark.deployment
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


@pytest.mark.benchmark
async def test_seconds_of_play_lost(server):
    """From the first answered move that the replica lacks to the moment when Litestream dies."""
    rng, losses, config = Random(1), [], server.root / "etc/litestream.yml"
    for trial in range(20):
        pages = await open_apps(server, await dealt(server, 2, "deck=52"))
        answered = await play(server, pages, rng.uniform(2, 3))
        killed_at = time.monotonic()
        await _kill(server.litestream)
        copy = server.root / f"{trial}.db"
        await run("litestream", "restore", "-config", config, "-o", copy, server.database_path)
        lost = [at for at, stored in answered if stored > stored_moves(copy)]
        assert len(lost) < len(answered)
        losses.append(killed_at - lost[0] if lost else 0)
        server.litestream = await server.spawn("litestream", "replicate", "-config", config)
    print(f"\nSeconds of play lost: median {median(losses):.2f}, most {max(losses):.2f}")
