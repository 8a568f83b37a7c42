"""Periodic jobs."""

import asyncio

import pytest

from bot.operations.jobs import Jobs


@pytest.mark.parametrize("kind", ["pulse", "calendar"])
async def test_a_slow_job_is_not_started_twice_and_shutdown_waits_for_it(kind):
    steps, started = [], asyncio.Event()

    async def job():
        steps.append("begin")
        started.set()
        await asyncio.sleep(0.05)  # many times its interval
        steps.append("commit")

    async with Jobs(**{"pulse": {}, "calendar": {}, kind: {job: 0.001}}):
        await started.wait()
        started.clear()
        await started.wait()
    assert steps[:4] == ["begin", "commit", "begin", "commit"]
    assert steps[-1] == "commit"
