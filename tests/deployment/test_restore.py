"""docs/server.md with the real Caddy and Litestream: play, lose the machine, restore."""

import asyncio
import shutil
import time
from random import Random
from statistics import median

import pytest

from tests.bot.story.people import showing
from tests.bot.story.process import _kill
from tests.bot.test_process import dealt
from tests.deployment.server import blocks, rows

LOOPBACK_ONLY = "{\nadmin off\nauto_https off\npersist_config off\ndefault_bind 127.0.0.1\n}\n"


@pytest.fixture
async def server(configured):
    caddyfile = configured.root / "etc/caddy/Caddyfile"
    caddyfile.write_text(LOOPBACK_ONLY + caddyfile.read_text())
    await configured.spawn("caddy", "run", "--config", caddyfile)
    await start(configured)
    return configured


async def start(server):
    await server.start_litestream()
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

    (restore,) = blocks("Restore")
    if whole_machine:
        shutil.rmtree(server.folder)
        await server.paste(blocks("3. Configure")[0])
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
    people = await dealt(server, 2, "deck=52 stake=0")
    pages = await open_apps(server, people)
    await lose_and_restore(server, pages, whole_machine=False)
    pages = await come_back(server, people)
    # Moves that survive this were copied after the first restore, so the replica goes on.
    await lose_and_restore(server, pages, whole_machine=True)
    await come_back(server, people)

    assert "The books balance" in await server.paste(*blocks("5. Rehearse a restore"))
    assert server.values["KEY"].encode() not in (await server.fetch_replica()).read_bytes()
    report = await server.paste("durak check")
    for subject in ("WEBHOOK_URL", "APP_URL", "Database", "Key", "Backups"):
        assert f"ok    {subject}:" in report
    assert "ERROR" not in server.log.read_text()


@pytest.mark.benchmark
async def test_seconds_of_play_lost(server):
    """From the first answered move that the replica lacks to the moment when Litestream dies."""
    rng, losses = Random(1), []
    for _ in range(20):
        pages = await open_apps(server, await dealt(server, 2, "deck=52"))
        answered = await play(server, pages, rng.uniform(2, 3))
        killed_at = time.monotonic()
        await _kill(server.litestream)
        copy = await server.fetch_replica()
        lost = [at for at, stored in answered if stored > stored_moves(copy)]
        assert len(lost) < len(answered)
        losses.append(killed_at - lost[0] if lost else 0)
        await server.start_litestream()
    print(f"\nSeconds of play lost: median {median(losses):.2f}, most {max(losses):.2f}")
