"""Periodic jobs. What is due is read from stored rows, so a missed run loses nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.interval import IntervalTrigger

Job = Callable[[], Awaitable[None]]

log = logging.getLogger(__name__)


class _FromNow(IntervalTrigger):  # type: ignore[misc]
    """Counts from now: IntervalTrigger would list every run skipped by a jump of the clock."""

    def get_next_fire_time(self, _previous: datetime | None, now: datetime) -> datetime:
        return now + timedelta(seconds=self.interval_length)


class Jobs:
    """While entered, runs each job at once and then every so many seconds.

    APScheduler runs the `calendar` jobs. It follows the wall clock, which can jump, so the
    `pulse` jobs, which drive the games, run in plain loops instead.
    """

    def __init__(self, pulse: Mapping[Job, float], calendar: Mapping[Job, float]) -> None:
        self._pulse = {**pulse, self._follow_the_clock: 5}
        self._running: set[asyncio.Task[Any]] = set()
        self._stopping = asyncio.Event()
        self._scheduler = AsyncIOScheduler(timezone=UTC)
        for job, seconds in calendar.items():
            self._scheduler.add_job(
                self._run,
                _FromNow(seconds=seconds, timezone=UTC),
                [job],
                name=job.__qualname__,
                misfire_grace_time=None,
                next_run_time=datetime.now(UTC),
            )

    async def _run(self, job: Job) -> None:
        if task := asyncio.current_task():
            self._running.add(task)
            task.add_done_callback(self._running.discard)
        await job()

    async def _repeat(self, job: Job, seconds: float) -> None:
        while not self._stopping.is_set():
            try:
                await job()
            except Exception:
                log.exception("%s failed", job.__qualname__)
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._stopping.wait()

    async def _follow_the_clock(self) -> None:
        """Reschedule the jobs that would be late because the wall clock was set back."""
        now = datetime.now(UTC)
        for job in self._scheduler.get_jobs():
            if job.next_run_time > now + job.trigger.interval:
                job.modify(next_run_time=now)

    async def __aenter__(self) -> "Jobs":
        self._scheduler.start()
        self._loops = asyncio.gather(*(self._repeat(*job) for job in self._pulse.items()))
        return self

    async def __aexit__(self, *_: object) -> None:
        # APScheduler's shutdown cancels running jobs, so wait for them to finish first.
        self._stopping.set()
        self._scheduler.pause()
        await self._loops
        await asyncio.gather(*self._running, return_exceptions=True)
        self._scheduler.shutdown()
