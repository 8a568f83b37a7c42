"""Games over days beside live tables. TABLES and SECONDS_A_RUN set the size of a run."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from bot.commands.audit import faults_in
from engine.scoring.calendar import DAY
from tests.benchmarks.app_tables import SECONDS, TABLES, playing
from tests.benchmarks.load import megabytes
from tests.benchmarks.seeding import multiply_games, seed_games_over_days

pytestmark = pytest.mark.benchmark

SEEDED, COPIES = 1000, 99
FALLING_DUE, FIRST_DUE_SECONDS = 10_000, 45
WAITING = "SELECT count(*) FROM tables WHERE due_at NOTNULL"


@pytest.mark.parametrize("waiting", [0, SEEDED * (COPIES + 1)])
async def test_live_tables_beside_waiting_games(stage, waiting):
    if waiting:
        await seed_games_over_days(stage, [DAY] * SEEDED)
        with closing(sqlite3.connect(stage.database_path)) as db, db:
            multiply_games(db, COPIES)
    starts = []
    for _ in range(4):
        began = time.monotonic()
        await stage.start()
        starts.append(f"{time.monotonic() - began:.2f} s, {megabytes(stage.bot):.0f} MB")
        await stage.kill()
    async with playing(stage, TABLES) as crowd:
        figures = await crowd.measure(stage.bot, asyncio.sleep(SECONDS))
    print(f"\n{waiting} games wait. Starts: {'; '.join(starts[1:])}\n{TABLES} tables: {figures}")
    assert stage.sql(WAITING) == [(waiting,)]


async def test_many_deadlines_fall_due_in_a_minute(stage):
    deadlines = [FIRST_DUE_SECONDS + 60 * n / FALLING_DUE for n in range(FALLING_DUE)]
    await seed_games_over_days(stage, deadlines)

    async def until_fewer_than(count):
        while stage.sql(WAITING)[0][0] >= count:  # noqa: ASYNC110
            await asyncio.sleep(0.5)

    async with playing(stage, TABLES) as crowd:
        before = await crowd.measure(stage.bot, until_fewer_than(FALLING_DUE))
        during = await crowd.measure(stage.bot, until_fewer_than(1))
    print(f"\n{TABLES} tables: {before}\nwhile {FALLING_DUE} games time out: {during}")
    timeouts = "SELECT count(*), count(DISTINCT table_id) FROM moves WHERE move LIKE '%timeout%'"
    assert stage.sql(timeouts) == [(FALLING_DUE, FALLING_DUE)]
    assert not await faults_in(stage.database_path)
