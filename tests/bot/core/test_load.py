"""Overload is measured, refuses new tables and nothing else, and passes by itself."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from bot.core.load import SAMPLES, SlowLane, staggered
from bot.core.refusals import Reason, Refused
from bot.core.tables.play import Precondition
from engine import Resign, Rules
from engine.ai import Level


async def sample(load, times=SAMPLES):
    for _ in range(times):
        await load.sample()


async def test_moves_that_keep_waiting_refuse_every_new_table_but_no_move(bench, monkeypatch):
    north, east, south, west, fifth = await bench.people(5)
    await bench.deal([west, fifth])
    await bench.deal([north, east])
    load, tables = bench.core.infra.load, bench.tables
    seat = tables.store.game_of(north.id).number_of(north.id)
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr("bot.core.load.time", clock)
    async with bench.core.infra.db.transaction():  # it holds up every other write
        move = asyncio.create_task(
            tables.play.move(north, bench.table_id, Resign(seat), Precondition())
        )
        await asyncio.sleep(0)
        clock.monotonic = lambda: 1000
        await sample(load, 1)
        assert not load.overloaded
        await sample(load)
    await move
    await sample(load, SAMPLES - 1)
    await bench.move(west, "resign")
    assert not tables.store.game_of(west.id)
    for opening in (
        tables.hosting.open(south, bench.group.id, None, []),
        tables.matchmaking.open(south, public=True),
        tables.matchmaking.quick(south),
        tables.matchmaking.against_computers(south, Level.EASY, 1, Rules(), at_once=True),
        tables.rematches.call(east, bench.table_id),
        bench.core.coach.lessons.start(south),
    ):
        with pytest.raises(Refused) as refused:
            await opening
        assert refused.value.reason is Reason.OVERLOADED
    await sample(load, 1)
    assert (await tables.matchmaking.open(south, public=True)).live


async def test_the_slow_lane_gives_way_to_a_busy_loop_but_not_for_ever():
    lane, turns, entered = SlowLane(patience=5), 0, []

    async def wait(admitted=None):
        await lane.enter(admitted)
        entered.append(turns)

    urgent = asyncio.Event()
    waiting = asyncio.gather(wait(), wait(), wait(urgent))
    urgent.set()
    while not waiting.done():
        time.sleep(0.002)  # noqa: ASYNC251
        turns += 1
        await asyncio.sleep(0)
    assert entered[0] < 3 < entered[1] == entered[2] - 5


async def test_staggered_jobs_all_end_although_one_fails():
    done = []

    async def job(number):
        await asyncio.sleep(0)
        done.append(1 / number)

    with pytest.raises(ZeroDivisionError):
        await staggered(map(job, range(10)))
    assert len(done) == 9
