"""Periodic jobs. What is due is read from stored rows, so a missed run loses nothing."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler

Job = Callable[[], Awaitable[None]]


class Jobs:
    """While entered, runs each job at once and then every so many seconds."""

    def __init__(self, intervals: Mapping[Job, float]) -> None:
        self._locks = {job: asyncio.Lock() for job in intervals}
        self._scheduler = AsyncIOScheduler(timezone=UTC)
        for job, seconds in intervals.items():
            self._scheduler.add_job(
                self._run,
                "interval",
                [job],
                name=job.__qualname__,
                seconds=seconds,
                misfire_grace_time=None,
                coalesce=True,
                next_run_time=datetime.now(UTC),
            )

    async def run_all(self) -> None:
        for job in self._locks:
            await self._run(job)

    async def _run(self, job: Job) -> None:
        async with self._locks[job]:
            await job()

    async def __aenter__(self) -> "Jobs":
        self._scheduler.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        # Shutting down cancels running jobs, so they get to finish their transactions first.
        self._scheduler.pause()
        await asyncio.sleep(0)  # lets a run that is due, but has not begun, take its lock
        for lock in self._locks.values():
            await lock.acquire()
        self._scheduler.shutdown()
