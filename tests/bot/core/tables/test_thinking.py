"""Thinking in worker processes."""

import asyncio
import pickle
import signal
import subprocess
import sys
from functools import partial
from random import Random

import pytest

from bot.core import workers
from bot.core.tables.thinking import ThinkingPool
from engine.ai import Level, decide, quick_move, steps
from tests.engine.ai.games import dealt, positions, turn

AMPLE_SECONDS = 30  # the endgame below is solved in far less, and then the worker answers


def endgame_with_a_trick():
    """A small endgame in which `hard` finds something better than the cheap move."""
    for seed in range(100):
        for view in map(turn, positions(dealt("deck=24", seed=seed))[-8:-1]):
            if view.discarded >= 16:
                best = decide(Level.HARD, view, Random(0), steps(100_000))
                if best != quick_move(view):
                    return view, best
    raise AssertionError("no such endgame")


VIEW, BEST = endgame_with_a_trick()
CHEAP = quick_move(VIEW)


@pytest.fixture
def processes(monkeypatch):
    """Every worker process started so far."""
    started, start = [], workers._start

    async def watched_start(niceness):
        started.append(await start(niceness))
        return started[-1]

    monkeypatch.setattr(workers, "_start", watched_start)
    return started


@pytest.fixture
async def pool(processes):
    async with ThinkingPool(1, AMPLE_SECONDS) as pool:
        yield pool


def hard(pool):
    return pool.think(Level.HARD, VIEW, seed=0)


async def test_hard_thinks_in_one_process_that_starts_with_its_first_move(processes):
    async with ThinkingPool(3, AMPLE_SECONDS) as pool:
        assert processes == []
        assert [await hard(pool), await hard(pool)] == [BEST, BEST]
    assert [process.returncode is not None for process in processes] == [True]


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
async def test_the_lower_levels_need_no_process(level, pool, processes):
    assert await pool.think(level, VIEW, seed=5) == decide(level, VIEW, Random(5), steps(0))
    assert processes == []


async def test_with_no_workers_hard_plays_the_cheap_move():
    async with ThinkingPool(0) as pool:
        assert await hard(pool) == CHEAP


async def test_hard_waits_its_turn_and_a_cheap_move_after_too_long_is_counted(pool):
    counted = []
    pool.fallbacks.add(lambda: counted.append(1))
    pool._players.lane = pool._players.lane._replace(wait=AMPLE_SECONDS)
    assert (await asyncio.gather(hard(pool), hard(pool)), counted) == ([BEST, BEST], [])
    pool._players.lane = pool._players.lane._replace(wait=0)
    assert (await asyncio.gather(hard(pool), hard(pool)), counted) == ([BEST, CHEAP], [1])


async def test_no_move_waits_for_a_review(pool, processes):
    reviewing = asyncio.create_task(pool.review(positions(dealt())[-1], 1))
    while not processes:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    processes[0].send_signal(signal.SIGSTOP)
    assert await hard(pool) == BEST
    assert reviewing.cancel()
    await asyncio.wait([reviewing])


async def test_a_dead_worker_costs_one_cheap_move_and_is_replaced(pool, processes):
    await hard(pool)
    processes[0].kill()
    assert [await hard(pool), await hard(pool)] == [CHEAP, BEST]


async def test_a_hung_worker_is_replaced(pool, processes, monkeypatch):
    await hard(pool)
    processes[0].send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(pool._players, "lane", pool._players.lane._replace(limit=0))
        assert await hard(pool) == CHEAP
    assert await hard(pool) == BEST
    assert processes[0].returncode == -signal.SIGKILL


async def test_the_cheap_move_is_played_when_no_process_can_start(pool, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert await hard(pool) == CHEAP


async def test_an_abandoned_question_leaves_no_answer_for_the_next(pool):
    await hard(pool)
    abandoned = asyncio.create_task(pool.think(Level.HARD, turn(dealt()), seed=0))
    await asyncio.sleep(0)
    abandoned.cancel()
    await asyncio.wait([abandoned])
    assert await hard(pool) == BEST


async def test_closing_in_mid_thought_leaves_no_process(processes):
    async with ThinkingPool(1, AMPLE_SECONDS) as pool:
        thought = asyncio.create_task(hard(pool))
        await asyncio.sleep(0)
    assert await thought in (BEST, CHEAP)
    assert await hard(pool) == CHEAP
    assert [process.returncode is not None for process in processes] == [True]


def test_a_worker_imports_no_aiogram_and_ends_when_the_bot_is_gone():
    command = [sys.executable, "-X", "importtime", "-m", "bot.core.workers", "0"]
    call = pickle.dumps(partial(quick_move, VIEW))
    worker = subprocess.run(command, input=call, capture_output=True, check=True)
    assert b"engine.ai" in worker.stderr
    assert b"aiogram" not in worker.stderr


def test_cheap_moves_finish_a_game():
    game = dealt("transfer=on cheating=on", players=4)
    assert positions(game, quick_move)[-1].result.fool
