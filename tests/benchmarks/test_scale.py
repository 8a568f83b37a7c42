"""Very many tables in the Mini App. TABLES and SECONDS_A_RUN set the size of a run."""

import asyncio
import json
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import mean

import pytest

from bot.commands.audit import faults_in
from tests.benchmarks.app_tables import BOARDS, SECONDS, TABLES, playing
from tests.benchmarks.load import BEAT_SECONDS, spread
from tests.benchmarks.phones import Phone, crowd_at
from tests.benchmarks.seeding import seed_tournament
from tests.bot.story.people import showing

pytestmark = pytest.mark.benchmark

ENTRANTS = 256
RANKED, BOARDS_A_SECOND = 100_000, 10


async def relay(stage, crowd):
    """The same people at a bare server, whose one frame has the mean size of theirs."""
    phones = [phone for table in crowd.tables for phone in table.phones]
    size = mean(len(phone.text) for phone in phones)
    fitting = (phone for phone in phones if phone.idea() not in (None, "pass"))
    frame = json.loads(min(fitting, key=lambda phone: abs(len(phone.text) - size)).text)
    playable = {"duty": "lead", "events": [{"kind": "take", "seat": 1}]}
    text = json.dumps(frame | playable, separators=(",", ":"))
    (stage.folder / "frame").write_text(text, encoding="utf-8")
    stage.command = sys.executable, Path(__file__).with_name("relay.py"), "frame"
    server = await stage.launch()
    async with crowd_at([stage.port], [[str(n)] * 4 for n in range(len(crowd.tables))]) as crowd:
        await crowd.connected(server)
        await asyncio.sleep(BEAT_SECONDS)
        figures = await crowd.measure(server, asyncio.sleep(SECONDS / 3))
    return figures, len(text)


async def test_app_tables_after_a_restart_beside_a_bare_relay(stage):
    async with playing(stage, TABLES) as crowd:
        figures = await crowd.measure(stage.bot, asyncio.sleep(SECONDS))
    back = crowd.return_figures
    print(f"\n{4 * TABLES} sockets back {back.seconds:.1f} s after the launch; meanwhile: {back}")
    print(f"{TABLES} app tables: {figures}")
    bare, size = await relay(stage, crowd)
    print(f"the relay, with frames of {size} bytes: {bare}")
    print(f"CPU against the relay: {figures.cpu_ms / bare.cpu_ms:.2f}")
    assert not figures.drops


async def test_app_tables_with_a_groups_picture(stage):
    count = TABLES * 3 // 10
    async with playing(stage, count, in_groups=True) as crowd:
        await asyncio.sleep(SECONDS / 2)  # for each group's first picture
        first = len(stage.telegram.calls)
        figures = await crowd.measure(stage.bot, asyncio.sleep(1.5 * SECONDS))
        calls = Counter(call.method for call in stage.telegram.calls[first:])
    print(f"\n{count} app tables with pictures: {figures}; calls: {dict(calls)}")
    assert calls["editMessageMedia"]


async def test_a_tournament_of_256_starts_beside_app_tables(stage):
    entrants = await seed_tournament(stage, ENTRANTS)

    async def all_dealt():
        for user in entrants:
            await stage.telegram.until(lambda user=user: showing(user.chat, "More"), 120)

    async with playing(stage, TABLES) as crowd:
        stage.sql("UPDATE events SET starts_at = ?", int(time.time()))
        figures = await crowd.measure(stage.bot, all_dealt())
    print(f"\n{ENTRANTS} entrants dealt in {figures.seconds:.0f} s, beside {TABLES} tables:")
    print(figures)
    assert not figures.drops


async def test_boards_are_read_beside_app_tables(stage):
    """The players themselves read them: mostly a first page, and one time in four any page."""
    times = []

    async def read(crowd):
        phone = crowd.rng.choice(crowd.rng.choice(crowd.tables).phones)
        measure, period, variant, _ = crowd.rng.choice(BOARDS)
        page = crowd.rng.choice([0, 0, 1, crowd.rng.randrange(RANKED // 25)])
        query = {"measure": measure, "period": period, "variant": variant, "page": page}
        began = time.monotonic()
        assert (await phone.look({"name": "board", **query}))["rows"]
        times.append(time.monotonic() - began)
        await asyncio.sleep(2)
        await phone.ask("show", queries={})

    async def keep_reading(crowd):
        async with asyncio.TaskGroup() as tasks:
            for _ in range(BOARDS_A_SECOND * SECONDS):
                tasks.create_task(read(crowd))
                await asyncio.sleep(1 / BOARDS_A_SECOND)

    async with playing(stage, TABLES, RANKED) as crowd:
        alone = await crowd.measure(stage.bot, asyncio.sleep(SECONDS))
        beside = await crowd.measure(stage.bot, keep_reading(crowd))
    print(f"\n{TABLES} app tables: {alone}\nwhile boards are read: {beside}")
    print(f"{len(times)} pages of boards of {RANKED} players, p50 / p99 ms: {spread(times)}")
    assert not beside.drops


async def test_more_than_it_holds(stage):
    """Turns are short enough to run out in a run."""
    stage.environment["TURN_SECONDS"] = "15"
    count, answers = TABLES * 6 // 5, Counter()

    async def newcomer(crowd):
        user, arrived = stage.telegram.add_user("Newcomer"), asyncio.Event()
        phone = Phone(crowd, stage.telegram.init_data(user), arrived)
        connection = asyncio.create_task(phone.stay_connected())
        await arrived.wait()
        answers[await phone.ask("open") or "opened"] += 1
        connection.cancel()

    async def newcomers(crowd):
        async with asyncio.TaskGroup() as tasks:
            for _ in range(SECONDS):
                tasks.create_task(newcomer(crowd))
                await asyncio.sleep(1)

    async with playing(stage, count) as crowd:
        figures = await crowd.measure(stage.bot, newcomers(crowd))
    [(timeouts,)] = stage.sql("SELECT count(*) FROM moves WHERE move LIKE '%timeout%'")
    print(f"\n{count} tables that want {count / BEAT_SECONDS:.0f} moves a second: {figures}")
    print(f"{timeouts} timeouts; newcomers who opened a table were told: {dict(answers)}")
    assert (timeouts, figures.drops) == (0, {})
    assert not await faults_in(stage.database_path)
